//! What one edit of a note can change.

use super::*;

async fn stored(app: &TestApp, note: &Pinned) -> Value {
    app.client().ask("ownNote { title version expiresOn tabs { id label free } }", note.proof()).await.data()
}

#[tokio::test]
async fn an_author_corrects_the_tabs_and_their_takers_stay() {
    let app = TestApp::with_only("").await;
    let (board, parent) = (app.board().await, app.client());
    let Listed { note, tab_ids } = parent.listed(&board, json!({ "tabs": tabs(&[("Salad", 1), ("Caek", 2)]) })).await;
    for tab_id in [&tab_ids[0], &tab_ids[1], &tab_ids[1]] {
        parent.take(&board, tab_id).await.data();
    }
    let edit = |places| json!({ "title": "Party", "version": 1, "tabs": [{ "id": tab_ids[1], "label": "Cake", "places": places }, { "label": "Juice", "places": 1 }] });
    for places in [1, 51] {
        assert_eq!(parent.edit(&note, edit(places)).await.invalid_field(), Some("tabs"));
    }
    for _lost_answer in 0..2 {
        parent.edit(&note, edit(3)).await.data();
        let note = stored(&app, &note).await;
        assert_eq!((&note["version"], column(&note["tabs"], "free")), (&json!(2), vec![json!(1), json!(1)]));
    }
    assert_eq!(column(&parent.taken_tabs(&note).await.data(), "label"), ["Cake", "Cake"]);
    assert_eq!(app.rows("place").await, 2);
}

#[tokio::test]
async fn an_edit_from_an_older_version_is_a_conflict() {
    let app = TestApp::with_only("").await;
    let (board, parent) = (app.board().await, app.client());
    let note = parent.pinned(&board, "First").await;
    parent.edit(&note, json!({ "title": "Second", "version": 1 })).await.data();
    assert_eq!(parent.edit(&note, json!({ "title": "First", "version": 1 })).await.code(), "CONFLICT");
    assert_eq!(stored(&app, &note).await["title"], "Second");
}

#[tokio::test]
async fn changing_only_the_last_day_uses_up_no_edit_and_works_after_the_tenth() {
    let app = TestApp::with_only("").await;
    let (board, parent) = (app.board().await, app.client());
    let Listed { note, tab_ids } = parent.listed(&board, json!({ "title": "0", "tabs": tabs(&[("Cake", 2)]) })).await;
    let edit = |title: i32, day| json!({ "title": title.to_string(), "expiresOn": day, "tabs": [{ "id": tab_ids[0], "label": "Cake", "places": 2 }] });
    assert_eq!(parent.edit(&note, edit(0, "2027-03-05")).await.data()["edited"], false);
    for title in 1..=10 {
        parent.edit(&note, edit(title, "2027-03-05")).await.data();
    }
    assert_eq!(parent.edit(&note, edit(10, "2027-05-30")).await.data()["expiresOn"], "2027-05-30");
    assert_eq!(parent.edit(&note, edit(10, "2027-05-31")).await.invalid_field(), Some("expiresOn"));
    assert_eq!(parent.edit(&note, edit(11, "2027-04-01")).await.code(), "LIMIT_REACHED");
}

#[tokio::test]
async fn taking_a_place_again_with_its_key_corrects_the_name() {
    let app = TestApp::with_only("").await;
    let (board, parent) = (app.board().await, app.client());
    let Listed { note, tab_ids } = parent.listed(&board, json!({ "tabs": tabs(&[("Cake", 1)]) })).await;
    for name in ["Jp", "Jo"] {
        parent.take_with(&board, &tab_ids[0], json!({ "name": name, "key": key(1) })).await.data();
    }
    assert_eq!(column(&parent.taken_tabs(&note).await.data(), "name"), ["Jo"]);
}
