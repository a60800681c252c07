//! Who gets into the console, and what it never shows. `accounts/fields.rs` has its root fields.

use std::collections::BTreeMap;

use super::*;
use crate::accounts::fields::{CONSOLE, callers};
use crate::accounts::scene::Scene;

/// Notes for each path whether it ever has a value.
fn note_paths(path: &str, value: &Value, filled: &mut BTreeMap<String, bool>) {
    *filled.entry(path.to_owned()).or_default() |= !value.is_null() && *value != json!([]);
    match value {
        Value::Object(fields) => {
            fields.iter().for_each(|(name, one)| note_paths(&format!("{path}.{name}"), one, filled))
        }
        Value::Array(items) => items.iter().for_each(|item| note_paths(path, item, filled)),
        _ => {}
    }
}

#[tokio::test]
async fn no_field_of_the_console_yields_a_link_or_what_parents_have_not_had_reported_to_it() {
    let (app, otto) = instance_with(Settings { budget_limits: Some(only("note:board-day=4")), ..settings() }).await;
    let (team, parent) = (app.team().await, app.client());
    let (board, private) = (&team.board, full_note(&app, &team, "private").await);
    parent.take_with(board, &private.tab_ids[0], json!({ "name": "private taker" })).await.data();
    parent.reply(board, &private.note, json!({ "name": "private name", "message": "private reply" })).await.data();
    let to_team = merged(board.address(), json!({ "noteId": private.note.id }));
    parent.report_with(&to_team, json!({ "hint": "private hint" })).await.data();
    let mut notices = Vec::new();
    for word in ["accused one", "accused two"] {
        notices.push(notify(&app, &otto, board, &full_note(&app, &team, word).await.note.id).await);
    }
    decide(&otto, &notices[0], true).await.data();
    parent.pinned(board, "private and last of the day").await;
    otto.mutate("inviteHead", json!({ "kitaId": team.kita_id, "email": "hanna@kita.example" })).await.data();
    let invitation = app.mail().await.token();
    broadcast(&otto, json!({ "title": "Closed" }), json!({})).await.data();
    let closure =
        json!({ "readyMade": { "kind": "CLOSED" }, "event": { "date": otto.day(0) }, "boardIds": [board.id] });
    team.owner.create_notice(team.kita_id, merged(closure, json!({ "text": "private reason" }))).await.data();
    otto.mutate("deleteKitaAsOperator", json!({ "kitaId": app.board().await.kita_id })).await.data();
    let (view_key, schema) = (parent.view_path(board).await, Schema::of(&app).await);

    let everything = schema.selection("Operator");
    let mut filled = BTreeMap::new();
    for selection in [everything.clone(), everything.replace("legalNotices ", "legalNotices(decided: true) ")] {
        let mut answer = otto.query(&format!("{{ operator {selection} }}")).await.data();
        note_paths("", &answer, &mut filled);
        for secret in [&board.link, &view_key["/v/".len()..], &invitation, "private", "Rita", "home.example"] {
            assert_lacks(&answer.to_string(), secret);
        }
        assert!(answer["legalNotices"].take().to_string().contains("accused"));
        assert_lacks(&answer.to_string(), "accused");
    }
    // A provider's notice has few of a note's parts.
    filled.retain(|path, is_filled| !*is_filled && !path.starts_with(".broadcasts.notice."));
    let harmless = [
        ".health.lastBackup",
        ".health.lastMailFailed",
        ".health.lastMailSent",
        ".kitas.nodes.invitedHead.boardIds",
        ".legalNotices.nodes.attachments.name",
    ];
    assert_eq!(filled.into_keys().collect::<Vec<_>>(), harmless, "give the others a value above");
}

#[tokio::test]
async fn the_consoles_routes_serve_those_whom_its_fields_serve() {
    let (app, otto) = instance().await;
    let team = app.team().await;
    notify(&app, &otto, &team.board, &full_note(&app, &team, "accused").await.note.id).await;
    let picture = otto.console("legalNotices { nodes { attachments { url previewUrl } } }").await;
    let picture = &picture["nodes"][0]["attachments"][0];
    let letter = otto.post("/upload/broadcast", "application/pdf", pdf(1000)).await.file_id();
    broadcast(&otto, json!({ "title": "Fees", "attachmentIds": [letter] }), json!({})).await.data();
    let scene = Scene::new(&app).await;
    let mut browsers =
        vec![("another site".to_owned(), otto.header("sec-fetch-site", "cross-site"), "UNAUTHENTICATED")];
    for (who, outcome) in callers(CONSOLE) {
        browsers.push((format!("{who:?}"), scene.browser(who).await, outcome));
    }

    for (who, browser, outcome) in browsers {
        let (before, table) = (app.rows("kita").await, format!("Kita;E-Mail\n{who};hanna@kita.example"));
        for answer in [
            browser.post("/import/preview", "text/csv", &*table).await,
            import_table(&browser, &*table).await,
            browser.post("/upload/broadcast", "application/pdf", pdf(1000)).await,
            browser.get(&format!("/files/broadcast/{letter}")).await,
            browser.get("/fact-sheet").await,
            browser.get(&text(&picture["url"])).await,
            browser.get(&text(&picture["previewUrl"])).await,
        ] {
            let code = if answer.status == 200 { OK } else { answer.json["code"].as_str().unwrap() };
            assert_eq!(code, outcome, "{who}: {}", answer.body);
        }
        assert_eq!(app.rows("kita").await - before, usize::from(outcome == OK), "{who}");
    }
}

#[tokio::test]
async fn the_command_makes_an_operator_and_unmakes_one_in_the_middle_of_a_session() {
    let (app, otto) = instance().await;
    let (lena, una) = (app.staff("Lena").await, app.staff("Una").await);
    let set = |arguments: &[&str]| kibo(&app, &[&["account", "set-operator"], arguments].concat());
    let enter = async || lena.language("en").query("{ operator { openLegalNoticeCount } }").await;
    app.execute("UPDATE account SET confirmed = false WHERE name = 'Una'").await;
    assert!(set(&["nobody@kita.example"]).failure().contains("no account"));
    assert!(set(&[&una.email]).failure().contains("not been confirmed"));

    for _ in 0..2 {
        assert!(set(&["Lena@Kita.example"]).success().contains("/admin/console"));
    }
    assert_eq!(lena.query("{ viewer { operator } }").await.data()["operator"], true);
    assert!(enter().await.message().contains("second factor"));
    app.with_totp(&lena).await;
    enter().await.data();
    set(&[&lena.email, "--off"]).success();
    assert!(enter().await.message().contains("Only the operator"));

    let mut log = entries(&otto.console("log { nodes { action subject } }").await);
    log.retain(|entry| entry.contains("lena"));
    assert_eq!(log, ["OPERATOR_ADDED lena@kita.example", "OPERATOR_REMOVED lena@kita.example"]);
}
