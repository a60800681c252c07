//! Giving roles, and the size of a team.

use super::*;

async fn invite(kita: &Kita, email: &str, role: &str, groups: &[Uuid]) -> Answer {
    let arguments = json!({ "kitaId": kita.id, "email": email, "role": role, "boardIds": groups });
    kita.owner.mutate("inviteMember { role boardIds }", arguments).await
}

#[tokio::test]
async fn an_invitation_brings_its_role_and_those_of_its_groups_that_are_left() {
    let kita = Kita::new().await;
    let (lena, groups) = (kita.app.staff("Lena").await, [kita.hedgehogs.id, kita.foxes.id]);
    assert_eq!(
        invite(&kita, &lena.email, "EDUCATOR", &groups).await.data(),
        json!({ "role": "EDUCATOR", "boardIds": groups })
    );
    let id = kita.app.mail().await.token();
    kita.admin.remove_child(&kita.mia).await.data();
    kita.admin.set_kind(&kita.hedgehogs, "TOPIC").await;
    assert_eq!(lena.accept(&id).await.data()["role"], "EDUCATOR");
    assert_eq!(lena.managed(kita.id, "members { boardIds }").await, json!([{ "boardIds": [kita.foxes.id] }]));
}

#[tokio::test]
async fn only_an_educator_has_groups_and_only_the_kitas_own() {
    let kita = Kita::new().await;
    let foreign = kita.app.board().await;
    let before = kita.app.state().await;
    for (role, group) in
        [("ADMIN", &kita.foxes), ("COUNCIL", &kita.foxes), ("EDUCATOR", &kita.topic), ("EDUCATOR", &foreign)]
    {
        assert_eq!(invite(&kita, "lena@kita.example", role, &[group.id]).await.invalid_field(), Some("boardIds"));
        let changing = kita.owner.set_role(kita.id, &kita.erika, role, Some(&[group.id])).await;
        assert_eq!(changing.invalid_field(), Some("boardIds"));
    }
    assert_eq!(kita.owner.set_role(kita.id, &kita.erika, "OWNER", None).await.invalid_field(), Some("role"));
    assert_eq!(kita.owner.set_role(kita.id, &kita.owner, "ADMIN", None).await.code(), FORBIDDEN);
    assert!(kita.app.state().await == before);
}

#[tokio::test]
async fn a_change_of_role_or_groups_holds_from_the_next_request_for_tokens_too() {
    let kita = Kita::new().await;
    let other = kita.app.second_instance().await;
    let callers = [kita.erika.on(&other), other.client().bearing(&kita.erika.api_token_with_children().await)];
    let foxes = [kita.foxes.id; 2];
    for (role, groups, seen) in [
        ("EDUCATOR", None, Some(&["Mia"][..])),
        ("EDUCATOR", Some(&foxes[..]), Some(&["Zoe"])),
        ("ADMIN", None, Some(&["Mia", "Zoe"])),
        ("COUNCIL", None, None),
        ("EDUCATOR", None, Some(&[])),
    ] {
        kita.owner.set_role(kita.id, &kita.erika, role, groups).await.data();
        for caller in &callers {
            let answer = caller.ask("managedKita { children { name } }", json!({ "id": kita.id })).await;
            match seen {
                Some(names) => assert_eq!(column(&answer.data()["children"], "name"), names),
                None => assert_eq!(answer.code(), FORBIDDEN),
            }
        }
    }
}

#[tokio::test]
async fn an_educator_who_has_left_the_team_has_no_groups_when_she_returns() {
    let kita = Kita::new().await;
    kita.erika.mutate("leaveKita", json!({ "kitaId": kita.id })).await.data();
    invite(&kita, &kita.erika.email, "EDUCATOR", &[]).await.data();
    kita.erika.accept(&kita.app.mail().await.token()).await.data();
    assert_eq!(kita.erika.managed(kita.id, "groupIds").await, json!([]));
}

#[tokio::test]
async fn educators_and_the_council_see_neither_their_colleagues_nor_invitations() {
    let kita = Kita::new().await;
    invite(&kita, "lena@kita.example", "COUNCIL", &[]).await.data();
    assert_eq!(kita.names(&kita.admin, "members").await, ["Olga", "Adam", "Erika", "Frank", "Clara"]);
    for (staff, name) in [(&kita.erika, "Erika"), (&kita.council, "Clara")] {
        assert_eq!(kita.names(staff, "members").await, [name]);
        assert_eq!(staff.managed(kita.id, "invitations { email }").await, json!([]));
    }
}

#[tokio::test]
async fn beside_ten_admins_a_kita_has_50_educators_and_council_members() {
    let kita = Kita::new().await;
    for number in 0..46 {
        kita.app.member(kita.id, &format!("Educator{number}"), Role::Educator, &[]).await;
    }
    invite(&kita, "lena@kita.example", "COUNCIL", &[]).await.data();
    assert_eq!(invite(&kita, "nora@kita.example", "EDUCATOR", &[]).await.code(), LIMIT_REACHED);
    // An invitation as an admin holds no place among the others.
    invite(&kita, "nora@kita.example", "ADMIN", &[]).await.data();
    assert_eq!(invite(&kita, "nora@kita.example", "EDUCATOR", &[]).await.code(), LIMIT_REACHED);

    kita.app.member(kita.id, "Last", Role::Council, &[]).await;
    assert_eq!(kita.owner.set_role(kita.id, &kita.admin, "EDUCATOR", None).await.code(), LIMIT_REACHED);
    kita.owner.set_role(kita.id, &kita.council, "EDUCATOR", None).await.data();
    for number in 0..8 {
        kita.app.member(kita.id, &format!("Admin{number}"), Role::Admin, &[]).await;
    }
    assert_eq!(kita.owner.set_role(kita.id, &kita.erika, "ADMIN", None).await.code(), LIMIT_REACHED);
    let handing_over = json!({ "kitaId": kita.id, "memberId": kita.erika.id });
    assert_eq!(kita.owner.mutate("handOverKita { role }", handing_over).await.code(), LIMIT_REACHED);
    assert_eq!(kita.names(&kita.owner, "members").await.len(), 60);
}

#[tokio::test]
async fn an_educator_who_is_handed_the_kita_sees_all_of_it() {
    let kita = Kita::new().await;
    kita.owner.mutate("handOverKita { role }", json!({ "kitaId": kita.id, "memberId": kita.erika.id })).await.data();
    assert_eq!(kita.names(&kita.erika, "children").await, ["Mia", "Zoe"]);
    assert_eq!(
        kita.erika.managed(kita.id, "members { role boardIds }").await[0],
        json!({ "role": "OWNER", "boardIds": [] })
    );
}

#[tokio::test]
async fn a_head_invites_her_whole_team_in_one_sitting() {
    let app = TestApp::new().await;
    let team = app.team().await;
    let invite = async |number: usize| {
        let arguments =
            json!({ "kitaId": team.kita_id, "email": format!("c{number}@kita.example"), "role": "COUNCIL" });
        team.owner.mutate("inviteMember { role }", arguments).await
    };
    for number in 0..25 {
        assert_eq!(invite(number).await.code(), OK, "{number}");
    }
    for number in 25..30 {
        invite(number).await;
    }
    assert_eq!(invite(30).await.code(), "TOO_MANY_INVITATIONS");
}
