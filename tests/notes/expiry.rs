use kibo::platform::clock::{Clock, SystemClock};

use crate::support::*;

#[tokio::test]
async fn a_note_hangs_for_thirty_days_until_midnight_even_if_summer_time_begins() {
    let app = TestApp::new().await;
    let (board, parent) = (app.board().await, app.client());
    let note = &parent.pin_any(&board).await.data()["note"];
    assert_eq!([&note["expiresOn"], &note["expiresAt"]], ["2027-03-31", "2027-03-31T22:00:00Z"]);

    app.clock.set("2027-03-31T21:59:59Z".parse().unwrap());
    assert_eq!(parent.titles(&board).await.len(), 1);
    app.clock.advance(SECOND);
    assert_eq!(parent.titles(&board).await.len(), 0);
    assert_eq!(app.rows("note").await, 1, "it is hidden before it is purged");
}

#[tokio::test]
async fn the_last_day_lies_between_today_and_ninety_days_ahead() {
    let app = TestApp::new().await;
    let (board, parent) = (app.board().await, app.client());
    let until = async |day: &str| parent.pin_with(&board, json!({ "expiresOn": day })).await;
    for day in ["2027-03-01", "2027-05-30"] {
        assert_eq!(until(day).await.data()["note"]["expiresOn"], day);
    }
    for day in ["2027-02-28", "2027-05-31"] {
        assert_eq!(until(day).await.invalid_field(), Some("expiresOn"));
    }
    for day in ["2027-02-30", "1.3.2027", "+262142-12-31", ""] {
        assert_eq!(until(day).await.code(), "BAD_REQUEST");
    }
}

#[tokio::test]
async fn days_are_those_of_the_time_zone() {
    let app = TestApp::with(Settings { time_zone: Some("America/New_York".into()), ..Settings::default() }).await;
    let created = app.client().pin_with(&app.board().await, json!({ "expiresOn": "2027-02-28" })).await.data();
    assert_eq!(created["note"]["expiresAt"], "2027-03-01T05:00:00Z");
}

#[tokio::test]
async fn the_clean_up_deletes_expired_notes_and_claims_and_nothing_else() {
    let app = TestApp::new().await;
    let (board, parent) = (app.board().await, app.client());
    parent.pin_with(&board, json!({ "expiresOn": "2027-03-01" })).await.data();
    parent.pinned(&board, "Old").await;
    app.clock.advance(DAY + SECOND);
    parent.pinned(&board, "New").await;

    app.clean_up().await;

    assert_eq!(app.select("SELECT title FROM note ORDER BY title").await, ["New", "Old"]);
    assert_eq!(app.rows("spam_fingerprint").await, 1);
    assert_eq!(parent.pin(&board, "New").await.code(), "DUPLICATE_NOTE");
}

#[tokio::test]
async fn a_server_cleans_up_when_it_starts_with_no_visitor() {
    let app = TestApp::new().await;
    app.clock.set(SystemClock.now() - HOUR * 60);
    let until_tonight = json!({ "expiresOn": app.config.calendar.day_of(app.now()) });
    app.client().pin_with(&app.board().await, until_tonight).await.data();

    app.storage.kibo(&["serve"]).start().await.stop().await;

    assert_eq!([app.rows("note").await, app.rows("spam_counter").await], [0, 0]);
}
