use crate::support::*;

const LENA: &str = "lena@kita.example";

#[tokio::test]
async fn each_budget_refuses_alike_creates_nothing_and_leaves_the_last_link_valid() {
    let mut messages = Vec::new();
    for (budget, limit, window, another_kita_passes) in [
        ("auth:invite-member", 10, HOUR, false),
        ("invite:kita-hour", 10, HOUR, true),
        ("invite:kita-day", 30, DAY, true),
        ("invite:account-day", 50, DAY, false),
        ("mail:invitation:recipient-client-hour", 3, HOUR, false),
        ("mail:invitation:recipient-client-day", 5, DAY, false),
        ("mail:invitation:recipient-hour", 5, HOUR, false),
        ("mail:invitation:recipient-day", 10, DAY, false),
    ] {
        let app = TestApp::with_only(budget).await;
        let (team, lena) = (app.team().await, app.staff("Lena").await);
        let another_kita = app.team_of(team.owner.clone(), team.admin.clone()).await.kita_id;
        let mut last = String::new();
        for _ in 0..limit {
            last = app.invitation(&team, LENA).await;
        }

        let before = app.state().await;
        let refusal = team.owner.invite(team.kita_id, LENA).await;
        assert_eq!((refusal.code(), refusal.wait()), ("TOO_MANY_INVITATIONS", window), "{budget}");
        assert_eq!((app.mails().await.len(), app.state().await, app.counted("invite:limited")), (0, before, 1));
        assert_eq!(team.owner.invite(another_kita, LENA).await.code() == OK, another_kita_passes, "{budget}");
        lena.accept(&last).await.data();
        messages.push((window, refusal.body));
    }
    messages.sort();
    messages.dedup();
    assert_eq!(messages.len(), 2, "they differ in the wait alone");
}

#[tokio::test]
async fn a_kitas_budget_outlasts_a_hand_over_and_an_accounts_does_not() {
    for (limit, outcome) in [("invite:kita-day=1", "TOO_MANY_INVITATIONS"), ("invite:account-day=1", OK)] {
        let app = TestApp::with_only(limit).await;
        let Team { kita_id, owner, admin, .. } = app.team().await;
        owner.invite(kita_id, LENA).await.data();
        owner.mutate("handOverKita { id }", json!({ "kitaId": kita_id, "memberId": admin.id })).await.data();
        assert_eq!(admin.invite(kita_id, "else@kita.example").await.code(), outcome, "{limit}");
    }
}

#[tokio::test]
async fn nobody_is_invited_while_the_budgets_cannot_be_checked() {
    let app = TestApp::new().await;
    let team = app.team().await;
    app.execute("DROP TABLE spam_counter").await;
    assert_eq!(team.owner.invite(team.kita_id, LENA).await.code(), "UNAVAILABLE");
    assert_eq!((app.mails().await.len(), app.rows("invitation").await, app.counted("invite:unavailable")), (0, 0, 1));
}
