//! A card holder's link, bell and calendar outlast a renewed link and a new year, and end with the card.

use super::*;

/// A phone with the hedgehogs' bell.
async fn holding(kita: &Kita, cards: &[&Card]) -> Phone {
    let phone = kita.app.phone();
    phone.subscribe_holding(&kita.hedgehogs, cards).await.data();
    phone
}

/// Posts a notice, and returns the link in the push that each phone gets.
async fn ring<const N: usize>(kita: &Kita, phones: [&Phone; N]) -> Value {
    let service = PushService::start().await;
    kita.admin.post_notice(&kita.hedgehogs, json!({ "title": "Closed", "placement": "URGENT" })).await.data();
    service.dispatcher(&kita.app).run_once().await.unwrap();
    let pushes = service.pushes();
    let link = |phone: &Phone| Some(text(&phone.read(&pushes).pop()?["url"]).split("/k/").nth(1)?[..26].to_owned());
    phones.map(link).into_iter().collect()
}

async fn start_new_year(kita: &Kita, last_day: &str) -> String {
    let arguments = json!({ "kitaId": kita.id, "oldLinkUntil": last_day });
    text(&kita.admin.mutate("startNewYear { link }", arguments).await.data()["link"])
}

async fn link(kita: &Kita, child: &Child) -> Value {
    kita.parent.scan(&child.card).await["link"].clone()
}

#[tokio::test]
async fn a_renewed_link_asks_nothing_of_card_holders() {
    let kita = Kita::new().await;
    let nils = kita.elsewhere().await.0;
    let (holder, without, foreign) =
        (holding(&kita, &[&kita.mia.card]).await, holding(&kita, &[]).await, holding(&kita, &[&nils.card]).await);
    let (late, forgetful) = (holding(&kita, &[]).await, holding(&kita, &[&kita.zoe.card]).await);
    late.sync_holding(&kita.hedgehogs, &[&kita.zoe.card]).await.data();
    forgetful.sync_holding(&kita.hedgehogs, &[]).await.data();
    // An app that names no cards changes nothing.
    holder.sync(&kita.hedgehogs).await.data();
    for _ in 0..2 {
        let new = kita.app.renew_link(&kita.hedgehogs).await.link;
        assert_eq!(link(&kita, &kita.mia).await, new);
        assert_eq!(
            ring(&kita, [&holder, &late, &without, &foreign, &forgetful]).await,
            json!([new, new, null, null, null])
        );
    }
}

#[tokio::test]
async fn what_waits_to_be_pushed_outlasts_a_renewed_link_for_card_holders_alone() {
    let (kita, service) = (Kita::new().await, PushService::start().await);
    let phones = [holding(&kita, &[&kita.mia.card]).await, holding(&kita, &[]).await];
    kita.parent.pinned(&kita.hedgehogs, "Bike").await;
    kita.app.renew_link(&kita.hedgehogs).await;
    kita.app.clock.advance(MINUTE * 2);
    service.dispatcher(&kita.app).run_once().await.unwrap();
    let pushes = service.pushes();
    assert_eq!(phones.map(|phone| phone.read(&pushes).len()), [1, 0]);
}

#[tokio::test]
async fn a_leaver_keeps_the_old_link_and_never_learns_the_next() {
    let kita = Kita::new().await;
    let (mia, zoe, old) = (&kita.mia, &kita.zoe, &kita.hedgehogs.link);
    let (leaving, staying) = (holding(&kita, &[&mia.card]).await, holding(&kita, &[&zoe.card]).await);
    let siblings = holding(&kita, &[&mia.card, &zoe.card]).await;
    kita.admin.set_last_day(&[mia], Some("2027-03-01")).await.data();
    let new = start_new_year(&kita, "2027-03-01").await;
    assert_eq!([link(&kita, mia).await, link(&kita, zoe).await], [&**old, &new]);
    assert_eq!(ring(&kita, [&leaving, &staying, &siblings]).await, json!([old, new, new]));

    kita.set_clock(SECOND);
    kita.app.clean_up().await;
    assert!(!kita.works(&mia.card).await);
    assert_eq!(ring(&kita, [&leaving, &staying, &siblings]).await, json!([null, new, new]));
}

#[tokio::test]
async fn a_child_that_outstays_the_old_link_gets_the_new_one_without_a_gap() {
    let kita = Kita::new().await;
    let phone = holding(&kita, &[&kita.mia.card]).await;
    kita.admin.set_last_day(&[&kita.mia], Some("2027-06-30")).await.data();
    let new = start_new_year(&kita, "2027-03-01").await;
    kita.set_clock(SECOND);
    assert_eq!(link(&kita, &kita.mia).await, new);
    assert_eq!(ring(&kita, [&phone]).await, json!([new]));
}

#[tokio::test]
async fn a_bell_and_a_calendar_end_with_their_card_however_that_ends() {
    for end in ["revoked", "removed", "erased", "left"] {
        let kita = Kita::new().await;
        let (mia, old) = (&kita.mia, &kita.hedgehogs.link);
        let (phone, siblings) =
            (holding(&kita, &[&mia.card]).await, holding(&kita, &[&mia.card, &kita.zoe.card]).await);
        let (without, calendar) = (holding(&kita, &[]).await, path_of(&phone.scan(&mia.card).await["calendarUrl"]));
        match end {
            "revoked" => kita.owner.revoke(&mia.card).await,
            "removed" => kita.owner.remove_child(mia).await,
            "erased" => kita.owner.erase_child(mia).await,
            _ => kita.owner.set_last_day(&[mia], Some("2027-03-01")).await,
        }
        .data();
        kita.set_clock(SECOND);
        assert_eq!(ring(&kita, [&phone, &siblings, &without]).await, json!([null, old, old]), "{end}");
        assert_eq!(phone.get(&calendar).await.status, 404, "{end}");
    }
}

#[tokio::test]
async fn a_link_that_is_renewed_after_a_revocation_reaches_only_the_other_parent() {
    let kita = Kita::new().await;
    let fathers = kita.admin.another_card(&kita.mia).await;
    let (mother, father) = (holding(&kita, &[&kita.mia.card]).await, holding(&kita, &[&fathers]).await);
    kita.admin.revoke(&fathers).await.data();
    // He still knows the link.
    father.subscribe_holding(&kita.hedgehogs, &[&fathers]).await.data();
    let new = kita.app.renew_link(&kita.hedgehogs).await.link;
    assert_eq!(ring(&kita, [&mother, &father]).await, json!([new, null]));
}

#[tokio::test]
async fn without_cards_a_bell_goes_on_like_any_other() {
    let kita = Kita::new().await;
    let phone = holding(&kita, &[&kita.mia.card]).await;
    for enabled in [false, true] {
        kita.owner.switch_cards(kita.id, enabled).await.data();
        assert_eq!(ring(&kita, [&phone]).await, json!([kita.hedgehogs.link]));
    }
    kita.app.renew_link(&kita.hedgehogs).await;
    assert_eq!(ring(&kita, [&phone]).await, json!([null]));
}

#[tokio::test]
async fn which_browser_holds_a_card_is_stored_only_beside_a_bell() {
    let kita = Kita::new().await;
    let (phone, card) = (kita.app.phone(), &kita.mia.card);
    assert_eq!(phone.subscribe_holding(&kita.hedgehogs, &[card; 9]).await.invalid_field(), Some("cards"));
    assert_eq!(phone.sync_holding(&kita.hedgehogs, &[card]).await.data()["boardIds"], json!([]));
    assert_eq!(kita.app.rows("card_bell").await, 0);

    phone.subscribe_holding(&kita.hedgehogs, &[card, card]).await.data();
    kita.app.clean_up().await;
    assert_eq!(kita.app.rows("card_bell").await, 1);
    phone.unsubscribe(&kita.hedgehogs).await.data();
    kita.app.clean_up().await;
    assert_eq!(kita.app.rows("card_bell").await, 0);
}

#[tokio::test]
async fn a_cards_calendar_follows_its_child_and_outlasts_every_link() {
    let kita = Kita::new().await;
    for (board, title, day) in [(&kita.hedgehogs, "Forest", 10), (&kita.foxes, "Zoo", 11), (&kita.topic, "Bazaar", 12)]
    {
        kita.admin.post_notice(board, json!({ "title": title, "event": { "date": kita.admin.day(day) } })).await.data();
    }
    let path = path_of(&kita.parent.scan(&kita.mia.card).await["calendarUrl"]);
    let dates = async |query: &str| {
        let feed = kita.parent.get(&format!("{path}{query}")).await.body;
        Vec::from_iter(feed.lines().filter_map(|line| line.strip_prefix("SUMMARY:")).map(str::to_owned))
    };
    assert_eq!(dates("").await, ["Forest", "Bazaar"]);
    assert_eq!(dates(&format!("?boards={},{}", kita.hedgehogs.id, kita.foxes.id)).await, ["Forest", "Zoo", "Bazaar"]);

    kita.app.renew_link(&kita.hedgehogs).await;
    start_new_year(&kita, "2027-03-01").await;
    kita.admin.move_children(&[&kita.mia], &kita.foxes).await.data();
    kita.set_clock(HOUR);
    kita.app.clean_up().await;
    assert_eq!(dates("").await, ["Zoo", "Bazaar"]);

    // Neither the card's id nor this key opens anything else.
    let key = path.trim_start_matches("/calendar/").trim_end_matches(".ics");
    assert_eq!(kita.parent.get(&format!("/calendar/{}{}.ics", &key[..32], "0".repeat(32))).await.status, 404);
    assert_eq!(kita.parent.get(&format!("/v/{key}")).await.status, 404);
    assert_eq!(kita.parent.children(&[key, &key[32..60]]).await.data(), json!([null, null]));
}
