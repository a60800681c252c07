use cookie::SameSite;
use cookie::time::Duration;

use crate::support::*;

#[tokio::test]
async fn the_cookie_is_http_only_and_lax_lasts_30_days_and_is_secure_under_https() {
    for (url, secure) in [("http://kibo.example", None), ("https://kibo.example", Some(true))] {
        let app = TestApp::with(Settings { public_url: Some(url.into()), ..Settings::default() }).await;
        let (lena, browser) = (app.staff("Lena").await, app.client());
        assert_eq!(browser.sign_in(&lena.email, PASSWORD).await.data()["status"], "SIGNED_IN");
        let cookie = browser.cookie(SESSION_COOKIE).unwrap();
        assert_eq!((cookie.http_only(), cookie.same_site()), (Some(true), Some(SameSite::Lax)));
        assert_eq!((cookie.max_age(), cookie.secure()), (Some(Duration::days(30)), secure));
    }
}

#[tokio::test]
async fn a_session_ends_30_days_after_its_last_use() {
    let app = TestApp::new().await;
    let (lena, browser) = (app.staff("Lena").await, app.client());
    browser.sign_in(&lena.email, PASSWORD).await.data();
    for _ in 0..2 {
        app.clock.advance(DAY * 30 - SECOND);
        let answer = browser.query("{ viewer { name } }").await;
        assert_eq!(answer.data()["name"], "Lena");
        assert!(answer.header("set-cookie").unwrap().contains("Max-Age=2592000"));
    }
    app.clock.advance(DAY * 30);
    assert_eq!(browser.viewer().await, None);
}

#[tokio::test]
async fn signing_in_or_out_ends_the_browsers_session_on_the_server() {
    let app = TestApp::new().await;
    let lena = app.staff("Lena").await;
    let copy = || lena.with_cookie(SESSION_COOKIE, lena.cookie(SESSION_COOKIE).unwrap().value());
    let first = copy();
    lena.sign_in(&lena.email, PASSWORD).await.data();
    let second = copy();
    assert_eq!([first.viewer().await.is_some(), second.viewer().await.is_some()], [false, true]);

    lena.query("mutation { signOut }").await.data();
    assert_eq!((lena.cookie(SESSION_COOKIE), second.viewer().await), (None, None));
}

#[tokio::test]
async fn people_see_and_end_their_sessions() {
    let app = TestApp::new().await;
    let (lena, _) = (app.staff("Lena").await, app.staff("Olga").await);
    let phone =
        app.client().header("user-agent", "Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0");
    phone.sign_in(&lena.email, PASSWORD).await.data();

    let sessions = lena.security("sessions { id device current }").await;
    assert_eq!(column(&sessions, "device"), ["Firefox, Android", ""]);
    assert_eq!(column(&sessions, "current"), [false, true]);
    lena.mutate("endSession", json!({ "id": sessions[0]["id"] })).await.data();
    assert_eq!([phone.viewer().await.is_some(), lena.viewer().await.is_some()], [false, true]);
}

#[tokio::test]
async fn the_cookie_counts_only_where_no_foreign_page_can_have_sent_it() {
    let app = TestApp::new().await;
    let lena = app.staff("Lena").await.header("host", "kibo.lan:8080");
    for (site, origin, counts) in [
        (None, None, true),
        (None, Some("http://localhost:8080"), true),
        (None, Some("http://kibo.lan:8080"), true),
        (None, Some("http://kibo.lan:8081"), false),
        (None, Some("https://else.example"), false),
        (None, Some("null"), false),
        (Some("same-origin"), Some("https://proxy.example"), true),
        (Some("same-site"), Some("http://localhost:8080"), false),
        (Some("cross-site"), None, false),
        (Some("none"), None, false),
    ] {
        let headers = [site.map(|site| ("sec-fetch-site", site)), origin.map(|origin| ("origin", origin))];
        let browser = headers.iter().flatten().fold(lena.clone(), |browser, (name, value)| browser.header(name, value));
        assert_eq!(browser.viewer().await.is_some(), counts, "{headers:?}");
    }
}

#[tokio::test]
async fn the_51st_session_ends_the_one_used_longest_ago_and_half_sign_ins_end_none() {
    let app = TestApp::with_only("").await;
    let lena = app.staff("Lena").await;
    let authenticator = app.with_totp(&lena).await;
    app.clock.advance(SECOND);
    join_all((0..49).map(|_| app.browser_of(lena.id))).await;
    for _ in 0..51 {
        app.half_signed_in(&lena).await;
    }
    assert_eq!([app.rows("session").await, app.rows("session WHERE awaits_second_factor").await], [100, 50]);

    app.half_signed_in(&lena).await.verify_totp(&authenticator.code(app.now())).await.data();
    assert_eq!((app.rows("session WHERE NOT awaits_second_factor").await, lena.viewer().await), (50, None));
}

#[tokio::test]
async fn a_session_holds_when_its_renewal_cannot_be_written() {
    let app = TestApp::new().await;
    let lena = app.staff("Lena").await;
    app.execute(if app.storage.is_postgres() {
        "ALTER TABLE session ADD CHECK (last_used_at = created_at)"
    } else {
        "CREATE TRIGGER no_room BEFORE UPDATE ON session BEGIN SELECT RAISE(ABORT, 'full'); END"
    })
    .await;
    app.clock.advance(HOUR);
    assert_eq!(lena.viewer().await.unwrap(), lena.email);
    assert!(logged().contains("A session was not renewed"));
}
