use crate::support::*;

const KEY: &str = "twenty-two-characters!";

#[tokio::test]
async fn a_parent_opens_a_link_and_pins_a_note_that_others_see() {
    let app = TestApp::new().await;
    let (board, parent) = (app.board().await, app.client());
    assert_eq!(parent.kita(&board.link).await.data()["boards"][0]["id"], json!(board.id));

    let token = parent.form_token(&board).await.data()["token"].clone();
    app.clock.advance(SECOND * 3);
    let content = json!({
        "category": "LOST_AND_FOUND", "title": "Mütze", "text": "Blau,\nmit Bommel", "author": "Mia", "contact": "Fach 7",
    });
    let created = parent.pin_with(&board, merged(content.clone(), json!({ "formToken": token }))).await.data();

    let note = &app.client().notes(&board, None).await.data()["nodes"][0];
    assert_eq!(note, &created["note"]);
    assert_eq!(note, &merged(note.clone(), merged(content, json!({ "edited": false, "editsLeft": 10 }))));
}

#[tokio::test]
async fn a_second_pin_with_the_same_key_returns_the_stored_note_and_uses_no_quota() {
    let app = TestApp::with_only("note:board-hour=2").await;
    let (board, parent) = (app.board().await, app.client());

    let first = parent.pin_with(&board, json!({ "title": "First", "authorKey": KEY })).await.data();
    let retry = async || parent.pin_with(&board, json!({ "title": "Changed", "authorKey": KEY })).await.data();

    assert_eq!(first["authorKey"], KEY);
    assert_eq!(retry().await, first);
    parent.pinned(&board, "Second").await;
    assert_eq!(retry().await, first, "even on a full board");
    assert_eq!(parent.titles(&board).await, ["Second", "First"]);
}

#[tokio::test]
async fn a_second_pin_with_the_same_key_pays_the_attempt_tiers() {
    for limit in ["note:burst=1", "note:client-board-day=1"] {
        let app = TestApp::with_only(limit).await;
        let (board, parent) = (app.board().await, app.client());
        parent.pin_with(&board, json!({ "authorKey": KEY })).await.data();
        assert_eq!(parent.pin_with(&board, json!({ "authorKey": KEY })).await.code(), LIMITED);
    }
}

#[tokio::test]
async fn simultaneous_pins_with_one_key_all_get_the_one_note() {
    let app = TestApp::new().await;
    let board = app.board().await;
    let pins = (0..8).map(async |_| app.client().pin_with(&board, json!({ "authorKey": KEY })).await.data());
    let answers = join_all(pins).await;
    assert!(answers.iter().all(|answer| answer == &answers[0]));
    assert_eq!(app.rows("note").await, 1);
}

#[tokio::test]
async fn a_key_names_one_note_per_board_and_is_free_once_that_has_expired() {
    let app = TestApp::new().await;
    let ([board, other], parent) = (app.boards().await, app.client());
    parent.pin_with(&board, json!({ "title": "Old", "authorKey": KEY, "expiresOn": "2027-03-01" })).await.data();
    parent.pin_with(&other, json!({ "title": "Elsewhere", "authorKey": KEY })).await.data();
    app.clock.advance(DAY);
    parent.pin_with(&board, json!({ "title": "New", "authorKey": KEY })).await.data();

    assert_eq!(parent.titles(&board).await, ["New"]);
    assert_eq!(parent.titles(&other).await, ["Elsewhere"]);
}

#[tokio::test]
async fn bad_input_the_honeypot_and_bad_tokens_are_refused_without_the_database() {
    let app = TestApp::new().await;
    let (board, parent) = (app.board().await, app.client());
    app.db.close().await;

    for (input, field) in [
        (json!({ "title": " " }), Some("title")),
        (json!({ "text": "x".repeat(2001) }), Some("text")),
        (json!({ "expiresOn": "2020-01-01" }), Some("expiresOn")),
        (json!({ "authorKey": &KEY[1..] }), Some("authorKey")),
        (json!({ "trap": "https://spam.example" }), None),
        (json!({ "formToken": "invented" }), None),
        (json!({ "formToken": null }), None),
    ] {
        assert_eq!(parent.pin_with(&board, input.clone()).await.invalid_field(), field, "{input}");
    }
    assert_eq!(parent.pin_any(&board).await.code(), "UNAVAILABLE");
}

#[tokio::test]
async fn the_honeypot_and_a_bad_token_look_alike_but_are_counted_apart() {
    let app = TestApp::new().await;
    let (board, bot) = (app.board().await, app.client());

    let trapped = bot.pin_with(&board, json!({ "trap": "x" })).await;
    let tokenless = bot.pin_with(&board, json!({ "formToken": "" })).await;

    assert_eq!((trapped.status, trapped.headers, trapped.body), (tokenless.status, tokenless.headers, tokenless.body));
    assert_eq!(["note:honeypot", "note:token"].map(|outcome| app.counted(outcome)), [1, 1]);
    assert_eq!(bot.pin_with(&board, json!({ "trap": "" })).await.code(), OK);
}

#[tokio::test]
async fn an_acknowledged_note_survives_a_killed_process() {
    let app = TestApp::new().await;
    let board = app.board().await;
    let server = app.storage.kibo(&["serve"]).start().await;
    app.client().through(&server).pinned(&board, "Still here").await;
    server.signal("KILL");

    let server = app.storage.kibo(&["serve"]).start().await;
    assert_eq!(app.client().through(&server).titles(&board).await, ["Still here"]);
}

#[tokio::test]
async fn no_note_is_acknowledged_before_sqlites_log_is_synced() {
    let app = TestApp::on_sqlite().await;
    let board = app.board().await;
    app.client().pinned(&board, "Synced").await;
    // SQLite writes on through its open file, but the sync no longer finds it.
    let log = app.storage.data_dir().join("kibo.sqlite-wal");
    std::fs::rename(&log, log.with_extension("moved")).unwrap();

    let answers = join_all([(); 5].map(|()| async { app.client().pin_any(&board).await })).await;
    assert_eq!((count(&answers, "UNAVAILABLE"), app.rows("note").await), (5, 6));
}
