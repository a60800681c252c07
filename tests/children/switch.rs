//! Switching cards on and off.

use super::*;

#[tokio::test]
async fn a_kita_has_no_children_until_its_owner_switches_cards_on() {
    let app = TestApp::new().await;
    let Team { kita_id, board, owner, .. } = app.team().await;
    let has_cards =
        async || app.client().ask("kita { cards }", json!({ "link": board.link })).await.data()["cards"].clone();
    for _ in 0..3 {
        assert_eq!(has_cards().await, false);
    }
    assert_eq!(owner.add_children(&board, ["Mia"]).await.code(), FORBIDDEN);
    assert_eq!(owner.export(kita_id).await.json.get("children"), None);
    owner.switch_cards(kita_id, true).await.data();
    assert_eq!(has_cards().await, true);
    owner.add_children(&board, ["Mia"]).await.data();
}

#[tokio::test]
async fn off_ends_every_card_for_good_and_on_brings_back_the_children_that_it_has_removed() {
    let kita = Kita::new().await;
    let nils = kita.elsewhere().await.0;
    kita.admin.remove_child(&kita.zoe).await.data();
    for _ in 0..2 {
        kita.owner.switch_cards(kita.id, false).await.data();
    }
    assert_eq!([kita.works(&kita.mia.card).await, kita.works(&nils.card).await], [false, true]);
    assert_eq!(kita.admin.managed(kita.id, "children { id }").await, json!([]));
    assert_eq!(kita.admin.restore_child(&kita.mia, None).await.code(), FORBIDDEN);

    kita.app.clock.advance(DAY * 29);
    kita.owner.switch_cards(kita.id, true).await.data();
    assert_eq!(kita.names(&kita.admin, "children").await, ["Mia"]);
    kita.admin.restore_child(&kita.zoe, None).await.data();
    assert_eq!([kita.works(&kita.mia.card).await, kita.works(&kita.zoe.card).await], [false, false]);
}

#[tokio::test]
async fn off_deletes_the_children_after_30_days() {
    let kita = Kita::new().await;
    kita.parent.report_absence(&kita.mia.card, kita.days(50, 50)).await.data();
    kita.owner.switch_cards(kita.id, false).await.data();
    kita.app.clock.advance(DAY * 30 - SECOND);
    kita.app.clean_up().await;
    assert_eq!(kita.app.rows("child").await, 2);

    kita.app.clock.advance(SECOND * 2);
    let head = kita.head().await;
    head.switch_cards(kita.id, true).await.data();
    assert_eq!(head.managed(kita.id, "children { id }").await, json!([]));
    kita.app.clean_up().await;
    assert_eq!(kita.stored().await, ["", ""]);
}
