use sea_orm::ConnectionTrait;

use crate::support::*;

#[tokio::test]
async fn an_operation_that_ran_answers_200_and_its_error_carries_code_and_status() {
    let app = TestApp::with_only("note:burst=3").await;
    let (board, paused) = (app.board().await, app.board().await);
    app.set_paused(&paused, true).await;
    let parent = app.client().header("accept", "application/graphql-response+json");
    parent.pinned(&board, "Bike").await;

    for (answer, extensions) in [
        (parent.pin(&board, "").await, json!({ "code": "BAD_REQUEST", "status": 400, "field": "title" })),
        (parent.pin_any(&paused).await, json!({ "code": "KITA_PAUSED", "status": 402 })),
        (parent.kita("unknown").await, json!({ "code": "NOT_FOUND", "status": 404 })),
        (parent.pin(&board, "Bike").await, json!({ "code": "DUPLICATE_NOTE", "status": 409 })),
        (parent.pin_any(&board).await, json!({ "code": LIMITED, "status": 429, "retryAfterSeconds": 300 })),
    ] {
        assert_eq!((answer.status, &answer.error()["extensions"]), (200, &extensions));
        assert_eq!(answer.header("retry-after"), (answer.code() == LIMITED).then_some("300"));
    }
}

#[tokio::test]
async fn messages_are_german_unless_the_client_prefers_another_language() {
    let app = TestApp::with_only("note:burst=1").await;
    let (board, parent) = (app.board().await, app.client());
    parent.pinned(&board, "Only one").await;
    assert!(parent.pin_any(&board).await.message().contains("5 Minuten"));
    for (preferences, wait) in [
        ("EN-gb", "5 minutes"),
        ("ja, de;q=0.4, en ;q=0.5", "5 minutes"),
        ("ja, en;q=0", "5 Minuten"),
        (";;,q=", "5 Minuten"),
        ("tr", "5 dakika"),
    ] {
        let refusal = parent.language(preferences).pin_any(&board).await;
        assert!(refusal.message().contains(wait), "{preferences}: {}", refusal.message());
    }
}

#[tokio::test]
async fn a_failed_non_null_field_nulls_its_parent() {
    let app = TestApp::new().await;
    let answer = app.client().query(r#"{ instance { today } kita(link: "unknown") { name } }"#).await;
    assert_eq!(answer.json.get("data"), Some(&Value::Null));
    assert_eq!(answer.error()["path"], json!(["kita"]));
}

#[tokio::test]
async fn a_database_out_of_reach_is_unavailable_and_used_again_when_it_returns() {
    let app = TestApp::new().await;
    let (board, parent) = (app.board().await, app.client().language("en"));
    // A file is always within reach.
    if app.storage.is_postgres() {
        app.storage.set_reachable(false).await;
        assert_eq!(parent.pin_any(&board).await.code(), "UNAVAILABLE");
        app.storage.set_reachable(true).await;
        // A connection that was cut less than a second ago fails one request before the pool drops it.
        let recovering = parent.pin_many(&board, 5).await;
        assert_eq!(recovering[4].code(), OK);
    }
    assert_eq!(parent.get("/readyz").await.status, 200);

    app.db.close().await;

    let refusal = parent.kita(&board.link).await;
    assert_eq!(refusal.error()["extensions"], json!({ "code": "UNAVAILABLE", "status": 503 }));
    assert_eq!(refusal.message(), "Kibo is unavailable right now. Please try again in a moment.");
    assert_eq!([parent.get("/healthz").await.status, parent.get("/readyz").await.status], [200, 503]);
}

#[tokio::test]
async fn a_database_that_does_not_answer_is_given_up_on() {
    let app = TestApp::new().await;
    let (board, other_process) = (app.board().await, app.second_instance().await);
    let stuck = other_process.begin().await.unwrap();
    stuck.db.execute_unprepared("UPDATE kita SET name = name").await.unwrap();

    let note = json!({ "title": "Bike", "authorKey": "k".repeat(43) });
    assert_eq!(app.client().pin_with(&board, note.clone()).await.code(), "UNAVAILABLE");

    // The first try may just get through, so the second has its key, as the app's has.
    stuck.commit().await.unwrap();
    app.client().pin_with(&board, note).await.data();
    assert_eq!(app.client().titles(&board).await, ["Bike"]);
}
