//! Restarts, several processes, and the real binary.

use std::time::{Duration, Instant as Stopwatch};

use kibo::platform::clock::{Clock, SystemClock};

use super::*;

/// Pins a note, and does something while the first requests about it are under way. Returns all that were made.
async fn interrupted(scene: &Scene, interruption: impl Future<Output = ()>) -> Vec<Push> {
    scene.service.reply(GOOGLE, Reply::Stall);
    let meanwhile = async {
        scene.service.received(AT_ONCE).await;
        interruption.await;
        scene.service.reply(GOOGLE, Reply::Status(201));
    };
    scene.pin("Bike").await;
    tokio::join!(scene.after(GATHERING), meanwhile).0
}

/// The real binary would clean up subscriptions from the test clock's day, once that is long past.
async fn scene_of_today() -> Scene {
    let scene = Scene::new().await;
    scene.app.clock.set(SystemClock.now() - GATHERING);
    scene
}

/// Pins a note that is due by the real clock.
async fn pin_two_minutes_ago(scene: &Scene) {
    scene.app.clock.set(SystemClock.now() - GATHERING);
    scene.pin("Bike").await;
}

#[tokio::test]
async fn a_switch_off_a_deletion_and_a_new_link_stop_a_send_in_another_process() {
    for end in End::ALL {
        let scene = Scene::new().await;
        scene.crowd(AT_ONCE + 8).await;
        let staff = scene.staff.on(&scene.app.second_instance().await);
        assert_eq!(interrupted(&scene, end.bring_about(&staff, &scene.board)).await.len(), AT_ONCE, "{end:?}");
        assert!(scene.after(HOUR).await.is_empty());
    }
}

#[tokio::test]
async fn a_batch_survives_a_restart_while_it_gathers() {
    let scene = Scene::new().await;
    let phone = scene.subscriber().await;
    scene.pin("Bike").await;
    assert!(scene.after(MINUTE).await.is_empty());
    let scene = scene.restart().await;
    scene.pin("Boots").await;
    assert_one_each(&[phone], &scene.after(MINUTE).await, "2 neue Zettel");
}

#[tokio::test]
async fn a_send_goes_on_after_a_restart_where_it_stopped() {
    let scene = Scene::new().await;
    let crowd = scene.crowd(AT_ONCE + 8).await;
    let before = interrupted(&scene, async { scene.app.stopping.cancel() }).await;
    assert_eq!(before.len(), AT_ONCE);
    assert_one_each(&crowd, &[before, scene.restart().await.after(SECOND).await].concat(), "Bike");
}

#[tokio::test]
async fn two_processes_send_a_batch_once_and_count_it_once() {
    let scene = Scene::new().await;
    let (crowd, second) = (scene.crowd(12).await, scene.service.dispatcher(&scene.app.second_instance().await));
    for round in 0..6 {
        scene.pin(&round.to_string()).await;
        scene.app.clock.advance(GATHERING);
        tokio::try_join!(scene.dispatcher.run_once(), second.run_once()).unwrap();
        assert_one_each(&crowd, &scene.service.pushes(), &round.to_string());
    }
}

#[tokio::test]
async fn two_real_processes_send_through_https_proxy_trust_ssl_cert_file_and_log_their_counts() {
    let scene = scene_of_today().await;
    let crowd = scene.crowd(100).await;
    let serve = |()| scene.service.serve(scene.app.storage.kibo(&["serve"]).env("LOG_LEVEL", "trace"));
    let servers = join_all([(); 2].map(serve)).await;
    pin_two_minutes_ago(&scene).await;

    scene.service.received(crowd.len()).await;
    let logs = join_all(servers.into_iter().map(Server::stop)).await.concat();

    assert_one_each(&crowd, &scene.service.pushes(), "Bike");
    let counts = logs.lines().filter_map(|line| serde_json::from_str::<Value>(line.split_once("[push] ")?.1).ok());
    assert_eq!(counts.filter_map(|counts| counts["push:sent"].as_u64()).sum::<u64>(), 100, "{logs}");
    assert_lacks(&logs, crowd[0].endpoint.rsplit('/').next().unwrap());
}

#[tokio::test]
async fn a_service_whose_certificate_is_not_trusted_gets_nothing() {
    let scene = scene_of_today().await;
    scene.subscriber().await;
    pin_two_minutes_ago(&scene).await;
    let kibo = scene.app.storage.kibo(&["serve"]).env("LOG_LEVEL", "debug");
    kibo.env("HTTPS_PROXY", &scene.service.proxy_url).start().await.logged("A push to").await;
    assert!(scene.service.pushes().is_empty());
}

/// The figures in docs/performance.md.
#[tokio::test(flavor = "multi_thread")]
#[ignore = "a measurement"]
async fn one_note_reaches_1000_subscribers() {
    let scene = scene_of_today().await;
    let (crowd, quiet) = (scene.crowd(1000).await, scene.app.board().await);
    scene.service.reply(GOOGLE, Reply::After(Duration::from_millis(100)));
    let server = scene.service.serve(scene.app.storage.kibo(&["serve"]).env("BUDGET_LIMITS", &only(""))).await;
    let (parent, mut latencies) = (scene.app.client().through(&server), [Vec::new(), Vec::new()]);
    let pin_into = async |latencies: &mut Vec<Duration>| {
        let start = Stopwatch::now();
        parent.pin_any(&quiet).await.data();
        latencies.push(start.elapsed());
        tokio::time::sleep(Duration::from_millis(50)).await;
    };
    for _ in 0..50 {
        pin_into(&mut latencies[0]).await;
    }

    pin_two_minutes_ago(&scene).await;
    let due = Stopwatch::now();
    scene.service.received(1).await;
    let first = due.elapsed();
    tokio::select! {
        () = scene.service.received(crowd.len()) => {}
        _ = async { loop { pin_into(&mut latencies[1]).await } } => {}
    }

    println!("After the batch was due, the first push came in {first:.2?} and the last in {:.2?}", due.elapsed());
    for (when, mut times) in ["before", "meanwhile"].into_iter().zip(latencies) {
        times.sort();
        let [median, p95, longest] = [50, 95, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
        println!("{} pins {when}: median {median:.1?}, 95th percentile {p95:.1?}, longest {longest:.1?}", times.len());
    }
    assert!(server.stop().await.contains(r#""push:sent":1000"#));
    assert_one_each(&crowd, &scene.service.pushes(), "Bike");
}
