use crate::support::*;

const LENA: &str = "lena@kita.example";

async fn sign_up_with(app: &TestApp, changes: Value) -> Answer {
    let input = merged(json!({ "name": "Lena", "email": LENA, "password": PASSWORD }), changes);
    app.client().mutate("signUp", json!({ "input": input })).await
}

async fn resend(app: &TestApp, email: &str) -> Answer {
    app.client().mutate("sendVerificationEmail", json!({ "email": email })).await
}

#[tokio::test]
async fn confirming_takes_the_link_and_the_password_works_once_and_signs_in() {
    let app = TestApp::new().await;
    let lena = app.client();
    lena.sign_up(LENA, PASSWORD).await.data();
    let mail = app.mail().await;
    assert_eq!(mail.link().as_str(), format!("http://localhost:8080/admin/verify?token={}", mail.token()));
    assert_eq!(lena.sign_in(LENA, PASSWORD).await.code(), WRONG);

    // A mail scanner opens it, and someone who didn't sign up tries it.
    app.client().get(&format!("/admin/verify?token={}", mail.token())).await;
    assert_eq!(lena.verify_email(&mail.token(), NEW_PASSWORD).await.code(), WRONG);
    assert_eq!(lena.viewer().await, None);

    lena.verify_email(&mail.token(), PASSWORD).await.data();
    assert_eq!(lena.viewer().await.unwrap(), LENA);
    assert_eq!(app.client().verify_email(&mail.token(), PASSWORD).await.invalid_field(), Some("token"));
    app.client().sign_in(LENA, PASSWORD).await.data();
}

#[tokio::test]
async fn a_link_lasts_an_hour_and_a_new_one_replaces_it() {
    let app = TestApp::new().await;
    let verify = async |mail: &Mail| app.client().verify_email(&mail.token(), PASSWORD).await;
    let resent = async || {
        resend(&app, LENA).await.data();
        app.mail().await
    };
    app.client().sign_up(LENA, PASSWORD).await.data();
    let expired = app.mail().await;
    app.clock.advance(HOUR);
    assert_eq!(verify(&expired).await.invalid_field(), Some("token"));

    let (replaced, newest) = (resent().await, resent().await);
    app.clock.advance(HOUR - SECOND);
    assert_eq!(verify(&replaced).await.invalid_field(), Some("token"));
    verify(&newest).await.data();
}

#[tokio::test]
async fn a_link_serves_only_its_own_purpose() {
    let app = TestApp::new().await;
    let visitor = app.client();
    visitor.sign_up(LENA, PASSWORD).await.data();
    let (verification, reset) = (app.mail().await.token(), app.reset_token(LENA).await);
    assert_eq!(visitor.reset_password(&verification).await.invalid_field(), Some("token"));
    assert_eq!(visitor.verify_email(&reset, PASSWORD).await.invalid_field(), Some("token"));
    assert_eq!(visitor.confirm_email_change(&reset).await.invalid_field(), Some("token"));
}

#[tokio::test]
async fn signing_up_again_replaces_an_unconfirmed_accounts_name_and_password() {
    let app = TestApp::new().await;
    sign_up_with(&app, json!({ "name": "Squatter", "password": NEW_PASSWORD })).await.data();
    app.mail().await;
    sign_up_with(&app, json!({})).await.data();
    let (token, lena) = (app.mail().await.token(), app.client());

    assert_eq!(lena.verify_email(&token, NEW_PASSWORD).await.code(), WRONG);
    lena.verify_email(&token, PASSWORD).await.data();
    assert_eq!(app.select("SELECT name FROM account").await, ["Lena"]);
}

#[tokio::test]
async fn signing_up_with_a_taken_address_changes_nothing_and_tells_only_its_owner() {
    let app = TestApp::new().await;
    app.staff("Lena").await;
    let before = app.state().await;
    sign_up_with(&app, json!({ "name": "Squatter", "password": NEW_PASSWORD })).await.data();
    let mail = app.mail().await;
    assert_eq!((&*mail.subject, mail.link().path()), ("Sie haben schon ein Konto bei Kibo", "/admin"));
    assert_eq!(app.state().await, before);
}

#[tokio::test]
async fn confirmed_unconfirmed_and_unknown_addresses_get_the_same_answers_before_any_mail_is_sent() {
    let smtp = Smtp::start(Behaviour::Stall).await;
    let app = TestApp::with(smtp.settings()).await;
    let mut seen = Vec::new();
    app.staff("Confirmed").await;
    app.staff("Unconfirmed").await;
    app.execute("UPDATE account SET confirmed = false WHERE name = 'Unconfirmed'").await;
    for name in ["confirmed", "unconfirmed", "unknown"] {
        let (email, visitor) = (format!("{name}@kita.example"), app.client());
        let answers = [
            visitor.sign_in(&email, NEW_PASSWORD).await,
            visitor.request_reset(&email).await,
            resend(&app, &email).await,
            app.staff(&format!("To-{name}")).await.change_email(&email).await,
            visitor.sign_up(&email, NEW_PASSWORD).await,
        ];
        assert_eq!(count(&answers, OK), 4);
        seen.push(answers.map(|answer| (answer.status, answer.headers, answer.body)));
    }
    assert_eq!([&seen[0], &seen[1]], [&seen[2]; 2]);
}

#[tokio::test]
async fn only_an_unconfirmed_account_is_sent_its_link_again() {
    let app = TestApp::new().await;
    for email in [&app.staff("Olga").await.email, LENA] {
        resend(&app, email).await.data();
    }
    assert!(app.mails().await.is_empty());
}

#[tokio::test]
async fn an_address_has_one_spelling() {
    let app = TestApp::new().await;
    app.client().sign_up(" Lena@Kita-BÄR.example\r\n", PASSWORD).await.data();
    let mail = app.mail().await;
    assert_eq!(mail.to, "lena@xn--kita-br-bxa.example");
    app.client().verify_email(&mail.token(), PASSWORD).await.data();
    // Address books put invisible direction marks around what is copied from them.
    for spelling in
        ["LENA@XN--KITA-BR-BXA.example", "lena@kita-ba\u{308}r.example", "\u{202a}lena@kita-bär.example\u{202c}"]
    {
        assert_eq!(app.client().sign_in(spelling, PASSWORD).await.code(), OK, "{spelling}");
    }
}

#[tokio::test]
async fn bad_input_is_refused_by_field_and_stores_nothing() {
    let app = TestApp::new().await;
    let long = "x".repeat(250);
    let addresses = ["", "lena", "lena@", "a@b@kita.example", "a@kita.example, b@kita.example", "a b@kita.example"];
    let injections =
        ["a@kita.example\r\nBcc: b@kita.example", "\"a\r\nb\"@kita.example", "\"a\"@kita.example", "a\0@kita.example"];
    let names = [" \u{200b}", &long, "Lena https://x.example", "WWW.x.example", "w\u{200b}ww.x", "ｗｗｗ．x"];
    let long_address = format!("{long}@kita.example");
    let addresses = addresses.into_iter().chain(injections).chain([&*long_address]).map(|email| ("email", email));
    for (field, typed) in addresses.chain(names.map(|name| ("name", name))) {
        assert_eq!(sign_up_with(&app, json!({ field: typed })).await.invalid_field(), Some(field), "{typed}");
    }
    assert_eq!([app.mails().await.len(), app.rows("account").await], [0, 0]);
}

#[tokio::test]
async fn a_name_loses_control_and_invisible_characters_and_takes_no_link_later_either() {
    let app = TestApp::new().await;
    let lena = app.staff("Lena").await;
    let rename = async |name: &str| lena.mutate("renameAccount { name }", json!({ "name": name })).await;
    assert_eq!(rename(" Le\u{200b}na\r\nM\0ül\u{202e}ler ").await.data()["name"], "Lena Müller");
    assert_eq!(rename("www.x.example").await.invalid_field(), Some("name"));
}

#[tokio::test]
async fn the_domain_list_takes_exact_domains_only() {
    let domains = Some("kita.example, Bär.example".into());
    let app = TestApp::with(Settings { signup_email_domains: domains, ..Settings::default() }).await;
    for email in ["a@else.example", "a@sub.kita.example", "a@mykita.example", "a@kita.example.else.example"] {
        assert_eq!(app.client().sign_up(email, PASSWORD).await.code(), "EMAIL_DOMAIN_NOT_ALLOWED", "{email}");
    }
    for email in ["a@KITA.example", "a@xn--br-via.example"] {
        app.client().sign_up(email, PASSWORD).await.data();
    }
    assert_eq!(app.mails().await.len(), 2);
}

#[tokio::test]
async fn closed_sign_up_passes_only_with_the_addresss_own_open_invitation() {
    let app = TestApp::with(Settings { signup_mode: Some("closed".into()), ..Settings::default() }).await;
    let team = app.team().await;
    let expired = app.invitation(&team, "late@kita.example").await;
    app.clock.advance(DAY * 6);
    let (own, foreign) = (app.invitation(&team, LENA).await, app.invitation(&team, "else@kita.example").await);
    app.clock.advance(DAY);

    let missing = sign_up_with(&app, json!({})).await;
    assert_eq!(missing.code(), "SIGNUP_CLOSED");
    for (email, id) in [(LENA, "unknown"), (LENA, &foreign), ("late@kita.example", &expired), (&team.owner.email, &own)]
    {
        assert_eq!(sign_up_with(&app, json!({ "email": email, "invitationId": id })).await.body, missing.body);
    }
    assert!(app.mails().await.is_empty());

    sign_up_with(&app, json!({ "email": "Lena@kita.example", "invitationId": own })).await.data();
    let lena = app.client();
    lena.verify_email(&app.mail().await.token(), PASSWORD).await.data();
    assert_eq!(lena.accept(&own).await.data()["role"], "ADMIN");
}

#[tokio::test]
async fn a_whole_team_signs_up_by_invitation_on_one_wifi() {
    let app = TestApp::new().await;
    let team = app.team().await;
    let sign_up = async |email: &str, id: &str| {
        let input = json!({ "name": "Lena", "email": email, "password": PASSWORD, "invitationId": id });
        app.client().at("203.0.113.7").mutate("signUp", json!({ "input": input })).await
    };
    for number in 0..7 {
        let email = format!("colleague{number}@kita.example");
        let (id, colleague) = (app.invitation(&team, &email).await, app.client().at("203.0.113.7"));
        sign_up(&email, &id).await.data();
        colleague.verify_email(&app.mail().await.token(), PASSWORD).await.data();
        colleague.accept(&id).await.data();
    }

    // An invitation serves its own address five times, and any other costs the network.
    let id = app.invitation(&team, LENA).await;
    for email in [LENA, "else@kita.example"] {
        let answers = join_all([(); 6].map(|()| sign_up(email, &id))).await;
        assert_eq!([count(&answers, OK), count(&answers, LIMITED)], [5, 1]);
    }
}

#[tokio::test]
async fn by_default_sign_up_closes_with_the_first_confirmed_account_for_all_but_the_invited() {
    let app = TestApp::with(Settings { signup_mode: Some(String::new()), ..Settings::default() }).await;
    let (lena, stranger) = (app.client(), app.client());
    let is_open = async || {
        let is_offered = stranger.get("/").await.body.contains("/admin/sign-up");
        let is_open = stranger.query("{ instance { signUpOpen } }").await.data()["signUpOpen"] == true;
        assert_eq!(is_offered, is_open);
        is_open
    };
    lena.sign_up("lena@kita.example", PASSWORD).await.data();
    assert!(is_open().await);
    lena.verify_email(&app.mail().await.token(), PASSWORD).await.data();
    assert!(!is_open().await);
    assert_eq!(stranger.sign_up("sven@else.example", PASSWORD).await.code(), "SIGNUP_CLOSED");

    let invitation = app.invitation(&app.team().await, "sven@else.example").await;
    let form =
        json!({ "name": "Sven", "email": "sven@else.example", "password": PASSWORD, "invitationId": invitation });
    stranger.mutate("signUp", json!({ "input": form })).await.data();
    stranger.verify_email(&app.mail().await.token(), PASSWORD).await.data();
}

#[tokio::test]
async fn neither_an_early_sign_up_nor_the_last_accounts_deletion_gets_a_stranger_in() {
    let app = TestApp::with(Settings { signup_mode: Some(String::new()), ..Settings::default() }).await;
    let stranger = app.client();
    stranger.sign_up("sven@else.example", PASSWORD).await.data();
    let token = app.mail().await.token();
    let lena = app.staff("Lena").await;
    assert_eq!(stranger.verify_email(&token, PASSWORD).await.code(), "SIGNUP_CLOSED");
    let reset = json!({ "token": app.reset_token("sven@else.example").await, "newPassword": NEW_PASSWORD });
    assert_eq!(stranger.mutate("resetPassword", reset).await.code(), "SIGNUP_CLOSED");

    lena.mutate("deleteAccount", json!({ "password": PASSWORD })).await.data();
    assert_eq!(stranger.sign_up("tom@else.example", PASSWORD).await.code(), "SIGNUP_CLOSED");
}

#[tokio::test]
async fn the_demo_opens_sign_up_only_in_its_own_database_and_unless_it_is_set_to_closed() {
    async fn is_open(app: &TestApp, command: &[&str], mode: &str) -> bool {
        let server = app.storage.kibo(command).env("SIGNUP_MODE", mode).start().await;
        let instance = app.client().through(&server).query("{ instance { signUpOpen } }").await.data();
        server.stop().await;
        instance["signUpOpen"] == true
    }
    let (app, real, demo) = (TestApp::new().await, TestApp::new().await, &["serve", "--demo"]);
    assert!(is_open(&app, demo, "").await);
    assert!(is_open(&app, &["serve"], "").await, "the demo's head is nobody's first account");
    app.staff("Lena").await;
    assert!(is_open(&app, demo, "").await);
    assert!(!is_open(&app, demo, "closed").await);
    assert!(!is_open(&app, &["serve"], "").await);
    app.storage.kibo(&["kita", "create", "Kita Mond"]).run().success();
    assert!(!is_open(&app, demo, "").await);

    real.staff("Lena").await;
    assert!(!is_open(&real, demo, "").await);
}
