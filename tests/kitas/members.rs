use uuid::Uuid;

use crate::support::*;

async fn act_on(team: &Team, field: &str, member_id: Uuid) -> Answer {
    team.owner.mutate(&format!("{field} {{ role }}"), json!({ "kitaId": team.kita_id, "memberId": member_id })).await
}

#[tokio::test]
async fn after_a_hand_over_the_old_owner_is_an_admin() {
    let app = TestApp::new().await;
    let team = app.team().await;
    assert_eq!(act_on(&team, "handOverKita", app.staff("Sven").await.id).await.code(), "NOT_FOUND");
    assert_eq!(act_on(&team, "handOverKita", team.admin.id).await.data()["role"], "ADMIN");
    let members = team.admin.managed(team.kita_id, "members { name role }").await;
    assert_eq!(members, json!([{ "name": "Adam", "role": "OWNER" }, { "name": "Olga", "role": "ADMIN" }]));
}

#[tokio::test]
async fn of_parallel_hand_overs_one_takes_effect() {
    let app = TestApp::new().await;
    let team = app.team().await;
    let heirs = join_all(["A", "B", "C", "D"].map(|name| app.staff(name))).await;
    join_all(heirs.iter().map(|heir| app.admit(team.kita_id, heir))).await;
    let answers = join_all(heirs.iter().map(|heir| act_on(&team, "handOverKita", heir.id))).await;
    assert_eq!(
        [count(&answers, OK), count(&answers, "FORBIDDEN"), app.rows("member WHERE role = 'owner'").await],
        [1, 3, 1]
    );
}

#[tokio::test]
async fn whoever_is_removed_or_leaves_loses_access_at_once_with_their_tokens() {
    let app = TestApp::new().await;
    let (team, lena) = (app.team().await, app.staff("Lena").await);
    app.admit(team.kita_id, &lena).await;
    let script = app.client().bearing(&team.admin.api_token().await);
    assert_eq!(script.managed(team.kita_id, "role").await, "ADMIN");

    act_on(&team, "removeMember", team.admin.id).await.data();
    lena.mutate("leaveKita", json!({ "kitaId": team.kita_id })).await.data();
    for former in [&team.admin.browser, &script, &lena] {
        assert_eq!(former.ask("managedKita { link }", json!({ "id": team.kita_id })).await.code(), "NOT_FOUND");
    }
    assert_eq!(act_on(&team, "removeMember", team.owner.id).await.code(), "FORBIDDEN");
}

#[tokio::test]
async fn a_foreign_kita_looks_like_an_unknown_or_malformed_one() {
    let app = TestApp::new().await;
    let (team, foreign) = (app.team().await, app.board().await);
    for (field, id) in [("managedKita { id }", foreign.kita_id), ("managedBoard { id }", foreign.id)] {
        let ask = async |id: Value| team.owner.ask(field, json!({ "id": id })).await.body;
        assert_eq!(
            [ask(json!(Uuid::new_v4())).await, ask(json!("x")).await],
            [ask(json!(id)).await, ask(json!(id)).await]
        );
    }
}

#[tokio::test]
async fn a_team_has_at_most_10_admins_however_many_accept_at_once() {
    let app = TestApp::new().await;
    let team = app.team().await;
    let mut invited = Vec::new();
    for number in 0..8 {
        let guest = app.staff(&format!("Guest{number}")).await;
        invited.push((app.invitation(&team, &guest.email).await, guest));
    }
    // The operator can add people past the open invitations.
    for name in ["Ada", "Ben"] {
        app.admit(team.kita_id, &app.staff(name).await).await;
    }
    let answers = join_all(invited.iter().map(|(id, guest)| guest.accept(id))).await;
    assert_eq!([count(&answers, OK), count(&answers, "LIMIT_REACHED"), app.rows("member").await], [6, 2, 10]);
    app.clock.advance(HOUR);
    assert_eq!(team.owner.invite(team.kita_id, "lena@kita.example").await.code(), "LIMIT_REACHED");

    // Whoever found no room can try again.
    act_on(&team, "removeMember", team.admin.id).await.data();
    let (id, guest) = &invited[answers.iter().position(|answer| answer.code() != OK).unwrap()];
    guest.accept(id).await.data();
}
