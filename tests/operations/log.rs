use std::collections::BTreeSet;

use kibo::platform::clock::{Clock, SystemClock};
use regex::Regex;

use super::tour::{PRIVATE, tomorrow, tour};
use crate::accounts::fields::{EVERYONE, FIELDS};
use crate::accounts::scene::Scene;
use crate::support::*;

#[tokio::test]
async fn after_a_run_through_every_feature_the_most_verbose_log_holds_nothing_that_was_sent_or_answered() {
    let settings = with_operator(Settings { budget_limits: Some(only("")), ..Settings::default() });
    let (app, smtp) = (TestApp::with(settings).await, Smtp::start(Behaviour::Accept).await);
    let serve = async || {
        (app.storage.kibo(&["serve"]))
            .env("LOG_LEVEL", "trace")
            .env("PUBLIC_URL", &app.config.url(""))
            .env("SMTP_URL", &smtp.url())
            .env("SIGNUP_MODE", "open")
            .env("OPERATOR_EMAIL", "operator@kibo.example")
            .env("BUDGET_LIMITS", &only(""))
            .start()
            .await
    };
    let (mut traffic, mut log) = (String::new(), String::new());

    // A running server would send the mails from which the calls are prepared.
    for some in FIELDS.chunks(5) {
        let mut calls = Vec::new();
        for (outcomes, _, call) in some {
            app.clock.set(SystemClock.now());
            let (scene, allowed) =
                (Scene::for_field(&app, outcomes).await, outcomes.iter().position(|code| *code == OK).unwrap());
            calls.push((scene.document(call).await, scene.browser(EVERYONE[allowed]).await));
        }
        let server = serve().await;
        for (document, browser) in calls {
            let answer = browser.through(&server).query(&document).await.data();
            let cookie = browser.cookie(SESSION_COOKIE).map(|cookie| cookie.value().to_owned());
            traffic += &format!("{document} {answer} {cookie:?}");
        }
        log += &server.stop().await;
    }
    let team = app.team().await;
    app.client().request_reset(&team.owner.email).await.data();
    let server = serve().await;
    until(async || app.rows("job WHERE kind = 'requested-mail'").await == 0).await;
    // From here on mail fails, with a reply that quotes its address.
    smtp.behave(Behaviour::Refuse("550 {} is unknown"));
    let parent = app.client().at("2001:db8::7").through(&server);
    let (answers, _) = tour(&parent, &team.owner.through(&server), &team.board, &tomorrow(&app)).await;
    traffic += &json!(answers).to_string();
    let (admin, path) = (team.admin.through(&server), format!("/upload/{}?name={PRIVATE}.jpg", team.kita_id));
    assert_eq!(admin.post(&path, "image/jpeg", PRIVATE).await.status, 400);
    let id = admin.post(&path, "image/jpeg", photo()).await.file_id();
    traffic += &team.notice_with(json!({ "attachmentIds": [id] })).await.data().to_string();
    assert_eq!(parent.get(&format!("/files/{}/{id}", team.board.link)).await.status, 200);
    log += &server.stop().await;

    assert!(log.contains("o***@kibo.example") && log.contains("report:allowed"), "{log}");
    let quoted = Regex::new(r#""([^"]*)""#).unwrap();
    let strings = quoted.captures_iter(&traffic).map(|found| found[1].to_owned());
    let mailed = smtp.mails().into_iter().filter(|mail| mail.text.contains("?token=")).map(|mail| mail.token());
    // Shorter strings are names of fields and the like.
    let secrets: BTreeSet<_> = strings.filter(|string| string.len() >= 16).chain(mailed).collect();
    assert!(secrets.contains(&team.board.link) && secrets.contains(PASSWORD));
    for secret in secrets.iter().map(String::as_str).chain([PRIVATE, "operator@", "198.18.", "2001:db8", "127.0.0.1"]) {
        assert_lacks(&log, secret);
    }
}
