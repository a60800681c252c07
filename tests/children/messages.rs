//! A child's one thread. What rings for it is in `bells.rs`.

use kibo::entity::message;
use kibo::platform::db::insert_all;
use sea_orm::EntityTrait;

use super::*;

impl Kita {
    async fn read_with(&self, card: &Card, up_to: i32) {
        self.parent.mutate("markMessagesRead", json!({ "card": card.code, "upTo": up_to })).await.data();
    }

    async fn unread_on(&self, card: &Card) -> Vec<Value> {
        let (read, thread) = (self.parent.of_card(card, "messagesReadUpTo").await, self.parent.thread(card).await);
        let is_unread = |it: &&Value| it["fromTeam"] == true && it["number"].as_i64() > read.as_i64();
        thread.as_array().unwrap().iter().filter(is_unread).map(|it| it["text"].clone()).collect()
    }
}

#[tokio::test]
async fn all_of_a_childs_cards_and_its_groups_staff_read_one_thread() {
    let kita = Kita::new().await;
    let (fathers, [ben]) = (kita.admin.another_card(&kita.mia).await, kita.more_hedgehogs(["Ben"]).await);
    let sent = json!([
        kita.parent.write(&kita.mia.card, "<b>Oma</b> holt ab").await.data(),
        kita.erika.write_to(&kita.mia, json!({})).await.data(),
        kita.parent.write(&fathers, "Thanks").await.data(),
    ]);
    assert_eq!(column(&sent, "text"), ["<b>Oma</b> holt ab", "Please call", "Thanks"]);
    assert_eq!(column(&sent, "fromTeam"), [false, true, false]);
    for (card, expected) in [(&kita.mia.card, &sent), (&fathers, &sent), (&ben.card, &json!([]))] {
        assert_eq!(kita.parent.thread(card).await, *expected);
    }
    let child = kita.erika.managed(kita.id, &format!(r#"child(id: "{}") {{ messages {MESSAGE} }}"#, kita.mia.id)).await;
    assert_eq!(child["messages"], sent);
}

#[tokio::test]
async fn a_ready_made_message_is_read_in_the_readers_language_with_what_was_typed_below_it() {
    let kita = Kita::new().await;
    let (mother, card) = (kita.parent.language("tr"), &kita.mia.card);
    mother.write_with(card, json!({ "readyMade": "PICKED_UP_BY_ANOTHER", "text": "Ayşe" })).await.data();
    kita.erika.write_to(&kita.mia, json!({ "readyMade": "PLEASE_CALL", "text": "" })).await.data();
    assert_eq!(kita.erika.unread(kita.id).await, ["Heute holt jemand anderes ab.\nAyşe"]);
    assert_eq!(mother.thread(card).await[1]["text"], "Lütfen arayın.");
}

#[tokio::test]
async fn the_sender_sees_when_the_other_side_has_first_read_it_and_what_came_later_stays_unread() {
    let kita = Kita::new().await;
    let card = &kita.mia.card;
    kita.parent.write(card, "First").await.data();
    kita.erika.write_to(&kita.mia, json!({})).await.data();
    kita.parent.write(card, "Second").await.data();
    let read_at = async || {
        let times = column(&kita.parent.thread(card).await, "readAt");
        Vec::from_iter(times.iter().map(instant))
    };
    for _ in 0..2 {
        kita.erika.read_as_team(&kita.mia, 2).await.data();
        kita.app.clock.advance(MINUTE);
    }
    assert_eq!(read_at().await, [Some(START), None, None]);
    assert_eq!(kita.admin.unread(kita.id).await, ["Second"]);

    kita.read_with(&kita.zoe.card, 3).await;
    kita.app.clock.advance(MINUTE);
    kita.read_with(card, 3).await;
    assert_eq!(read_at().await, [Some(START), Some(START + MINUTE * 3), None]);
}

#[tokio::test]
async fn the_teams_message_is_unread_on_each_card_until_that_card_has_read_it() {
    let kita = Kita::new().await;
    let (mothers, fathers) = (&kita.mia.card, &kita.admin.another_card(&kita.mia).await);
    for text in ["Nappies", "Boots"] {
        kita.erika.write_to(&kita.mia, json!({ "text": text })).await.data();
    }
    kita.read_with(mothers, 2).await;
    assert_eq!(kita.unread_on(mothers).await, [""; 0]);
    assert_eq!(kita.unread_on(fathers).await, ["Nappies", "Boots"]);

    kita.app.clock.advance(MINUTE);
    kita.read_with(fathers, 1).await;
    // From a tab that still shows the first alone.
    kita.read_with(mothers, 1).await;
    assert_eq!(kita.unread_on(mothers).await, [""; 0]);
    assert_eq!(kita.unread_on(fathers).await, ["Boots"]);

    let child = kita.owner.download_child(&kita.mia).await.json["child"].take();
    assert_eq!(Vec::from_iter(column(&child["messages"], "readAt").iter().map(instant)), [Some(START); 2]);
    let marks = column(&child["cards"], "messagesReadUpTo");
    assert!(marks == [2, 1] || marks == [1, 2], "{marks:?}");
}

#[tokio::test]
async fn a_new_card_finds_unread_only_what_no_card_has_read() {
    let kita = Kita::new().await;
    for text in ["Nappies", "Boots"] {
        kita.erika.write_to(&kita.mia, json!({ "text": text })).await.data();
    }
    kita.read_with(&kita.mia.card, 1).await;
    assert_eq!(kita.unread_on(&kita.admin.another_card(&kita.mia).await).await, ["Boots"]);
}

#[tokio::test]
async fn no_card_has_read_a_message_that_comes_later_even_after_the_thread_has_been_deleted() {
    let kita = Kita::new().await;
    let card = &kita.mia.card;
    for text in ["Nappies", "Boots"] {
        kita.erika.write_to(&kita.mia, json!({ "key": key(1), "text": text })).await.data();
        assert_eq!(kita.unread_on(card).await, [text]);
        kita.read_with(card, i32::MAX).await;
    }
    kita.app.clock.advance(DAY * 90);
    kita.app.clean_up().await;
    kita.head().await.write_to(&kita.mia, json!({ "text": "Sun hat" })).await.data();
    assert_eq!((kita.unread_on(card).await, kita.app.rows("message").await), (vec![json!("Sun hat")], 1));
}

#[tokio::test]
async fn what_a_colleague_has_read_stays_in_sight_of_the_groups_staff_for_the_day() {
    let kita = Kita::new().await;
    let read_today = async |staff: &Staff| column(&staff.managed(kita.id, "messagesReadToday { text }").await, "text");
    kita.parent.write(&kita.mia.card, "Oma picks her up tomorrow").await.data();
    kita.app.clock.advance(DAY);
    kita.erika.write_to(&kita.mia, json!({})).await.data();
    kita.read_with(&kita.mia.card, 2).await;
    for text in ["At 3", "Unread"] {
        kita.parent.write(&kita.mia.card, text).await.data();
    }
    kita.admin.read_as_team(&kita.mia, 3).await.data();
    assert_eq!(read_today(&kita.erika).await, ["At 3", "Oma picks her up tomorrow"]);
    assert!(read_today(&kita.frank).await.is_empty());
    let asked = kita.council.ask("managedKita { messagesReadToday { text } }", json!({ "id": kita.id })).await;
    assert_eq!(asked.code(), FORBIDDEN);
    kita.app.clock.advance(DAY);
    assert!(read_today(&kita.erika).await.is_empty());
}

#[tokio::test]
async fn a_retry_sends_nothing_twice_and_a_correction_is_unread_again() {
    let kita = Kita::new().await;
    let other = kita.app.second_instance().await;
    let (card, elsewhere) = (&kita.mia.card, other.client());
    let send = async |phone: &Client, text: &str| phone.write_with(card, json!({ "key": key(1), "text": text })).await;
    let tries = join_all([&kita.parent, &elsewhere].repeat(3).into_iter().map(|phone| send(phone, "At 3"))).await;
    assert!(tries.iter().all(|answer| answer.data() == tries[0].data()));
    kita.erika.read_as_team(&kita.mia, 1).await.data();
    assert!(send(&kita.parent, "At 3").await.data()["readAt"].is_string());

    send(&kita.parent, "At 4").await.data();
    // From a colleague's screen, which still shows the first words.
    kita.admin.read_as_team(&kita.mia, 1).await.data();
    assert_eq!((kita.erika.unread(kita.id).await, kita.app.rows("message").await), (vec![json!("At 4")], 1));

    assert_eq!(kita.erika.write_to(&kita.mia, json!({ "key": key(1) })).await.invalid_field(), Some("key"));
    kita.parent.write_with(&kita.zoe.card, json!({ "key": key(1), "text": "Zoe's" })).await.data();
    assert_eq!(column(&kita.parent.thread(card).await, "text"), ["At 4"]);
}

#[tokio::test]
async fn messages_at_the_same_moment_each_get_a_number_of_their_own() {
    let kita = Kita::new().await;
    let other = kita.app.second_instance().await;
    let erika = kita.erika.on(&other);
    let pair = async |_| tokio::join!(kita.parent.write(&kita.mia.card, "Hello"), erika.write_to(&kita.mia, json!({})));
    join_all((0..4).map(pair)).await;
    assert_eq!(column(&kita.parent.thread(&kita.mia.card).await, "number"), Vec::from_iter(1..=8));
}

#[tokio::test]
async fn an_empty_or_overlong_message_is_refused_and_costs_the_card_no_try() {
    let kita = Kita::of(TestApp::with_only("card:hour=1").await).await;
    let (card, longest) = (&kita.mia.card, "👍🏽".repeat(1000));
    for (change, field) in [
        (json!({ "text": "" }), "text"),
        (json!({ "text": " \n\u{200B}" }), "text"),
        (json!({ "text": format!("{longest}!") }), "text"),
        (json!({ "text": "Hello", "key": "short" }), "key"),
    ] {
        assert_eq!(kita.parent.write_with(card, change.clone()).await.invalid_field(), Some(field));
        assert_eq!(kita.erika.write_to(&kita.mia, change).await.invalid_field(), Some(field));
    }
    assert_eq!(kita.parent.write(card, &longest).await.data()["text"], longest);
    assert_eq!(kita.parent.write(card, "One too many").await.code(), LIMITED);
    kita.app.set_paused(&kita.hedgehogs, true).await;
    assert_eq!(kita.parent.write(&kita.zoe.card, "Hello").await.code(), "KITA_PAUSED");
    assert_eq!(kita.app.rows("message").await, 1);
}

#[tokio::test]
async fn where_only_the_team_starts_a_thread_a_family_answers_for_14_days() {
    let kita = Kita::new().await;
    let (card, messaging) = (&kita.mia.card, "messaging { open hint }");
    assert_eq!(kita.parent.of_card(card, messaging).await, json!({ "open": true, "hint": null }));
    let set = async |hint: &str| {
        let arguments = json!({ "kitaId": kita.id, "hint": hint, "teamStartsThreads": true });
        kita.admin.mutate("setKitaMessages { messageHint teamStartsThreads }", arguments).await
    };
    assert_eq!(set(&"a".repeat(201)).await.invalid_field(), Some("hint"));
    assert_eq!(set("Until 9").await.data(), json!({ "messageHint": "Until 9", "teamStartsThreads": true }));

    let assert_open = async |open: bool| {
        assert_eq!(kita.parent.of_card(card, messaging).await, json!({ "open": open, "hint": "Until 9" }));
        assert_eq!(kita.parent.write(card, "Hello").await.code(), if open { OK } else { FORBIDDEN });
    };
    kita.frank.write_to(&kita.zoe, json!({})).await.data();
    assert_open(false).await;
    kita.erika.write_to(&kita.mia, json!({})).await.data();
    kita.app.clock.advance(DAY * 14 - SECOND);
    assert_open(true).await;
    kita.app.clock.advance(SECOND);
    assert_open(false).await;
}

#[tokio::test]
async fn one_familys_flood_hides_no_other_and_a_thread_has_its_latest() {
    let kita = Kita::new().await;
    kita.parent.write(&kita.mia.card, "Flood").await.data();
    let first = message::Entity::find().one(kita.app.db.reader()).await.unwrap().unwrap();
    let copy = |number: i32| message::Model { id: Uuid::new_v4(), number, ..first.clone() };
    insert_all(kita.app.db.unsynced(), Vec::from_iter((2..400).map(copy))).await.unwrap();
    kita.parent.write(&kita.mia.card, "Flood").await.data();
    kita.app.clock.advance(MINUTE);
    kita.parent.write(&kita.zoe.card, "Oma holt ab").await.data();
    let unread = kita.admin.unread(kita.id).await;
    assert_eq!((unread.len(), unread.last()), (400, Some(&json!("Oma holt ab"))));
    assert_eq!(column(&kita.parent.thread(&kita.mia.card).await, "number"), Vec::from_iter(301..=400));
}
