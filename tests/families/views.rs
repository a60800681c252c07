//! `/v/<key>` and its variants, whatever their markup.

use super::*;

#[tokio::test]
async fn every_variant_speaks_every_language_and_shows_only_what_the_team_has_published() {
    let kita = Kita::new().await;
    let (board, parent) = (&kita.board, kita.app.client());
    let closed = json!({
        "readyMade": { "kind": "CLOSED" }, "event": { "date": "2027-03-05" }, "tabs": tabs(&[("Notbetreuung", 3)]),
    });
    let closed = kita.notice(closed).await;
    parent.take_with(board, &closed["tabs"][0]["id"], json!({ "name": "Geheim", "message": "Geheim" })).await.data();
    let note = parent.listed(board, json!({ "title": "Geheim", "event": { "date": "2027-03-04" } })).await.note;
    let later = json!({ "title": "Geheim", "event": { "date": "2027-03-04" }, "publishAt": "2027-03-02T08:00:00Z" });
    kita.notice(later).await;
    let elsewhere = kita.app.team_of(kita.app.staff("Erna").await, kita.admin.clone()).await;
    kita.admin.create_notice(elsewhere.kita_id, json!({ "title": "Geheim" })).await.data();

    let view = parent.view_path(board).await;
    for language in Language::ALL {
        let (tag, reader) = (language.tag(), parent.language(language.tag()));
        let title = text(&reader.overview_notices(board).await[0]["title"]);
        for path in variants(&view, &text(&closed["id"])) {
            let page = parent.language("en").get(&format!("{path}?lang={tag}")).await;
            assert_eq!((page.status, page.header("x-robots-tag")), (200, Some("noindex")), "{path}");
            assert_has(&page.body, &title);
            assert_has(&page.body, &format!("lang=\"{tag}\""));
            assert_has(&page.body, if ["ar", "fa"].contains(&tag) { "dir=\"rtl\"" } else { "dir=\"ltr\"" });
            for secret in [&*board.link, "Geheim", ".wasm"] {
                assert_lacks(&format!("{page:?}"), secret);
            }
        }
        let redirect = reader.get(&format!("/plain/{}", board.link.to_uppercase())).await;
        assert_eq!(redirect.header("location"), Some(&*format!("{view}?lang={tag}")));
        assert_has(&reader.get(&view).await.body, &title);
    }
    assert_eq!(parent.get(&format!("{view}/notices/{}", note.id)).await.status, 404);
}

#[tokio::test]
async fn what_people_type_stays_text() {
    let kita = Kita::new().await;
    let (markup, kita_id) = ("\"'><marquee>", kita.board.kita_id);
    kita.owner.mutate("renameKita { id }", json!({ "kitaId": kita_id, "name": markup })).await.data();
    let group = kita
        .admin
        .mutate("createBoard { id }", json!({ "kitaId": kita_id, "name": format!("G{markup}") }))
        .await
        .data();
    let notice = json!({
        "title": markup, "text": markup, "tabs": tabs(&[(markup, 1)]), "poll": poll(&[markup, "Nein"]),
        "event": { "date": "2027-03-05" }, "boardIds": [group["id"]],
    });
    kita.notice(merged(notice.clone(), json!({ "placement": "CALENDAR" }))).await;
    kita.notice(merged(notice.clone(), json!({ "title": null, "readyMade": { "kind": "CLOSED" } }))).await;
    let (id, parent) = (text(&kita.notice(notice).await["id"]), kita.app.client());
    for path in variants(&parent.view_path(&kita.board).await, &id) {
        let page = parent.get(&format!("{path}?lang=%22%3E%3Cmarquee%3E&in=%3Cmarquee%3E&slide=%3Cmarquee%3E")).await;
        assert!(page.body.matches("marquee").count() > 2, "{page:?}");
        assert_lacks(&page.body, "<marquee");
        assert_lacks(&page.body, "\"'");
    }
}

#[tokio::test]
async fn a_bad_address_gets_a_page_that_says_so() {
    use kibo::platform::language::texts;
    let kita = Kita::new().await;
    let (parent, id) = (kita.app.client().language("en"), kita.titled("Sommerfest").await);
    let view = parent.view_path(&kita.board).await;
    let [gone, bad_day] = [texts::view_gone(), texts::view_bad_day()].map(|message| message.text(Language::ENGLISH));
    let unknown =
        ["/month", "/notices/", "/notices/7", "/week/more", "?boards=7", "0"].map(|end| format!("{view}{end}"));
    let keys = ["/v/x".into(), "/v/%C3%A4".into(), format!("/v/{}", kita.board.link), "/plain/x".into()];
    for path in unknown.into_iter().chain(keys) {
        let page = parent.get(&path).await;
        assert_eq!(page.status, 404, "{path}");
        assert_has(&page.body, &gone);
    }
    for day in ["", "soon", "2027-02-30", "01.03.2027", "0001-01-01", "%2B262142-12-31", "%FF"] {
        let page = parent.get(&format!("{view}/week?from={day}")).await;
        assert_eq!(page.status, 400, "{day}");
        assert_has(&page.body, &bad_day);
    }
    let sheet = format!("/notices/{id}?in=xx,,TR");
    for end in ["/", ").", "/week/", "?lang=xx", "?boards=", "/display?slide=99999999999999999999", &sheet] {
        assert_has(&parent.get(&format!("{view}{end}")).await.body, "Sommerfest");
    }
}

#[tokio::test]
async fn each_sheet_has_its_days_its_boards_and_its_languages() {
    let (kita, _service) = Kita::translating(Api::Libre, "").await;
    let group =
        kita.admin.mutate("createBoard { id }", json!({ "kitaId": kita.board.kita_id, "name": "Igel" })).await.data();
    for (title, day) in [("Basar", "2027-03-03"), ("Fotograf", "2027-03-12"), ("Sommerfest", "2027-07-02")] {
        kita.notice(json!({ "title": title, "placement": "CALENDAR", "event": { "date": day } })).await;
    }
    let id = text(&kita.notice(json!({ "title": "Waldtag", "boardIds": [group["id"]] })).await["id"]);
    let parent = kita.app.client();
    let view = parent.view_path(&kita.board).await;
    for (end, expected) in [
        ("/week", "Basar Fotograf Waldtag"),
        ("/week?from=2027-03-10", "Fotograf Waldtag"),
        ("/week?from=2027-06-28", "Sommerfest"),
        (&*format!("/week?boards={}", kita.board.id), "Basar Fotograf"),
        ("/year", ""),
        ("/display", "Basar Fotograf Waldtag"),
    ] {
        let page = parent.get(&format!("{view}{end}")).await.body;
        let shown: Vec<_> =
            ["Basar", "Fotograf", "Sommerfest", "Waldtag"].into_iter().filter(|title| page.contains(title)).collect();
        assert_eq!(shown.join(" "), expected, "{end}");
    }
    // The service lacks Persian.
    let door = parent.get(&format!("{view}/notices/{id}?in=de,tr&in=ar,fa")).await.body;
    assert_eq!(
        ["[tr] Waldtag", "[ar] Waldtag", "Waldtag"].map(|words| door.matches(words).count()),
        [1, 1, 3],
        "{door}"
    );
}

#[tokio::test]
async fn a_crowded_week_keeps_what_is_urgent_and_marks_what_it_shortens() {
    let kita = Kita::new().await;
    let text = format!("{}Abholen nur bis 14 Uhr.", "Im Keller steht Wasser. ".repeat(10));
    kita.notice(json!({ "title": "Wasserschaden", "text": text, "placement": "URGENT" })).await;
    for _ in 0..40 {
        kita.notice(json!({ "title": "Brief", "text": "Bitte denkt an die Gummistiefel. ".repeat(20) })).await;
    }
    let parent = kita.app.client();
    let week = parent.get(&format!("{}/week", parent.view_path(&kita.board).await)).await.body;
    assert_has(&week, &text);
    assert_has(&week, "Brief […]");
}

#[tokio::test]
async fn a_door_sheet_has_the_days_of_appointments_and_breaks_no_long_title() {
    let kita = Kita::new().await;
    let slot = |date, time| json!({ "label": time, "places": 1, "event": { "date": date, "time": time } });
    let slots = [slot("2027-03-09", "14:00"), slot("2027-03-09", "14:30"), slot("2027-03-16", "14:00")];
    let id = text(&kita.notice(json!({ "title": "Entwicklungsgespräche", "tabs": slots })).await["id"]);
    let parent = kita.app.client();
    let door = parent.get(&format!("{}/notices/{id}", parent.view_path(&kita.board).await)).await.body;
    assert_has(&door, ">Di\u{A0}09.03.2027 · Di\u{A0}16.03.2027<");
    assert_has(&door, "pt-32");
}

#[tokio::test]
async fn the_display_has_every_date_however_long_the_titles() {
    let kita = Kita::new().await;
    let titles = Vec::from_iter((10..25).map(|day| format!("{day}. {}", "WALDWOCHE ".repeat(9).trim())));
    for (day, title) in (10..).zip(&titles) {
        let event = json!({ "date": format!("2027-03-{day}"), "time": "08:30", "lastDay": "2027-03-25" });
        kita.notice(json!({ "title": title, "placement": "CALENDAR", "event": event })).await;
    }
    let parent = kita.app.client();
    let display = parent.get(&format!("{}/display", parent.view_path(&kita.board).await)).await.body;
    titles.iter().for_each(|title| assert_has(&display, title));
}

#[tokio::test]
async fn the_closures_have_no_other_dates_and_say_so() {
    let kita = Kita::new().await;
    let event = json!({ "date": "2027-05-07" });
    for _ in 0..80 {
        kita.notice(json!({ "title": "Waldtag", "placement": "CALENDAR", "event": event })).await;
    }
    let summer = json!({ "title": null, "readyMade": { "kind": "CLOSED" }, "event": { "date": "2027-07-26" } });
    kita.notice(summer).await;
    let parent = kita.app.client();
    let year = parent.get(&format!("{}/year", parent.view_path(&kita.board).await)).await.body;
    assert_has(&year, "26.07.2027");
    assert_has(&year, "nur, was das Team als Schließzeit eingetragen hat");
    assert_lacks(&year, "Waldtag");
}

#[tokio::test]
async fn numbers_amid_arabic_are_set_apart_in_all_of_the_teams_words() {
    let kita = Kita::new().await;
    let words = "الحساب DE89 3704 0044 0532 0130 00";
    kita.notice(json!({ "title": words, "text": words, "tabs": tabs(&[(words, 1)]) })).await;
    let parent = kita.app.client();
    let page = parent.get(&parent.view_path(&kita.board).await).await.body;
    assert_eq!(page.matches("\u{2066}DE89 3704 0044 0532 0130 00\u{2069}").count(), 3);
}

#[tokio::test]
async fn long_names_of_boards_are_not_repeated_whole() {
    let kita = Kita::new().await;
    let board = json!({ "kitaId": kita.board.kita_id, "name": format!("é{}", "\u{301}".repeat(20)).repeat(60) });
    let board = kita.admin.mutate("createBoard { id }", board).await.data();
    let parent = kita.app.client();
    let view = parent.view_path(&kita.board).await;
    let mut sizes = Vec::new();
    for _ in 0..2 {
        kita.notice(json!({ "title": "Waldtag", "boardIds": [board["id"]] })).await;
        sizes.push(parent.get(&view).await.body.len());
    }
    assert!(sizes[1] - sizes[0] < 1200, "{sizes:?}");
}

#[tokio::test]
async fn a_page_takes_a_fixed_number_of_queries_and_counts_as_a_request() {
    let kita = Kita::of(TestApp::with_only("http:request=100").await).await;
    let (parent, id) = (kita.app.client(), kita.titled("Sommerfest").await);
    let paths = variants(&parent.view_path(&kita.board).await, &id);
    let cost = || queries_of(join_all(paths.iter().map(|path| parent.get(path))));
    let for_one = cost().await;
    for number in 0..25 {
        let event = json!({ "date": "2027-03-05" });
        kita.notice(json!({ "title": format!("Fest {number}"), "event": event, "boardIds": [kita.board.id] })).await;
    }
    assert_eq!(cost().await, for_one);

    for _ in 0..100 {
        parent.get("/v/guess").await;
    }
    let refused = parent.get(&paths[0]).await;
    assert_eq!((refused.status, refused.header("retry-after").is_some()), (429, true));
}
