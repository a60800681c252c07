//! Messages that a service can't take at once.

use super::*;

/// A subscriber whose service has answered the push about "Bike" like this, and has recovered since.
async fn deferred_by(reply: Reply) -> (Scene, Phone) {
    let scene = Scene::new().await;
    let phone = scene.subscriber().await;
    scene.service.reply(GOOGLE, reply);
    scene.pin("Bike").await;
    assert_eq!(scene.after(GATHERING).await.len(), 1);
    scene.service.reply(GOOGLE, Reply::Status(201));
    (scene, phone)
}

#[tokio::test]
async fn a_busy_service_gets_the_message_again_when_it_asks_for_it_even_after_a_restart() {
    for (reply, pause) in [
        (Reply::Status(406), MINUTE),
        (Reply::Status(429), MINUTE),
        (Reply::Status(500), MINUTE),
        (Reply::RetryAfter(429, "600"), MINUTE * 10),
        (Reply::RetryAfter(503, "Mon, 01 Mar 2027 03:02:00 GMT"), HOUR * 3),
        (Reply::RetryAfter(503, "0"), MINUTE),
        (Reply::RetryAfter(503, "Sun, 06 Nov 1994 08:49:37 GMT"), MINUTE),
        (Reply::RetryAfter(503, "soon"), MINUTE),
    ] {
        let (scene, phone) = deferred_by(reply).await;
        assert_eq!(["push:deferred", "push:failed"].map(|name| scene.app.counted(name)), [1, 0], "{reply:?}");
        let scene = scene.restart().await;
        assert!(scene.after(pause - SECOND).await.is_empty(), "{reply:?}");

        let pushes = scene.after(SECOND).await;

        assert_one_each(&[phone], &pushes, "Bike");
        assert_eq!(pushes[0].headers["ttl"], (DAY - pause).num_seconds().to_string(), "{reply:?}");
        assert!(scene.after(HOUR).await.is_empty(), "{reply:?}");
    }
}

#[tokio::test]
async fn the_pause_doubles_up_to_an_hour_and_after_a_day_the_message_has_failed_once() {
    let (scene, _) = deferred_by(Reply::Status(503)).await;
    scene.service.reply(GOOGLE, Reply::Status(503));
    for minutes in [1, 1, 2, 4, 8, 16, 32].into_iter().chain([60; 22]) {
        assert!(scene.after(MINUTE * minutes - SECOND).await.is_empty());
        assert_eq!(scene.after(SECOND).await.len(), 1);
    }
    assert_eq!(
        [scene.app.rows("push_message").await, scene.app.rows("push_subscription WHERE failures = 1").await],
        [0, 1]
    );
}

#[tokio::test]
async fn nothing_is_sent_after_its_day() {
    let (scene, _) = deferred_by(Reply::RetryAfter(429, "4000000000")).await;
    assert_eq!((scene.app.rows("push_message").await, scene.app.counted("push:failed")), (0, 1));

    let (scene, _) = deferred_by(Reply::Status(429)).await;
    assert!(scene.after(DAY).await.is_empty());
    assert_eq!((scene.app.rows("push_message").await, scene.app.counted("push:failed")), (0, 1));
}

#[tokio::test]
async fn a_service_that_is_out_of_reach_gets_the_message_later() {
    let scene = Scene::new().await;
    let phone = scene.subscriber().await;
    scene.pin("Bike").await;
    scene.app.clock.advance(GATHERING);
    // It doesn't trust the mock's certificate, so no connection comes about.
    let client = http_client().proxy(reqwest::Proxy::all(&scene.service.proxy_url).unwrap());
    Dispatcher::new((*scene.app).clone(), client).unwrap().run_once().await.unwrap();
    assert!(scene.service.pushes().is_empty());
    assert_one_each(&[phone], &scene.after(MINUTE).await, "Bike");
}

#[tokio::test]
async fn a_newer_message_replaces_one_that_waits() {
    let (scene, phone) = deferred_by(Reply::RetryAfter(429, "600")).await;
    scene.pin("Boots").await;
    assert_one_each(&[phone], &scene.after(GATHERING).await, "Boots");
    assert!(scene.after(HOUR).await.is_empty());
}

#[tokio::test]
async fn a_bell_that_ends_during_the_request_or_the_pause_gets_no_other_try() {
    for end in End::ALL {
        let (scene, _) = deferred_by(Reply::Status(503)).await;
        end.bring_about(&scene.staff, &scene.board).await;
        assert!(scene.after(HOUR).await.is_empty(), "{end:?}");

        let scene = Scene::new().await;
        scene.subscriber().await;
        scene.service.reply(GOOGLE, Reply::Stall);
        tokio::join!(scene.announce(), async {
            scene.service.received(1).await;
            end.bring_about(&scene.staff, &scene.board).await;
            scene.service.reply(GOOGLE, Reply::Status(503));
        });
        assert_eq!(scene.app.rows("push_message").await, 0, "{end:?}");
    }
}

#[tokio::test]
async fn the_title_of_a_note_that_was_taken_down_gets_no_other_try() {
    let (scene, _) = deferred_by(Reply::Status(503)).await;
    let since = json!({ "boardId": scene.board.id, "since": START });
    assert_eq!(scene.staff.mutate("removeNotesSince", since).await.data(), 1);
    assert!(scene.after(HOUR).await.is_empty());
    assert_eq!(scene.app.rows("push_message").await, 0);
}
