//! What is the same for everyone with the link is answered from memory while nothing has changed.

use std::io::Read;

use axum::http::Method;
use kibo::auth::operator::Operator;

use crate::support::*;

const PARENTS_APP: &str = include_str!("../../web/operations/parents/posts.graphql");

/// The very request that the parents' app opens with.
async fn start(parent: &Client, board: &Board) -> Answer {
    let request = json!({ "query": PARENTS_APP, "operationName": "Start", "variables": { "link": board.link } });
    parent.post("/graphql", "application/json", request.to_string()).await
}

async fn change_tag(parent: &Client, board: &Board) -> Value {
    thrice(async || parent.ask("kita { changeTag }", json!({ "link": board.link })).await).await.data()
}

/// The third time is the first that can come from memory.
async fn thrice(request: impl AsyncFn() -> Answer) -> Answer {
    request().await;
    request().await;
    request().await
}

#[tokio::test]
async fn an_unchanged_board_is_not_read_again() {
    let app = TestApp::new().await;
    let (board, parent) = (app.board().await, app.client());
    parent.pinned(&board, "Bike").await;
    let first = thrice(async || parent.notes(&board, None).await).await;

    app.execute("UPDATE note SET title = 'Changed behind its back'").await;
    let again = parent.notes(&board, None).await;
    assert_eq!((&again.body, again.header("cache-control")), (&first.body, Some("no-store")));
    assert_eq!(again.header("cache-status"), Some("kibo; hit"));

    parent.pinned(&board, "Boots").await;
    assert_eq!(parent.notes(&board, None).await.header("cache-status"), None);
}

#[tokio::test]
async fn whatever_another_process_changes_shows_at_once() {
    let app = TestApp::with_only("").await;
    let (team, other) = (app.team().await, app.second_instance().await);
    let (board, reader, writer) = (&team.board, app.client(), other.client());
    let shown = async || {
        thrice(async || reader.notices(board).await).await;
        reader.whole_notes(board).await;
        let notes = reader.whole_notes(board).await;
        (notes[0]["title"].clone(), notes[0]["tabs"][0]["free"].clone())
    };
    assert_eq!(shown().await, (Value::Null, Value::Null));

    let list = writer.listed(board, json!({ "title": "Cake", "tabs": tabs(&[("Cake", 2)]) })).await;
    assert_eq!(shown().await, (json!("Cake"), json!(2)));
    writer.take(board, &list.tab_ids[0]).await.data();
    assert_eq!(shown().await, (json!("Cake"), json!(1)));
    writer.edit(&list.note, json!({ "title": "Pie" })).await.data();
    assert_eq!(shown().await, (json!("Pie"), json!(1)));
    team.admin.on(&other).mutate("removeNotes", json!({ "boardId": board.id, "noteIds": [list.note.id] })).await.data();
    assert_eq!(shown().await, (Value::Null, Value::Null));
    team.admin.on(&other).post_notice(board, json!({ "title": "Closed" })).await.data();
    assert_eq!(thrice(async || reader.notices(board).await).await.data()[0]["title"], "Closed");

    other.renew_link(board).await;
    assert_eq!(reader.notices(board).await.code(), "NOT_FOUND");
}

#[tokio::test]
async fn a_remembered_note_still_expires_on_the_second() {
    let app = TestApp::new().await;
    let (board, parent) = (app.board().await, app.client());
    let expires_at: Instant = text(&parent.pin(&board, "Bike").await.data()["note"]["expiresAt"]).parse().unwrap();
    app.clock.advance(expires_at - app.now() - SECOND);
    assert_eq!(titles(&thrice(async || parent.notes(&board, None).await).await.data()), ["Bike"]);
    app.clock.advance(SECOND);
    assert!(parent.titles(&board).await.is_empty());
}

#[tokio::test]
async fn an_answer_is_not_repeated_in_another_language_or_for_another_person() {
    let app = TestApp::new().await;
    let (team, parent) = (app.team().await, app.client());
    let board = &team.board;
    team.admin
        .post_notice(board, json!({ "readyMade": { "kind": "PLEASE_BRING", "items": ["NAPPIES"] } }))
        .await
        .data();
    thrice(async || parent.language("de").notices(board).await).await;
    assert_eq!(parent.language("en").notices(board).await.data()[0]["title"], "Please bring");

    let mixed = format!(r#"{{ viewer {{ name }} notices(link: "{}", boardId: "{}") {{ id }} }}"#, board.link, board.id);
    assert!(thrice(async || team.admin.query(&mixed).await).await.body.to_string().contains("Adam"));
    assert!(!parent.query(&mixed).await.body.to_string().contains("Adam"));
}

#[tokio::test]
async fn a_later_page_pays_every_time() {
    let app = TestApp::with_only("note:list=4").await;
    let (board, parent) = (app.board().await, app.client());
    parent.pinned(&board, "Bike").await;
    let cursor = text(&parent.notes(&board, None).await.data()["pageInfo"]["endCursor"]);
    let later = async || parent.notes(&board, Some(&cursor)).await;
    thrice(later).await.data();
    later().await;
    assert_eq!(later().await.code(), LIMITED);
}

#[tokio::test]
async fn the_answer_to_a_get_is_not_repeated_for_a_post_with_the_same_address_and_body() {
    let app = TestApp::new().await;
    let (board, parent) = (app.board().await, app.client());
    let query = format!(r#"{{ notices(link: "{}", boardId: "{}") {{ id }} }}"#, board.link, board.id);
    let path = format!("/graphql?query={}", url::form_urlencoded::byte_serialize(query.as_bytes()).collect::<String>());
    let body = json!({ "query": "{ instance { timeZone } }" }).to_string();

    assert_eq!(thrice(async || parent.send(Method::GET, &path, &*body).await).await.data(), json!([]));
    assert_eq!(parent.post(&path, "application/json", body).await.data()["timeZone"], "Europe/Berlin");
}

#[tokio::test]
async fn every_way_of_freeing_a_place_or_removing_a_note_shows_at_once() {
    let app = TestApp::with_only("").await;
    let (team, parent) = (app.team().await, app.client());
    let board = &team.board;
    let shown = async || {
        parent.whole_notes(board).await;
        parent.whole_notes(board).await;
        parent.whole_notes(board).await[0].clone()
    };
    let Listed { note, tab_ids } = parent.listed(board, json!({ "tabs": tabs(&[("Cake", 3)]) })).await;
    let key = parent.take(board, &tab_ids[0]).await.data()["key"].clone();
    parent.take(board, &tab_ids[0]).await.data();
    parent.take(board, &tab_ids[0]).await.data();
    let reported = merged(board.address(), json!({ "noteId": note.id }));
    parent.report(&reported).await.data();
    assert_eq!(shown().await["tabs"][0]["free"], 0);

    parent.give_back(board, &key).await.data();
    assert_eq!(shown().await["tabs"][0]["free"], 1);
    let places = column(&parent.taken_tabs(&note).await.data(), "id");
    parent.free_tab(&note, &places[0]).await.data();
    assert_eq!(shown().await["tabs"][0]["free"], 2);
    team.admin.mutate("freeTabAsTeam", json!({ "boardId": board.id, "placeId": places[1] })).await.data();
    assert_eq!(shown().await["tabs"][0]["free"], 3);
    team.admin.close_case(&team.cases().await[0], true).await.data();
    assert_eq!(shown().await, Value::Null);

    let note = parent.pinned(board, "Bike").await;
    assert_eq!(shown().await["title"], "Bike");
    parent.remove(&note).await.data();
    assert_eq!(shown().await, Value::Null);

    let note = parent.pinned(board, "Boots").await;
    assert_eq!(shown().await["title"], "Boots");
    kibo::posts::remove::as_operator(&app, Operator::ON_THE_SERVER, note.id.parse().unwrap()).await.unwrap();
    assert_eq!(shown().await, Value::Null);
}

#[tokio::test]
async fn the_apps_start_page_is_kept_plain_and_compressed_until_the_kita_changes() {
    let app = TestApp::with_only("").await;
    let (team, parent) = (app.team().await, app.client());
    parent.pinned(&team.board, "Bike").await;
    let first = thrice(async || start(&parent, &team.board).await).await;
    app.execute("UPDATE note SET title = 'Changed behind its back'").await;
    assert!(first.body.contains("Bike") && start(&parent, &team.board).await.body == first.body);

    let compressed = start(&parent.header("accept-encoding", "br, gzip"), &team.board).await;
    let mut plain = String::new();
    flate2::read::GzDecoder::new(&*compressed.bytes).read_to_string(&mut plain).unwrap();
    assert_eq!((compressed.header("content-encoding"), plain), (Some("gzip"), first.body));

    team.owner.mutate("renameKita { id }", json!({ "kitaId": team.kita_id, "name": "Renamed" })).await.data();
    assert!(start(&parent, &team.board).await.body.contains("Renamed"));
    team.owner.mutate("deleteKita", json!({ "kitaId": team.kita_id })).await.data();
    assert_eq!(start(&parent, &team.board).await.code(), "NOT_FOUND");
}

#[tokio::test]
async fn a_crowd_shares_one_read_and_pays_one_request_each() {
    // Two runs of three fields teach the cache, and one more follows the change.
    let app = TestApp::with_only("http:request=38").await;
    let (board, wifi) = (app.board().await, app.client());
    start(&wifi, &board).await;
    start(&wifi, &board).await;
    app.client().pinned(&board, "Bike").await;
    for answer in join_all((0..30).map(|_| start(&wifi, &board))).await {
        assert!(answer.body.contains("Bike"), "{answer:?}");
    }
    assert_eq!(start(&wifi, &board).await.code(), LIMITED);
}

#[tokio::test]
async fn an_answer_about_two_kitas_or_about_sign_up_is_not_kept() {
    let app = TestApp::with(Settings { signup_mode: Some(String::new()), ..Settings::default() }).await;
    let (first, second, parent) = (app.board().await, app.board().await, app.client());
    let kita = |board: &Board| format!(r#"kita(link: "{}") {{ paused }}"#, board.link);
    let both = format!("{{ {} other: {} }}", kita(&first), kita(&second));
    thrice(async || parent.query(&both).await).await;
    app.set_paused(&second, true).await;
    assert_eq!(parent.query(&both).await.json["data"]["other"]["paused"], true);

    let with_sign_up = format!("{{ {} instance {{ signUpOpen }} }}", kita(&first));
    let is_open = async || thrice(async || parent.query(&with_sign_up).await).await.json["data"]["instance"].clone();
    assert_eq!(is_open().await["signUpOpen"], true);
    app.staff("Olga").await;
    assert_eq!(is_open().await["signUpOpen"], false);
}

#[tokio::test]
async fn the_change_tag_follows_writes_scheduled_notices_and_the_day_and_nothing_else() {
    let app = TestApp::with_only("").await;
    let (team, parent) = (app.team().await, app.client());
    let mut tag = change_tag(&parent, &team.board).await;
    let mut has_changed = async || {
        let now = change_tag(&parent, &team.board).await;
        std::mem::replace(&mut tag, now.clone()) != now
    };
    team.admin.create_notice(team.kita_id, json!({ "title": "Later", "publishAt": START + HOUR })).await.data();
    assert!(has_changed().await);
    for (time, is_change) in [(MINUTE * 59, false), (MINUTE, true), (HOUR, false), (DAY, true)] {
        parent.pinned(&app.board().await, "Elsewhere").await;
        app.clock.advance(time);
        assert_eq!(has_changed().await, is_change, "{time}");
    }
}
