//! Push services that refuse, fail or stall.

use std::time::Duration;

use super::*;

#[tokio::test]
async fn only_404_and_410_delete_a_subscription_and_no_failure_touches_another() {
    let scene = Scene::of(TestApp::with_only("").await).await;
    let (phones, counted) = ([scene.subscriber().await, scene.subscriber_at(APPLE).await], ["sent", "gone", "failed"]);
    let counts = || counted.map(|outcome| scene.app.counted(&format!("push:{outcome}")));
    let failures = [400, 401, 403, 413, 418, 301, 307].map(|status| (Reply::Status(status), [1, 0, 1]));
    let others = [(201, [2, 0, 0]), (404, [1, 1, 0]), (410, [1, 1, 0])].map(|(code, all)| (Reply::Status(code), all));
    for (reply, outcomes) in [&failures[..], &[(Reply::HangUp, [1, 0, 1])], &others].concat() {
        phones[1].subscribe(&scene.board).await.data();
        scene.service.reply(APPLE, reply);
        let before = counts();
        scene.pin(&format!("{reply:?}")).await;

        assert_one_each(&phones, &scene.after(GATHERING).await, &format!("{reply:?}"));

        assert_eq!([0, 1, 2].map(|index| counts()[index] - before[index]), outcomes, "{reply:?}");
        assert_eq!(phones[1].sync(&scene.board).await.data()["remaining"], outcomes[1] == 0, "{reply:?}");
    }
    assert_eq!([scene.bells().await, scene.app.rows("note").await], [1, 11]);
    for secret in [phones[1].endpoint.rsplit('/').next().unwrap(), &scene.board.link] {
        assert_lacks(&logged(), secret);
    }
}

#[tokio::test]
async fn a_stalled_service_holds_up_neither_notes_nor_other_services() {
    let scene = Scene::new().await;
    let (crowd, other) = (scene.crowd(AT_ONCE + 1).await, scene.subscriber_at(APPLE).await);
    scene.service.reply(GOOGLE, Reply::Stall);
    scene.pin("Bike").await;
    scene.app.clock.advance(GATHERING);
    let meanwhile = async {
        scene.service.received(AT_ONCE + 1).await;
        assert_eq!(shown(&other, &scene.service.pushes()), ["Bike"]);
        scene.pin("Boots").await;
        scene.app.clock.advance(GATHERING);
        scene.dispatcher.run_once().await.unwrap();
        scene.service.received(1).await;
        assert_one_each(&[other], &scene.service.pushes(), "Boots");
        scene.service.reply(GOOGLE, Reply::Status(201));
    };
    tokio::join!(scene.dispatcher.run_once(), meanwhile).0.unwrap();
    assert_one_each(&crowd, &scene.service.pushes(), "Boots");
    assert_eq!(scene.app.counted("push:failed"), 0);
}

#[tokio::test]
async fn a_refusal_is_logged_once_an_hour_with_the_services_name() {
    let scene = Scene::new().await;
    let phones = [scene.subscriber_at(APPLE).await, scene.subscriber_at(APPLE).await];
    for status in [400, 401, 403, 413] {
        scene.service.reply(APPLE, Reply::Status(status));
        assert_eq!(scene.announce().await.len(), phones.len());
        assert!(scene.after(HOUR).await.is_empty(), "another try would be refused too");
        let warning = format!("WARN kibo::push::dispatcher: The push service push.apple.com answers {status}.");
        assert_eq!(logged().matches(&warning).count(), 1, "{}", logged());
    }
}

/// It takes those ten seconds, because the HTTP client has a clock of its own.
#[tokio::test]
async fn a_request_is_given_up_after_ten_seconds_and_counts_as_failed() {
    let scene = Scene::new().await;
    scene.subscriber().await;
    scene.service.reply(GOOGLE, Reply::Stall);
    let start = std::time::Instant::now();
    let pushes = tokio::time::timeout(Duration::from_secs(25), scene.announce()).await.unwrap();
    assert!(start.elapsed() >= Duration::from_secs(10));
    assert_eq!((pushes.len(), scene.app.counted("push:failed")), (1, 1));
    assert_eq!(scene.app.rows("push_subscription WHERE failures = 1").await, 1);
}

#[tokio::test]
async fn an_endpoint_is_checked_again_before_each_send() {
    let scene = Scene::new().await;
    scene.subscriber().await;
    scene.pin("Bike").await;
    scene.app.clock.advance(GATHERING);
    kibo::push::batches::close_due(&scene.app).await.unwrap();
    // The mock would take this one.
    scene.app.execute(&format!("UPDATE push_subscription SET endpoint = 'https://{GOOGLE}:8443/x'")).await;
    assert!(scene.after(SECOND).await.is_empty() && scene.announce().await.is_empty());
}
