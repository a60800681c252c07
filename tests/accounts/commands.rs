use crate::support::*;

fn create(app: &TestApp, email: &str, input: &str) -> Output {
    app.storage.kibo(&["account", "create", email, "--name", "Lena"]).run_with_input(input)
}

#[tokio::test]
async fn the_operator_creates_a_confirmed_account_even_where_sign_up_is_closed() {
    let app = TestApp::new().await;
    let command = app.storage.kibo(&["account", "create", "Lena@Kita.example", "--name", "Lena"]);
    let printed = command.env("SIGNUP_MODE", "closed").run_with_input(&format!("{PASSWORD}\r\n")).success();
    assert!(printed.contains("lena@kita.example") && printed.contains("/admin"), "{printed}");
    app.client().sign_in("lena@kita.example", PASSWORD).await.data();
}

#[tokio::test]
async fn a_taken_or_bad_address_and_a_weak_or_missing_password_create_nothing() {
    let app = TestApp::new().await;
    let olga = app.staff("Olga").await;
    let before = app.state().await;
    assert!(create(&app, &olga.email, NEW_PASSWORD).failure().contains("already an account"));
    assert!(create(&app, "lena", PASSWORD).failure().contains("not a mail address"));
    assert!(create(&app, "lena@kita.example", "").failure().contains("12 to 128"));
    assert_eq!(app.state().await, before);
}

#[tokio::test]
async fn resetting_the_second_factor_leaves_the_password_alone_to_sign_in_with() {
    let app = TestApp::new().await;
    let (lena, olga) = (app.staff("Lena").await, app.staff("Olga").await);
    let (_, passkey) = (app.with_totp(&lena).await, lena.add_passkey().await);
    app.with_totp(&olga).await;
    let reset = |email| app.storage.kibo(&["account", "reset-second-factor", email]).run();
    assert!(reset("nobody@kita.example").failure().contains("no account"));
    reset("LENA@kita.example").success();

    assert_eq!((lena.viewer().await, lena.sign_in_with(&passkey).await.code()), (None, WRONG));
    assert_eq!(lena.sign_in(&lena.email, PASSWORD).await.data()["status"], "SIGNED_IN");
    assert_eq!(olga.security("backupCodesLeft").await, 10);
}

#[tokio::test]
async fn the_operator_gives_a_kita_its_owner_at_the_start_or_later() {
    let app = TestApp::new().await;
    let (lena, olga) = (app.staff("Lena").await, app.staff("Olga").await);
    let kita = |arguments: &[&str]| app.storage.kibo(&[&["kita"], arguments].concat()).run();
    assert!(kita(&["create", "Sonne", "--owner", "nobody@kita.example"]).failure().contains("kibo account create"));
    assert_eq!(app.rows("kita").await, 0);

    kita(&["create", "Sonne", "--owner", &lena.email]).success();
    let id = text(&lena.query("{ viewer { kitas { id } } }").await.data()["kitas"][0]["id"]);
    assert!(kita(&["set-owner", &lena.id.to_string(), &olga.email]).failure().contains("has this id"));
    kita(&["set-owner", &id, &olga.email]).success();
    let members = lena.managed(id.parse().unwrap(), "members { name role }").await;
    assert_eq!(members, json!([{ "name": "Olga", "role": "OWNER" }, { "name": "Lena", "role": "ADMIN" }]));
}

#[tokio::test]
async fn the_operator_changes_an_address_whose_mailbox_is_gone() {
    let app = TestApp::new().await;
    let (lena, olga) = (app.staff("Lena").await, app.staff("Olga").await);
    let sent_to_the_old_mailbox = app.reset_token(&lena.email).await;
    let set = |old, new| app.storage.kibo(&["account", "set-email", old, new]).run();
    assert!(set("nobody@kita.example", "new@kita.example").failure().contains("no account"));
    assert!(set(&lena.email, &olga.email).failure().contains("already an account"));
    assert!(set(&lena.email, "lena@gmx").failure().contains("lacks its ending"));
    assert!(set(&lena.email, "New@kita.example").success().contains("now signs in as new@kita.example"));

    let told: Vec<_> = app.mails().await.into_iter().map(|mail| mail.to).collect();
    assert_eq!(told, [&lena.email, "new@kita.example"]);
    assert_eq!(app.client().reset_password(&sent_to_the_old_mailbox).await.invalid_field(), Some("token"));
    app.client().sign_in("new@kita.example", PASSWORD).await.data();
}
