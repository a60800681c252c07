//! Addresses as people type and paste them.

use crate::support::*;

#[tokio::test]
async fn an_address_may_be_pasted_as_a_mail_program_shows_it() {
    let app = TestApp::with_only("").await;
    let team = app.team().await;
    for typed in [
        "Erika Muster <erika@kita.example>",
        "Muster, Erika <Erika@kita.example>; ",
        "\"Muster, Erika\" <erika@kita.example>,",
        "'erika@kita.example' <erika@kita.example>",
        "<erika@kita.example>",
        "mailto:erika@kita.example",
        "ERİKA@KİTA.example",
    ] {
        assert_eq!(team.owner.invite(team.kita_id, typed).await.data()["email"], "erika@kita.example", "{typed}");
        assert_eq!(app.mail().await.to, "erika@kita.example");
    }
    for typed in [
        "A <a@kita.example>, B <b@kita.example>",
        "a@kita.example; B <b@kita.example>",
        "A\nB <b@kita.example>",
        "A <>",
    ] {
        assert_eq!(team.owner.invite(team.kita_id, typed).await.invalid_field(), Some("email"), "{typed}");
    }
}

#[tokio::test]
async fn a_new_address_needs_its_ending() {
    let app = TestApp::new().await;
    let Team { kita_id, owner, .. } = app.team().await;
    let dora = "dora@gmx";
    for answer in
        [owner.invite(kita_id, dora).await, owner.sign_up(dora, PASSWORD).await, owner.change_email(dora).await]
    {
        assert!(answer.invalid_field().is_some() && answer.message().contains("Endung"), "{}", answer.body);
    }
}

#[tokio::test]
async fn a_turkish_capital_i_is_an_i() {
    let app = TestApp::new().await;
    app.client().sign_up("İpek@kita.example", PASSWORD).await.data();
    let mail = app.mail().await;
    assert_eq!(mail.to, "ipek@kita.example");
    app.client().verify_email(&mail.token(), PASSWORD).await.data();
    for typed in ["İpek@kita.example", "ipek@kita.example"] {
        app.client().sign_in(typed, PASSWORD).await.data();
    }
}

#[tokio::test]
async fn a_stored_address_that_would_not_be_taken_today_still_signs_in_gets_mail_and_can_be_uninvited() {
    let app = TestApp::new().await;
    let team = app.team().await;
    app.staff("Ipek").await;
    for (stored, typed) in [("i\u{307}pek@kita.example", "İpek@kita.example"), ("dora@gmx", "Dora@gmx")] {
        app.execute(&format!("UPDATE account SET email = '{stored}' WHERE name = 'Adam'")).await;
        let browser = app.client();
        browser.sign_in(typed, PASSWORD).await.data();
        assert_eq!(browser.viewer().await.unwrap(), stored);
        browser.request_reset(typed).await.data();
        assert_eq!(app.mail().await.to, stored);

        app.invitation(&team, "lena@kita.example").await;
        app.execute(&format!("UPDATE invitation SET email = '{stored}'")).await;
        team.owner.mutate("withdrawInvitation", json!({ "kitaId": team.kita_id, "email": stored })).await.data();
    }
}
