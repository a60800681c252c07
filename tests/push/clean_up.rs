use super::*;

async fn bells_at(scene: &Scene, time: TimeDelta) -> usize {
    scene.app.clock.set(START + time);
    scene.app.clean_up().await;
    scene.bells().await
}

#[tokio::test]
async fn three_failures_running_and_30_days_without_a_delivery_end_a_subscription() {
    for (statuses, kept) in
        [(&[403, 400, 403][..], 0), (&[403, 403], 1), (&[403, 403, 201, 403, 403], 1), (&[503; 4], 1)]
    {
        let scene = Scene::new().await;
        let phone = scene.subscriber().await;
        scene.app.clock.advance(DAY * 10);
        for status in [&[201], statuses].concat() {
            scene.service.reply(GOOGLE, Reply::Status(status));
            scene.announce().await;
        }
        assert_eq!(bells_at(&scene, DAY * 40).await, 1, "{statuses:?}");
        phone.sync(&scene.board).await.data();
        assert_eq!(bells_at(&scene, DAY * 40 + HOUR).await, kept, "{statuses:?}");
    }
}

#[tokio::test]
async fn a_subscription_ends_after_180_days_with_neither_visit_nor_delivery() {
    let scene = Scene::new().await;
    let (quiet, elsewhere) = (scene.app.board().await, scene.app.board().await);
    let [delivered, syncing, tapping, forgotten] = [(); 4].map(|()| scene.app.phone());
    delivered.subscribe(&scene.board).await.data();
    for phone in [&syncing, &tapping, &forgotten] {
        phone.subscribe(&quiet).await.data();
    }
    scene.app.clock.advance(DAY * 10);
    scene.announce().await;
    syncing.sync(&quiet).await.data();
    tapping.subscribe(&quiet).await.data();
    forgotten.sync(&elsewhere).await.data();

    assert_eq!(bells_at(&scene, DAY * 180 - HOUR).await, 4);
    assert_eq!(bells_at(&scene, DAY * 180 + HOUR).await, 3);
    assert_eq!(forgotten.sync(&quiet).await.data()["remaining"], false);
    assert_eq!(bells_at(&scene, DAY * 190 + HOUR).await, 0);
}
