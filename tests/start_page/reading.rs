//! What the app asks to keep its screens true, and the ways in.

use super::*;

#[tokio::test]
async fn notes_by_ids_are_those_of_the_kita_that_still_hang() {
    let app = TestApp::with_only("").await;
    let (Team { board, admin, .. }, parent) = (app.team().await, app.client());
    let (kept, removed) = (parent.pinned(&board, "Kpet").await, parent.pinned(&board, "Removed").await);
    parent.edit(&kept, json!({ "title": "Kept" })).await.data();
    parent.remove(&removed).await.data();
    let foreign = parent.pinned(&app.board().await, "Foreign").await;
    let scheduled =
        admin.create_notice(board.kita_id, json!({ "title": "Later", "publishAt": START + DAY })).await.data();
    let by_ids = async |ids: Value| parent.ask("notesByIds { title }", json!({ "link": board.link, "ids": ids })).await;

    let ids = json!([kept.id, removed.id, foreign.id, scheduled["id"], kept.id, "no id"]);
    assert_eq!(column(&by_ids(ids).await.data(), "title"), ["Kept"]);
    by_ids(json!(vec![&kept.id; 200])).await.data();
    assert_eq!(by_ids(json!(vec![&kept.id; 201])).await.invalid_field(), Some("ids"));
    app.renew_link(&board).await;
    assert_eq!(by_ids(json!([])).await.code(), "NOT_FOUND");
}

#[tokio::test]
async fn too_much_text_by_ids_is_refused_before_it_is_all_read() {
    let app = TestApp::with_only("").await;
    let (board, parent) = (app.board().await, app.client());
    let long = parent.listed(&board, json!({ "text": "👨‍👩‍👧‍👦".repeat(2000) })).await.note;
    let ids = app.copy_post(&long.id, 121).await;
    let answer = parent.ask("notesByIds { id }", json!({ "link": board.link, "ids": ids })).await;
    assert_eq!(answer.invalid_field(), Some("ids"));
}

#[tokio::test]
async fn own_notes_says_which_keys_have_a_note_in_the_kita_and_how_many_replies() {
    let app = TestApp::with_only("").await;
    let ([_, board], parent) = (app.boards().await, app.client());
    let (note, foreign) = (open_note(&app, &board).await, open_note(&app, &app.board().await).await);
    parent.reply(&board, &note, json!({})).await.data();
    let own = async |keys: Value| {
        parent.ask("ownNotes { keyIndex noteId replyCount }", json!({ "link": board.link, "authorKeys": keys })).await
    };
    let answer = own(json!([foreign.author_key, key(1), note.author_key])).await;
    assert_eq!(answer.data(), json!([{ "keyIndex": 2, "noteId": note.id, "replyCount": 1 }]));
    assert_eq!(own(json!(vec![key(1); 101])).await.invalid_field(), Some("authorKeys"));
}

#[tokio::test]
async fn the_category_filter_covers_the_whole_board_and_is_charged() {
    let app = TestApp::with_only("note:list=1").await;
    let (board, parent) = (app.board().await, app.client());
    parent.pin_with(&board, json!({ "title": "Help", "category": "HELP" })).await.data();
    app.clock.advance(SECOND);
    parent.pin_many(&board, 41).await;
    let filtered =
        async || parent.ask("notes { nodes { title } }", merged(board.address(), json!({ "category": "HELP" }))).await;
    assert_eq!(titles(&filtered().await.data()), ["Help"]);
    assert_eq!(filtered().await.code(), LIMITED);
}

#[tokio::test]
async fn the_front_page_takes_a_posters_code_or_an_address_and_leads_only_into_the_app() {
    let app = TestApp::new().await;
    let link = app.board().await.link;
    let hyphenated = format!("+{}-{}+", &link[..4], &link[4..]).to_uppercase();
    for (code, target) in [
        (hyphenated, &*link),
        (format!("https://kita.example/k/{link}/x"), &link),
        ("//evil.example".into(), "unknown"),
    ] {
        assert_eq!(
            app.client().get(&format!("/open?code={code}")).await.header("location"),
            Some(&*format!("/k/{target}"))
        );
    }
}

#[tokio::test]
async fn an_installed_app_captures_no_other_kitas_links_and_stays_the_same_app_under_a_new_link() {
    let app = TestApp::new().await;
    let board = app.board().await;
    let manifest = async |board: &Board| app.client().get(&format!("/manifest/{}", board.link)).await.json;
    let (before, after) = (manifest(&board).await, manifest(&app.renew_link(&board).await).await);
    assert_eq!(before["scope"], format!("/k/{}", board.link));
    assert_eq!([&before["id"], &after["id"]], [&json!(format!("/k/?kita={}", board.kita_id)); 2]);
}

#[tokio::test]
async fn a_busy_board_hides_no_others_latest_notes() {
    let app = TestApp::with_only("").await;
    let ([busy, quiet], parent) = (app.boards().await, app.client());
    let note = parent.pinned(&quiet, "Quiet").await;
    parent.pinned(&app.board().await, "Foreign").await;
    app.clock.advance(SECOND);
    parent.pin_many(&busy, 41).await;
    let latest = parent.ask("overview { latest { id } }", json!({ "link": busy.link })).await.data();
    let ids = column(&latest["latest"], "id");
    assert_eq!((ids.len(), ids.contains(&json!(note.id))), (21, true));
}

#[tokio::test]
async fn each_reply_and_sign_up_has_a_later_id_for_the_author() {
    let app = TestApp::with_only("").await;
    let (board, parent) = (app.board().await, app.client());
    let listed = parent.listed(&board, json!({ "takesReplies": true, "tabs": tabs(&[("Cake", 5)]) })).await;
    let last = async || {
        app.clock.advance(SECOND);
        let keys = json!({ "link": board.link, "authorKeys": [listed.note.author_key] });
        parent.ask("ownNotes { lastResponseId }", keys).await.data()[0]["lastResponseId"].as_str().map(str::to_owned)
    };
    let none = last().await;
    parent.reply(&board, &listed.note, json!({})).await.data();
    let of_reply = last().await;
    parent.take(&board, &listed.tab_ids[0]).await.data();
    assert!(none.is_none() && none < of_reply && of_reply < last().await);
}
