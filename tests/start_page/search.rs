use super::*;

async fn search(parent: &Client, board: &Board, text: &str, after: &Value) -> Answer {
    let field = "search { nodes { title } pageInfo { hasNextPage endCursor } }";
    parent.ask(field, json!({ "link": board.link, "text": text, "after": after })).await
}

async fn found(parent: &Client, board: &Board, text: &str) -> Vec<String> {
    titles(&search(parent, board, text, &Value::Null).await.data())
}

/// The sizes of all its pages.
async fn pages(parent: &Client, board: &Board, text: &str) -> Vec<usize> {
    let (mut sizes, mut after) = (Vec::new(), Value::Null);
    loop {
        let page = search(parent, board, text, &after).await.data();
        sizes.push(titles(&page).len());
        after = page["pageInfo"]["endCursor"].clone();
        if page["pageInfo"]["hasNextPage"] == false {
            return sizes;
        }
    }
}

#[tokio::test]
async fn it_ignores_case_and_accents_and_finds_parts_of_words_in_any_script() {
    let app = TestApp::with_only("").await;
    let (board, parent) = (app.board().await, app.client());
    let cases = [
        ("Blaue Wollmütze", &["mutze", "MÜTZE", "mu\u{308}tz", " WOLL\u{AD}mütze \r\n blaue"][..]),
        ("Fest in der Hauptstraße", &["strasse", "STRAẞE", "„Hauptstraße“", "fest, strasse?"]),
        ("IŞIKLI ayakkabı İzmir", &["ışıklı", "isikli", "izmir", "AYAKKABI"]),
        ("قُبَّعَة أطفال", &["قبعة", "قبعه", "اطفال", "قبـــعة"]),
        ("Entwicklungsgespräche", &["entwicklungsgesprache"]),
        ("Entwicklungsgesprächsbogen", &["entwicklungsgesprachs"]),
        ("Загублено ШАПКУ", &["шапк"]),
    ];
    for (title, _) in cases {
        parent.pinned(&board, title).await;
    }
    parent
        .pin_with(&board, json!({ "title": "Found", "text": "One two three\nfour", "author": "Secret" }))
        .await
        .data();
    for (title, queries) in cases.into_iter().chain([("Found", &["four three two one"][..])]) {
        for query in queries {
            assert_eq!(found(&parent, &board, query).await, [title], "{query}");
        }
    }
    for query in ["secret", "one two three five", "foundone"] {
        assert!(found(&parent, &board, query).await.is_empty(), "{query}");
    }
}

#[tokio::test]
async fn a_word_is_found_however_it_is_spelt_or_typed() {
    let app = TestApp::with_only("").await;
    let parent = app.client();
    for (title, finding, failing) in [
        ("Mütze", "Muetze|MUETZEN|Mützen", "Mitze"),
        ("Muetze", "Mütze|mu\u{308}tze", ""),
        ("Feuerwehrübung", "Feuerwehruebung", ""),
        ("Kitaeltern", "Eltern", ""),
        ("کفش", "كفش", ""),
        ("كيف", "کیف", ""),
        ("Größe 27", "٢٧|۲۷|Groesse", "72"),
        ("مقاس ٢٧", "27", ""),
        ("Eltern-Café", "Elterncafe|Eltern Café|Eltern\u{2011}Cafe|Eltern-", ""),
        ("Elterncafé", "Eltern-Café", ""),
        ("Hose 98–104", "98-104|98 - 104|98/104|Hosen", "98104"),
        ("Handschuh, rot", "Handschuhe|Handschuhen", "Handschuhfach"),
        ("Neue Erzieherin", "Erzieherinnen", ""),
        ("Führungszeugnis", "Zeugnisse", ""),
        ("حذاء أحمر", "الحذاء الأحمر", "الحليب"),
        ("Red glove", "gloves", ""),
        ("Kindheit", "Kind", "Kinder"),
    ] {
        let board = app.board().await;
        parent.pinned(&board, title).await;
        for query in finding.split('|') {
            assert_eq!(found(&parent, &board, query).await, [title], "{query}");
        }
        assert!(failing.is_empty() || found(&parent, &board, failing).await.is_empty(), "{failing}");
    }
}

#[tokio::test]
async fn list_lines_answers_and_the_names_and_descriptions_of_files_count_as_words() {
    let app = TestApp::with_only("").await;
    let (team, parent) = (app.team().await, app.client());
    let board = &team.board;
    for (title, draft) in [("Menu", json!({})), ("Ausflug", json!({ "title": "", "readyMade": { "kind": "OUTING" } }))]
    {
        let file_id = team.admin.upload_as_team(team.kita_id, &pdf(2000)).await.file_id();
        app.execute("UPDATE file SET name = 'Speiseplan.pdf'").await;
        let more = json!({
            "attachmentIds": [file_id], "attachmentDescriptions": ["Vegetarisch"], "event": { "date": "2027-03-05" },
            "tabs": tabs(&[("Waffelteig", 1)]), "poll": { "options": [{ "label": "Samstag" }, { "label": "Sonntag" }] },
        });
        app.clock.advance(SECOND);
        team.notice_with(merged(draft, more)).await.data();
        for query in ["speiseplan", "vegetarisch", "waffel", "sonntag"] {
            assert_eq!(found(&parent, board, query).await.first().map(String::as_str), Some(title), "{query}");
        }
    }
    team.admin.set_photos(board, true).await;
    let (note, _) =
        parent.pinned_with_photo(board, json!({ "title": "Found", "attachmentDescriptions": ["Bommel"] })).await;
    team.admin.approve(&note, 1).await.data();
    assert_eq!(found(&parent, board, "bommel").await, ["Found"]);
}

#[tokio::test]
async fn every_part_of_a_word_finds_its_note() {
    let app = TestApp::with_only("").await;
    let (board, parent) = (app.board().await, app.client());
    for title in ["Laufrad", "шапочка", "مظلة", "红色帽子", "🧤🧣🧦"] {
        parent.pinned(&board, title).await;
        let letters: Vec<_> = title.chars().collect();
        for part in (1..=letters.len()).flat_map(|length| letters.windows(length)).map(String::from_iter) {
            assert_eq!(found(&parent, &board, &part).await, [title], "{part}");
        }
    }
}

#[tokio::test]
async fn wildcards_and_quotes_are_plain_text() {
    let app = TestApp::with_only("").await;
    let (board, parent) = (app.board().await, app.client());
    for title in ["100% wool", "a_c", "abc 1000", "Yes!", r"C:\new", "It's"] {
        parent.pinned(&board, title).await;
    }
    for (query, title) in [
        ("%", "100% wool"),
        ("0%", "100% wool"),
        ("a_c", "a_c"),
        ("_", "a_c"),
        ("!", "Yes!"),
        ("\\", r"C:\new"),
        ("t’s", "It's"),
    ] {
        assert_eq!(found(&parent, &board, query).await, [title], "{query}");
    }
}

#[tokio::test]
async fn it_covers_the_whole_kita_as_it_is_now_and_nothing_else() {
    let app = TestApp::with_only("").await;
    let ([first, second], staff, parent) = (app.boards().await, app.staff("Lena").await, app.client());
    app.admit(first.kita_id, &staff).await;
    parent.pinned(&app.board().await, "Cake elsewhere").await;
    parent.remove(&parent.pinned(&first, "Cake removed").await).await.data();
    parent.edit(&parent.pinned(&first, "Cake before").await, json!({ "title": "Bread" })).await.data();
    parent.pin_with(&first, json!({ "title": "Cake expired", "expiresOn": "2027-03-01" })).await.data();
    parent.pinned(&first, "Cake pending").await;
    app.execute("UPDATE note SET pending = true WHERE title = 'Cake pending'").await;
    staff.create_notice(first.kita_id, json!({ "title": "Cake scheduled", "publishAt": START + DAY * 2 })).await.data();
    let notice = staff.create_notice(first.kita_id, json!({ "title": "Pie" })).await.data();
    staff.edit_notice(&notice, json!({ "title": "Cake list" })).await.data();
    app.clock.advance(DAY);
    parent.pinned(&second, "Cake tin").await;

    assert_eq!(found(&parent, &first, "cake").await, ["Cake tin", "Cake list"]);
    assert_eq!(found(&parent, &first, "bread").await, ["Bread"]);
    app.renew_link(&first).await;
    assert_eq!(search(&parent, &first, "cake", &Value::Null).await.code(), "NOT_FOUND");
}

#[tokio::test]
async fn a_ready_made_notice_is_found_in_the_readers_language() {
    let app = TestApp::new().await;
    let Team { board, admin, .. } = app.team().await;
    admin
        .create_notice(board.kita_id, json!({ "readyMade": { "kind": "ILLNESS", "illness": "LICE" }, "text": "Igel" }))
        .await
        .data();
    for (language, query, count) in
        [("de", "lause", 1), ("en", "lice", 1), ("en", "läuse", 0), ("ar", "قمل", 1), ("tr", "igel", 1)]
    {
        assert_eq!(found(&app.client().language(language), &board, query).await.len(), count, "{query}");
    }
}

#[tokio::test]
async fn its_pages_reach_every_match_also_among_notes_from_before_there_was_a_search() {
    let app = TestApp::with_only("").await;
    let (board, parent) = (app.board().await, app.client());
    parent.pinned(&board, "Oldest").await;
    app.clock.advance(SECOND);
    let (hat, boot) = (parent.pinned(&board, "Hat").await, parent.pinned(&board, "Boot").await);
    for _ in 1..50 {
        for (note, copies) in [(&boot, 9), (&hat, 1)] {
            app.clock.advance(SECOND);
            app.copy_post(&note.id, copies).await;
        }
    }
    assert_eq!([pages(&parent, &board, "hat").await, pages(&parent, &board, "oldest").await], [vec![40, 10], vec![1]]);
    app.execute("UPDATE note SET search_text = NULL").await;
    assert_eq!([pages(&parent, &board, "hat").await, pages(&parent, &board, "oldest").await], [vec![40, 10], vec![1]]);

    app.execute(&format!("UPDATE note SET search_text = '{}' WHERE title <> 'Oldest'", "o".repeat(20 << 10))).await;
    assert_eq!(pages(&parent, &board, "oldest").await, [0, 1], "one request reads only so much text");
}

#[tokio::test]
async fn an_empty_or_long_search_is_refused_and_any_other_is_charged_to_note_list() {
    let app = TestApp::with_only("note:list=2").await;
    let (board, parent) = (app.board().await, app.client());
    for text in ["", " \u{200B}\n", "ـ", &"a".repeat(101)] {
        assert_eq!(search(&parent, &board, text, &Value::Null).await.invalid_field(), Some("text"));
    }
    for code in [OK, OK, LIMITED] {
        assert_eq!(search(&parent, &board, &"a".repeat(100), &Value::Null).await.code(), code);
    }
}
