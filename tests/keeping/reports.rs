//! Cases and legal notices that nobody has decided yet.

use super::*;

#[tokio::test]
async fn a_case_about_a_notice_that_still_shows_outlasts_the_board_it_was_reported_on() {
    let scene = Scene::new().await;
    let (board, other) = (&scene.team.board, scene.another_board().await);
    let (list, only_here) = (scene.list(json!({})).await, scene.list(json!({ "boardIds": [board.id] })).await);
    for id in [&list.id, &only_here.id] {
        scene.report(board, id, json!({})).await;
    }
    scene.delete_board(board).await.data();
    let cases = scene.team.cases().await;
    assert_eq!((cases.len(), &cases[0]["noteId"], &cases[0]["boardId"]), (1, &list.id, &json!(other.id)));
    assert_eq!(cases[0]["reports"][0]["reason"], "SPAM");

    assert_eq!(scene.delete_board(&other).await.code(), CONFLICT);
    scene.team.admin.decide(&cases[0], false).await.data();
    scene.delete_board(&other).await.data();
}

/// A note with a picture, about which the operator has two notices.
async fn reported_picture(scene: &Scene) -> Pinned {
    let Team { board, admin, .. } = &scene.team;
    admin.set_photos(board, true).await;
    admin.set_approval(board, "NEVER").await;
    let (note, _) = scene.parent.pinned_with_photo(board, json!({ "title": "Picture" })).await;
    for _ in 0..2 {
        scene.report(board, &json!(note.id), operator_notice()).await;
    }
    note
}

/// The first open notice, once its picture has been opened.
async fn open_notice(scene: &Scene) -> Value {
    let notices = scene.operator.console("legalNotices { nodes { id noteState attachments { url } } }").await;
    let notice = notices["nodes"][0].clone();
    assert_eq!(scene.operator.get(&text(&notice["attachments"][0]["url"])).await.status, 200);
    notice
}

#[tokio::test]
async fn a_legal_notice_stays_with_its_picture_until_it_is_decided() {
    for remove in [false, true] {
        let mut scene = Scene::new().await;
        let note = reported_picture(&scene).await;
        assert_eq!(open_notice(&scene).await["noteState"], "UNCHANGED");
        scene.parent.edit(&note, json!({ "title": "Picture", "attachmentIds": [] })).await.data();
        assert_eq!(open_notice(&scene).await["noteState"], "EDITED");
        scene.parent.remove(&note).await.data();
        scene.skip(DAY * 500).await;

        let notice = open_notice(&scene).await;
        assert_eq!(scene.app.rows("file").await, 1, "both share a copy");
        let id = text(&notice["attachments"][0]["url"]).replace("/files/legal/", "");
        assert_eq!(scene.team.admin.get(&format!("/files/{}/{id}", scene.team.kita_id)).await.status, 404);
        scene.operator.mutate("decideLegalNotice", json!({ "id": notice["id"], "removeNote": remove })).await.data();
        assert_eq!(scene.app.rows("file").await, 0);
        scene.skip(DAY * 30).await;
        assert_eq!(scene.app.rows("legal_notice").await, 0);
    }
}

#[tokio::test]
async fn it_outlasts_its_kita_too() {
    let scene = Scene::new().await;
    reported_picture(&scene).await;
    scene.on_kita(&scene.team.owner, "deleteKita").await.data();
    scene.erase(&scene.team.owner, "deleteKitaForGood", PASSWORD).await.data();
    scene.app.clean_up().await;
    for (table, left) in [("note", 0), ("member", 0), ("link", 0), ("report_case", 0), ("file", 1)] {
        assert_eq!(scene.app.rows(table).await, left, "{table}");
    }
    assert_eq!(scene.on_kita(&scene.operator, "restoreKitaAsOperator").await.code(), GONE);

    let decision = json!({ "id": open_notice(&scene).await["id"], "removeNote": true });
    scene.operator.mutate("decideLegalNotice", decision).await.data();
    scene.app.clean_up().await;
    assert_eq!([scene.app.rows("kita").await, scene.app.rows("file").await], [0, 0]);
}

#[tokio::test]
async fn the_operators_command_reaches_its_picture_after_the_note_and_its_case_have_gone() {
    let mut scene = Scene::new().await;
    let note = reported_picture(&scene).await;
    scene.parent.remove(&note).await.data();
    scene.skip(DAY * 100).await;
    assert_eq!(scene.app.rows("file").await, 1);
    let operator = kibo::auth::operator::Operator::ON_THE_SERVER;
    kibo::posts::remove::as_operator(&scene.app, operator, note.id.parse().unwrap()).await.unwrap();
    assert_eq!(scene.app.rows("file").await, 0);
}

#[tokio::test]
async fn a_correction_leaves_a_decided_legal_notice_as_it_was_and_makes_a_new_one() {
    let scene = Scene::new().await;
    let Team { board, admin, .. } = &scene.team;
    admin.set_photos(board, true).await;
    admin.set_approval(board, "NEVER").await;
    let (note, _) = scene.parent.pinned_with_photo(board, json!({ "title": "Picture" })).await;
    let send = async |hint: &str| {
        let details = merged(operator_notice(), json!({ "hint": hint, "retryKey": key("one form") }));
        scene.report(board, &json!(note.id), details).await;
    };
    let explanations = async |decided: bool| {
        let notices = format!("legalNotices(decided: {decided}) {{ nodes {{ explanation }} }}");
        let mut all: Vec<_> =
            column(&scene.operator.console(&notices).await["nodes"], "explanation").iter().map(text).collect();
        all.sort();
        all
    };

    let mut decided = Vec::new();
    for hint in ["First", "Second", "Third"] {
        for words in [hint, "Mistyped", hint, hint] {
            send(words).await;
            assert_eq!(explanations(false).await, [words]);
        }
        assert_eq!(explanations(true).await, decided);
        let decision = json!({ "id": open_notice(&scene).await["id"], "removeNote": false });
        scene.operator.mutate("decideLegalNotice", decision).await.data();
        decided.push(hint);
        send(hint).await;
        assert!(explanations(false).await.is_empty());
    }
    assert_eq!(scene.app.counted("report:operator-sent"), 9, "each correction is mailed, and no repetition");
}
