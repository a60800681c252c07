//! "Seen" and appointments that are a child's.

use super::*;

fn talks() -> Value {
    let talk = |time| json!({ "label": time, "places": 1, "event": { "date": "2027-03-02", "time": time } });
    json!({ "tabs": [talk("14:00"), talk("15:00"), talk("16:00"), { "label": "Cake", "places": 1 }] })
}

impl Kita {
    async fn free(&self) -> Vec<Value> {
        column(&self.parent.notices(&self.hedgehogs).await.data()[0]["tabs"], "free")
    }
}

#[tokio::test]
async fn seen_counts_once_for_a_child_and_the_team_knows_whom_to_phone() {
    let kita = Kita::new().await;
    let (fathers, [ben, _]) = (kita.admin.another_card(&kita.mia).await, kita.more_hedgehogs(["Ben", "Tom"]).await);
    let notice = kita.erika.publish(&kita.hedgehogs, json!({ "askSeen": true })).await.data();
    let taps =
        join_all([&kita.mia.card, &kita.mia.card, &fathers].map(|card| kita.parent.see_for_child(card, &notice))).await;
    assert_eq!(count(&taps, OK), 3);
    kita.erika.mutate("markSeenAsTeam", json!({ "childId": ben.id, "noteId": notice["id"] })).await.data();

    let by_child = async || kita.erika.about(kita.id, &notice, "seenByChild { seen { name } missing { name } }").await;
    let lists = by_child().await;
    assert_eq!([column(&lists["seen"], "name"), column(&lists["missing"], "name")], [vec!["Ben", "Mia"], vec!["Tom"]]);
    assert_eq!(kita.parent.of_card(&fathers, "seenIds").await, json!([notice["id"]]));
    assert_eq!(kita.parent.see_for_child(&kita.zoe.card, &notice).await.code(), NOT_FOUND);

    let plain = kita.erika.revise(&notice, &kita.hedgehogs, json!({})).await.data();
    assert_eq!(kita.parent.see_for_child(&fathers, &notice).await.code(), NOT_FOUND);
    kita.erika.revise(&plain, &kita.hedgehogs, json!({ "askSeen": true })).await.data();
    assert_eq!(by_child().await["seen"], json!([]));
}

#[tokio::test]
async fn both_parents_see_and_move_a_childs_appointment_and_siblings_get_one_each() {
    let kita = Kita::new().await;
    let (fathers, [ben]) = (kita.admin.another_card(&kita.mia).await, kita.more_hedgehogs(["Ben"]).await);
    let (notice, parent) = (kita.erika.publish(&kita.hedgehogs, talks()).await.data(), &kita.parent);
    for (card, position) in [(&kita.mia.card, 0), (&kita.mia.card, 0), (&ben.card, 1)] {
        // Each puts the page into the cache.
        join_all([kita.free(), kita.free()]).await;
        parent.book(card, &notice, position).await.data();
    }
    assert_eq!(kita.free().await, [0, 0, 1, 1]);
    assert_eq!(parent.book(&fathers, &notice, 1).await.code(), LIMIT_REACHED);
    assert_eq!(parent.of_card(&fathers, "appointmentIds").await, json!([notice["tabs"][0]["id"]]));

    parent.book(&fathers, &notice, 2).await.data();
    assert_eq!(parent.of_card(&kita.mia.card, "appointmentIds").await, json!([notice["tabs"][2]["id"]]));
    for _ in 0..2 {
        parent.mutate("cancelAppointment", json!({ "card": ben.card.code, "noteId": notice["id"] })).await.data();
    }
    assert_eq!(kita.free().await, [1, 1, 0, 1]);
}

#[tokio::test]
async fn a_card_books_only_a_coming_appointment_of_the_team_for_its_group() {
    let kita = Kita::new().await;
    let councils = kita.council.publish(&kita.hedgehogs, merged(talks(), json!({ "askSeen": true }))).await.data();
    let (notice, card) = (kita.erika.publish(&kita.hedgehogs, talks()).await.data(), &kita.mia.card);
    for (card, notice, position) in [(card, &notice, 3), (&kita.zoe.card, &notice, 0), (card, &councils, 0)] {
        assert_eq!(kita.parent.book(card, notice, position).await.code(), NOT_FOUND);
    }
    assert_eq!(kita.parent.see_for_child(card, &councils).await.code(), NOT_FOUND);
    kita.set_clock(HOUR * 14);
    assert_eq!((kita.parent.book(card, &notice, 0).await.code(), kita.app.rows("place").await), (CONFLICT, 0));
}

#[tokio::test]
async fn an_appointment_names_its_child_only_to_those_who_may_see_it_and_while_it_is_stored() {
    let kita = Kita::new().await;
    let notice = kita.admin.publish(&kita.topic, talks()).await.data();
    kita.parent.book(&kita.mia.card, &notice, 0).await.data();
    let token = kita.app.client().bearing(&kita.owner.api_token().await);
    let name = async |staff: &Client| listed_and_exported(&kita, staff, &notice).await;
    for (staff, expected) in [(&kita.erika.browser, "Mia"), (&kita.frank.browser, "–"), (&token, "–")] {
        assert_eq!(staff.about(kita.id, &notice, "takenTabs { name }").await, json!([{ "name": expected }]));
    }
    assert_eq!([name(&kita.admin).await, name(&token).await], ["Mia", "–"]);
    kita.owner.erase_child(&kita.mia).await.data();
    assert_eq!(name(&kita.admin).await, "–");
}

/// The one taker's name, which the board's list and the export must both have.
async fn listed_and_exported(kita: &Kita, staff: &Client, notice: &Value) -> String {
    let field = format!("managedBoard {{ takenTabs(noteId: {}) {{ name }} }}", notice["id"]);
    let name = text(&staff.ask(&field, json!({ "id": kita.topic.id })).await.data()["takenTabs"][0]["name"]);
    assert_eq!(staff.export(kita.id).await.json["boards"][2]["notices"][0]["tabs"][0]["taken"][0]["name"], name);
    name
}

#[tokio::test]
async fn at_the_same_moment_one_child_gets_one_appointment_and_one_appointment_one_child() {
    let kita = Kita::new().await;
    let (other, [ben]) = (kita.app.second_instance().await, kita.more_hedgehogs(["Ben"]).await);
    let (father, card) = (other.client(), &kita.mia.card);
    for round in 1..=4 {
        kita.app.clock.advance(MINUTE);
        let notice = kita.erika.publish(&kita.hedgehogs, talks()).await.data();
        let moves = join_all([kita.parent.book(card, &notice, 0), father.book(card, &notice, 1)]).await;
        assert_eq!([count(&moves, OK), kita.app.rows("place").await], [2, round * 2 - 1]);
        father.mutate("cancelAppointment", json!({ "card": card.code, "noteId": notice["id"] })).await.data();

        let rivals = join_all([kita.parent.book(card, &notice, 2), father.book(&ben.card, &notice, 2)]).await;
        assert_eq!([count(&rivals, OK), count(&rivals, LIMIT_REACHED)], [1, 1]);
        kita.parent.take(&kita.hedgehogs, &notice["tabs"][3]["id"]).await.data();
        assert_eq!(kita.free().await, [1, 1, 0, 0]);
    }
}
