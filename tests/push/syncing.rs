//! `pushSync`, and the number for the app icon.

use super::*;

#[tokio::test]
async fn syncing_and_subscribing_again_refresh_the_keys_and_the_language() {
    let scene = Scene::new().await;
    let (first, second) = (scene.subscriber().await, scene.subscriber().await);
    let [synced, subscribed] =
        [first, second].map(|old| Phone { endpoint: old.endpoint.clone(), ..old.language("en").phone(GOOGLE) });
    synced.sync(&scene.board).await.data();
    subscribed.subscribe(&scene.board).await.data();
    scene.pin("Bike").await;
    assert_one_each(&[synced, subscribed], &scene.announce().await, "2 new notes");
}

#[tokio::test]
async fn syncing_writes_only_a_look_at_new_notes_and_one_visit_a_day() {
    let app = TestApp::new().await;
    let (board, phone) = (app.board().await, app.phone());
    phone.subscribe(&board).await.data();
    let writes = async |time, looks| {
        let before = app.dump("push_subscription").await;
        app.clock.advance(time);
        if looks {
            phone.see(&board).await.data()
        } else {
            phone.sync(&board).await.data()
        };
        app.dump("push_subscription").await != before
    };
    assert!(!writes(DAY - MINUTE, true).await);
    assert!(writes(MINUTE, false).await);
    app.client().pinned(&board, "Bike").await;
    assert!(!writes(MINUTE, false).await);
    assert!(writes(MINUTE, true).await);
    assert!(!writes(MINUTE, true).await);
}

#[tokio::test]
async fn the_badge_counts_what_others_have_pinned_since_the_last_look_on_this_kitas_boards_with_a_bell() {
    let app = TestApp::with_only("").await;
    let ([first, second, silent], elsewhere) = (app.boards().await, app.board().await);
    let (phone, other, staff) = (app.phone(), app.client(), app.staff("Lena").await);
    app.admit(first.kita_id, &staff).await;
    other.pinned(&first, "Before the bell").await;
    for board in [&first, &second, &elsewhere] {
        phone.subscribe(board).await.data();
    }
    for board in [&first, &second, &silent, &elsewhere] {
        other.pin_any(board).await.data();
    }
    staff.post_notice(&second, json!({ "title": "Closed" })).await.data();
    other.pin_with(&first, json!({ "expiresOn": "2027-03-01" })).await.data();
    other.remove(&other.pinned(&first, "Removed").await).await.data();
    phone.pin_with(&first, json!({ "pushEndpoint": phone.endpoint })).await.data();

    assert_eq!(phone.sync(&first).await.data()["unseen"], 4);
    app.clock.advance(DAY);
    for (answer, unseen) in [
        (phone.sync(&first).await, 3),
        (phone.subscribe(&first).await, 3),
        (phone.see(&silent).await, 3),
        (phone.see(&first).await, 2),
        (phone.unsubscribe(&second).await, 0),
        (phone.sync(&elsewhere).await, 1),
    ] {
        assert_eq!(answer.data()["unseen"], unseen);
    }
}

#[tokio::test]
async fn each_push_carries_the_badge_which_ends_at_99() {
    let scene = Scene::new().await;
    let (looking, away) = (scene.subscriber().await, scene.subscriber().await);
    scene.app.client().pin_many(&scene.board, 100).await;
    looking.see(&scene.board).await.data();
    let pushes = scene.announce().await;
    assert_eq!([&looking, &away].map(|phone| phone.read(&pushes)[0]["badge"].clone()), [1, 99]);
    assert_eq!(away.sync(&scene.board).await.data()["unseen"], 99);
}
