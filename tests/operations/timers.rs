//! The real timers, with the runtime's time moved on.

use std::time::Duration;

use tokio::time;

use crate::support::*;

async fn skip(minutes: u64) {
    time::pause();
    time::advance(Duration::from_mins(minutes)).await;
    // Left paused, it would jump to a query's deadline while the database works.
    time::resume();
}

async fn until(condition: impl AsyncFn() -> bool) {
    let polling = async {
        while !condition().await {
            time::sleep(Duration::from_millis(10)).await;
        }
    };
    time::timeout(Duration::from_mins(1), polling).await.unwrap();
}

#[tokio::test]
async fn the_clean_up_and_the_spam_line_come_every_hour() {
    let app = TestApp::new().await;
    let (board, parent) = (app.board().await, app.client());
    let leave_an_expired_note = async || {
        parent.pin_any(&board).await.data();
        app.clock.advance(DAY * 32);
    };
    let spam_lines = || logged().matches(r#"[spam] {"note:allowed""#).count();
    leave_an_expired_note().await;
    kibo::jobs::start(&app).unwrap();
    until(async || app.rows("note").await == 0).await;

    for hours in 0..2 {
        leave_an_expired_note().await;
        skip(55).await;
        assert_eq!((app.rows("note").await, spam_lines()), (1, hours));
        skip(5).await;
        until(async || app.rows("note").await == 0 && spam_lines() == hours + 1).await;
    }
}
