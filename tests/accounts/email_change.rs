use crate::support::*;

const NEW: &str = "lena@new.example";

/// Asks for the change and agrees to it. Returns the token that went to the new address.
async fn second_token(app: &TestApp, staff: &Staff, new_email: &str) -> String {
    staff.change_email(new_email).await.data();
    app.client().confirm_email_change(&app.mail().await.token()).await.data();
    app.mail().await.token()
}

#[tokio::test]
async fn a_change_is_confirmed_at_the_old_address_and_then_at_the_new_one() {
    let app = TestApp::new().await;
    let (lena, reader) = (app.staff("Lena").await, app.client());
    let reset_at_old_address = app.reset_token(&lena.email).await;
    lena.change_email(" Lena@New.example ").await.data();
    for (to, status) in [(&*lena.email, "SENT_TO_NEW_ADDRESS"), (NEW, "CHANGED")] {
        let mail = app.mail().await;
        assert!(mail.to == to && mail.text.contains(NEW), "{mail:?}");
        assert_eq!(lena.viewer().await.unwrap(), lena.email);
        assert_eq!(reader.confirm_email_change(&mail.token()).await.data(), status);
        assert_eq!(reader.confirm_email_change(&mail.token()).await.invalid_field(), Some("token"));
    }

    assert_eq!((lena.viewer().await.unwrap(), reader.viewer().await), (NEW.into(), None));
    assert_eq!(reader.reset_password(&reset_at_old_address).await.invalid_field(), Some("token"));
    assert_eq!(reader.sign_in(&lena.email, PASSWORD).await.code(), WRONG);
    reader.sign_in(NEW, PASSWORD).await.data();
}

#[tokio::test]
async fn an_address_is_taken_from_an_unconfirmed_sign_up_but_not_from_an_account() {
    let app = TestApp::new().await;
    let (lena, olga) = (app.staff("Lena").await, app.staff("Olga").await);
    let refusal = lena.confirm_email_change(&second_token(&app, &lena, &olga.email).await).await;
    assert_eq!((refusal.code(), olga.viewer().await.unwrap()), ("BAD_REQUEST", olga.email.clone()));

    app.client().sign_up(NEW, NEW_PASSWORD).await.data();
    app.mail().await;
    assert_eq!(lena.confirm_email_change(&second_token(&app, &lena, NEW).await).await.data(), "CHANGED");
    assert_eq!(app.rows("account").await, 2);
}

#[tokio::test]
async fn asking_for_another_address_ends_a_change_that_is_halfway_through() {
    let app = TestApp::new().await;
    let lena = app.staff("Lena").await;
    let at_a_strangers = second_token(&app, &lena, "lena@typo.example").await;
    lena.change_email(NEW).await.data();
    app.mail().await;
    assert_eq!(app.client().confirm_email_change(&at_a_strangers).await.invalid_field(), Some("token"));
}

#[tokio::test]
async fn the_new_address_must_be_another_one_and_on_the_domain_list_until_the_end() {
    let app = TestApp::new().await;
    let lena = app.staff("Lena").await;
    for email in ["LENA@kita.example", "lena"] {
        assert_eq!(lena.change_email(email).await.invalid_field(), Some("newEmail"));
    }
    let token = second_token(&app, &lena, NEW).await;

    let settings = Settings { signup_email_domains: Some("kita.example".into()), ..Settings::default() };
    let stricter = lena.on(&TestApp::start(settings, app.storage.clone(), app.clock.clone()).await);
    assert_eq!(stricter.confirm_email_change(&token).await.code(), "EMAIL_DOMAIN_NOT_ALLOWED");
    assert_eq!(stricter.change_email(NEW).await.code(), "EMAIL_DOMAIN_NOT_ALLOWED");
}

#[tokio::test]
async fn a_pending_change_is_shown_and_can_be_sent_again_or_cancelled() {
    let app = TestApp::new().await;
    let lena = app.staff("Lena").await;
    let pending = async || lena.security("pendingEmailChange { newEmail sentTo delivery }").await;
    lena.change_email(NEW).await.data();
    for to in [&*lena.email, NEW] {
        let lost = app.mail().await.token();
        assert_eq!(pending().await, json!({ "newEmail": NEW, "sentTo": to, "delivery": "SENT" }));
        lena.query("mutation { resendEmailChange }").await.data();
        let mail = app.mail().await;
        let link = app.client().ask("mailLink { sentTo newEmail }", json!({ "token": mail.token() })).await.data();
        assert_eq!((&*mail.to, link), (to, json!({ "sentTo": to, "newEmail": NEW })));
        assert_eq!(lena.confirm_email_change(&lost).await.invalid_field(), Some("token"));

        if to == NEW {
            lena.query("mutation { cancelEmailChange }").await.data();
        }
        assert_eq!(lena.confirm_email_change(&mail.token()).await.code() == OK, to != NEW);
    }
    assert_eq!((pending().await, lena.viewer().await.unwrap()), (Value::Null, lena.email.clone()));
}

#[tokio::test]
async fn a_correction_that_is_over_budget_is_refused_and_not_dropped() {
    let app = TestApp::new().await;
    let lena = app.staff("Lena").await;
    for _ in 0..3 {
        lena.change_email("lena@typo.example").await.data();
        app.settle().await;
    }
    assert_eq!((lena.change_email(NEW).await.wait(), app.mails().await.len()), (HOUR, 3));
    assert_eq!(lena.security("pendingEmailChange { newEmail }").await["newEmail"], "lena@typo.example");
}

#[tokio::test]
async fn invitations_follow_the_account_and_their_links_go_on_working() {
    let app = TestApp::new().await;
    let (lena, team) = (app.staff("Lena").await, app.team().await);
    let twice = app.team_of(app.staff("Tina").await, app.staff("Tom").await).await;
    let link = app.invitation(&team, &lena.email).await;
    for email in [&lena.email, NEW] {
        app.invitation(&twice, email).await;
    }
    lena.confirm_email_change(&second_token(&app, &lena, NEW).await).await.data();

    for Team { owner, kita_id, .. } in [&team, &twice] {
        assert_eq!(owner.managed(*kita_id, "invitations { email }").await, json!([{ "email": NEW }]));
    }
    lena.accept(&link).await.data();
    let waiting = lena.query("{ viewer { invitations { id } } }").await.data();
    assert_eq!(waiting["invitations"], json!([{ "id": twice.kita_id }]));
}

#[tokio::test]
async fn an_invitation_that_has_yet_to_go_out_goes_to_the_address_that_the_operator_has_set() {
    let app = TestApp::new().await;
    let (otto, lena) = (app.operator().await, app.staff("Lena").await);
    otto.mutate("createKitaForHead", json!({ "name": "Zwerge", "email": lena.email })).await.data();
    otto.mutate("setAccountEmail", json!({ "email": lena.email, "newEmail": NEW })).await.data();
    let mut mails = app.mails().await;
    mails.retain(|mail| mail.subject.contains("Zwerge"));
    let [invitation] = mails.try_into().unwrap();
    assert_eq!(invitation.to, NEW);
    assert_eq!(app.browser_of(lena.id).await.accept(&invitation.token()).await.data()["role"], "OWNER");
}

#[tokio::test]
async fn an_account_that_has_never_proved_its_address_takes_no_invitation_along() {
    let app = TestApp::new().await;
    let (otto, team) = (app.operator().await, app.team().await);
    app.invitation(&team, "lena@kita.example").await;
    app.client().sign_up("lena@kita.example", PASSWORD).await.data();
    app.mail().await;
    otto.mutate("setAccountEmail", json!({ "email": "lena@kita.example", "newEmail": NEW })).await.data();
    assert_eq!(app.select("SELECT email FROM invitation").await, ["lena@kita.example"]);
}
