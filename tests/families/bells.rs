//! Bells on their way from last year's link to this year's.

use super::*;

/// Lets a batch gather, and returns what that process then sends.
async fn sent(app: &TestApp, service: &PushService) -> Vec<Push> {
    app.clock.advance(MINUTE * 2);
    service.dispatcher(app).run_once().await.unwrap();
    service.pushes()
}

async fn subscriber(kita: &Kita) -> Phone {
    let phone = kita.app.phone();
    phone.subscribe(&kita.board).await.data();
    phone
}

/// The link in each push to the phone.
fn links(phone: &Phone, pushes: &[Push]) -> Vec<String> {
    phone.read(pushes).iter().map(|payload| text(&payload["url"]).rsplit('/').nth(1).unwrap().to_owned()).collect()
}

#[tokio::test]
async fn a_bell_moves_with_its_browser_and_the_others_end_on_the_day() {
    let (kita, service) = (Kita::new().await, PushService::start().await);
    let (old, other) = (&kita.board, kita.app.second_instance().await);
    let [syncing, subscribing, leaving, late] = [(); 4].map(|()| kita.app.phone());
    for phone in [&syncing, &subscribing, &leaving, &late] {
        phone.subscribe(old).await.data();
    }
    let new = &kita.new_year("2027-03-01").await;
    let on = json!([old.id]);
    assert_eq!(syncing.sync(new).await.data()["boardIds"], on);
    assert_eq!(subscribing.subscribe(new).await.data()["boardIds"], on);
    // An old icon on the home screen shows the bell as it is, and doesn't take it back.
    assert_eq!(syncing.sync(old).await.data()["boardIds"], on);
    assert_eq!(subscribing.subscribe(old).await.data()["boardIds"], on);

    for board in [old, new] {
        kita.app.client().pin_any(board).await.data();
        let pushes = sent(&kita.app, &service).await;
        for (phone, board) in [(&syncing, new), (&subscribing, new), (&leaving, old)] {
            assert_eq!(links(phone, &pushes), [&*board.link]);
        }
        assert_lacks(&json!(leaving.read(&pushes)).to_string(), &new.link);
    }

    kita.set_clock(-MINUTE);
    kita.app.client().pin_any(old).await.data();
    let pushes = sent(&other, &service).await;
    assert_eq!([&syncing, &subscribing, &leaving, &late].map(|phone| phone.read(&pushes).len()), [1, 1, 0, 0]);
    assert_eq!(late.sync(new).await.data(), json!({ "boardIds": [], "unseen": 0, "remaining": false }));
    assert_eq!(late.subscribe(new).await.data()["boardIds"], on);
}

#[tokio::test]
async fn what_waits_to_be_sent_ends_with_the_old_link_but_not_for_those_who_have_moved() {
    for is_retry in [false, true] {
        let (kita, service) = (Kita::new().await, PushService::start().await);
        let (moving, leaving) = (subscriber(&kita).await, subscriber(&kita).await);
        let new = kita.new_year("2027-03-01").await;
        kita.set_clock(-MINUTE * 3);
        kita.app.client().pin_any(&new).await.data();
        if is_retry {
            service.reply(GOOGLE, Reply::Status(503));
            assert_eq!(sent(&kita.app, &service).await.len(), 2);
            service.reply(GOOGLE, Reply::Status(201));
        } else {
            kita.app.clock.advance(MINUTE * 2);
            kibo::push::batches::close_due(&kita.app).await.unwrap();
        }
        moving.sync(&new).await.data();
        kita.set_clock(MINUTE * 10);
        let pushes = sent(&kita.app, &service).await;
        assert_eq!((links(&moving, &pushes), links(&leaving, &pushes)), (vec![new.link], vec![]));
    }
}

#[tokio::test]
async fn what_has_gathered_under_the_old_link_reaches_a_bell_that_moves() {
    let (kita, service) = (Kita::new().await, PushService::start().await);
    let (old, author, parent) = (&kita.board, subscriber(&kita).await, kita.app.client());
    let own = json!({ "title": "Laufrad", "pushEndpoint": author.endpoint, "tabs": tabs(&[("Abholen", 1)]) });
    let Listed { tab_ids, .. } = author.listed(old, own).await;
    parent.pinned(old, "Before").await;
    let new = kita.new_year("2027-03-10").await;
    parent.pinned(old, "After").await;
    parent.take(old, &tab_ids[0]).await.data();
    author.sync(&new).await.data();
    kita.move_end(None).await.data();

    let mut bodies: Vec<_> =
        author.read(&sent(&kita.app, &service).await).iter().map(|push| text(&push["body"])).collect();
    bodies.sort();
    assert!(matches!(&bodies[..], [notes, tab] if notes == "2 neue Zettel" && tab.ends_with("Laufrad")), "{bodies:?}");
}
