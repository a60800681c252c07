//! The Kitas of an account that is deleted.

use super::*;

async fn delete_account(staff: &Client, kita_ids: Value) -> Answer {
    staff.mutate("deleteAccount", json!({ "password": PASSWORD, "kitaIds": kita_ids })).await
}

#[tokio::test]
async fn it_is_refused_while_an_owned_kita_has_another_member() {
    let scene = Scene::new().await;
    let Team { kita_id, owner, admin, .. } = &scene.team;
    let before = scene.app.state().await;
    assert_eq!(delete_account(owner, json!([kita_id])).await.code(), CONFLICT);
    assert_eq!(scene.app.state().await, before);

    // The dialog still names it.
    owner.mutate("handOverKita { id }", json!({ "kitaId": kita_id, "memberId": admin.id })).await.data();
    delete_account(owner, json!([kita_id])).await.data();
    assert_eq!(scene.managed("members { name role }").await, json!([{ "name": "Adam", "role": "OWNER" }]));
}

#[tokio::test]
async fn it_deletes_only_kitas_that_were_named_and_the_operator_can_restore_those() {
    let scene = Scene::new().await;
    let Team { kita_id, board, owner, admin } = &scene.team;
    let own = admin.mutate("createKita { id }", json!({ "name": "Adam's" })).await.data()["id"].clone();
    // While Adam's dialog is open.
    owner.mutate("handOverKita { id }", json!({ "kitaId": kita_id, "memberId": admin.id })).await.data();
    scene.on_kita(owner, "leaveKita").await.data();

    assert_eq!(admin.mutate("deleteAccount", json!({ "password": PASSWORD })).await.code(), CONFLICT);
    assert_eq!(delete_account(admin, json!([own])).await.code(), CONFLICT);
    assert_eq!(scene.app.rows("kita WHERE deleted_at IS NULL").await, 2);

    delete_account(admin, json!([own, kita_id])).await.data();
    assert_eq!(scene.parent.kita(&board.link).await.code(), GONE);
    scene.on_kita(&scene.operator, "restoreKitaAsOperator").await.data();
    scene.parent.kita(&board.link).await.data();
}

#[tokio::test]
async fn a_kita_that_was_deleted_before_is_no_obstacle_and_keeps_its_team_for_the_operator_to_restore() {
    let scene = Scene::new().await;
    let owner = &scene.team.owner;
    scene.on_kita(owner, "deleteKita").await.data();
    delete_account(owner, json!([])).await.data();
    scene.on_kita(&scene.operator, "restoreKitaAsOperator").await.data();
    assert_eq!(scene.managed("members { name role }").await, json!([{ "name": "Adam", "role": "ADMIN" }]));
}
