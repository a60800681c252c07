//! The real timers, with the runtime's time moved on.

use crate::support::*;

#[tokio::test]
async fn the_clean_up_and_the_spam_line_come_every_hour() {
    let app = TestApp::new().await;
    let (board, parent) = (app.board().await, app.client());
    let leave_an_expired_note = async || {
        parent.pin_with(&board, json!({ "expiresOn": app.config.calendar.day_of(app.now()) })).await.data();
        app.clock.advance(DAY);
    };
    let spam_lines = || logged().matches(r#"[spam] {"note:allowed""#).count();
    leave_an_expired_note().await;
    kibo::jobs::start(&app).unwrap();
    until(async || app.rows("note").await == 0 && app.rows("clean_up").await == 1).await;

    for hours in 0..2 {
        leave_an_expired_note().await;
        skip(MINUTE * 55).await;
        assert_eq!((app.rows("note").await, spam_lines()), (1, hours));
        skip(MINUTE * 5).await;
        until(async || app.rows("note").await == 0 && spam_lines() == hours + 1).await;
    }
}

#[tokio::test]
async fn after_the_clock_has_jumped_ahead_nothing_is_deleted_for_twelve_hours() {
    let app = TestApp::new().await;
    let (board, parent) = (app.board().await, app.client());
    parent.pinned(&board, "Bike").await;
    let notes_after_a_run = async |time| {
        app.clock.set(START + time);
        kibo::clean_up::run_unless_paused(&*app.second_instance().await).await.unwrap();
        app.rows("note").await
    };

    assert_eq!(notes_after_a_run(HOUR).await, 1);
    assert_eq!(notes_after_a_run(DAY * 365).await, 1);
    assert!(logged().contains("on 2027-03-01, and the clock says 2028-02-29"), "{}", logged());
    assert_eq!(notes_after_a_run(DAY * 365 + HOUR * 11).await, 1);

    // The clock is mended, and a later jump is noticed again.
    assert_eq!(notes_after_a_run(DAY).await, 1);
    assert_eq!(parent.titles(&board).await, ["Bike"]);
    assert_eq!(notes_after_a_run(DAY * 100).await, 1);
    assert_eq!(notes_after_a_run(DAY * 100 + HOUR * 13).await, 0);
}
