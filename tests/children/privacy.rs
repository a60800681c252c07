//! Where a card and a child's data never are.

use kibo::platform::clock::{Clock, SystemClock};

use super::*;

const NAME: &str = "Xaverine";
const MESSAGE: &str = "Scharlachverdacht";

#[track_caller]
fn assert_lacks_card(haystack: &str, card: &Card) {
    for form in [&card.code, &card.code.replace('-', "")] {
        assert_lacks(haystack, form);
    }
}

#[track_caller]
fn assert_lacks_child(haystack: &str, child: &Child) {
    assert_lacks_card(haystack, &child.card);
    for secret in [NAME, MESSAGE, &child.id] {
        assert_lacks(haystack, secret);
    }
}

#[tokio::test]
async fn no_mail_push_translation_view_calendar_or_export_for_others_holds_a_card_or_a_child() {
    let (translator, service) = (Translator::start(Api::Libre).await, PushService::start().await);
    let settings =
        with_operator(translator.settings(Settings { budget_limits: Some(only("")), ..Settings::default() }));
    let kita = Kita::of(TestApp::with(settings).await).await;
    let (Kita { app, owner, hedgehogs: board, .. }, phone) = (&kita, kita.app.phone());
    let operator = app.operator().await;
    owner.mutate("setKitaTranslation { id }", json!({ "kitaId": kita.id, "enabled": true })).await.data();

    let child = owner.enrol(board, NAME).await;
    phone.subscribe_holding(board, &[&child.card]).await.data();
    kita.erika.acknowledge(&phone.report_absence(&child.card, json!({ "message": MESSAGE })).await.data()).await.data();
    let notice = json!({ "title": "Wir gehen morgen alle in den Wald", "event": { "date": "2027-03-02" } });
    let notice = owner.publish(board, merged(notice, asking("CONSENT"))).await.data();
    phone.answer(&child.card, &notice, &[0], json!({ "name": NAME, "comment": MESSAGE })).await.data();
    phone.write(&child.card, MESSAGE).await.data();
    kita.erika.write_to(&child, json!({ "text": NAME })).await.data();
    phone
        .language("tr")
        .ask("translation { title }", json!({ "link": board.link, "noteId": notice["id"] }))
        .await
        .data();
    phone.report_with(&app.reportable(board).await, operator_notice()).await.data();
    app.clock.advance(MINUTE * 2);
    service.dispatcher(app).run_once().await.unwrap();
    app.mail_teams().await;
    app.metrics.log();

    let (pushes, mails, requests) = (phone.read(&service.pushes()), app.mails().await, translator.requests());
    assert!(!pushes.is_empty() && mails.len() > 3 && !requests.is_empty());
    let mut seen = format!("{pushes:?} {mails:?} {requests:?} {:?} {}", app.metrics.totals(), logged());
    let (view, calendar) = (phone.view_path(board).await, path_of(&phone.scan(&child.card).await["calendarUrl"]));
    let pages = ["", "/week", "/year", "/display", "/calendar.ics"].map(|page| format!("{view}{page}"));
    for path in pages.iter().chain([&calendar]) {
        let page = phone.get(path).await;
        assert_eq!(page.status, 200, "{path}");
        seen += &format!("{path} {}", page.body);
    }
    seen += &start(&phone, board).await.body;
    seen += &app.client().bearing(&owner.api_token().await).export(kita.id).await.body;
    seen += &operator.console("kitas { nodes { name } }").await.to_string();
    assert_lacks_child(&seen, &child);

    let export = owner.export(kita.id).await.body + &owner.download_child(&child).await.body;
    assert_eq!(export.matches(MESSAGE).count(), 6);
    assert_lacks_card(&(export + &app.dump_all().await), &child.card);

    // So what a card holder writes and reports is as anonymous as anyone's.
    for table in app
        .tables()
        .await
        .iter()
        .filter(|table| !["child", "card", "card_bell", "absence", "answer", "message"].contains(&&***table))
    {
        let rows = app.dump(table).await.replace('-', "");
        for secret in [NAME, MESSAGE, &child.id, &child.card.id] {
            assert_lacks(&rows, &secret.replace('-', ""));
        }
    }
}

#[tokio::test]
async fn the_most_verbose_log_and_the_metrics_hold_no_card_and_no_child_even_when_things_fail() {
    clear_of_midnight().await;
    let app = TestApp::with_only("").await;
    app.clock.set(SystemClock.now());
    let kita = Kita::of(app).await;
    let serve = kita.app.storage.kibo(&["serve"]).env("LOG_LEVEL", "trace").env("METRICS_PORT", "0");
    let mut server = serve.start().await;
    let metrics = format!("http://127.0.0.1:{}/metrics", server.logged("/metrics is on port ").await);
    let (owner, parent) = (kita.owner.through(&server), kita.parent.through(&server));

    owner.preview(&kita.hedgehogs, NAME).await.data();
    let child = owner.enrol(&kita.hedgehogs, NAME).await;
    let report = async |input| parent.report_absence(&child.card, merged(json!({ "message": MESSAGE }), input)).await;
    owner.acknowledge(&report(json!({})).await.data()).await.data();
    let consent = owner.publish(&kita.hedgehogs, asking("CONSENT")).await.data();
    parent.answer(&child.card, &consent, &[0], json!({ "name": NAME, "comment": MESSAGE })).await.data();
    parent.write(&child.card, MESSAGE).await.data();
    assert_eq!(owner.download_child(&child).await.status, 200);
    assert_eq!(owner.rename_child(&kita.mia, NAME).await.code(), CONFLICT);
    assert_eq!(report(json!({ "reason": MESSAGE })).await.code(), "BAD_REQUEST");
    assert_eq!(report(json!({ "card": format!("{}7", child.card.code) })).await.code(), NOT_FOUND);
    // PostgreSQL quotes the row that it refuses.
    kita.app
        .execute(if kita.app.storage.is_postgres() {
            "ALTER TABLE absence ADD CHECK (version < 0) NOT VALID"
        } else {
            "CREATE TRIGGER no_room BEFORE INSERT ON absence BEGIN SELECT RAISE(ABORT, 'full'); END"
        })
        .await;
    assert_eq!(report(json!({})).await.code(), "UNAVAILABLE");

    let http = http_client().build().unwrap();
    let metrics = http.get(metrics).send().await.unwrap().text().await.unwrap();
    assert!(metrics.contains("kibo_outcomes_total"));
    assert_lacks_child(&(server.stop().await + &metrics), &child);
}

/// The very request that the parents' app opens with.
async fn start(parent: &Client, board: &Board) -> Answer {
    let document = include_str!("../../web/operations/parents/posts.graphql");
    let request = json!({ "query": document, "operationName": "Start", "variables": { "link": board.link } });
    let answer = parent.post("/graphql", "application/json", request.to_string()).await;
    assert_eq!(answer.code(), OK, "{}", answer.body);
    answer
}

#[tokio::test]
async fn a_morning_of_reports_leaves_the_shared_page_in_the_cache() {
    let kita = Kita::new().await;
    let (board, parent) = (&kita.hedgehogs, &kita.parent);
    parent.pinned(board, "Bike").await;
    start(parent, board).await;
    let first = start(parent, board).await.body;
    kita.app.execute("UPDATE note SET title = 'Changed behind its back'").await;

    let child = kita.admin.enrol(board, NAME).await;
    parent.scan(&child.card).await;
    let absence = parent.report_absence(&child.card, json!({})).await.data();
    kita.erika.acknowledge(&absence).await.data();
    parent.withdraw_absence(&child.card, &absence).await.data();
    parent.write(&child.card, MESSAGE).await.data();
    kita.erika.read_as_team(&child, 1).await.data();
    assert!(first.contains("Bike") && start(parent, board).await.body == first);
}

#[tokio::test]
async fn an_answer_about_a_child_is_never_kept() {
    let kita = Kita::new().await;
    let (link, card) = (&kita.hedgehogs.link, &kita.mia.card);
    let mixed = format!(r#"{{ kita(link: "{link}") {{ name }} children(cards: ["{}"]) {{ name }} }}"#, card.code);
    for _ in 0..3 {
        let answer = kita.parent.query(&mixed).await;
        assert_eq!((answer.body.contains("Mia"), answer.header("cache-control")), (true, Some("no-store")));
    }
    kita.admin.revoke(card).await.data();
    assert_eq!(kita.parent.query(&mixed).await.json["data"]["children"], json!([null]));
}
