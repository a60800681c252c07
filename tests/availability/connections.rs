use std::time::Duration;

use kibo::http::connections::MAX_CONNECTIONS;

use super::*;

const HEALTH: &str = "GET /healthz HTTP/1.1\r\n\r\n";
const HALF_A_HEAD: &str = "POST /graphql HTTP/1.1\r\nContent-Le";
const HALF_A_BODY: &str = "POST /graphql HTTP/1.1\r\nContent-Type: application/json\r\nContent-Length: 99\r\n\r\n{";

/// Lets the server and the kernel do what they can.
async fn let_it_work() {
    tokio::time::sleep(Duration::from_millis(100)).await;
}

#[tokio::test]
async fn a_body_has_20_seconds_and_idling_and_a_head_have_30() {
    let app = TestApp::new().await;
    let url = app.listen().await;
    let mut kept_alive = Socket::sending(&url, HEALTH).await;
    let length = kept_alive.head().await;
    kept_alive.read(length).await;
    let mut slow = [Socket::sending(&url, "").await, Socket::sending(&url, HALF_A_HEAD).await, kept_alive];
    let mut half_a_body = Socket::sending(&url, HALF_A_BODY).await;
    let_it_work().await;

    skip(SECOND * 20).await;
    let refusal = half_a_body.until_closed().await;
    assert!(refusal.starts_with("HTTP/1.1 408") && refusal.contains("20 Sekunden"), "{refusal}");
    assert!(slow.iter().all(Socket::is_waiting));

    skip(SECOND * 10).await;
    for socket in &mut slow {
        assert_eq!(socket.until_closed().await, "");
    }
}

#[tokio::test]
async fn a_head_has_at_most_80_kib() {
    let app = TestApp::new().await;
    let url = app.listen().await;
    let with_header = async |kib: usize| {
        let head = format!("GET /healthz HTTP/1.1\r\nConnection: close\r\nX: {}\r\n\r\n", "x".repeat(kib << 10));
        Socket::sending(&url, &head).await.until_closed().await
    };
    assert!(with_header(79).await.ends_with("ok\n"));
    assert!(!with_header(200).await.ends_with("ok\n"));
}

#[tokio::test]
async fn a_download_that_stands_still_is_cut_off_and_one_that_moves_goes_on() {
    let app = TestApp::with_only("").await;
    let (board, url) = (heavy_board(&app, app.board().await, 40).await, app.listen().await);
    let ask = async || Socket::asking(&url, &app.client(), &page(&board, &aliased(5, "text"))).await;
    let (mut stalled, mut moving) = (ask().await, ask().await);
    let (length, _) = (stalled.head().await, moving.head().await);

    for _ in 0..4 {
        let_it_work().await;
        skip(SECOND * 20).await;
        assert!(moving.read(length / 4).await.len() >= length / 4);
    }
    assert!(stalled.until_closed().await.len() < 1 << 20, "the kernel holds little for it");
}

#[tokio::test]
async fn a_new_connection_takes_the_place_of_the_one_that_has_waited_longest_but_not_of_a_busy_one() {
    let app = TestApp::new().await;
    let (team, other) = (app.team().await, app.board().await);
    let server = app.storage.kibo(&["serve"]).start().await;
    let token = app.client().through(&server).ripe_token(&team.board).await;
    let input =
        format!(r#"link: "{}", boardId: "{}", formToken: "{token}", title: "Bike""#, team.board.link, team.board.id);
    let locking = app.begin().await.unwrap();
    kibo::kitas::team::lock_kita(&locking, team.kita_id).await.unwrap();
    let pinning = format!("mutation {{ createNote(input: {{ {input} }}) {{ authorKey }} }}");
    let mut busy = Socket::asking(&server.url, &app.client(), &pinning).await;
    Socket::sending(&server.url, HEALTH).await.head().await;

    let mut idle = Vec::new();
    for text in ["", HALF_A_HEAD, HALF_A_BODY].iter().cycle().take(MAX_CONNECTIONS + 20) {
        idle.push(Socket::sending(&server.url, text).await);
    }
    assert_eq!(idle[0].until_closed().await, "");
    drop(locking);
    assert!(busy.head().await > 0);
    app.client().through(&server).pinned(&other, "Served").await;
    assert!(idle[MAX_CONNECTIONS..].iter().all(Socket::is_waiting));
}

#[tokio::test]
async fn running_out_of_file_descriptors_is_logged_and_makes_room() {
    let app = TestApp::new().await;
    let board = app.board().await;
    let mut server = app.storage.kibo(&["serve"]).start().await;
    server.set_limit("--nofile=80:");

    let mut idle = Vec::new();
    while !server.log().contains("Can't accept") {
        idle.push(Socket::sending(&server.url, "").await);
        tokio::time::sleep(Duration::from_millis(5)).await;
    }
    assert!(server.logged("Can't accept").await.contains("Too many open files"));
    assert_eq!(idle[0].until_closed().await, "");
    app.client().through(&server).kita(&board.link).await.data();
}

#[tokio::test]
async fn idle_connections_push_out_neither_another_networks_nor_a_download_that_moves() {
    const STEPS: usize = 8;
    let app = TestApp::with_only("").await;
    let (board, url) = (heavy_board(&app, app.board().await, 40).await, app.listen().await);
    let stranger = Socket::sending_from("127.0.0.2", &url, "").await;
    let mut download = Socket::asking(&url, &app.client(), &page(&board, &aliased(2, "text"))).await;
    let length = download.head().await;

    let mut idle = std::collections::VecDeque::new();
    for _ in 0..STEPS {
        for _ in 0..MAX_CONNECTIONS / 4 {
            idle.push_back(Socket::sending(&url, "").await);
            if idle.len() > MAX_CONNECTIONS {
                assert_eq!(idle.pop_front().unwrap().until_closed().await, "");
            }
        }
        assert!(download.read(length / STEPS).await.len() >= length / STEPS);
    }
    assert!(stranger.is_waiting());
}
