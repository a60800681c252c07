use crate::support::*;

#[tokio::test]
async fn an_unconfirmed_account_fails_like_a_wrong_password_with_a_message_that_names_both() {
    let app = TestApp::new().await;
    let (olga, visitor) = (app.staff("Olga").await, app.client().language("en"));
    visitor.sign_up("lena@kita.example", PASSWORD).await.data();
    app.settle().await;
    let (unconfirmed, wrong) =
        (visitor.sign_in("lena@kita.example", PASSWORD).await, visitor.sign_in(&olga.email, "").await);
    assert_eq!((unconfirmed.code(), &unconfirmed.body), (WRONG, &wrong.body));
    assert!(wrong.message().contains("password is wrong") && wrong.message().contains("not been confirmed"));
    assert_eq!(visitor.cookie(SESSION_COOKIE), None);
}

#[tokio::test]
async fn an_address_gets_20_sign_ins_an_hour_good_or_bad_known_or_unknown() {
    let app = TestApp::new().await;
    let (lena, olga) = (app.staff("Lena").await, app.staff("Olga").await);
    let mut refusals = Vec::new();
    for email in [&lena.email, "nobody@kita.example"] {
        for (spelling, password) in [(email.to_owned(), PASSWORD), (format!(" {} ", email.to_uppercase()), "a guess")] {
            let answers = join_all([(); 10].map(|()| async { app.client().sign_in(&spelling, password).await })).await;
            assert_eq!(count(&answers, LIMITED), 0);
        }
        refusals.push(app.client().sign_in(email, PASSWORD).await);
    }
    assert_eq!((refusals[0].code(), refusals[0].wait(), &refusals[0].body), (LIMITED, HOUR, &refusals[1].body));
    assert_eq!(app.counted("signin:limited"), 2);
    olga.sign_in(&olga.email, PASSWORD).await.data();

    // The window slides.
    app.clock.advance(HOUR);
    lena.sign_in(&lena.email, PASSWORD).await.data();
    assert_eq!(lena.sign_in(&lena.email, PASSWORD).await.code(), LIMITED);
}

#[tokio::test]
async fn tries_that_the_network_was_refused_cost_the_address_nothing() {
    let app = TestApp::new().await;
    let (lena, guesser) = (app.staff("Lena").await, app.client());
    let guesses = join_all([(); 40].map(|()| guesser.sign_in(&lena.email, "a guess"))).await;
    assert_eq!([count(&guesses, WRONG), count(&guesses, LIMITED)], [10, 30]);
    lena.sign_in(&lena.email, PASSWORD).await.data();
}

#[tokio::test]
async fn a_passkey_and_a_reset_still_work_when_the_addresss_sign_ins_are_used_up() {
    let app = TestApp::with_limits("auth:sign-in-account=1").await;
    let lena = app.staff("Lena").await;
    let passkey = lena.add_passkey().await;
    lena.sign_in_with(&passkey).await.data();
    lena.sign_in(&lena.email, PASSWORD).await.data();
    assert_eq!(lena.sign_in(&lena.email, PASSWORD).await.code(), LIMITED);

    lena.sign_in_with(&passkey).await.data();
    lena.reset_password(&app.reset_token(&lena.email).await).await.data();
}

#[tokio::test]
async fn nobody_signs_in_while_the_budgets_cannot_be_checked() {
    let app = TestApp::new().await;
    let (lena, visitor) = (app.staff("Lena").await, app.client());
    app.execute("DROP TABLE spam_counter").await;
    assert_eq!(visitor.sign_in(&lena.email, PASSWORD).await.code(), "UNAVAILABLE");
    assert_eq!((visitor.cookie(SESSION_COOKIE), app.counted("signin:unavailable")), (None, 1));
}

#[tokio::test]
async fn no_table_and_no_log_holds_a_secret_or_an_ip_address() {
    let app = TestApp::new().await;
    let team = app.team().await;
    let (olga, phone) = (&team.owner, app.client().at("203.0.113.7"));
    phone.sign_in(&olga.email, PASSWORD).await.data();
    let authenticator = app.with_totp(olga).await;
    let secrets = [
        phone.cookie(SESSION_COOKIE).unwrap().value().to_owned(),
        olga.api_token().await,
        app.reset_token(&olga.email).await,
        app.invitation(&team, "lena@kita.example").await,
        authenticator.backup_codes[0].clone(),
        authenticator.backup_codes[0].replace('-', ""),
        PASSWORD.into(),
        "203.0.113".into(),
    ];
    let kept = app.dump_all().await + &logged();
    secrets.iter().for_each(|secret| assert_lacks(&kept, secret));
    assert_lacks(&logged(), &olga.email);
}
