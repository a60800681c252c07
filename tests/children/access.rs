//! Who reads what about a child. Who may call which root field is in `accounts/fields.rs`.

use super::*;

#[tokio::test]
async fn each_way_of_reading_shows_a_child_only_to_those_who_care_for_it() {
    let kita = Kita::new().await;
    let (app, tom) = (&kita.app, kita.admin.enrol(&kita.hedgehogs, "Mia the former").await);
    kita.admin.remove_child(&tom).await.data();
    for day in [0, 1] {
        kita.parent.report_absence(&kita.mia.card, kita.days(day, day)).await.data();
    }
    let token = async |staff: &Staff| app.client().bearing(&staff.api_token_with_children().await);
    // Each with the code that they get, and whether they see Mia.
    let callers = [
        ("owner", kita.owner.browser.clone(), OK, true),
        ("admin", kita.admin.browser.clone(), OK, true),
        ("educator", kita.erika.browser.clone(), OK, true),
        ("her token", token(&kita.erika).await, OK, true),
        ("another group's educator", kita.frank.browser.clone(), OK, false),
        ("his token", token(&kita.frank).await, OK, false),
        ("educator without a group", app.member(kita.id, "Nora", Role::Educator, &[]).await.browser, OK, false),
        ("council", kita.council.browser.clone(), FORBIDDEN, false),
        ("its token", token(&kita.council).await, FORBIDDEN, false),
        ("token without the right", app.client().bearing(&kita.owner.api_token().await), FORBIDDEN, false),
        ("operator", app.operator().await.browser, NOT_FOUND, false),
        ("visitor", app.client(), "UNAUTHENTICATED", false),
    ];
    let one = format!(r#"child(id: "{}") {{ name }}"#, kita.mia.id);
    let fields = [
        "children { name }",
        "children { absences { childName } }",
        "formerChildren { name }",
        "absences { childName }",
        "attendance { absences { childName } }",
        "unseenAbsences { childName }",
        &one,
    ];
    for (who, caller, code, sees) in callers {
        for field in fields {
            let answer = caller.ask(&format!("managedKita {{ {field} }}"), json!({ "id": kita.id })).await;
            let code = if field == one && code == OK && !sees { NOT_FOUND } else { code };
            assert_eq!((answer.code(), answer.body.contains("Mia")), (code, sees), "{field} as {who}");
            let own = caller.query(&format!("{{ viewer {{ kitas {{ {field} }} }} }}")).await;
            assert_eq!(own.body.contains("Mia"), sees, "{field} as {who}");
        }
        assert_eq!(caller.preview(&kita.hedgehogs, "Mia").await.body.contains("KNOWN"), sees, "{who}");
    }
}

#[tokio::test]
async fn the_export_holds_children_for_the_owner_and_admins_and_one_child_is_for_the_owner() {
    let kita = Kita::new().await;
    let app = &kita.app;
    // The status of the export, whether it has Mia, and the status of her download.
    for (caller, expected) in [
        (kita.owner.browser.clone(), (200, true, 200)),
        (app.client().bearing(&kita.owner.api_token_with_children().await), (200, true, 200)),
        (app.client().bearing(&kita.owner.api_token().await), (200, false, 403)),
        (kita.admin.browser.clone(), (200, true, 403)),
        (kita.erika.browser.clone(), (403, false, 403)),
        (kita.council.browser.clone(), (403, false, 403)),
        (app.operator().await.browser, (404, false, 404)),
        (app.client(), (401, false, 401)),
    ] {
        let export = caller.export(kita.id).await;
        assert_eq!(
            (export.status, export.body.contains("Mia"), caller.download_child(&kita.mia).await.status),
            expected
        );
        assert_eq!(caller.get(&format!("/export/{}.zip", kita.id)).await.status, expected.0);
    }
}

#[tokio::test]
async fn a_token_that_sees_no_child_lets_nobody_else_see_one() {
    let kita = Kita::new().await;
    let (without, with) = (kita.owner.api_token().await, kita.owner.api_token_with_children().await);
    for (token, role, code) in [
        (&without, "ADMIN", FORBIDDEN),
        (&without, "EDUCATOR", FORBIDDEN),
        (&without, "COUNCIL", OK),
        (&with, "ADMIN", OK),
    ] {
        let script = kita.app.client().bearing(token);
        let invitation = json!({ "kitaId": kita.id, "email": "lena@kita.example", "role": role });
        assert_eq!(script.mutate("inviteMember { role }", invitation).await.code(), code, "{role}");
        assert_eq!(script.set_role(kita.id, &kita.council, role, None).await.code(), code, "{role}");
    }
}

#[tokio::test]
async fn being_an_admin_elsewhere_opens_nothing_here() {
    let kita = Kita::new().await;
    let (nils, his_group) = kita.elsewhere().await;
    kita.app.admit(his_group.kita_id, &kita.frank).await;
    assert_eq!(kita.names(&kita.frank, "children").await, ["Zoe"]);
    let mia = format!(r#"managedKita {{ child(id: "{}") {{ name }} }}"#, kita.mia.id);
    for refusal in [
        kita.frank.ask(&mia, json!({ "id": his_group.kita_id })).await,
        kita.frank.make_sheet(&[&nils, &kita.zoe]).await,
        kita.frank.move_children(&[&kita.zoe], &his_group).await,
        kita.frank.set_last_day(&[&nils, &kita.mia], None).await,
        kita.frank.restore_child(&kita.zoe, Some(&his_group)).await,
    ] {
        assert_eq!(refusal.code(), NOT_FOUND);
    }
}
