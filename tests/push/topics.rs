//! The team's notices on a topic ring every bell in the Kita.

use super::*;

/// The scene's board is a group. Also returns a topic, and a phone whose only bell is on the group.
async fn scene() -> (Scene, Board, Phone) {
    let scene = Scene::new().await;
    let (topic, phone) = (scene.another_board("Everyone").await, scene.subscriber().await);
    scene.staff.set_kind(&topic, "TOPIC").await;
    (scene, topic, phone)
}

fn on(board: &Board, title: &str) -> Value {
    json!({ "title": title, "boardIds": [board.id] })
}

#[tokio::test]
async fn a_notice_on_a_topic_rings_a_groups_bell_and_opens_the_start_page() {
    let (scene, topic, phone) = scene().await;
    scene.app.phone().subscribe(&scene.app.board().await).await.data();
    scene.app.clock.advance(SECOND);
    scene.notice(on(&topic, "Closed")).await;
    let pushes = scene.after(GATHERING).await;
    let url = format!("http://localhost:8080/k/{}", topic.link);
    let payload =
        json!({ "title": "Everyone", "body": "Closed", "url": url, "tag": topic.kita_id, "badge": 1, "lang": "de" });
    assert_eq!((pushes.len(), phone.read(&pushes)), (1, vec![payload]));
    assert_eq!(phone.see(&scene.board).await.data()["unseen"], 0);
}

#[tokio::test]
async fn it_rings_a_browser_once_and_brings_no_other_groups_notice_along() {
    let (scene, topic, outside) = scene().await;
    let (foxes, fox) = (scene.another_board("Foxes").await, scene.app.phone());
    for board in [&topic, &foxes] {
        fox.subscribe(board).await.data();
    }
    scene.notice(on(&topic, "Closed")).await;
    scene.notice(on(&foxes, "Zoo")).await;
    let pushes = scene.after(GATHERING).await;
    assert_eq!([shown(&outside, &pushes), shown(&fox, &pushes)], [["Closed"], ["2 neue Zettel"]]);
}

#[tokio::test]
async fn a_parents_note_on_a_topic_rings_only_the_topics_own_bells() {
    let (scene, topic, outside) = scene().await;
    let phone = scene.app.phone();
    phone.subscribe(&topic).await.data();
    scene.app.clock.advance(SECOND);
    scene.app.client().pinned(&topic, "Bike").await;
    assert_one_each(&[phone], &scene.after(GATHERING).await, "Bike");
    assert_eq!(outside.sync(&topic).await.data()["unseen"], 0);
}

#[tokio::test]
async fn it_follows_the_boards_kind_and_its_switch_with_no_word_from_the_browser() {
    let (scene, board, phone) = scene().await;
    for (kind, enabled, count) in [("GROUP", true, 0), ("TOPIC", true, 1), ("TOPIC", false, 0)] {
        scene.staff.set_kind(&board, kind).await;
        set_notifications(&scene.staff, &board, enabled).await;
        scene.notice(merged(on(&board, "Lice"), json!({ "placement": "URGENT" }))).await;
        assert_eq!(shown(&phone, &scene.after(SECOND).await), ["Dringend · Lice"].repeat(count), "{kind} {enabled}");
    }
}

#[tokio::test]
async fn a_browser_that_loses_its_last_board_still_hears_what_is_for_everyone() {
    for end in [End::SwitchOff, End::Deletion] {
        let (scene, topic, phone) = scene().await;
        let (foxes, with_two) = (scene.another_board("Foxes").await, scene.subscriber().await);
        with_two.subscribe(&foxes).await.data();
        scene.notice(on(&scene.board, "Only for the group")).await;
        end.bring_about(&scene.staff, &scene.board).await;
        assert!(scene.after(GATHERING).await.is_empty(), "{end:?}");

        scene.notice(json!({ "title": "Closed", "placement": "URGENT" })).await;
        assert_one_each(&[phone.clone(), with_two.clone()], &scene.after(SECOND).await, "Dringend · Closed");
        for (phone, board) in [(&phone, &topic), (&with_two, &foxes)] {
            assert_eq!(phone.sync(board).await.data()["boardIds"], json!([board.id]), "{end:?}");
        }
        end.bring_about(&scene.staff, &topic).await;
        assert_eq!(phone.sync(&foxes).await.data()["boardIds"], json!([]), "{end:?}");
    }
}
