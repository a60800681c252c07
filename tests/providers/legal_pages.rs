//! The privacy notice, the links beside it, and the fact sheet.

use super::*;

/// What [`complete`] puts on a page.
const FROM_SETTINGS: [&str; 5] = [
    "Träger e. V., Hauptstraße 1",
    "dsb@traeger.example",
    "Rechenzentrum Nord",
    "127.0.0.1",
    "LibreTranslate (translate.example)",
];

/// Neither of its two services is ever called.
fn complete() -> Settings {
    Settings {
        controller: Some("Träger e. V., Hauptstraße 1 <script>".into()),
        data_protection_contact: Some("dsb@traeger.example".into()),
        hosted_by: Some("Rechenzentrum Nord".into()),
        translate_url: Some("https://translate.example".into()),
        translate_key: Some("hunter2".into()),
        terms_url: Some("https://traeger.example/terms".into()),
        accessibility_url: Some("https://traeger.example/accessibility".into()),
        signup_mode: Some("closed".into()),
        backup_keep: Some("12".into()),
        ..settings()
    }
}

/// The complete instance has a mail server too.
async fn bare_and_complete() -> [(TestApp, Staff); 2] {
    let smtp_url = Smtp::start(Behaviour::Accept).await.url().replace("//", "//kibo:hunter2@");
    [instance_with(Settings::default()).await, instance_with(Settings { smtp_url: Some(smtp_url), ..complete() }).await]
}

#[tokio::test]
async fn the_privacy_notice_and_the_fact_sheet_follow_the_settings() {
    for ((app, otto), is_set) in bare_and_complete().await.iter().zip([false, true]) {
        let (notice, sheet) = (app.client().get("/privacy").await.body, otto.language("en").get("/fact-sheet").await);
        let (german, english) = notice.split_once(r#"id="en""#).unwrap();
        for page in [german, english, &sheet.body] {
            for value in FROM_SETTINGS {
                assert_eq!(page.contains(value), is_set, "{value} in {page}");
            }
            assert_lacks(page, "hunter2");
            assert_lacks(page, "1 <script>");
        }
        for part in
            ["6(1)(f)", "third countries", "erasure", "Article 21", "Article 22", "Article 77", "TDDDG", "withdraws"]
        {
            assert!(english.contains(part), "{part}");
        }
        let days = if is_set { 12 } else { 7 };
        for (page, unit) in [(german, "Tage lang"), (english, "days.</p>"), (&sheet.body, "Tagen")] {
            assert!(page.contains(&format!(" {days} {unit}")), "backups in {page}");
        }
        for part in ["Art. 6", "Art. 21", "Art. 22", "Art. 77", "TDDDG"] {
            assert!(german.contains(part), "{part}");
        }
        for part in [
            r#"lang="de""#,
            "keine Rechtsberatung",
            "01.03.2027",
            "Fristen",
            "Empfänger",
            "Schutzmaßnahmen",
            "kein HTTPS",
        ] {
            assert!(sheet.body.contains(part), "{part}");
        }
        assert_eq!([sheet.body.contains("nur auf Einladung"), !sheet.body.contains("nicht angegeben")], [is_set; 2]);
        assert_eq!(sheet.body.contains("PostgreSQL"), app.storage.is_postgres());
        assert_eq!(sheet.header("cache-control"), Some("private, no-cache"));
    }
}

#[tokio::test]
async fn both_name_health_data_and_say_that_only_a_kita_with_cards_has_children() {
    let (app, otto) = instance_with(Settings::default()).await;
    let (notice, sheet) = (app.client().get("/privacy").await.body, otto.get("/fact-sheet").await.body);
    let (german, english) = notice.split_once(r#"id="en""#).unwrap();
    for (page, parts) in [
        (german, ["Nur in einer Kita mit Karten", "Gesundheitsdaten", "Art. 9 Abs. 2", "Elternbeirat"]),
        (english, ["Only in a Kita with cards", "health data", "Article 9(2)", "council"]),
        (&sheet, ["Nur wo die Leitung Karten einschaltet", "Gesundheitsdaten", "Art. 9", "Elternbeirat"]),
    ] {
        for part in parts {
            assert!(page.contains(part), "{part}");
        }
    }
}

#[tokio::test]
async fn both_name_answers_messages_and_notices_for_cards_only() {
    let (app, otto) = instance_with(Settings::default()).await;
    let (notice, sheet) = (app.client().get("/privacy").await.body, otto.get("/fact-sheet").await.body);
    let (german, english) = notice.split_once(r#"id="en""#).unwrap();
    for (page, parts) in [
        (german, ["Einverständnis", "Nachrichten werden nach 90 Tagen", "nur für Karten"]),
        (english, ["A consent", "Messages are deleted after 90 days", "for cards only"]),
        (&sheet, ["Einverständnis", "Nachrichten zwischen Familie und Team", "nur für Karten"]),
    ] {
        for part in parts {
            assert!(page.contains(part), "{part}");
        }
    }
}

#[tokio::test]
async fn the_terms_and_the_accessibility_statement_are_linked_where_they_are_set() {
    for ((app, _), is_set) in bare_and_complete().await.iter().zip([false, true]) {
        let (link, visitor) = (app.board().await.link, app.client());
        let instance = visitor.query("{ instance { termsUrl accessibilityUrl } }").await.data();
        for name in ["terms", "accessibility"] {
            let url = format!("https://traeger.example/{name}");
            assert_eq!(instance[format!("{name}Url")], json!(is_set.then_some(&url)));
            for path in ["/", "/privacy", "/admin", &format!("/k/{link}")] {
                assert_eq!(visitor.get(path).await.body.contains(&format!("\"{url}\"")), is_set, "{name} on {path}");
            }
        }
    }
}

#[test]
fn the_check_warns_while_the_built_in_privacy_notice_is_incomplete() {
    let storage = Storage::sqlite();
    for (flag, expected) in [
        ("--controller= ", &["CONTROLLER", "DATA_PROTECTION_CONTACT", "HOSTED_BY"][..]),
        ("--controller=Träger", &["DATA_PROTECTION_CONTACT", "HOSTED_BY"]),
        ("--data-protection-contact=dsb@traeger.example", &["CONTROLLER", "HOSTED_BY"]),
        ("--hosted-by=Rechenzentrum", &["CONTROLLER", "DATA_PROTECTION_CONTACT"]),
        ("--privacy-url=https://traeger.example/privacy", &[]),
    ] {
        let printed = storage.kibo(&["check", flag]).run().success();
        let lines = printed.lines().filter(|line| line.contains("privacy notice is incomplete"));
        assert_eq!(lines.map(|line| line.split_whitespace().nth(1).unwrap()).collect::<Vec<_>>(), expected, "{flag}");
    }
}
