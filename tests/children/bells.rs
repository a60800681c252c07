//! The bells of card holders and of staff, and what they get.

use super::*;

const NEW: &str = "There is something new.";
const URGENT: &str = "There is something urgent.";
const REMINDER: &str = "The Kita is still waiting for your answer.";
const NOTHING: [&str; 0] = [];

impl Kita {
    /// A new phone in English, with the hedgehogs' bell.
    async fn bell(&self, cards: &[&Card]) -> Phone {
        let phone = self.app.client().language("en").phone(GOOGLE);
        phone.subscribe_holding(&self.hedgehogs, cards).await.data();
        phone
    }

    /// For each phone, the texts that it gets within the next two minutes.
    async fn rung<const N: usize>(&self, service: &PushService, phones: [&Phone; N]) -> [Vec<Value>; N] {
        self.app.clock.advance(MINUTE * 2);
        service.dispatcher(&self.app).run_once().await.unwrap();
        let pushes = service.pushes();
        phones.map(|phone| phone.read(&pushes).iter().map(|push| push["body"].clone()).collect())
    }

    /// Who has had the hourly mail.
    async fn mailed(&self) -> Vec<String> {
        self.app.mail_teams().await;
        self.app.mails().await.iter().map(|mail| mail.to.replace("@kita.example", "")).collect()
    }
}

#[tokio::test]
async fn the_team_learns_for_which_children_no_phone_rings() {
    let kita = Kita::new().await;
    let without_bell = async || column(&kita.admin.managed(kita.id, "childrenWithoutBell { name }").await, "name");
    kita.bell(&[]).await;
    let mut expected = column(&kita.admin.managed(kita.id, "children { name }").await, "name");
    assert_eq!(without_bell().await, expected);

    kita.bell(&[&kita.mia.card]).await;
    let before = expected.len();
    expected.retain(|name| name != "Mia");
    assert_eq!((without_bell().await, before - 1), (expected.clone(), expected.len()));
}

#[tokio::test]
async fn the_team_sees_how_many_phones_have_a_bell_in_each_of_its_groups() {
    let kita = Kita::new().await;
    let counts = async |staff: &Client| {
        let bells = staff.managed(kita.id, "bells { phones groups { phones } }").await;
        json!([bells["phones"], column(&bells["groups"], "phones")])
    };
    // Its bell is the hedgehogs', and only Zoe's card makes it a fox's too.
    let of_siblings = kita.bell(&[&kita.mia.card, &kita.zoe.card]).await;
    let (without_card, on_topic) = (kita.bell(&[]).await, kita.app.phone());
    for phone in [&without_card, &on_topic] {
        phone.subscribe(&kita.topic).await.data();
    }
    without_card.subscribe(&kita.elsewhere().await.1).await.data();
    assert_eq!(counts(&kita.admin).await, json!([3, [2, 1]]));
    assert_eq!(counts(&kita.frank).await, json!([3, [1]]));
    assert_eq!(counts(&kita.council).await, json!([3, []]));

    of_siblings.unsubscribe(&kita.hedgehogs).await.data();
    assert_eq!(counts(&kita.admin).await, json!([2, [1, 0]]));
    kita.owner.mutate("renewLink { id }", json!({ "kitaId": kita.id })).await.data();
    assert_eq!(counts(&kita.admin).await, json!([0, [0, 0]]));
}

#[tokio::test]
async fn a_notice_for_cards_only_rings_its_groups_cards_alone_and_says_nothing_of_it() {
    let (kita, service) = (Kita::new().await, PushService::start().await);
    let (mias, zoes, links) =
        (kita.bell(&[&kita.mia.card]).await, kita.bell(&[&kita.zoe.card]).await, kita.bell(&[]).await);
    let later = json!({ "publishAt": START + MINUTE * 5 });
    for (draft, expected) in [(json!({}), NEW), (json!({ "placement": "URGENT" }), URGENT), (later, "")] {
        kita.erika.publish(&kita.hedgehogs, merged(draft, json!({ "cardsOnly": true }))).await.data();
        let [mia, zoe, link] = kita.rung(&service, [&mias, &zoes, &links]).await;
        assert_eq!(mia, Vec::from_iter([expected].into_iter().filter(|text| !text.is_empty())));
        assert!(zoe.is_empty() && link.is_empty());
    }
    kita.app.run_jobs::<kibo::posts::publish::Announcement>().await;
    assert_eq!(kita.rung(&service, [&mias, &links]).await, [vec![NEW], vec![]]);
    assert_eq!(links.sync(&kita.hedgehogs).await.data()["unseen"], 0);
}

#[tokio::test]
async fn a_notice_that_becomes_one_for_cards_while_its_push_gathers_rings_the_cards_instead() {
    let (kita, service) = (Kita::new().await, PushService::start().await);
    let (mias, links) = (kita.bell(&[&kita.mia.card]).await, kita.bell(&[]).await);
    let notice = kita.erika.publish(&kita.hedgehogs, json!({})).await.data();
    let notice = kita.erika.revise(&notice, &kita.hedgehogs, json!({ "cardsOnly": true })).await.data();
    assert_eq!(kita.rung(&service, [&mias, &links]).await, [vec![NEW], vec![]]);

    kita.erika.revise(&notice, &kita.hedgehogs, json!({ "text": "Mended" })).await.data();
    assert_eq!(kita.rung(&service, [&mias]).await, [NOTHING]);
}

#[tokio::test]
async fn an_edit_rings_by_itself_only_if_it_asks_anew() {
    let (kita, service) = (Kita::new().await, PushService::start().await);
    let mut notice = kita.erika.publish(&kita.hedgehogs, asking("CONSENT")).await.data();
    let phone = kita.bell(&[&kita.mia.card]).await;
    for (change, expected) in [(json!({ "askSeen": true }), vec![]), (json!({ "title": "Zoo" }), vec!["Zoo"])] {
        notice = kita.erika.revise(&notice, &kita.hedgehogs, merged(asking("CONSENT"), change)).await.data();
        assert_eq!(kita.rung(&service, [&phone]).await, [expected]);
    }
}

#[tokio::test]
async fn a_reminder_rings_only_the_missing_once_a_day_and_names_those_without_a_bell() {
    let (kita, service) = (Kita::new().await, PushService::start().await);
    let [ben, _] = kita.more_hedgehogs(["Ben", "Tom"]).await;
    let notice = kita.admin.publish(&kita.topic, asking("EMERGENCY_CARE")).await.data();
    let (mias, bens, zoes) =
        (kita.bell(&[&kita.mia.card]).await, kita.bell(&[&ben.card]).await, kita.bell(&[&kita.zoe.card]).await);
    kita.parent.answer(&ben.card, &notice, &[0], json!({})).await.data();

    let hers = json!({ "rung": [{ "name": "Mia" }], "withoutBell": [{ "name": "Tom" }] });
    let other = kita.app.second_instance().await;
    for answer in join_all([kita.erika.remind(&notice), kita.erika.on(&other).remind(&notice)]).await {
        assert_eq!(answer.data(), hers);
    }
    assert_eq!(kita.rung(&service, [&mias, &bens, &zoes]).await, [vec![REMINDER], vec![], vec![]]);
    assert_eq!(column(&kita.admin.remind(&notice).await.data()["rung"], "name"), ["Mia", "Zoe"]);
    assert_eq!(kita.rung(&service, [&mias, &zoes]).await, [vec![], vec![REMINDER]]);
    assert_eq!(kita.owner.download_child(&kita.mia).await.json["child"]["reminders"][0]["day"], "2027-03-01");

    kita.set_clock(TimeDelta::zero());
    kita.erika.remind(&notice).await.data();
    assert_eq!(kita.rung(&service, [&mias]).await, [[REMINDER]]);
    kita.app.clock.advance(DAY);
    kita.app.clean_up().await;
    assert_eq!(kita.app.rows("reminder").await, 0);
}

#[tokio::test]
async fn a_reminder_of_a_notice_to_be_seen_rings_a_phone_with_two_siblings_once() {
    let (kita, service) = (Kita::new().await, PushService::start().await);
    let [ben] = kita.more_hedgehogs(["Ben"]).await;
    let notice = kita.admin.publish(&kita.topic, json!({ "askSeen": true })).await.data();
    let (siblings, bens) = (kita.bell(&[&kita.mia.card, &kita.zoe.card]).await, kita.bell(&[&ben.card]).await);
    kita.parent.see_for_child(&ben.card, &notice).await.data();
    assert_eq!(column(&kita.admin.remind(&notice).await.data()["rung"], "name"), ["Mia", "Zoe"]);
    assert_eq!(kita.rung(&service, [&siblings, &bens]).await, [vec![REMINDER], vec![]]);
}

#[tokio::test]
async fn nobody_is_reminded_of_what_they_cannot_answer() {
    let kita = Kita::new().await;
    let publish = async |draft| kita.erika.publish(&kita.hedgehogs, draft).await.data();
    let closed = publish(json!({ "question": { "kind": "CONSENT", "closesOn": "2027-03-01" } })).await;
    let scheduled = publish(merged(asking("CONSENT"), json!({ "publishAt": START + DAY * 2 }))).await;
    let (removed, plain) = (publish(asking("CONSENT")).await, publish(json!({})).await);
    kita.erika.mutate("removeNotice", json!({ "id": removed["id"] })).await.data();
    kita.set_clock(TimeDelta::zero());
    for (notice, code) in [(closed, CONFLICT), (scheduled, CONFLICT), (removed, CONFLICT), (plain, NOT_FOUND)] {
        assert_eq!(kita.erika.remind(&notice).await.code(), code);
    }
}

#[tokio::test]
async fn each_family_is_told_of_its_place_once_and_again_if_that_changes() {
    let (kita, service) = (Kita::new().await, PushService::start().await);
    let [ben] = kita.more_hedgehogs(["Ben"]).await;
    let notice = kita.erika.publish(&kita.hedgehogs, asking("EMERGENCY_CARE")).await.data();
    let (mias, bens) = (kita.bell(&[&kita.mia.card]).await, kita.bell(&[&ben.card]).await);
    for child in [&kita.mia, &ben] {
        kita.parent.answer(&child.card, &notice, &[0], json!({})).await.data();
    }
    for expected in [vec![URGENT], vec![]] {
        kita.erika.give_out(&notice, &[&kita.mia], &[&ben]).await.data();
        assert_eq!(kita.rung(&service, [&mias, &bens]).await, [expected.clone(), expected]);
    }
    kita.erika.give_out(&notice, &[&kita.mia, &ben], &[]).await.data();
    assert_eq!(kita.rung(&service, [&mias, &bens]).await, [vec![], vec![URGENT]]);
}

#[tokio::test]
async fn the_teams_message_rings_each_working_card_of_the_child_once() {
    let (kita, service) = (Kita::new().await, PushService::start().await);
    let (fathers, lost) = (kita.admin.another_card(&kita.mia).await, kita.admin.another_card(&kita.mia).await);
    let (mother, father) = (kita.bell(&[&kita.mia.card]).await, kita.bell(&[&fathers]).await);
    let finder = kita.bell(&[&lost, &kita.zoe.card]).await;
    kita.admin.revoke(&lost).await.data();
    for expected in [vec![NEW], vec![]] {
        kita.erika.write_to(&kita.mia, json!({ "key": key(1) })).await.data();
        assert_eq!(kita.rung(&service, [&mother, &father, &finder]).await, [expected.clone(), expected, vec![]]);
    }
}

#[tokio::test]
async fn beyond_the_kitas_budget_a_message_is_stored_unrung_and_a_reminder_is_refused() {
    let (kita, service) =
        (Kita::of(TestApp::with_only("push:families-hour=1").await).await, PushService::start().await);
    let notice = kita.erika.publish(&kita.hedgehogs, asking("CONSENT")).await.data();
    let (mother, father) = (kita.bell(&[&kita.mia.card]).await, kita.bell(&[&kita.mia.card]).await);
    let zoes = kita.bell(&[&kita.zoe.card]).await;
    assert_eq!((kita.erika.remind(&notice).await.wait(), kita.app.rows("reminder").await), (HOUR, 0));
    for child in [&kita.mia, &kita.zoe] {
        kita.admin.write_to(child, json!({})).await.data();
    }
    assert_eq!(kita.rung(&service, [&mother, &father, &zoes]).await, [vec![], vec![], vec![NEW]]);
    assert_eq!(kita.app.rows("message").await, 2);
}

#[tokio::test]
async fn the_groups_staff_get_a_push_or_else_one_mail_an_hour_with_no_name_in_it() {
    let (kita, service) = (Kita::new().await, PushService::start().await);
    let [erikas, franks] = [&kita.erika, &kita.frank].map(|staff| staff.language("en").phone(GOOGLE));
    for tablet in [&erikas, &franks] {
        assert_eq!(tablet.set_message_bell(kita.id, true).await.data(), true);
    }
    let [child] = kita.more_hedgehogs(["Xaverine"]).await;
    kita.app.mails().await;
    kita.parent.write(&child.card, "Grandmother comes").await.data();

    service.dispatcher(&kita.app).run_once().await.unwrap();
    kita.app.mail_teams().await;
    let (pushes, mails) = (service.pushes(), kita.app.mails().await);
    let (push, page) = (&erikas.read(&pushes)[0], format!("/admin/kitas/{}/messages", kita.id));
    assert_eq!(
        (pushes.len(), text(&push["body"]), path_of(&push["url"])),
        (1, "A family has written.".into(), page.clone())
    );
    assert_eq!(Vec::from_iter(mails.iter().map(|mail| &*mail.to)), [&*kita.admin.email, &*kita.owner.email]);
    assert_eq!((&*mails[0].subject, mails[0].link().path()), ("Kita Sonnenschein: 1 neue Nachricht", &*page));
    for secret in ["Xaverine", "Grandmother", &child.id] {
        assert_lacks(&format!("{push} {mails:?}"), secret);
    }

    kita.parent.write(&child.card, "At three").await.data();
    assert_eq!(kita.mailed().await, NOTHING);
    kita.app.clock.advance(HOUR);
    assert_eq!(kita.mailed().await, ["adam", "olga"]);
}

#[tokio::test]
async fn no_mail_tells_of_a_message_that_is_read_or_that_its_recipient_no_longer_sees() {
    let kita = Kita::new().await;
    let [ben, tom] = kita.more_hedgehogs(["Ben", "Tom"]).await;
    kita.app.mails().await;
    for child in [&kita.mia, &ben] {
        kita.parent.write(&child.card, "Hello").await.data();
    }
    kita.erika.read_as_team(&kita.mia, 1).await.data();
    kita.erika.remove_child(&ben).await.data();
    assert_eq!(kita.mailed().await, NOTHING);

    kita.parent.write(&tom.card, "Hello").await.data();
    kita.admin.move_children(&[&tom], &kita.foxes).await.data();
    assert_eq!(kita.mailed().await, ["adam", "olga"]);
}

#[tokio::test]
async fn a_staff_bell_ends_with_its_session_its_membership_and_its_subscription_and_then_mail_comes_again() {
    let (kita, service) = (Kita::new().await, PushService::start().await);
    let second_browser = kita.app.browser_of(kita.erika.id).await;
    let tablets = [&second_browser, &kita.erika.browser, &kita.admin.browser, &kita.owner.browser];
    let [signed_out, switched_off, removed, gone] = tablets.map(|browser| browser.phone(GOOGLE));
    for tablet in [&signed_out, &switched_off, &removed, &gone] {
        tablet.set_message_bell(kita.id, true).await.data();
        assert_eq!(tablet.managed(kita.id, "messageBell").await, true);
    }
    signed_out.mutate("signOut", json!({})).await.data();
    assert_eq!(switched_off.set_message_bell(kita.id, false).await.data(), false);
    kita.owner.mutate("removeMember { id }", json!({ "kitaId": kita.id, "memberId": kita.admin.id })).await.data();
    kita.app.mails().await;

    service.reply(GOOGLE, Reply::Status(410));
    kita.parent.write(&kita.mia.card, "Hello").await.data();
    let rung = kita.rung(&service, [&signed_out, &switched_off, &removed, &gone]).await;
    assert_eq!((rung.map(|pushes| pushes.len()), kita.app.rows("staff_bell").await), ([0, 0, 0, 1], 0));
    kita.parent.write(&kita.mia.card, "Hello again").await.data();
    assert_eq!(kita.mailed().await, ["erika", "olga"]);
}

#[tokio::test]
async fn a_staff_push_is_tried_again_and_then_sent_by_one_of_two_processes() {
    let (kita, service) = (Kita::new().await, PushService::start().await);
    let (tablet, other) = (kita.erika.phone(GOOGLE), kita.app.second_instance().await);
    tablet.set_message_bell(kita.id, true).await.data();
    kita.parent.write(&kita.mia.card, "Hello").await.data();
    let dispatchers = [service.dispatcher(&kita.app), service.dispatcher(&other)];
    for (status, expected) in [(503, 1), (201, 1), (201, 0)] {
        service.reply(GOOGLE, Reply::Status(status));
        for outcome in join_all(dispatchers.iter().map(|dispatcher| dispatcher.run_once())).await {
            outcome.unwrap();
        }
        assert_eq!(tablet.read(&service.pushes()).len(), expected);
        kita.app.clock.advance(MINUTE * 5);
    }
}
