use crate::support::*;

#[tokio::test]
async fn a_selection_of_notes_is_gone_at_once_and_ids_from_other_boards_are_ignored() {
    let app = TestApp::new().await;
    let (Team { board, admin, .. }, elsewhere, parent) = (app.team().await, app.board().await, app.client());
    let notes = join_all(["A", "B", "C"].map(|title| parent.pinned(&board, title))).await;
    let ids = json!([notes[0].id, notes[2].id, parent.pinned(&elsewhere, "D").await.id, "no id"]);
    assert_eq!(admin.mutate("removeNotes", json!({ "boardId": board.id, "noteIds": ids })).await.data(), 2);
    assert_eq!(admin.mutate("removeNotes", json!({ "boardId": board.id, "noteIds": [] })).await.data(), 0);
    assert_eq!([parent.titles(&board).await, parent.titles(&elsewhere).await], [["B"], ["D"]]);
}

#[tokio::test]
async fn all_notes_since_a_moment_are_counted_and_removed_on_that_board_alone() {
    let app = TestApp::new().await;
    let (Team { board, admin, .. }, elsewhere, parent) = (app.team().await, app.board().await, app.client());
    parent.pinned(&board, "Before").await;
    let since = &parent.pin(&board, "Spam").await.data()["note"]["createdAt"];
    parent.pinned(&board, "More spam").await;
    parent.pinned(&elsewhere, "Other").await;

    let counts = format!("managedBoard {{ all: noteCount since: noteCount(since: {since}) }}");
    assert_eq!(admin.ask(&counts, json!({ "id": board.id })).await.data(), json!({ "all": 3, "since": 2 }));
    assert_eq!(admin.mutate("removeNotesSince", json!({ "boardId": board.id, "since": since })).await.data(), 2);
    assert_eq!([parent.titles(&board).await, parent.titles(&elsewhere).await], [["Before"], ["Other"]]);
}

#[tokio::test]
async fn removing_since_a_moment_takes_no_more_notes_than_were_confirmed() {
    let app = TestApp::new().await;
    let team = app.team().await;
    let remove = async |at_most: u32| {
        let arguments = json!({ "boardId": team.board.id, "since": START, "atMost": at_most });
        team.admin.mutate("removeNotesSince", arguments).await
    };
    app.client().pin_many(&team.board, 2).await;
    app.reported(&team.board).await;
    let refusal = remove(2).await;
    assert_eq!((refusal.code(), refusal.message().contains('3')), ("CONFLICT", true));
    assert_eq!((app.rows("note").await, team.cases().await.len()), (3, 1));
    assert_eq!([remove(3).await.data(), remove(3).await.data()], [3, 0]);
}

#[tokio::test]
async fn the_team_sees_how_much_of_each_quota_is_used_until_a_new_link_starts_them_afresh() {
    let app = TestApp::new().await;
    let Team { kita_id, board, admin, .. } = app.team().await;
    let quotas = async || {
        let of_board = admin.managed(kita_id, "boards { quotas { name used limit } }").await[0]["quotas"].clone();
        let both = [of_board, admin.managed(kita_id, "quotas { name used limit }").await];
        let line = |quota: &Value| format!("{} {}/{}", text(&quota["name"]), quota["used"], quota["limit"]);
        both.iter().flat_map(|list| list.as_array().unwrap()).map(line).collect::<Vec<_>>()
    };
    app.client().pin_many(&board, 2).await;
    app.clock.advance(HOUR);
    app.reported(&board).await;
    assert_eq!(
        quotas().await,
        [
            "note:board-hour 1/60",
            "note:board-day 3/300",
            "report:board-hour 1/30",
            "report:board-day 1/100",
            "note:kita-hour 1/120",
            "note:kita-day 3/600"
        ]
    );
    app.renew_link(&board).await;
    assert!(quotas().await.iter().all(|line| line.contains(" 0/")));
}

#[tokio::test]
async fn the_operator_removes_a_note_by_its_id() {
    let app = TestApp::new().await;
    let (board, parent) = (app.board().await, app.client());
    let (note, _) = (parent.pinned(&board, "Illegal").await, parent.pinned(&board, "Fine").await);
    let remove = || app.storage.kibo(&["note", "remove", &note.id]).run();
    assert!(remove().success().contains("Illegal"));
    assert!(remove().failure().contains("has this id"));
    assert_eq!(parent.titles(&board).await, ["Fine"]);
}
