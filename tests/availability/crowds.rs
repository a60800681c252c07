//! Many parents at once, and a Kita that has used all its room.

use super::*;

const PARENTS_OPERATIONS: &str = include_str!("../../web/operations/parents/posts.graphql");

/// One of the app's own requests.
async fn as_the_app(client: &Client, name: &str, variables: Value) -> Answer {
    let request = json!({ "query": PARENTS_OPERATIONS, "operationName": name, "variables": variables });
    client.post("/graphql", "application/json", request.to_string()).await
}

#[tokio::test]
async fn a_hundred_phones_on_one_address_open_the_app_and_sixty_vote_and_sign_up() {
    let app = TestApp::new().await;
    let (Team { board, admin, .. }, wifi) = (app.team().await, app.client());
    let picture = admin.upload_as_team(board.kita_id, &photo()).await.file_id();
    let poll = json!({ "options": [{ "label": "Yes" }, { "label": "No" }] });
    let notice = json!({ "title": "Party", "tabs": tabs(&[("Cake", 100)]), "poll": poll, "attachmentIds": [picture] });
    let notice = admin.create_notice(board.kita_id, notice).await.data();
    let preview = format!("/files/{}/{picture}/preview", board.link);

    // All within one minute, and so within one window of every budget.
    for number in 0..100 {
        let (phone, own) = (wifi.phone(GOOGLE), key(number));
        let open = async || {
            let mine = json!({ "link": board.link, "ids": [], "authorKeys": [], "keys": [own] });
            assert_eq!(as_the_app(&phone, "Start", json!({ "link": board.link })).await.code(), OK, "{number}");
            assert_eq!(as_the_app(&phone, "Mine", mine).await.code(), OK, "{number}");
        };
        open().await;
        for _ in 0..10 {
            assert_eq!(phone.get(&preview).await.status, 200, "{number}");
        }
        phone.sync(&board).await.data();
        phone.see(&board).await.data();
        if number < 60 {
            for _ in 0..3 {
                phone.form_token(&board).await.data();
            }
            phone.vote(&board, &notice, &own, &[0]).await.data();
            phone.take(&board, &notice["tabs"][0]["id"]).await.data();
            open().await;
        }
    }
}

#[tokio::test]
async fn the_start_page_can_be_read_with_all_that_a_kita_accepts() {
    let app = TestApp::with_only("").await;
    let Team { board, admin, .. } = app.team().await;
    let event = json!({ "date": "2027-03-05", "time": "10:00", "endTime": "10:30" });
    let appointments = vec![json!({ "label": "ü".repeat(60), "places": 1, "event": event }); 40];
    let ready_made = json!({ "readyMade": { "kind": "OUTING" }, "event": event });

    let staff = admin.language("en");
    for placement in ["NEWS", "URGENT"] {
        let post = async |extras: Value| {
            let notice = merged(merged(ready_made.clone(), json!({ "placement": placement })), extras);
            staff.create_notice(board.kita_id, notice).await
        };
        // The first and the last are posted, and those between them are copies.
        let fill = async |extras: Value, notices: usize| {
            let first = post(extras.clone()).await.data();
            app.copy_post(&text(&first["id"]), notices - 2).await;
            post(extras).await.data();
        };
        fill(json!({ "tabs": appointments }), if placement == "NEWS" { 50 } else { 7 }).await;
        let refusal = post(json!({ "tabs": appointments })).await;
        assert!(refusal.message().contains("list lines"), "{}", refusal.body);

        // The remaining notices share the room for text, and a ready-made one has its text twice.
        let (left, length) = if placement == "NEWS" { (250, 200) } else { (13, 1400) };
        fill(json!({ "text": "👨‍👩‍👧‍👦".repeat(length) }), left).await;
    }
    let note = json!({ "text": "👨‍👩‍👧‍👦".repeat(2000), "event": event, "tabs": tabs(&[("Cake", 1); 10]) });
    let pinned = app.client().pin_with(&board, note).await.data();
    app.copy_post(&text(&pinned["note"]["id"]), 39).await;

    let start = as_the_app(&app.client(), "Start", json!({ "link": board.link })).await;
    assert_eq!(start.code(), OK, "{}", start.error());
    assert_eq!(start.json["data"]["overview"]["notices"].as_array().unwrap().len(), 320);
    assert_eq!(column(&admin.managed(board.kita_id, &format!("notices {NOTICE}")).await, "id").len(), 320);
}
