use std::os::unix::fs::PermissionsExt;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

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
    app.client().kita(&link).await.data();
    assert_eq!((demo_link(&app.storage).await, app.rows("note").await), (link, notes));
}

#[tokio::test]
async fn the_demo_leaves_a_database_in_use_alone_and_prints_none_of_its_links() {
    let app = TestApp::new().await;
    let board = app.board().await;
    let log = app.storage.kibo(&["serve", "--demo"]).start().await.stop().await;
    assert!(log.contains("not empty") && !log.contains(&board.link), "{log}");
    assert_eq!([app.rows("kita").await, app.rows("note").await], [1, 0]);
}

#[tokio::test]
async fn sigterm_lets_a_request_in_flight_finish() {
    let storage = Storage::new().await;
    let mut server = storage.kibo(&["serve"]).start().await;
    let mut connection = TcpStream::connect(server.url.trim_start_matches("http://")).await.unwrap();
    let body = json!({ "query": r#"{ kita(link: "00000000000000000000000000") { name } }"# }).to_string();
    let head = "POST /graphql HTTP/1.1\r\nHost: kibo\r\nContent-Type: application/json\r\nExpect: 100-continue";
    connection.write_all(format!("{head}\r\nContent-Length: {}\r\n\r\n", body.len()).as_bytes()).await.unwrap();
    // "100 Continue" shows that the server has begun with it.
    connection.read_exact(&mut [0; 12]).await.unwrap();

    server.signal("TERM");
    server.logged("Shutting down").await;
    connection.write_all(body.as_bytes()).await.unwrap();

    let mut response = String::new();
    connection.read_to_string(&mut response).await.unwrap();
    assert!(response.contains("NOT_FOUND"), "the database was still open: {response}");
    assert!(server.stop().await.contains("[spam]"));
}

#[tokio::test]
async fn a_database_from_a_newer_version_is_refused_untouched() {
    let app = TestApp::new().await;
    app.execute("INSERT INTO seaql_migrations (version, applied_at) VALUES ('m999_future', 0)").await;
    let before = app.dump_all().await;
    assert!(app.storage.kibo(&["serve"]).run().failure().contains("newer version"));
    assert_eq!(app.dump_all().await, before);
}

#[tokio::test]
async fn a_port_in_use_is_named() {
    let storage = Storage::new().await;
    let server = storage.kibo(&["serve"]).start().await;
    let port = server.url.rsplit(':').next().unwrap();
    assert!(storage.kibo(&["serve", "--port", port]).run().failure().contains(&format!("PORT {port}")));
}

#[test]
fn only_its_owner_can_read_the_sqlite_file() {
    let storage = Storage::sqlite();
    storage.kibo(&["kita", "list"]).run().success();
    assert_eq!(storage.data_dir().join("kibo.sqlite").metadata().unwrap().permissions().mode() & 0o077, 0);
}
