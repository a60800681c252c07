use super::*;

#[tokio::test]
async fn every_way_of_signing_in_still_works() {
    for released in Released::both().await {
        let (owner, admin) = (&released.secrets["owner"], &released.secrets["admin"]);
        let signed_in = |answer: Answer| assert_eq!(answer.data()["status"], "SIGNED_IN");
        let past_the_password = async || {
            let browser = released.client();
            assert_eq!(
                browser.sign_in(&text(&admin["email"]), PASSWORD).await.data()["status"],
                "SECOND_FACTOR_REQUIRED"
            );
            browser
        };

        signed_in(released.client().sign_in(&text(&owner["email"]), PASSWORD).await);
        assert_eq!(released.client().bearing(&text(&owner["apiToken"])).viewer().await, Some(text(&owner["email"])));
        let (id, key) = (text(&owner["passkey"]["id"]).parse().unwrap(), private_key(&owner["passkey"]["key"]));
        let passkey = Passkey { id, key, ..Passkey::new(text(&owner["id"]).parse().unwrap()) };
        signed_in(released.client().sign_in_with(&passkey).await);

        let trusted = released.client().with_cookie(&text(&admin["deviceCookie"][0]), &text(&admin["deviceCookie"][1]));
        signed_in(trusted.sign_in(&text(&admin["email"]), PASSWORD).await);
        let authenticator = Authenticator { uri: text(&admin["totpUri"]), backup_codes: Vec::new() };
        signed_in(past_the_password().await.verify_totp(&authenticator.code(released.now())).await);
        signed_in(past_the_password().await.verify_backup_code(&text(&admin["backupCode"])).await);
    }
}

#[tokio::test]
async fn links_that_were_mailed_still_work() {
    for released in Released::both().await {
        let (secrets, browser) = (&released.secrets, released.client());
        browser.verify_email(&text(&secrets["unconfirmed"]["token"]), PASSWORD).await.data();
        browser.sign_in(&text(&secrets["unconfirmed"]["email"]), PASSWORD).await.data();

        browser.reset_password(&text(&secrets["owner"]["resetToken"])).await.data();
        browser.sign_in(&text(&secrets["owner"]["email"]), NEW_PASSWORD).await.data();

        let invited = released.staff("Neu").await;
        assert_eq!(invited.accept(&text(&secrets["invitation"]["id"])).await.data()["role"], "ADMIN");
    }
}
