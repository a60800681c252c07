//! What the tables and the log hold, and what they never do.

use crate::support::*;

const TITLE: &str = "secrettitle";

#[tokio::test]
async fn no_table_holds_an_address_or_an_author_key_and_the_spam_tables_no_link_or_text() {
    let app = TestApp::new().await;
    let board = app.board().await;
    let note = app.client().at("203.0.113.7").pinned(&board, TITLE).await;
    app.client().at("2001:db8:aa:bb::1").pin_any(&board).await.data();

    let everything = app.dump_all().await;
    assert!(everything.contains(TITLE));
    for secret in ["203.0.113", &hex(&[203, 0, 113, 7]), "2001:db8", "20010db800aa", &note.author_key] {
        assert_lacks(&everything, secret);
    }
    for table in ["spam_key", "spam_counter", "spam_fingerprint"] {
        let rows = app.dump(table).await;
        assert!(!rows.is_empty());
        for secret in [TITLE, &board.link, &board.id.to_string(), &board.id.simple().to_string()] {
            assert_lacks(&rows, secret);
        }
    }
}

#[tokio::test]
async fn without_its_key_an_installations_digests_cannot_be_reproduced() {
    let mut counters = Vec::new();
    for _ in 0..2 {
        let app = TestApp::new().await;
        app.client().at("203.0.113.7").form_token(&app.board().await).await.data();
        counters.push(app.dump("spam_counter").await);
    }
    assert_ne!(counters[0], counters[1]);
}

#[tokio::test]
async fn the_most_verbose_log_counts_outcomes_and_holds_nothing_personal() {
    clear_of_midnight().await;
    let app = TestApp::new().await;
    let board = app.board().await;
    let serve = app.storage.kibo(&["serve"]).env("LOG_LEVEL", "trace");
    let server = serve.env("BUDGET_LIMITS", &only("note:client-day=3,note:board-day=2")).start().await;
    let parent = app.client().at("203.0.113.7").through(&server);

    let token = text(&parent.form_token(&board).await.data()["token"]);
    let note = parent.pinned(&board, TITLE).await;
    parent.pin(&board, TITLE).await;
    parent.pin_many(&board, 2).await;
    parent.pin_with(&board, json!({ "trap": TITLE })).await;
    parent.pin_with(&board, json!({ "formToken": &token[1..] })).await;
    app.client().at("10.11.12.13").through(&server).pin_any(&board).await;
    parent.header("x-forwarded-for", "2001:db8::1").get(&format!("/graphql?query={TITLE}")).await;
    parent.get(&format!("/k/{}?from={TITLE}", board.link)).await;
    app.execute("DROP TABLE spam_counter").await;
    parent.pin(&board, TITLE).await;
    parent.edit(&note, json!({ "title": TITLE })).await;
    let log = server.stop().await;

    for secret in [TITLE, &board.link, &token[1..], &note.author_key, "203.0.113", "10.11.12", "2001:db8", "127.0.0.1"]
    {
        assert_lacks(&log, secret);
    }
    let counts: Value = serde_json::from_str(log.split_once("[spam] ").unwrap().1.lines().next().unwrap()).unwrap();
    let expected = json!({
        "note:allowed": 2, "note:duplicate": 1, "note:limited": 1, "note:board-limited": 1,
        "note:honeypot": 1, "note:token": 1, "note:unavailable": 1, "request:unavailable": 2,
    });
    assert_eq!(counts, expected);
    assert_eq!(log.matches("[push] {").count(), 1);
}

#[tokio::test]
async fn each_spam_line_counts_since_the_one_before() {
    let app = TestApp::new().await;
    let (board, parent) = (app.board().await, app.client());
    for pins in [2, 0, 1] {
        parent.pin_many(&board, pins).await;
        app.metrics.log();
    }
    let log = logged();
    let lines: Vec<_> = log.lines().filter_map(|line| Some(line.split_once("[spam] ")?.1)).collect();
    assert_eq!(lines, [r#"{"note:allowed":2}"#, "{}", r#"{"note:allowed":1}"#]);
}

#[tokio::test]
async fn no_message_shows_the_databases_password() {
    let storage = Storage::new().await;
    let missing_database = storage.database_url().map(|url| url.replacen('@', ":hunter2@", 1) + "_missing");
    let malformed = ["mysql://kibo:hunter2@db/kibo", "postgres://kibo:hunter2@db:port/kibo", "kibo:hunter2@db"];
    for url in malformed.into_iter().chain(missing_database.as_deref()) {
        let complaint = storage.kibo(&["serve"]).env("DATABASE_URL", url).env("LOG_LEVEL", "trace").run().failure();
        assert!(complaint.contains("DATABASE_URL"), "{complaint}");
        assert_lacks(&complaint, "hunter2");
        assert_lacks(&storage.kibo(&["--help"]).env("DATABASE_URL", url).run().success(), "hunter2");
    }
}
