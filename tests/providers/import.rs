//! Kitas from a spreadsheet.

use super::*;

const TABLE: &str =
    "Kita;E-Mail;Gruppen\r\nBärenhöhle;anna@kita.example;Igel|Füchse\r\nSüd, Große Straße;bea@kita.example;\r\n";

async fn preview(operator: &Client, file: impl Into<Vec<u8>>) -> Answer {
    operator.language("en").post("/import/preview", "text/csv", file).await
}

/// For letters that Windows-1252 shares with Latin-1.
fn windows(text: &str) -> Vec<u8> {
    text.chars().map(|letter| u8::try_from(letter).unwrap()).collect()
}

#[track_caller]
fn planned(answer: &Answer, field: &str) -> Vec<Value> {
    assert_eq!(answer.status, 200, "{}", answer.body);
    column(&answer.json["kitas"], field)
}

#[tokio::test]
async fn a_table_reads_the_same_however_it_was_saved_and_a_preview_changes_nothing() {
    let (app, otto) = instance().await;
    let before = app.state().await;
    let utf_16 = format!("\u{FEFF}{}", TABLE.replace(';', "\t")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let libre_office = "\"name\",\"email\",\"boards\"\n\"Bärenhöhle\",\"anna@kita.example\",\"Igel|Füchse\"\n\
        \"Süd, Große Straße\",\"bea@kita.example\",\n";
    let untidy = "sep=;\nUnsere Kitas;;\n\n GRUPPE ;Ort;e-mail-adresse;KITA;\n Igel | Füchse |igel;Bonn;Anna <ANNA@kita.example>; Bärenhöhle ;\n\
        ;;;;\n;Köln;mailto:bea@kita.example;Süd, Große Straße";
    for (file, rows, ignored) in [
        (windows(TABLE), [2, 3], json!([])),
        (format!("\u{FEFF}{TABLE}").into(), [2, 3], json!([])),
        (TABLE.replace("Kita", "Einrichtung").replace("Gruppen", "Pinnwände").into(), [2, 3], json!([])),
        (utf_16, [2, 3], json!([])),
        (libre_office.into(), [2, 3], json!([])),
        (untidy.into(), [5, 7], json!(["Ort"])),
    ] {
        let kitas = json!([
            { "row": rows[0], "name": "Bärenhöhle", "email": "anna@kita.example", "boards": ["Igel", "Füchse"], "exists": false },
            { "row": rows[1], "name": "Süd, Große Straße", "email": "bea@kita.example", "boards": ["Pinnwand"], "exists": false },
        ]);
        assert_eq!(preview(&otto, file).await.json, json!({ "kitas": kitas, "ignoredColumns": ignored }));
    }
    let quoted = preview(&otto, &b"Kita;E-Mail\nKita \x84\xD6ko\x93 \x96 No\xEBl\x92s;anna@kita.example"[..]).await;
    assert_eq!(planned(&quoted, "name"), ["Kita „Öko“ – Noël’s"]);
    assert_eq!((app.mails().await.len(), app.state().await), (0, before));
}

#[tokio::test]
async fn the_most_exact_heading_names_the_kita_and_the_heads_address() {
    let (_app, otto) = instance().await;
    for (table, ignored) in [
        ("Name der Kita;E-Mail Leitung\nMond;c@kita.example", json!([])),
        ("Kita-Name;Name;E-Mail\nMond;Clara;c@kita.example", json!(["Name"])),
        ("Name;Vorname;Kindertagesstätte;Mail\nWolf;Clara;Mond;c@kita.example", json!(["Name", "Vorname"])),
        (
            "Einrichtungsname;E-Mail;E-Mail-Adresse der Leitung\nMond;info@kita.example;c@kita.example",
            json!(["E-Mail"]),
        ),
        (
            "Name der Leitung;Name der Einrichtung;Leitung E-Mail\nClara;Mond;c@kita.example",
            json!(["Name der Leitung"]),
        ),
    ] {
        let answer = preview(&otto, table).await;
        assert_eq!([planned(&answer, "name"), planned(&answer, "email")], [["Mond"], ["c@kita.example"]], "{table}");
        assert_eq!(answer.json["ignoredColumns"], ignored, "{table}");
    }
    for (table, cause) in [
        ("Name;Vorname;E-Mail\nWolf;Clara;c@kita.example", "no column with the heading “Kita”"),
        ("Kita-Name;Name der Kita;E-Mail\nMond;Luna;c@kita.example", "mean the same"),
    ] {
        let answer = preview(&otto, table).await;
        assert!(text(&answer.json["message"]).contains(cause), "{}", answer.body);
    }
}

#[tokio::test]
async fn one_bad_row_refuses_the_table_and_the_refusal_names_the_row_and_the_cause() {
    let (app, otto) = instance_with(Settings { signup_email_domains: Some("kita.example".into()), ..settings() }).await;
    app.team().await;
    let before = app.state().await;
    let refusal = async |file: Vec<u8>| {
        let answer = import_table(&otto.language("en"), file).await;
        assert_eq!([&answer.json["code"], &answer.json["field"]], ["BAD_REQUEST", "file"], "{}", answer.body);
        text(&answer.json["message"])
    };
    let boards = (0..21).map(|number| number.to_string()).collect::<Vec<_>>().join("|");
    for (row, cause) in [
        (";c@kita.example", "name is missing"),
        ("Mond;", "has no email address"),
        ("Mond;c@kita", "lacks its ending"),
        ("Mond;c@kita.example, d@kita.example", "not a mail address"),
        ("Mond;c@home.example", "domain"),
        ("www.mond.example;c@kita.example", "web address"),
        (&format!("{};c@kita.example", "x".repeat(81)), "80 characters"),
        (&format!("Mond;c@kita.example;{boards}"), "20 boards"),
        ("Mond;c@kita.example;Igel, Füchse", "one board or several"),
        ("Mond;c@kita.example;\"Igel\nHasen|Füchse\"", "one board or several"),
        ("Mond;c@kita.example;Igel;Füchse", "no heading"),
        ("Mond;c@kita.example;Igel / Füchse", "one board or several"),
        ("Mond;c@kita.example;4", "names of the boards"),
        ("Mond;c@kita.example;#NV", "formula"),
        ("Mo\0nd;c@kita.example", "control character"),
        ("\"Mond;c@kita.example\nSterne;d@kita.example", "quotation mark"),
        ("BÄREN-HÖHLE;c@kita.example", "in row 2 already"),
        ("Kita Sonnenschein;c@kita.example", "exists already"),
    ] {
        let message = refusal(format!("{TABLE}{row}").into()).await;
        assert!(message.contains("Row 4: ") && message.contains(cause), "{row}: {message}");
    }
    let one_head = numbered_table(51)
        .lines()
        .map(|line| line.split(";head").next().unwrap())
        .collect::<Vec<_>>()
        .join(";c@kita.example\n");
    let one_head = one_head.replacen(";c@kita.example", "", 1) + ";c@kita.example";
    for (file, cause) in [
        (one_head.into(), "Row 52: c@kita.example is to own more than 50"),
        (numbered_table(12).replace('@', "").into(), "2 more rows"),
        (Vec::new(), "no row with the headings"),
        ("Kita;Ort\nMond;Bonn".into(), "no column with the heading “E-Mail”"),
        ("Haus,E-Mail\nMond,c@kita.example".into(), "no column with the heading “Kita”"),
        ("Kita;Gruppen;;E-Mail\nMond;Igel;Füchse;c@kita.example".into(), "no heading"),
        ("Kita;E-Mail\n;\n".into(), "no Kita below"),
        ("Kita;Name;E-Mail\nMond;Clara;c@kita.example".into(), "mean the same"),
        (b"PK\x03\x04\x14\0xl/workbook.xml".into(), "not CSV"),
        (b"Kita;E-Mail\rB\x8Arenh\x9Ahle;c@kita.example".into(), "CSV UTF-8"),
        (b"Kita;E-Mail\r\nS\x81d;c@kita.example".into(), "CSV UTF-8"),
        ("Kita;E-Mail\nBÃ¤ren;c@kita.example".into(), "damaged"),
        (numbered_table(2001).into(), "rows. Please split it"),
        (vec![b' '; (2 << 20) + 1], "larger than 2 MB"),
    ] {
        let message = refusal(file).await;
        assert!(message.contains(cause), "{cause}: {message}");
    }
    let german = import_table(&otto, format!("{TABLE}Mond;")).await;
    assert!(text(&german.json["message"]).contains("Zeile 4: "), "{}", german.body);
    assert_eq!((app.mails().await.len(), app.state().await), (0, before));
}

#[tokio::test]
async fn a_table_is_imported_once_even_at_the_same_moment_after_a_rename_or_when_its_invitations_have_expired() {
    let (app, otto) = instance().await;
    let (anna, second) = (app.staff("Anna").await, app.second_instance().await);
    let answers = join_all([&otto.browser, &otto.on(&second)].map(|browser| import_table(browser, TABLE))).await;
    let mut existed = answers.iter().map(|answer| planned(answer, "exists")).collect::<Vec<_>>();
    existed.sort_by_key(|flags| flags[0] == true);
    assert_eq!(existed, [[false; 2], [true; 2]]);
    second.settle().await;
    let [to_anna, to_bea] = app.mails().await.try_into().unwrap();
    assert!(to_bea.to == "bea@kita.example" && to_bea.subject.contains("Süd, Große Straße"), "{to_bea:?}");

    let kita = anna.mutate("acceptInvitation { id }", json!({ "id": to_anna.token() })).await.data();
    anna.mutate("renameKita { id }", json!({ "kitaId": kita["id"], "name": "Waldhaus" })).await.data();
    app.clock.advance(DAY * 8);
    app.clean_up().await;
    let otto = app.console_browser_of(&otto).await;
    let before = app.state().await;
    for table in [TABLE, &TABLE.to_uppercase(), &TABLE.replace("Bärenhöhle", "Waldhaus")] {
        assert_eq!(planned(&import_table(&otto, table).await, "exists"), [true; 2], "{table}");
    }
    assert_eq!((app.mails().await.len(), app.state().await), (0, before));
    let longer = import_table(&otto, format!("{TABLE}Mond;bea@kita.example")).await;
    assert_eq!(planned(&longer, "exists"), [true, true, false]);
    assert!(app.mail().await.subject.contains("Mond"));
}

#[tokio::test]
async fn two_thousand_rows_are_imported_and_every_head_is_invited() {
    let (app, otto) = instance_with(Settings::default()).await;
    assert_eq!(planned(&import_table(&otto, numbered_table(2000)).await, "row").len(), 2000);
    app.settle().await;
    for table in ["kita", "board", "operator_log_kita", "invitation WHERE delivery = 'sent'"] {
        assert_eq!(app.rows(table).await, 2000, "{table}");
    }
}

#[tokio::test]
async fn the_command_shows_what_it_will_do_and_has_sent_its_mails_when_it_ends() {
    let (app, file) = (TestApp::new().await, tempfile::NamedTempFile::new().unwrap());
    let run = |flags: &[&str]| kibo(&app, &[&["kita", "import", file.path().to_str().unwrap()], flags].concat());
    assert!(kibo(&app, &["kita", "import", "missing.csv"]).failure().contains("missing.csv"));
    std::fs::write(&file, format!("{TABLE}Mond;")).unwrap();
    assert!(run(&[]).failure().contains("Row 4: "));

    std::fs::write(&file, windows(TABLE)).unwrap();
    let plan = run(&["--dry-run"]).success();
    assert!(
        plan.contains("Bärenhöhle  anna@kita.example  Igel | Füchse") && plan.contains("To be created: 2."),
        "{plan}"
    );
    assert_eq!(app.rows("kita").await, 0);
    for (summary, mails) in [("Created: 2. There already: 0.", 2), ("Created: 0. There already: 2.", 0)] {
        assert!(run(&[]).success().contains(summary));
        assert_eq!((app.mails().await.len(), app.rows("kita").await), (mails, 2));
    }
}
