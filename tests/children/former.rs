//! Children who were removed or have left, and what is deleted when.

use super::*;

async fn rows(app: &TestApp) -> [usize; 3] {
    [app.rows("child").await, app.rows("card").await, app.rows("absence").await]
}

#[tokio::test]
async fn a_removed_child_is_gone_at_once_and_comes_back_with_its_cards_and_absences() {
    let kita = Kita::new().await;
    let (mia, erika) = (&kita.mia, &kita.erika);
    let absence = kita.parent.report_absence(&mia.card, json!({})).await.data();
    for _ in 0..2 {
        erika.remove_child(mia).await.data();
    }
    assert!(!kita.works(&mia.card).await);
    assert_eq!(erika.managed(kita.id, "absences { id }").await, json!([]));
    assert_eq!(kita.names(erika, "formerChildren").await, ["Mia"]);
    for refusal in [
        erika.acknowledge(&absence).await,
        erika.rename_child(mia, "Mimi").await,
        erika.report_absence_as_team(mia, json!({})).await,
        kita.admin.create_card(&mia.id, json!({})).await,
    ] {
        assert_eq!(refusal.code(), NOT_FOUND);
    }
    assert_eq!(erika.restore_child(mia, Some(&kita.foxes)).await.code(), FORBIDDEN);
    for _ in 0..2 {
        erika.restore_child(mia, None).await.data();
    }
    assert_eq!(kita.parent.scan(&mia.card).await["absences"], json!([absence]));
}

#[tokio::test]
async fn a_child_that_has_left_comes_back_without_its_last_day_and_a_revoked_card() {
    let kita = Kita::new().await;
    let second = kita.admin.another_card(&kita.mia).await;
    kita.admin.set_last_day(&[&kita.mia], Some("2027-03-01")).await.data();
    kita.set_clock(HOUR);
    kita.admin.revoke(&second).await.data();
    assert_eq!(kita.admin.restore_child(&kita.mia, None).await.data()["lastDay"], Value::Null);
    assert_eq!([kita.works(&kita.mia.card).await, kita.works(&second).await], [true, false]);
}

#[tokio::test]
async fn a_former_child_goes_after_30_days_with_all_that_is_stored_about_it() {
    for has_left in [false, true] {
        let kita = Kita::new().await;
        kita.parent.report_absence(&kita.mia.card, kita.days(0, 59)).await.data();
        if has_left {
            kita.admin.set_last_day(&[&kita.mia], Some("2027-03-01")).await.data();
        } else {
            kita.set_clock(TimeDelta::zero());
            kita.admin.remove_child(&kita.mia).await.data();
        }
        // Removing it once more doesn't prolong that.
        kita.set_clock(DAY * 10);
        kita.admin.remove_child(&kita.mia).await.data();

        kita.set_clock(DAY * 30 - SECOND);
        kita.app.clean_up().await;
        let head = kita.head().await;
        let former = head.managed(kita.id, "formerChildren { restorableUntil }").await;
        assert!(text(&former[0]["restorableUntil"]).starts_with("2027-03-31T23:00:00"), "{former}");
        assert_eq!(rows(&kita.app).await, [2, 2, 1]);

        kita.set_clock(DAY * 30 + SECOND);
        assert_eq!(head.restore_child(&kita.mia, None).await.code(), NOT_FOUND);
        assert_eq!(head.download_child(&kita.mia).await.status, 404);
        assert_eq!(column(&head.export(kita.id).await.json["children"], "name"), ["Zoe"]);
        kita.app.clean_up().await;
        assert_eq!(rows(&kita.app).await, [1, 1, 0]);
    }
}

#[tokio::test]
async fn the_owner_deletes_a_present_or_former_child_at_once() {
    let kita = Kita::new().await;
    for child in [&kita.mia, &kita.zoe] {
        kita.parent.report_absence(&child.card, json!({})).await.data();
    }
    kita.admin.remove_child(&kita.zoe).await.data();
    kita.owner.erase_child(&kita.mia).await.data();
    assert_eq!(rows(&kita.app).await, [1, 1, 1]);
    kita.owner.erase_child(&kita.zoe).await.data();
    assert_eq!(rows(&kita.app).await, [0, 0, 0]);
}

#[tokio::test]
async fn the_owner_downloads_all_that_is_stored_about_one_child() {
    let kita = Kita::new().await;
    kita.parent.report_absence(&kita.mia.card, json!({ "message": "Fever" })).await.data();
    kita.parent.report_absence(&kita.zoe.card, json!({ "message": "Cough" })).await.data();
    kita.set_clock(DAY * 5);
    kita.admin.remove_child(&kita.mia).await.data();

    let download = kita.owner.download_child(&kita.mia).await;
    let child = &download.json["child"];
    assert_eq!((download.status, download.header("cache-control")), (200, Some("no-store")));
    assert_eq!(
        [&child["name"], &child["group"]["name"], &child["cards"][0]["lastUsedOn"]],
        ["Mia", "Board 1", "2027-03-01"]
    );
    assert_eq!([&child["absences"][0]["reason"], &child["absences"][0]["message"]], ["ILL", "Fever"]);
    for anothers in ["Zoe", "Cough"] {
        assert_lacks(&download.body, anothers);
    }
    assert_eq!(kita.admin.export(kita.id).await.json["children"][0], *child);
    assert_eq!(kita.owner.header("sec-fetch-site", "cross-site").download_child(&kita.mia).await.status, 403);
}

#[tokio::test]
async fn an_absence_goes_30_days_after_its_last_day() {
    let kita = Kita::new().await;
    kita.parent.report_absence(&kita.mia.card, json!({})).await.data();
    // Summer time has begun by then.
    for (offset, kept) in [(-SECOND, 1), (SECOND, 0)] {
        kita.set_clock(DAY * 30 - HOUR + offset);
        let head = kita.head().await;
        assert_eq!(column(&head.managed(kita.id, r#"absences(day: "2027-03-01") { id }"#).await, "id").len(), kept);
        assert_eq!(column(&head.download_child(&kita.mia).await.json["child"]["absences"], "reason").len(), kept);
        kita.app.clean_up().await;
        assert_eq!(kita.app.rows("absence").await, kept);
    }
}

#[tokio::test]
async fn cards_stop_with_a_deleted_kita_return_with_it_and_are_erased_with_it() {
    let kita = Kita::new().await;
    kita.parent.report_absence(&kita.mia.card, json!({})).await.data();
    kita.app.phone().subscribe_holding(&kita.hedgehogs, &[&kita.mia.card]).await.data();
    let calendar = path_of(&kita.parent.scan(&kita.mia.card).await["calendarUrl"]);
    for (field, works) in [("deleteKita", false), ("restoreKita { id }", true), ("deleteKita", false)] {
        kita.owner.mutate(field, json!({ "kitaId": kita.id })).await.data();
        assert_eq!(kita.works(&kita.mia.card).await, works);
        assert_eq!(kita.parent.get(&calendar).await.status == 200, works);
        assert_eq!(kita.owner.download_child(&kita.mia).await.status == 200, works);
    }
    kita.owner.mutate("deleteKitaForGood", json!({ "kitaId": kita.id, "password": PASSWORD })).await.data();
    kita.app.clean_up().await;
    assert_eq!(rows(&kita.app).await, [0, 0, 0]);
    assert_eq!([kita.app.rows("card_bell").await, kita.app.rows("member_board").await], [0, 0]);
}
