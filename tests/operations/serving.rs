use std::os::unix::fs::PermissionsExt;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::support::*;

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
    assert!(server.ended().await.contains("[spam]"));
}

#[tokio::test]
async fn links_name_the_port_that_the_system_has_chosen() {
    let storage = Storage::migrated().await;
    let mut server = storage.kibo(&["serve"]).start().await;
    assert_eq!(server.logged("is reached at ").await, server.url.replace("127.0.0.1", "localhost") + "/");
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

#[tokio::test]
async fn sigterm_lets_a_mail_in_flight_finish_and_counts_it() {
    let (app, smtp) = (TestApp::new().await, Smtp::start(Behaviour::Stall).await);
    let lena = app.staff("Lena").await;
    let mut server = app.storage.kibo(&["serve"]).env("SMTP_URL", &smtp.url()).start().await;
    lena.through(&server).request_reset(&lena.email).await.data();
    smtp.heard("RCPT").await;

    server.signal("TERM");
    server.logged("Shutting down").await;
    smtp.behave(Behaviour::Accept);

    assert!(server.ended().await.contains(r#""mail:allowed":1"#));
    assert_eq!(smtp.mails().len(), 1);
}

#[tokio::test]
async fn a_second_signal_ends_the_wait() {
    let (app, smtp) = (TestApp::new().await, Smtp::start(Behaviour::Stall).await);
    let lena = app.staff("Lena").await;
    let mut server = app.storage.kibo(&["serve"]).env("SMTP_URL", &smtp.url()).start().await;
    lena.through(&server).request_reset(&lena.email).await.data();
    smtp.heard("RCPT").await;

    server.signal("INT");
    server.logged("Shutting down").await;
    assert!(server.stop().await.contains("A second signal"));
}

#[tokio::test]
async fn a_removed_note_is_gone_from_the_sqlite_file() {
    let app = TestApp::on_sqlite().await;
    let board = app.board().await;
    app.client().pinned(&board, "Kept").await;
    let note = app.client().pinned(&board, "Regretted").await;
    app.db.close().await;

    app.storage.kibo(&["note", "remove", &note.id.to_string()]).run().success();
    let file = std::fs::read(app.storage.data_dir().join("kibo.sqlite")).unwrap();
    let file = String::from_utf8_lossy(&file);
    assert!(file.contains("Kept") && !file.contains("Regretted"));
}

#[tokio::test]
async fn after_the_clean_up_a_removed_note_is_gone_from_sqlites_files() {
    let app = TestApp::on_sqlite().await;
    let board = app.board().await;
    app.client().pinned(&board, "Kept").await;
    let note = app.client().pinned(&board, "Regretted").await;
    app.client().remove(&note).await.data();
    app.clean_up().await;

    let files =
        ["kibo.sqlite", "kibo.sqlite-wal"].map(|name| std::fs::read(app.storage.data_dir().join(name)).unwrap());
    let stored = String::from_utf8_lossy(&files.concat()).into_owned();
    assert!(stored.contains("Kept") && !stored.contains("Regretted"));
}

#[tokio::test]
async fn metrics_count_outcomes_on_a_port_of_their_own() {
    let app = TestApp::new().await;
    let board = app.board().await;
    let mut server = app.storage.kibo(&["serve"]).env("METRICS_PORT", "0").start().await;
    let url = format!("http://127.0.0.1:{}/metrics", server.logged("/metrics is on port ").await);
    let parent = app.client().through(&server);
    for title in ["Bike", "Boots", "Bike"] {
        parent.pin(&board, title).await;
    }

    let http = http_client().build().unwrap();
    let metrics = http.get(url).send().await.unwrap().text().await.unwrap();
    for counter in [
        r#"{area="note",outcome="allowed"} 2"#,
        r#"{area="note",outcome="duplicate"} 1"#,
        r#"{area="request",outcome="unavailable"} 0"#,
        r#"{area="upload",outcome="board-limited"} 0"#,
    ] {
        assert!(metrics.contains(&format!("\nkibo_outcomes_total{counter}\n")), "{metrics}");
    }
    assert_eq!(parent.get("/metrics").await.status, 404);
    server.stop().await;
}
