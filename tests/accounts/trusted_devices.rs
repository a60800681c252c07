use super::totp::{lena_with_totp, status};
use crate::support::*;

#[tokio::test]
async fn a_trusted_device_skips_the_code_for_30_days_and_for_that_account_alone() {
    let app = TestApp::new().await;
    let ((lena, authenticator), olga) = (lena_with_totp(&app).await, app.staff("Olga").await);
    app.with_totp(&olga).await;
    let office = app.trusted_browser(&lena, &authenticator).await;
    let cookie = |staff: &Staff| format!("kibo_device_{}", staff.id.simple());
    let renamed = office.with_cookie(&cookie(&olga), office.cookie(&cookie(&lena)).unwrap().value());
    assert_eq!([status(&office, &olga).await, status(&renamed, &olga).await], ["SECOND_FACTOR_REQUIRED"; 2]);

    app.clock.advance(DAY * 30 - SECOND);
    assert_eq!(status(&office, &lena).await, "SIGNED_IN");
    app.clock.advance(SECOND);
    assert_eq!(status(&office, &lena).await, "SECOND_FACTOR_REQUIRED");
    office.verify_totp(&authenticator.code(app.now())).await.data();
    assert_eq!(status(&office, &lena).await, "SECOND_FACTOR_REQUIRED", "nobody asked for trust this time");
}

#[tokio::test]
async fn a_reset_or_switching_totp_off_forgets_trusted_devices() {
    let app = TestApp::new().await;
    let (lena, authenticator) = lena_with_totp(&app).await;
    let office = app.trusted_browser(&lena, &authenticator).await;
    lena.mutate("disableTotp", json!({ "password": PASSWORD })).await.data();
    assert_eq!((status(&app.client(), &lena).await, app.rows("backup_code").await), (json!("SIGNED_IN"), 0));
    let authenticator = app.with_totp(&lena).await;
    assert_eq!(status(&office, &lena).await, "SECOND_FACTOR_REQUIRED");

    let office = app.trusted_browser(&lena, &authenticator).await;
    office.reset_password(&app.reset_token(&lena.email).await).await.data();
    assert_eq!(office.sign_in(&lena.email, NEW_PASSWORD).await.data()["status"], "SECOND_FACTOR_REQUIRED");
}

#[tokio::test]
async fn ending_a_session_ends_the_trust_in_its_device_and_in_no_other() {
    let app = TestApp::new().await;
    let (lena, authenticator) = lena_with_totp(&app).await;
    let office = app.trusted_browser(&lena, &authenticator).await;
    app.clock.advance(MINUTE);
    let lost = app.trusted_browser(&lena, &authenticator).await;
    // Its own sign-out keeps the trust, which passes to its next session.
    lost.query("mutation { signOut }").await.data();
    assert_eq!(status(&lost, &lena).await, "SIGNED_IN");

    let sessions = lost.security("sessions { id current }").await;
    let session = sessions.as_array().unwrap().iter().find(|session| session["current"] == true).unwrap();
    lena.mutate("endSession", json!({ "id": session["id"] })).await.data();
    assert_eq!([status(&lost, &lena).await, status(&office, &lena).await], ["SECOND_FACTOR_REQUIRED", "SIGNED_IN"]);
}

#[tokio::test]
async fn a_device_whose_session_is_unknown_stays_trusted_until_any_session_is_ended() {
    let app = TestApp::new().await;
    let (lena, authenticator) = lena_with_totp(&app).await;
    let lost = app.trusted_browser(&lena, &authenticator).await;
    let as_released = "UPDATE trusted_device SET session_id = NULL, device = ''";
    app.execute(as_released).await;
    assert_eq!(status(&lost, &lena).await, "SIGNED_IN");

    app.execute(as_released).await;
    let sessions = lena.security("sessions { id current }").await;
    let session = sessions.as_array().unwrap().iter().find(|session| session["current"] == false).unwrap();
    lena.mutate("endSession", json!({ "id": session["id"] })).await.data();
    assert_eq!(status(&lost, &lena).await, "SECOND_FACTOR_REQUIRED");
}

#[tokio::test]
async fn trusted_devices_are_listed_and_can_be_revoked() {
    let app = TestApp::new().await;
    let (lena, authenticator) = lena_with_totp(&app).await;
    let phone = app.trusted_browser(&lena, &authenticator).await;
    let phone = phone.header("user-agent", "Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0");
    status(&phone, &lena).await;
    for (browser, current) in [(&phone, true), (&lena, false)] {
        let listed = browser.security("trustedDevices { device current }").await;
        assert_eq!(listed, json!([{ "device": "Firefox, Android", "current": current }]));
    }

    let id = &lena.security("trustedDevices { id }").await[0]["id"];
    for (id, outcome) in [(&json!("?"), "NOT_FOUND"), (id, OK), (id, "NOT_FOUND")] {
        assert_eq!(lena.mutate("revokeTrustedDevice", json!({ "id": id })).await.code(), outcome);
    }
    assert_eq!(status(&phone, &lena).await, "SECOND_FACTOR_REQUIRED");
}

#[tokio::test]
async fn the_21st_trusted_device_takes_the_place_of_the_oldest() {
    let app = TestApp::with_only("").await;
    let (lena, authenticator) = lena_with_totp(&app).await;
    let mut browsers = Vec::new();
    for _ in 0..21 {
        browsers.push(app.trusted_browser(&lena, &authenticator).await);
        app.clock.advance(MINUTE);
    }
    assert_eq!(app.rows("trusted_device").await, 20);
    assert_eq!(
        [status(&browsers[0], &lena).await, status(&browsers[1], &lena).await],
        ["SECOND_FACTOR_REQUIRED", "SIGNED_IN"]
    );
}
