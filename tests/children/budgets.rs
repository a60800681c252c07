//! Wrong cards count against the network, and what a card does against the card.

use super::*;

#[tokio::test]
async fn a_network_has_60_wrong_cards_an_hour_which_never_lock_out_a_right_one() {
    let kita = Kita::of(TestApp::new().await).await;
    let (wifi, wrong) = (&kita.parent, Card { code: "wrong".into(), ..kita.mia.card.clone() });
    let phone = wifi.phone(GOOGLE);
    phone.sync_holding(&kita.hedgehogs, &[&wrong]).await.data();
    assert_eq!(wifi.report_absence(&wrong, json!({})).await.code(), NOT_FOUND);
    for _ in 0..58 {
        assert_eq!(wifi.scan(&wrong).await, Value::Null);
    }
    assert_eq!(wifi.children(&["wrong"]).await.wait(), HOUR);
    assert_eq!(wifi.report_absence(&wrong, json!({})).await.code(), LIMITED);
    assert_eq!(kita.app.client().scan(&wrong).await, Value::Null);

    assert_eq!(wifi.children(&["wrong", &kita.mia.card.code]).await.data()[1]["name"], "Mia");
    wifi.report_absence(&kita.mia.card, json!({})).await.data();
    phone.subscribe_holding(&kita.hedgehogs, &[&wrong, &kita.mia.card]).await.data();
}

#[tokio::test]
async fn a_card_writes_30_times_an_hour_and_100_a_day_from_whichever_networks() {
    let kita = Kita::of(TestApp::new().await).await;
    let (leaked, fathers) = (&kita.mia.card, kita.admin.another_card(&kita.mia).await);
    assert_eq!(kita.parent.report_absence(leaked, kita.days(1, 0)).await.invalid_field(), Some("lastDay"));
    for allowed in [30, 30, 30, 10] {
        let report = async |_| kita.app.client().report_absence(leaked, json!({ "key": key(1) })).await;
        for number in 0..allowed {
            report(number).await.data();
        }
        if allowed == 10 {
            assert_eq!(report(allowed).await.code(), LIMITED);
        }
        kita.app.clock.advance(HOUR * 2);
    }
    assert!(kita.works(leaked).await);
    let answers = join_all([(); 31].map(|()| kita.parent.report_absence(&fathers, json!({ "key": key(2) })))).await;
    assert_eq!([count(&answers, OK), count(&answers, LIMITED)], [30, 1]);
}

#[tokio::test]
async fn a_room_on_one_wifi_is_never_refused() {
    let kita = Kita::of(TestApp::new().await).await;
    let names = Vec::from_iter((0..80).map(|number| format!("Child {number}")));
    let ids = column(&kita.admin.add_children(&kita.foxes, names).await.data(), "id");
    let sheet = kita.admin.mutate("createCards { id code url }", json!({ "childIds": ids })).await.data();
    for card in sheet.as_array().unwrap().iter().map(Card::from) {
        assert!(kita.works(&card).await);
        let absence = kita.parent.report_absence(&card, json!({})).await.data();
        kita.frank.at(&kita.parent.address.to_string()).acknowledge(&absence).await.data();
    }
}
