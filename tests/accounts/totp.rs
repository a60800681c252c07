use crate::support::*;

const STEP: TimeDelta = TimeDelta::seconds(30);

pub async fn lena_with_totp(app: &TestApp) -> (Staff, Authenticator) {
    let lena = app.staff("Lena").await;
    let authenticator = app.with_totp(&lena).await;
    (lena, authenticator)
}

pub async fn status(browser: &Client, staff: &Staff) -> Value {
    browser.sign_in(&staff.email, PASSWORD).await.data()["status"].clone()
}

#[tokio::test]
async fn the_server_accepts_the_test_vectors_of_rfc_6238() {
    let app = TestApp::new().await;
    let (lena, _) = lena_with_totp(&app).await;
    let secret = hex(b"12345678901234567890");
    let secret = if app.storage.is_postgres() { format!("'\\x{secret}'") } else { format!("x'{secret}'") };
    app.execute(&format!("UPDATE account SET totp_secret = {secret}, totp_last_step = 0")).await;
    for (time, code) in [(1_111_111_109, "081804"), (1_234_567_890, "005924"), (2_000_000_000, "279037")] {
        app.clock.set(Instant::from_timestamp(time, 0).unwrap());
        assert_eq!(app.half_signed_in(&lena).await.verify_totp(code).await.code(), OK, "{time}");
    }
}

#[tokio::test]
async fn totp_is_active_once_a_code_has_confirmed_it() {
    let app = TestApp::new().await;
    let lena = app.staff("Lena").await;
    let abandoned = lena.enable_totp().await;
    lena.mutate("disableTotp", json!({ "password": PASSWORD })).await.data();
    let authenticator = lena.enable_totp().await;
    let confirm =
        async |with: &Authenticator| lena.mutate("confirmTotp", json!({ "code": with.code(app.now()) })).await;
    assert!(authenticator.uri.starts_with("otpauth://totp/Kibo:lena%40kita.example?"), "{}", authenticator.uri);
    assert_eq!(confirm(&abandoned).await.code(), WRONG);
    assert_eq!(
        (status(&app.client(), &lena).await, lena.security("totpEnabled").await),
        (json!("SIGNED_IN"), json!(false))
    );

    confirm(&authenticator).await.data();
    let half = app.half_signed_in(&lena).await;
    assert_eq!((half.viewer().await, lena.security("totpEnabled").await), (None, json!(true)));
    assert_eq!(half.verify_totp(&authenticator.code(app.now())).await.code(), WRONG, "it was spent on confirming");
    assert_eq!(half.verify_backup_code(&abandoned.backup_codes[0]).await.code(), WRONG);
    assert_eq!(lena.mutate("showTotp", json!({ "password": PASSWORD })).await.data(), authenticator.uri);
}

#[tokio::test]
async fn a_code_may_be_one_step_off_and_none_works_twice_or_after_a_later_one() {
    let app = TestApp::new().await;
    let (lena, authenticator) = lena_with_totp(&app).await;
    app.clock.advance(STEP * 10);
    for (steps, outcome) in [(-2, WRONG), (2, WRONG), (-1, OK), (-1, WRONG), (1, OK), (0, WRONG)] {
        let half = app.half_signed_in(&lena).await;
        assert_eq!(half.verify_totp(&authenticator.code(app.now() + STEP * steps)).await.code(), outcome, "{steps}");
        assert_eq!(half.viewer().await.is_some(), outcome == OK);
    }
}

#[tokio::test]
async fn spaces_in_a_code_do_not_matter_and_a_wrong_one_leaves_the_sign_in_open() {
    let app = TestApp::new().await;
    let (lena, authenticator) = lena_with_totp(&app).await;
    let (half, code) = (app.half_signed_in(&lena).await, authenticator.code(app.now()));
    for wrong in ["", "abcdef", &code[..5], &format!("{code}0"), &format!("0{code}")] {
        assert_eq!(half.verify_totp(wrong).await.code(), WRONG, "{wrong}");
    }
    half.verify_totp(&format!(" {} {}\n", &code[..3], &code[3..])).await.data();
}

#[tokio::test]
async fn of_browsers_that_send_the_same_code_at_once_one_gets_in() {
    let app = TestApp::new().await;
    let (lena, authenticator) = lena_with_totp(&app).await;
    let (browsers, code) = (join_all([(); 8].map(|()| app.half_signed_in(&lena))).await, authenticator.code(app.now()));
    let by_app = join_all(browsers[..4].iter().map(|half| half.verify_totp(&code))).await;
    let by_paper =
        join_all(browsers[4..].iter().map(|half| half.verify_backup_code(&authenticator.backup_codes[0]))).await;
    assert_eq!(
        [count(&by_app, OK), count(&by_app, WRONG), count(&by_paper, OK), count(&by_paper, WRONG)],
        [1, 3, 1, 3]
    );
}

#[tokio::test]
async fn the_second_step_is_due_within_ten_minutes() {
    let app = TestApp::new().await;
    let (lena, authenticator) = lena_with_totp(&app).await;
    let half = app.half_signed_in(&lena).await;
    app.clock.advance(MINUTE * 10 - SECOND);
    assert_eq!(half.verify_totp("").await.code(), WRONG);
    app.clock.advance(SECOND);
    assert_eq!(half.verify_totp(&authenticator.code(app.now())).await.code(), "UNAUTHENTICATED");
}

#[tokio::test]
async fn ten_backup_codes_work_once_each_for_their_own_account_until_they_are_renewed() {
    let app = TestApp::new().await;
    let (lena, Authenticator { backup_codes: codes, .. }) = lena_with_totp(&app).await;
    let foreign = app.with_totp(&app.staff("Olga").await).await.backup_codes;
    let sign_in = async |code: &str| app.half_signed_in(&lena).await.verify_backup_code(code).await.code().to_owned();
    assert_eq!(sign_in(&codes[0].to_uppercase().replace('-', " ")).await, OK);
    assert_eq!([sign_in(&codes[0]).await, sign_in(&foreign[1]).await], [WRONG; 2]);
    assert_eq!((codes.len(), lena.security("backupCodesLeft").await), (10, json!(9)));

    let renewed = lena.mutate("renewBackupCodes", json!({ "password": PASSWORD })).await.data();
    assert_eq!([sign_in(&codes[1]).await, sign_in(&text(&renewed[9])).await], [WRONG, OK]);
}

#[tokio::test]
async fn an_account_gets_10_codes_of_either_kind_in_15_minutes_from_all_networks() {
    let app = TestApp::new().await;
    let (lena, authenticator) = lena_with_totp(&app).await;
    app.clock.advance(MINUTE * 15);
    for _ in 0..5 {
        let half = app.half_signed_in(&lena).await;
        assert_eq!([half.verify_totp("x").await.code(), half.verify_backup_code("x").await.code()], [WRONG; 2]);
    }
    let refusal = app.half_signed_in(&lena).await.verify_totp(&authenticator.code(app.now())).await;
    assert_eq!(refusal.wait(), MINUTE * 15);
    app.with_totp(&app.staff("Olga").await).await;

    app.clock.advance(MINUTE * 15);
    app.half_signed_in(&lena).await.verify_totp(&authenticator.code(app.now())).await.data();
}

#[tokio::test]
async fn reopening_the_set_up_keeps_its_key_and_codes_until_the_password_changes() {
    let app = TestApp::new().await;
    let (lena, olga) = (app.staff("Lena").await, app.staff("Olga").await);
    let (scanned, reopened, foreign) = (lena.enable_totp().await, lena.enable_totp().await, olga.enable_totp().await);
    assert_eq!((&scanned.uri, &scanned.backup_codes), (&reopened.uri, &reopened.backup_codes));
    assert!(foreign.backup_codes.iter().all(|code| !scanned.backup_codes.contains(code)));
    lena.mutate("confirmTotp", json!({ "code": scanned.code(app.now()) })).await.data();
    app.half_signed_in(&lena).await.verify_backup_code(&scanned.backup_codes[0]).await.data();

    olga.mutate("changePassword", json!({ "currentPassword": PASSWORD, "newPassword": NEW_PASSWORD })).await.data();
    let after = olga.mutate("enableTotp { uri }", json!({ "password": NEW_PASSWORD })).await.data();
    assert_ne!(after["uri"], foreign.uri);
}

#[tokio::test]
async fn confirming_can_be_repeated_after_a_lost_answer() {
    let app = TestApp::new().await;
    let lena = app.staff("Lena").await;
    let code = lena.enable_totp().await.code(app.now());
    for (code, outcome) in [("x", WRONG), (&code, OK), (&code, OK), ("x", WRONG)] {
        assert_eq!(lena.mutate("confirmTotp", json!({ "code": code })).await.code(), outcome);
    }
}

#[tokio::test]
async fn a_code_may_be_typed_with_the_digits_of_any_keyboard() {
    let app = TestApp::with_only("").await;
    let (lena, authenticator) = lena_with_totp(&app).await;
    // Arabic, Persian, Devanagari, full width, and one of two runs of digits that follow each other.
    for (zero, backup_code) in ['٠', '۰', '०', '０', '\u{116da}'].into_iter().zip(&authenticator.backup_codes) {
        let foreign = |c: char| c.to_digit(10).map_or(c, |digit| char::from_u32(u32::from(zero) + digit).unwrap());
        let typed = |code: &str| code.chars().map(foreign).collect::<String>();
        app.clock.advance(STEP);
        app.half_signed_in(&lena).await.verify_totp(&typed(&authenticator.code(app.now()))).await.data();
        app.half_signed_in(&lena).await.verify_backup_code(&typed(backup_code)).await.data();
    }
}
