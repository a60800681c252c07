//! A head's invitation outlasts its seven days, so that the operator can send it again.

use super::*;

/// With the clean-up. Returns a new session of the operator's, since none lasts that long.
async fn skip_days(app: &TestApp, operator: &Staff, days: i32) -> Client {
    app.clock.advance(DAY * days);
    app.clean_up().await;
    app.console_browser_of(operator).await
}

async fn heads(operator: &Client) -> Vec<Value> {
    column(&operator.console("kitas { nodes { invitedHead { email expired } } }").await["nodes"], "invitedHead")
}

#[tokio::test]
async fn they_stay_in_the_list_and_all_are_sent_again_once() {
    let (app, otto) = instance().await;
    import_table(&otto, numbered_table(2)).await;
    let old_link = app.mails().await[0].token();
    let console = skip_days(&app, &otto, 8).await;
    import_table(&console, numbered_table(3)).await;
    app.mail().await;
    let head = |number, expired| json!({ "email": format!("head{number}@kita.example"), "expired": expired });
    assert_eq!(heads(&console).await, [head(1, true), head(2, true), head(3, false)]);
    assert_eq!(console.console("expiredInvitationCount").await, 2);

    let answers = join_all([(); 2].map(|()| console.mutate("resendHeadInvitations", json!({})))).await;
    assert_eq!(answers.iter().map(|answer| answer.data().as_u64().unwrap()).sum::<u64>(), 2);
    let [first, second] = app.mails().await.try_into().unwrap();
    assert_eq!([&first.to, &second.to], ["head1@kita.example", "head2@kita.example"]);
    assert_eq!(heads(&console).await, [head(1, false), head(2, false), head(3, false)]);
    assert_eq!(console.console("expiredInvitationCount").await, 0);
    assert_eq!(log(&console).await.iter().filter(|entry| entry.starts_with("HEAD_INVITED")).count(), 2);

    let invited = app.staff("Head1").await;
    assert_eq!(invited.accept(&old_link).await.code(), "NOT_FOUND");
    assert_eq!(invited.accept(&first.token()).await.data(), json!({ "name": "Kita 0001", "role": "OWNER" }));
}

#[tokio::test]
async fn the_head_learns_that_the_kita_exists_but_is_not_let_in() {
    let (app, otto) = instance_with(Settings { signup_mode: Some("closed".into()), ..settings() }).await;
    import_table(&otto, numbered_table(1)).await;
    let id = app.mail().await.token();
    skip_days(&app, &otto, 8).await;
    let preview =
        async |more| app.client().ask("invitation { kitaName expired }", merged(json!({ "id": id }), more)).await;
    assert_eq!(preview(json!({})).await.code(), "NOT_FOUND");
    assert_eq!(
        preview(json!({ "includeExpired": true })).await.data(),
        json!({ "kitaName": "Kita 0001", "expired": true })
    );
    let input = json!({ "name": "Hanna", "email": "head1@kita.example", "password": PASSWORD, "invitationId": id });
    assert_ne!(app.client().mutate("signUp", json!({ "input": input })).await.code(), OK);

    let head = app.staff("Head1").await;
    let viewer = head.query("{ viewer { invitations { id } expiredInvitations { id kitaName } } }").await.data();
    assert_eq!(viewer["invitations"], json!([]));
    assert_eq!(column(&viewer["expiredInvitations"], "kitaName"), ["Kita 0001"]);
    for id in [id, text(&viewer["expiredInvitations"][0]["id"])] {
        assert_eq!(head.accept(&id).await.code(), "NOT_FOUND");
    }
}

#[tokio::test]
async fn a_first_heads_is_kept_for_a_year_a_successors_for_30_days_and_a_colleagues_not_at_all() {
    let (app, otto) = instance().await;
    let team = app.team().await;
    app.invitation(&team, "colleague@kita.example").await;
    otto.mutate("inviteHead", json!({ "kitaId": team.kita_id, "email": "successor@kita.example" })).await.data();
    import_table(&otto, numbered_table(1)).await;
    app.mails().await;
    skip_days(&app, &otto, 8).await;
    let owner = app.browser_of(team.owner.id).await;
    assert_eq!(owner.managed(team.kita_id, "invitations { email }").await, json!([]));
    let withdrawal = json!({ "kitaId": team.kita_id, "email": "successor@kita.example" });
    assert_eq!(owner.mutate("withdrawInvitation", withdrawal).await.code(), "NOT_FOUND");

    let both = ["head1@kita.example", "successor@kita.example"];
    for (days, kept) in [(28, 2), (2, 1), (333, 1), (2, 0)] {
        skip_days(&app, &otto, days).await;
        assert_eq!(app.select("SELECT email FROM invitation ORDER BY email").await, both[..kept]);
    }
}

#[tokio::test]
async fn one_whose_head_has_been_handed_the_kita_is_not_sent_again() {
    let (app, otto) = instance().await;
    let Team { kita_id, owner, admin, .. } = app.team().await;
    otto.mutate("inviteHead", json!({ "kitaId": kita_id, "email": admin.email })).await.data();
    owner.mutate("handOverKita { id }", json!({ "kitaId": kita_id, "memberId": admin.id })).await.data();
    app.mails().await;
    app.clock.advance(DAY * 8);
    let console = app.console_browser_of(&otto).await;
    assert_eq!(heads(&console).await, [Value::Null]);
    assert_eq!(console.mutate("resendHeadInvitations", json!({})).await.data(), 0);
}
