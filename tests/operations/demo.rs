//! `kibo serve --demo`

use kibo::auth::demo::EMAIL;
use kibo::platform::clock::{Clock, SystemClock};

use crate::support::*;

async fn demo_link(storage: &Storage) -> String {
    let mut server = storage.kibo(&["serve", "--demo"]).start().await;
    let link = server.logged("/k/").await;
    server.stop().await;
    link
}

#[tokio::test]
async fn the_demo_fills_an_empty_database_once() {
    let app = TestApp::new().await;
    let link = demo_link(&app.storage).await;
    let notes = app.rows("note").await;

    assert!(notes > 0);
    let kita = app.client().ask("kita { boards { kind } }", json!({ "link": link })).await.data();
    assert_eq!(column(&kita["boards"], "kind"), ["TOPIC", "TOPIC", "GROUP", "GROUP"]);
    assert_eq!((demo_link(&app.storage).await, app.rows("note").await), (link, notes));
}

async fn demo_card(storage: &Storage) -> Option<String> {
    let log = storage.kibo(&["serve", "--demo"]).start().await.stop().await;
    log.split_whitespace().find_map(|word| Some(word.split_once("/card#")?.1.to_owned()))
}

#[tokio::test]
async fn each_start_of_the_demo_prints_the_same_card_until_it_is_revoked() {
    let app = TestApp::new().await;
    let card = demo_card(&app.storage).await.unwrap();
    assert_eq!(demo_card(&app.storage).await.as_ref(), Some(&card));

    app.clock.set(SystemClock.now());
    let children = app.client().ask("children { id name kitaId link }", json!({ "cards": [card] })).await.data();
    let mia = &children[0];
    assert_eq!([text(&mia["name"]), text(&mia["link"])], ["Mia", &demo_link(&app.storage).await]);

    let head = app.staff("Lena").await;
    app.storage.kibo(&["kita", "set-owner", &text(&mia["kitaId"]), &head.email]).run().success();
    let today = "managedKita { cards attendance { childCount expectedCount illCount } children { id cards { id } } }";
    let kita = head.ask(today, json!({ "id": mia["kitaId"] })).await.data();
    assert_eq!(kita["cards"], true);
    let hedgehogs = json!({ "childCount": 14, "expectedCount": 11, "illCount": 2 });
    assert_eq!(kita["attendance"], json!([hedgehogs, { "childCount": 12, "expectedCount": 12, "illCount": 0 }]));

    let waiting = "managedKita { questions { askedCount answeredCount } unreadMessages { childName } }";
    let expected = json!({
        "questions": [{ "askedCount": 14, "answeredCount": 4 }],
        "unreadMessages": [{ "childName": "Lina" }],
    });
    assert_eq!(head.ask(waiting, json!({ "id": mia["kitaId"] })).await.data(), expected);

    let managed = kita["children"].as_array().unwrap().iter().find(|child| child["id"] == mia["id"]).unwrap();
    head.mutate("createCard { code }", json!({ "childId": mia["id"] })).await.data();
    head.mutate("revokeCard", json!({ "id": managed["cards"][0]["id"] })).await.data();
    assert_eq!(demo_card(&app.storage).await, None);
}

#[tokio::test]
async fn the_demo_leaves_a_database_in_use_alone_and_prints_none_of_its_links() {
    let app = TestApp::new().await;
    let board = app.board().await;
    let log = app.storage.kibo(&["serve", "--demo"]).start().await.stop().await;
    assert!(log.contains("not empty") && !log.contains(&board.link) && !log.contains("/demo/"), "{log}");
    assert_eq!([app.rows("kita").await, app.rows("note").await], [1, 0]);
}

/// The running demo, and the path that signs its head in.
async fn start(storage: &Storage) -> (Server, Option<String>) {
    let mut server = storage.kibo(&["serve", "--demo"]).start().await;
    let printed = server.logged("The head's sign-in: ").await;
    (server, printed.find("/demo/").map(|start| printed[start..].to_owned()))
}

/// Who a new browser is after it has opened this path.
async fn viewer_after(app: &TestApp, server: &Server, path: &str) -> Value {
    let browser = app.client().through(server);
    browser.get(path).await;
    browser.query("{ viewer { email operator } }").await.data()
}

#[tokio::test]
async fn each_start_prints_a_sign_in_for_the_head_that_ends_with_the_process() {
    let app = TestApp::new().await;
    let head = json!({ "email": EMAIL, "operator": false });
    let (first, earlier) = start(&app.storage).await;
    let earlier = earlier.unwrap();
    assert_eq!(viewer_after(&app, &first, &earlier).await, head);
    assert_eq!(viewer_after(&app, &first, &earlier).await, head, "in a second browser");
    assert_eq!(viewer_after(&app, &first, &format!("{earlier}x")).await, Value::Null);
    first.stop().await;

    let (second, path) = start(&app.storage).await;
    let path = path.unwrap();
    assert_eq!(viewer_after(&app, &second, &path).await, head);
    assert_eq!(viewer_after(&app, &second, &earlier).await, Value::Null);

    let without_demo = app.storage.kibo(&["serve"]).start().await;
    assert_eq!(app.client().through(&without_demo).get(&path).await.status, 404);
}

#[tokio::test]
async fn a_head_who_has_become_more_than_the_demos_is_not_signed_in() {
    for promotion in [&["account", "set-operator", EMAIL][..], &["kita", "create", "Kita Mond", "--owner", EMAIL]] {
        let app = TestApp::new().await;
        let (server, path) = start(&app.storage).await;
        app.storage.kibo(promotion).run().success();
        assert_eq!(viewer_after(&app, &server, &path.unwrap()).await, Value::Null, "{promotion:?}");
        server.stop().await;
        assert_eq!(start(&app.storage).await.1, None, "{promotion:?}");
    }
}

#[tokio::test]
async fn an_instance_with_an_account_gets_no_demo() {
    let app = TestApp::new().await;
    app.staff("Lena").await;
    let log = app.storage.kibo(&["serve", "--demo"]).start().await.stop().await;
    assert!(log.contains("not empty"), "{log}");
    assert_eq!([app.rows("kita").await, app.rows("account").await], [0, 1]);
}

#[tokio::test]
async fn the_demos_notices_are_of_several_weeks_and_have_responses() {
    let app = TestApp::new().await;
    let link = demo_link(&app.storage).await;
    app.clock.set(SystemClock.now());
    let overview = "overview { notices { createdAt poll { voters } } }";
    let notices = &app.client().ask(overview, json!({ "link": link })).await.data()["notices"];
    let a_week_ago = (SystemClock.now() - chrono::TimeDelta::days(7)).to_rfc3339();
    assert!(column(notices, "createdAt").iter().any(|time| text(time) < a_week_ago));
    assert!(column(notices, "poll").contains(&json!({ "voters": 7 })));
    assert_eq!(app.rows("place").await, 4);
}
