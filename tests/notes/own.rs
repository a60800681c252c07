use crate::support::*;

#[tokio::test]
async fn an_edit_replaces_the_content_shows_as_edited_and_keeps_the_place() {
    let app = TestApp::new().await;
    let (board, author) = (app.board().await, app.client());
    let note = author.pinned(&board, "Bike").await;
    author.pinned(&board, "Later").await;
    let before = author.own_note(&note).await.data();

    let content =
        json!({ "category": "OFFER", "title": "Red bike", "text": "12 inch", "author": "Mia", "contact": "7" });
    let after = app.client().edit(&note, content.clone()).await.data();

    assert_eq!(after, merged(merged(before, content), json!({ "edited": true, "editsLeft": 9 })));
    assert_eq!(author.notes(&board, None).await.data()["nodes"][1], after);
}

#[tokio::test]
async fn a_note_can_be_edited_ten_times_and_repeating_an_edit_uses_up_none() {
    let app = TestApp::new().await;
    let (board, author) = (app.board().await, app.client());
    let note = author.pinned(&board, "Draft").await;
    for edit in 1..=10 {
        for _ in 0..2 {
            assert_eq!(
                author.edit(&note, json!({ "title": format!("Edit {edit}") })).await.data()["editsLeft"],
                10 - edit
            );
        }
    }
    assert_eq!(author.edit(&note, json!({ "title": "Edit 11" })).await.code(), "LIMIT_REACHED");
    assert_eq!(author.titles(&board).await, ["Edit 10"]);
}

#[tokio::test]
async fn simultaneous_edits_stop_at_ten() {
    let app = TestApp::new().await;
    let note = app.client().pinned(&app.board().await, "Draft").await;
    let edits = (0..14).map(async |edit| app.client().edit(&note, json!({ "title": format!("Edit {edit}") })).await);
    let answers = join_all(edits).await;
    assert_eq!([count(&answers, OK), count(&answers, "LIMIT_REACHED")], [10, 4]);
}

#[tokio::test]
async fn an_edit_obeys_the_text_rules() {
    let app = TestApp::new().await;
    let (board, author) = (app.board().await, app.client());
    let note = author.pinned(&board, "Draft").await;
    assert_eq!(author.edit(&note, json!({ "title": "\u{200b}" })).await.invalid_field(), Some("title"));
    assert_eq!(
        author.edit(&note, json!({ "title": "x", "text": "x".repeat(2001) })).await.invalid_field(),
        Some("text")
    );
    assert_eq!(author.edit(&note, json!({ "title": " Mu\u{308}tze\0\n" })).await.data()["title"], "Mütze");
}

#[tokio::test]
async fn a_note_can_be_extended_to_ninety_days_from_its_creation() {
    let app = TestApp::new().await;
    let (board, author) = (app.board().await, app.client());
    let note = author.pinned(&board, "Bike").await;
    app.clock.advance(DAY * 20);

    for day in ["2027-03-20", "2027-05-31"] {
        assert_eq!(author.extend(&note, day).await.invalid_field(), Some("expiresOn"));
    }
    let extended = author.extend(&note, "2027-05-30").await.data();
    assert_eq!([&extended["expiresOn"], &extended["extendableUntil"]], ["2027-05-30"; 2]);
    assert_eq!(extended["edited"], false);
    app.clock.advance(DAY * 70);
    assert_eq!(author.titles(&board).await, ["Bike"]);
}

#[tokio::test]
async fn removing_takes_down_that_note_alone() {
    let app = TestApp::new().await;
    let (board, author) = (app.board().await, app.client());
    let note = author.pinned(&board, "Goes").await;
    author.pinned(&board, "Stays").await;

    assert_eq!(author.remove(&note).await.data(), true);
    assert_eq!(app.select("SELECT title FROM note").await, ["Stays"]);
    assert_eq!(author.remove(&note).await.code(), "NOT_FOUND");
}

#[tokio::test]
async fn a_wrong_key_and_an_expired_note_look_like_no_note_at_all() {
    let app = TestApp::new().await;
    let (board, parent) = (app.board().await, app.client());
    let expired = parent.pinned(&board, "Expired").await;
    app.clock.advance(DAY * 31);
    let (note, other) = (parent.pinned(&board, "Theirs").await, parent.pinned(&board, "Mine").await);
    let message = parent.kita("no link").await.message().to_owned();

    for claim in [
        expired,
        Pinned { author_key: other.author_key, ..note.clone() },
        Pinned { author_key: String::new(), ..note.clone() },
        Pinned { id: "no id".into(), ..note },
    ] {
        for answer in [
            parent.own_note(&claim).await,
            parent.edit(&claim, json!({ "title": "Taken over" })).await,
            parent.extend(&claim, "2027-04-15").await,
            parent.remove(&claim).await,
        ] {
            assert_eq!((answer.code(), answer.message()), ("NOT_FOUND", &*message));
        }
    }
    assert_eq!(parent.titles(&board).await, ["Mine", "Theirs"]);
}
