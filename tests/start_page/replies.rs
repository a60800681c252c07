use kibo::entity::reply;
use kibo::platform::db::insert_all;
use sea_orm::EntityTrait;
use uuid::Uuid;

use super::*;

async fn messages(app: &TestApp, note: &Pinned) -> Vec<Value> {
    column(&app.client().ask("replies { message }", note.proof()).await.data(), "message")
}

#[tokio::test]
async fn only_the_author_and_the_team_read_a_reply() {
    let app = TestApp::with_only("").await;
    let (Team { board, admin, .. }, parent, stranger) = (app.team().await, app.client(), app.staff("Sven").await);
    let (note, other) = (open_note(&app, &board).await, open_note(&app, &board).await);
    parent.reply(&board, &note, json!({ "name": " Jo\n", "message": "Secret\r\nwords", "key": key(1) })).await.data();

    let expected = json!([{ "name": "Jo", "message": "Secret\nwords" }]);
    assert_eq!(parent.ask("replies { name message }", note.proof()).await.data(), expected);
    let of_team = format!("managedBoard {{ replies(noteId: \"{}\") {{ name message }} }}", note.id);
    assert_eq!(admin.ask(&of_team, json!({ "id": board.id })).await.data()["replies"], expected);
    let exported = admin.export(board.kita_id).await.json["boards"][0]["notes"].clone();
    assert!(column(&exported, "replies").contains(&expected));

    for author_key in [key(1), other.author_key.clone(), String::new()] {
        assert_eq!(
            parent.ask("replies { name }", Pinned { author_key, ..note.clone() }.proof()).await.code(),
            "NOT_FOUND"
        );
    }
    let elsewhere = app.team_of(stranger.clone(), app.staff("Sara").await).await.board;
    for board_id in [board.id, elsewhere.id] {
        assert_eq!(stranger.ask(&of_team, json!({ "id": board_id })).await.code(), "NOT_FOUND");
    }
    let found = parent.ask("search { nodes { id } }", json!({ "link": board.link, "text": "secret" })).await;
    assert_eq!(found.data()["nodes"], json!([]));
    assert_lacks(&app.dump_all().await, &key(1));
    parent.remove(&note).await.data();
    assert_eq!(app.rows("reply").await, 0);
}

#[tokio::test]
async fn a_bad_reply_gets_its_error_and_stores_nothing() {
    let app = TestApp::with_only("").await;
    let (Team { board, admin, .. }, parent) = (app.team().await, app.client());
    let (note, closed) = (open_note(&app, &board).await, parent.pinned(&board, "No replies").await);
    let notice = admin.create_notice(board.kita_id, json!({ "title": "Notice" })).await.data();
    for (input, field) in [
        (json!({ "noteId": closed.id }), Some("noteId")),
        (json!({ "noteId": notice["id"] }), Some("noteId")),
        (json!({ "name": " " }), Some("name")),
        (json!({ "message": "" }), Some("message")),
        (json!({ "message": "ü".repeat(501) }), Some("message")),
        (json!({ "formToken": null }), None),
        (json!({ "trap": "x" }), None),
    ] {
        assert_eq!(parent.reply(&board, &note, input).await.invalid_field(), field);
    }
    assert_eq!(parent.reply(&app.board().await, &note, json!({})).await.code(), "NOT_FOUND");
    app.make_read_only().await;
    assert_eq!(parent.reply(&board, &note, json!({})).await.code(), "BOARD_READ_ONLY");
    assert_eq!(app.rows("reply").await, 0);
}

#[tokio::test]
async fn the_same_key_replaces_its_reply_and_switching_replies_off_keeps_them() {
    let app = TestApp::with_only("tab:client-day=3").await;
    let (board, parent) = (app.board().await, app.client());
    let note = open_note(&app, &board).await;
    for (message, number) in [("Helo", 1), ("Hello", 1), ("Hi", 2)] {
        app.clock.advance(SECOND);
        parent.reply(&board, &note, json!({ "message": message, "key": key(number) })).await.data();
    }
    assert_eq!(parent.reply(&board, &note, json!({})).await.code(), LIMITED);
    parent.edit(&note, json!({ "title": "Still open" })).await.data();
    app.clock.advance(SECOND);
    app.client().reply(&board, &note, json!({ "message": "Hey" })).await.data();
    parent.edit(&note, json!({ "title": "Closed", "takesReplies": false })).await.data();
    assert_eq!(app.client().reply(&board, &note, json!({})).await.invalid_field(), Some("noteId"));
    assert_eq!(messages(&app, &note).await, ["Hello", "Hi", "Hey"]);
}

#[tokio::test]
async fn a_flood_of_replies_has_an_end_and_the_team_clears_it() {
    let app = TestApp::with_only("").await;
    let (Team { board, admin, .. }, parent) = (app.team().await, app.client());
    let listed = parent.listed(&board, json!({ "takesReplies": true, "tabs": tabs(&[("Cake", 50); 10]) })).await.note;
    for (note, message, room) in [(listed, "Hi".to_owned(), 500), (open_note(&app, &board).await, "👨‍👩‍👧‍👦".repeat(500), 83)]
    {
        parent.reply(&board, &note, json!({ "message": message })).await.data();
        let first = reply::Entity::find().one(app.db.reader()).await.unwrap().unwrap();
        let copy =
            |number: usize| reply::Model { id: Uuid::new_v4(), key_hash: number.to_be_bytes().into(), ..first.clone() };
        insert_all(app.db.unsynced(), Vec::from_iter((2..room).map(copy))).await.unwrap();
        while parent.reply(&board, &note, json!({ "message": message })).await.code() != "LIMIT_REACHED" {}
        assert_eq!(messages(&app, &note).await.len(), room);
        admin.mutate("clearResponses { id }", json!({ "id": note.id })).await.data();
        assert!(messages(&app, &note).await.is_empty());
    }
}

#[tokio::test]
async fn the_author_reports_a_reply_and_removing_it_leaves_the_note() {
    let app = TestApp::with_only("").await;
    let (team, parent) = (app.team().await, app.client());
    let (board, note) = (&team.board, open_note(&app, &team.board).await);
    for message in ["Rude", "Kind"] {
        app.clock.advance(SECOND);
        parent.reply(board, &note, json!({ "message": message })).await.data();
    }
    let id = parent.ask("replies { id }", note.proof()).await.data()[0]["id"].clone();
    let report = async |author_key: &str| {
        let details = json!({ "reply": { "id": id, "authorKey": author_key }, "hint": "Look" });
        parent.report_with(&merged(board.address(), json!({ "noteId": note.id })), details).await
    };
    assert_eq!(report(&key(1)).await.code(), "NOT_FOUND");
    report(&note.author_key).await.data();

    let cases = team.admin.managed(board.kita_id, "openCases { id version ofReply author text }").await;
    assert_eq!(
        [&cases[0]["ofReply"], &cases[0]["author"], &cases[0]["text"]],
        [&json!(true), &json!("Jo"), &json!("Rude")]
    );
    for _lost_answer in 0..2 {
        team.admin.decide(&cases[0], true).await.data();
    }
    assert_eq!(team.owner.decide(&cases[0], false).await.code(), "CONFLICT");
    assert_eq!(messages(&app, &note).await, ["Kind"]);
}
