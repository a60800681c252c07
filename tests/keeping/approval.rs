//! Edits of a note that has been approved.

use super::*;

/// With a photo, and a name on its list.
async fn approved(scene: &Scene) -> Pinned {
    let Team { board, admin, .. } = &scene.team;
    admin.set_photos(board, true).await;
    let (note, _) =
        scene.parent.pinned_with_photo(board, json!({ "title": "Bkie", "tabs": tabs(&[("Mine", 1)]) })).await;
    admin.approve(&note, 1).await.data();
    scene.parent.take(board, &scene.parent.whole_notes(board).await[0]["tabs"][0]["id"]).await.data();
    note
}

#[tokio::test]
async fn where_only_photos_are_held_back_an_edit_waits_only_for_a_new_one() {
    let scene = Scene::new().await;
    let (note, board, parent) = (approved(&scene).await, &scene.team.board, &scene.parent);
    parent.edit(&note, json!({ "title": "Bike" })).await.data();
    assert_eq!(parent.titles(board).await, ["Bike"]);

    let other = parent.upload(board, &photo()).await.file_id();
    parent.edit(&note, json!({ "title": "Bike", "attachmentIds": [other] })).await.data();
    // A further edit adds none either, and must not slip that one through.
    parent.edit(&note, json!({ "title": "Red bike" })).await.data();
    assert_eq!((parent.titles(board).await.len(), scene.ids("pendingNotes").await.len()), (0, 1));
}

#[tokio::test]
async fn a_note_that_was_once_approved_waits_until_its_last_day() {
    let mut scene = Scene::new().await;
    let (note, board) = (approved(&scene).await, scene.team.board.clone());
    scene.team.admin.set_approval(&board, "ALWAYS").await;
    scene.parent.edit(&note, json!({ "title": "Bike" })).await.data();
    scene.parent.pinned(&board, "Never shown").await;
    scene.skip(DAY * 20).await;

    let waiting = scene.managed("pendingNotes { title pendingUntil expiresAt }").await;
    assert_eq!(
        (column(&waiting, "title"), &waiting[0]["pendingUntil"]),
        (vec![json!("Bike")], &waiting[0]["expiresAt"])
    );
    scene.team.admin.approve(&note, 2).await.data();
    assert_eq!([scene.app.rows("note").await, scene.app.rows("place").await, scene.app.rows("file").await], [1; 3]);
}

#[tokio::test]
async fn a_new_photo_that_is_refused_or_taken_out_again_costs_the_note_nothing_else() {
    for is_refused in [true, false] {
        let mut scene = Scene::new().await;
        let (note, board) = (approved(&scene).await, scene.team.board.clone());
        let own = scene.parent.ask("ownNote { attachments { id } }", note.proof()).await.data();
        let (first, second) = (&own["attachments"][0]["id"], scene.parent.upload(&board, &photo()).await.file_id());
        scene.parent.edit(&note, json!({ "title": "Bike", "attachmentIds": [first, second] })).await.data();
        if is_refused {
            scene.team.admin.refuse(&note, 2).await.data();
        }
        scene.skip(DAY * 20).await;
        assert_eq!(scene.app.rows("file").await, if is_refused { 1 } else { 2 });
        assert!(scene.parent.titles(&board).await.is_empty());

        scene.parent.edit(&note, json!({ "title": "Red bike", "attachmentIds": [first] })).await.data();
        assert_eq!(scene.parent.titles(&board).await, ["Red bike"]);
        assert_eq!([scene.app.rows("place").await, scene.app.rows("file").await], [1, 1]);
    }
}

#[tokio::test]
async fn a_refused_note_that_is_saved_as_it_is_goes_to_the_team_again_and_once() {
    let scene = Scene::new().await;
    let Team { board, admin, .. } = &scene.team;
    admin.set_approval(board, "ALWAYS").await;
    let note = scene.parent.listed(board, json!({ "title": "Bike" })).await.note;
    admin.refuse(&note, 1).await.data();
    let unchanged = json!({ "title": "Bike", "version": 1 });
    for _lost_answer in 0..2 {
        scene.parent.edit(&note, unchanged.clone()).await.data();
        assert_eq!(scene.managed("pendingNotes { version }").await, json!([{ "version": 2 }]));
    }
    admin.refuse(&note, 2).await.data();
    scene.parent.edit(&note, unchanged).await.data();
    assert!(scene.ids("pendingNotes").await.is_empty(), "a late repetition is no third try");
}
