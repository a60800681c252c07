use crate::support::*;

#[tokio::test]
async fn each_field_takes_its_limit_of_characters_as_people_count_them_and_no_more() {
    let app = TestApp::with_only("").await;
    let (board, parent) = (app.board().await, app.client().language("en"));
    for (field, limit) in [("title", 100), ("text", 2000), ("author", 60), ("contact", 120)] {
        for character in ["x", "q\u{308}", "👨‍👩‍👧‍👦", "🇺🇦"] {
            let full = character.repeat(limit);
            assert_eq!(parent.pin_with(&board, json!({ field: full })).await.data()["note"][field], full);

            let refusal = parent.pin_with(&board, json!({ field: full + character })).await;
            assert_eq!(refusal.invalid_field(), Some(field));
            assert!(refusal.message().contains(&limit.to_string()), "{}", refusal.message());
        }
    }
}

#[tokio::test]
async fn one_letter_under_endless_marks_is_refused() {
    let app = TestApp::new().await;
    let title = format!("x{}", "\u{301}".repeat(500));
    assert_eq!(app.client().pin(&app.board().await, &title).await.invalid_field(), Some("title"));
}

#[tokio::test]
async fn what_is_typed_or_pasted_is_stored_clean() {
    let app = TestApp::with_only("").await;
    let (board, parent) = (app.board().await, app.client());
    for (field, typed, stored) in [
        ("title", " \u{a0}Mu\u{308}tze \n", "Mütze"),
        ("title", "two\r\nlines", "two lines"),
        ("author", "two\nlines", "two lines"),
        ("contact", "two\u{2028}lines", "two lines"),
        ("text", "\r\none\r\n\r\ntwo\rthree\r\n", "one\n\ntwo\nthree"),
        ("text", "Raum 2\u{b}15 Uhr\u{c}Seite 2\u{85}Ende", "Raum 2\n15 Uhr\nSeite 2\nEnde"),
        ("title", "Raum 2\u{b}15 Uhr", "Raum 2 15 Uhr"),
        ("text", "\u{f0b7}\tBrot\r\n\u{f0a7}\tObst\r\n\u{f0fc}\tSaft", "• Brot\n▪ Obst\n✓ Saft"),
        ("title", "Fest \u{f0e0} Garten \u{f04a}", "Fest → Garten 🙂"),
        ("text", "14\u{1e}16 Uhr, Spiel\u{1f}platz \u{fffc}", "14-16 Uhr, Spielplatz"),
        ("text", "Size\t98", "Size 98"),
        ("text", "n\0u\u{7}l\u{1b}\u{7f}\u{9b}l", "null"),
        ("text", "\u{202e}gpj.exe\u{202c} \u{202d}left", "gpj.exe left"),
        ("text", "e\u{202e}\u{301}", "é"),
    ] {
        assert_eq!(parent.pin_with(&board, json!({ field: typed })).await.data()["note"][field], stored, "{typed:?}");
    }
}

#[tokio::test]
async fn joiners_markup_and_quotes_come_back_as_they_were_written() {
    let app = TestApp::new().await;
    let (board, parent) = (app.board().await, app.client());
    for title in ["می\u{200c}خواهم", "👩\u{200d}🍼 ❤\u{fe0f}", "<b>Hut</b> &amp; \"Schal\"", "O'Neill's 100% \\ $1"]
    {
        parent.pinned(&board, title).await;
        assert_eq!(parent.titles(&board).await[0], title);
    }
}

#[tokio::test]
async fn a_title_needs_something_visible_and_the_other_fields_may_be_blank() {
    let app = TestApp::with_only("").await;
    let (board, parent) = (app.board().await, app.client());
    for blank in ["", " \t\n", "\u{200b}\u{200d}", "\u{3164}", "\u{2800}", "\u{301}", "\u{feff}\u{ad}", "\0"] {
        assert_eq!(parent.pin(&board, blank).await.invalid_field(), Some("title"), "{blank:?}");

        let note =
            &parent.pin_with(&board, json!({ "text": blank, "author": blank, "contact": blank })).await.data()["note"];
        assert_eq!(json!([note["text"], note["author"], note["contact"]]), json!(["", null, null]), "{blank:?}");
    }
}

#[tokio::test]
async fn a_note_keeps_each_of_the_six_categories_and_takes_no_other() {
    let app = TestApp::with_only("").await;
    let (board, parent) = (app.board().await, app.client());
    for category in ["INFO", "OFFER", "WANTED", "LOST_AND_FOUND", "EVENT", "HELP"] {
        parent.pin_with(&board, json!({ "category": category })).await.data();
        assert_eq!(parent.notes(&board, None).await.data()["nodes"][0]["category"], category);
    }
    assert_eq!(parent.pin_with(&board, json!({ "category": "ADVERT" })).await.code(), "BAD_REQUEST");
}
