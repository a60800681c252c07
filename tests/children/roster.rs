//! The children that a Kita has now.

use super::*;

#[tokio::test]
async fn a_name_that_the_group_has_is_that_child_so_a_retry_adds_nobody() {
    let kita = Kita::new().await;
    let names = ["Ömer", " MIA ", "Ben  K.", "O\u{308}mer", "Zoe"];
    let added = kita.admin.add_children(&kita.hedgehogs, names).await.data();
    assert_eq!(column(&added, "name"), ["Ömer", "Mia", "Ben K.", "Ömer", "Zoe"]);
    assert_eq!([&added[1]["id"], &added[3]["id"]], [&json!(kita.mia.id), &added[0]["id"]]);
    assert_ne!(added[4]["id"], kita.zoe.id, "another group's Zoe is another child");
    assert_eq!(kita.admin.add_children(&kita.hedgehogs, names).await.data(), added);
    assert_eq!(kita.names(&kita.admin, "children").await, ["Ben K.", "Mia", "Ömer", "Zoe", "Zoe"]);
}

#[tokio::test]
async fn an_empty_or_overlong_name_is_refused_with_its_whole_list() {
    let kita = Kita::new().await;
    let before = kita.stored().await;
    for name in ["", " \t", "\u{200B}", &"ü".repeat(61)] {
        assert_eq!(kita.admin.add_children(&kita.hedgehogs, ["Ben", name]).await.invalid_field(), Some("names"));
        assert_eq!(kita.admin.rename_child(&kita.mia, name).await.invalid_field(), Some("name"));
    }
    assert_eq!(kita.admin.add_children(&kita.topic, ["Ben"]).await.invalid_field(), Some("boardId"));
    assert_eq!(kita.stored().await, before);
    for name in ["<b>Mia</b> & \"Co\"", "مريم", &"ü".repeat(60)] {
        kita.admin.rename_child(&kita.mia, name).await.data();
        assert_eq!(kita.parent.scan(&kita.mia.card).await["name"], name);
    }
}

#[tokio::test]
async fn a_kita_has_up_to_400_children() {
    let kita = Kita::new().await;
    let names = |count| Vec::from_iter((0..count).map(|number| format!("Child {number}")));
    for too_many in [399, 401] {
        assert_eq!(kita.admin.add_children(&kita.foxes, names(too_many)).await.code(), LIMIT_REACHED);
    }
    assert_eq!(kita.app.rows("child").await, 2);
    for _ in 0..2 {
        kita.admin.add_children(&kita.foxes, names(398)).await.data();
    }
    let all = kita.admin.managed(kita.id, "children { id cards { id } absences { id } }").await;
    let sheet = kita.admin.mutate("createCards { code }", json!({ "childIds": column(&all, "id") })).await.data();
    assert_eq!(column(&sheet, "code").len(), 400);

    kita.admin.remove_child(&kita.mia).await.data();
    kita.admin.add_children(&kita.hedgehogs, ["Ben"]).await.data();
    assert_eq!(kita.admin.restore_child(&kita.mia, None).await.code(), LIMIT_REACHED);
}

#[tokio::test]
async fn no_two_children_of_a_group_get_one_name() {
    let kita = Kita::new().await;
    let (ben, other_mia) = (kita.admin.enrol(&kita.hedgehogs, "Ben").await, kita.admin.enrol(&kita.foxes, "Mia").await);
    let before = kita.stored().await;
    assert_eq!(kita.admin.rename_child(&ben, "mia").await.code(), CONFLICT);
    let moving = kita.admin.move_children(&[&kita.zoe, &other_mia], &kita.hedgehogs).await;
    assert!(moving.code() == CONFLICT && moving.message().contains("Mia"));
    assert_eq!(kita.stored().await, before);

    assert_eq!(kita.admin.rename_child(&kita.mia, "MIA").await.data()["name"], "MIA");
    kita.admin.remove_child(&kita.mia).await.data();
    kita.admin.rename_child(&ben, "Mia").await.data();
    assert_eq!(kita.admin.restore_child(&kita.mia, None).await.code(), CONFLICT);
}

#[tokio::test]
async fn children_move_together_and_their_cards_and_absences_follow() {
    let kita = Kita::new().await;
    let (ben, (nils, foreign)) = (kita.admin.enrol(&kita.hedgehogs, "Ben").await, kita.elsewhere().await);
    let absence = kita.parent.report_absence(&kita.mia.card, json!({})).await.data();
    let before = kita.stored().await;
    assert_eq!(kita.admin.move_children(&[&ben, &nils], &kita.foxes).await.code(), NOT_FOUND);
    assert_eq!(kita.admin.move_children(&[&ben], &foreign).await.code(), NOT_FOUND);
    assert_eq!(kita.admin.move_children(&[&ben], &kita.topic).await.invalid_field(), Some("boardId"));
    assert_eq!(kita.erika.move_children(&[&ben], &kita.foxes).await.code(), FORBIDDEN);
    assert_eq!(kita.erika.move_children(&[&kita.zoe], &kita.hedgehogs).await.code(), NOT_FOUND);
    assert_eq!(kita.stored().await, before);

    for _ in 0..2 {
        let moved = kita.admin.move_children(&[&kita.mia, &ben], &kita.foxes).await.data();
        assert_eq!(column(&moved, "name"), ["Mia", "Ben"]);
    }
    assert_eq!(kita.parent.scan(&kita.mia.card).await["boardId"], json!(kita.foxes.id));
    assert_eq!(kita.erika.acknowledge(&absence).await.code(), NOT_FOUND);
    kita.frank.acknowledge(&absence).await.data();
}

#[tokio::test]
async fn a_card_works_until_the_end_of_its_childs_last_day() {
    let kita = Kita::new().await;
    let (mia, zoe, nils) = (&kita.mia, &kita.zoe, kita.elsewhere().await.0);
    let before = kita.stored().await;
    for day in ["2027-02-28", "2029-03-02", "9999-12-31"] {
        assert_eq!(kita.admin.set_last_day(&[mia], Some(day)).await.invalid_field(), Some("lastDay"));
    }
    assert_eq!(kita.admin.set_last_day(&[mia, &nils], Some("2027-03-01")).await.code(), NOT_FOUND);
    assert_eq!(kita.erika.set_last_day(&[mia, zoe], Some("2027-03-01")).await.code(), NOT_FOUND);
    assert_eq!(kita.stored().await, before);

    kita.admin.set_last_day(&[mia, zoe], Some("2027-03-01")).await.data();
    assert_eq!(kita.admin.set_last_day(&[zoe], None).await.data(), json!([{ "lastDay": null }]));
    kita.set_clock(-SECOND);
    assert_eq!(kita.parent.scan(&mia.card).await["lastDay"], "2027-03-01");
    kita.set_clock(TimeDelta::zero());
    assert_eq!([kita.works(&mia.card).await, kita.works(&zoe.card).await], [false, true]);
    assert_eq!(kita.parent.report_absence(&mia.card, json!({})).await.code(), NOT_FOUND);
    assert_eq!(kita.names(&kita.admin, "children").await, ["Zoe"]);
}

#[tokio::test]
async fn a_group_with_children_is_neither_deleted_nor_made_a_topic() {
    for (field, more) in [("deleteBoard", json!({})), ("setBoardKind { id }", json!({ "kind": "TOPIC" }))] {
        let kita = Kita::new().await;
        let end =
            async || kita.admin.mutate(field, merged(json!({ "boardId": kita.hedgehogs.id }), more.clone())).await;
        assert_eq!(end().await.code(), CONFLICT);
        assert_eq!(kita.erika.managed(kita.id, "groupIds").await, json!([kita.hedgehogs.id]));

        kita.admin.remove_child(&kita.mia).await.data();
        end().await.data();
        assert_eq!(kita.app.rows("member_board").await, 1);
        assert_eq!(kita.erika.managed(kita.id, "formerChildren { id }").await, json!([]));
        assert_eq!(kita.admin.managed(kita.id, "formerChildren { boardId }").await, json!([{ "boardId": null }]));
        assert_eq!(kita.admin.restore_child(&kita.mia, None).await.invalid_field(), Some("boardId"));
        kita.admin.restore_child(&kita.mia, Some(&kita.foxes)).await.data();
        assert_eq!(kita.parent.scan(&kita.mia.card).await["boardId"], json!(kita.foxes.id));
    }
}

#[tokio::test]
async fn a_paused_kita_takes_no_child_and_no_report_but_lets_them_be_read_and_ended() {
    let kita = Kita::new().await;
    let absence = kita.parent.report_absence(&kita.mia.card, json!({})).await.data();
    kita.app.set_paused(&kita.hedgehogs, true).await;
    assert_eq!(kita.admin.add_children(&kita.foxes, ["Ben"]).await.code(), "KITA_PAUSED");
    assert_eq!(kita.parent.report_absence(&kita.zoe.card, json!({})).await.code(), "KITA_PAUSED");
    assert_eq!(kita.parent.scan(&kita.mia.card).await["absences"], json!([absence]));
    kita.parent.withdraw_absence(&kita.mia.card, &absence).await.data();
    kita.admin.revoke(&kita.mia.card).await.data();
}
