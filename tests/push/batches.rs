//! Who hears of what, and when.

use sea_orm::ConnectionTrait;

use super::*;

#[tokio::test]
async fn notes_are_gathered_for_two_minutes_from_the_first_and_go_as_one_push() {
    let scene = Scene::new().await;
    let (phone, elsewhere) = (scene.subscriber().await, scene.app.phone());
    elsewhere.subscribe(&scene.app.board().await).await.data();
    scene.pin("Bike").await;
    assert!(scene.after(GATHERING - SECOND).await.is_empty());
    scene.pin("Boots").await;
    assert_one_each(&[phone], &scene.after(SECOND).await, "2 neue Zettel");
    assert!(scene.after(HOUR).await.is_empty());
}

#[tokio::test]
async fn a_push_tells_of_the_notes_as_they_hang_when_it_goes() {
    let scene = Scene::new().await;
    let (phone, author) = (scene.subscriber().await, scene.app.client());
    scene.app.clock.advance(HOUR * 23 - MINUTE);
    author.pin_with(&scene.board, json!({ "expiresOn": "2027-03-01" })).await.data();
    author.remove(&scene.pin("Removed").await).await.data();
    let note = scene.pin("Bkie").await;
    author.edit(&note, json!({ "title": "Bike" })).await.data();
    assert_eq!(shown(&phone, &scene.after(GATHERING).await), ["Bike"]);

    author.edit(&note, json!({ "title": "Red bike" })).await.data();
    assert_eq!(author.pin(&scene.board, "Red bike").await.code(), "DUPLICATE_NOTE");
    assert!(scene.after(GATHERING).await.is_empty(), "an edit and a refusal are no news");
}

#[tokio::test]
async fn nobody_hears_of_their_own_note() {
    let scene = Scene::new().await;
    let phones = [scene.subscriber().await, scene.subscriber().await, scene.subscriber().await];
    let pin = async |title: &str, endpoint: &str| {
        scene.app.client().pin_with(&scene.board, json!({ "title": title, "pushEndpoint": endpoint })).await.data()
    };
    let heard = async || {
        let pushes = scene.after(GATHERING).await;
        phones.each_ref().map(|phone| shown(phone, &pushes).concat())
    };
    pin("Bike", &phones[0].endpoint).await;
    pin("Boots", &phones[1].endpoint).await;
    assert_eq!(heard().await, ["Boots", "Bike", "2 neue Zettel"]);
    pin("Hat", &phones[0].endpoint).await;
    scene.app.rotate_key().await;
    assert_eq!(heard().await, ["", "Hat", "Hat"]);
    pin("Scarf", "no endpoint").await;
    assert_eq!(heard().await, ["Scarf"; 3]);

    assert_lacks(&scene.app.dump("note").await, &phones[0].endpoint);
    assert_eq!(scene.app.rows("(SELECT DISTINCT author_endpoint FROM note) AS marks").await, 4, "nothing links them");
}

#[tokio::test]
async fn a_board_pushes_six_times_an_hour_and_a_refused_batch_stays_open_until_the_next() {
    let scene = Scene::new().await;
    let (phone, other) = (scene.subscriber().await, scene.app.board().await);
    scene.app.client().remove(&scene.pin("Costs nothing").await).await.data();
    assert!(scene.after(GATHERING).await.is_empty());
    for number in 1..=8 {
        assert_eq!(scene.announce().await.len(), usize::from(number <= 6), "note {number}");
    }
    phone.subscribe(&other).await.data();
    phone.pinned(&other, "Elsewhere").await;
    assert_eq!(shown(&phone, &scene.after(GATHERING).await), ["Elsewhere"]);
    assert_eq!(scene.app.counted("push:throttled"), 2);

    scene.app.clock.set(START + HOUR - SECOND);
    assert!(scene.after(TimeDelta::zero()).await.is_empty());
    assert_eq!(shown(&phone, &scene.after(SECOND * 2).await), ["2 neue Zettel"]);
}

#[tokio::test]
async fn nothing_is_sent_and_nothing_lost_while_the_database_fails() {
    let scene = Scene::new().await;
    let phone = scene.subscriber().await;
    scene.pin("Bike").await;
    scene.app.clock.advance(GATHERING);
    let fails_without = async |table: &str| {
        scene.app.execute(&format!("ALTER TABLE {table} RENAME TO away")).await;
        assert!(scene.dispatcher.run_once().await.is_err() && scene.service.pushes().is_empty());
        scene.app.execute(&format!("ALTER TABLE away RENAME TO {table}")).await;
    };
    fails_without("spam_counter").await;
    assert_eq!(scene.app.counted("push:unavailable"), 1);
    kibo::push::batches::close_due(&scene.app).await.unwrap();
    fails_without("note").await;
    assert_eq!(shown(&phone, &scene.after(SECOND).await), ["Bike"]);
}

/// Pins "Bike" in the scene's Kita and then "Boots" in another, each with a subscriber, and lets both fall due.
async fn due_in_two_kitas(scene: &Scene) -> [Phone; 2] {
    let (phones, other) = ([scene.subscriber().await, scene.app.phone()], scene.app.board().await);
    phones[1].subscribe(&other).await.data();
    scene.pin("Bike").await;
    scene.app.clock.advance(SECOND);
    scene.app.client().pinned(&other, "Boots").await;
    scene.app.clock.advance(GATHERING);
    phones
}

#[tokio::test]
async fn a_batch_that_fails_stops_no_other_kitas_push() {
    let scene = Scene::new().await;
    let [_, other] = due_in_two_kitas(&scene).await;
    scene.app.execute("UPDATE note SET category = 'unreadable' WHERE title = 'Bike'").await;
    assert!(scene.dispatcher.run_once().await.is_err());
    assert_one_each(&[other], &scene.service.pushes(), "Boots");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn rows_that_a_frozen_process_has_locked_delay_only_their_own_push() {
    for table in ["kita", "push_message"] {
        let scene = Scene::new().await;
        let [own, other] = due_in_two_kitas(&scene).await;
        let row = if table == "kita" {
            format!("id = '{}'", scene.board.kita_id)
        } else {
            kibo::push::batches::close_due(&scene.app).await.unwrap();
            "body = 'Bike'".to_owned()
        };
        let frozen = scene.app.begin().await.unwrap();
        frozen.db.execute_unprepared(&format!("SELECT FROM {table} WHERE {row} FOR UPDATE")).await.unwrap();

        assert_one_each(&[other], &scene.after(SECOND).await, "Boots");
        frozen.commit().await.unwrap();
        assert_one_each(&[own], &scene.after(SECOND).await, "Bike");
    }
}

#[tokio::test]
async fn a_switch_off_a_deletion_and_a_new_link_end_the_bells_before_what_is_pending_is_sent() {
    for end in End::ALL {
        let scene = Scene::new().await;
        scene.subscriber().await;
        scene.pin("Bike").await;
        end.bring_about(&scene.staff, &scene.board).await;
        // Under a new link it waits on, for the bells of card holders.
        let pending = usize::from(matches!(end, End::NewLink));
        assert_eq!([scene.bells().await, scene.app.rows("push_pending").await], [0, pending], "{end:?}");
        assert!(scene.after(GATHERING).await.is_empty(), "{end:?}");
    }
}

#[tokio::test]
async fn a_notice_from_while_notifications_were_off_is_never_pushed() {
    let scene = Scene::new().await;
    set_notifications(&scene.staff, &scene.board, false).await;
    scene.staff.post_notice(&scene.board, json!({ "title": "Quiet" })).await.data();
    set_notifications(&scene.staff, &scene.board, true).await;
    scene.subscriber().await;
    assert!(scene.after(GATHERING).await.is_empty());
}

#[tokio::test]
async fn a_taken_tab_rings_only_the_authors_bell_at_once_four_times_an_hour_per_note() {
    let scene = Scene::new().await;
    let (board, author, taker) = (&scene.board, scene.subscriber().await, scene.subscriber().await);
    let list = |title| json!({ "title": title, "tabs": tabs(&[("Me", 9)]), "pushEndpoint": author.endpoint });
    let (cake, salad) = (author.listed(board, list("Cake")).await, author.listed(board, list("Salad")).await);
    scene.after(GATHERING).await;
    let take = async |list: &Listed| {
        taker.take_with(board, &list.tab_ids[0], json!({ "name": "Hidden", "message": "Hidden" })).await.data();
        scene.after(SECOND).await
    };
    let author = [author];
    for _ in 0..4 {
        let pushes = take(&cake).await;
        assert_one_each(&author, &pushes, "Neue Antwort auf deinen Zettel: Cake");
        assert_lacks(&author[0].read(&pushes)[0].to_string(), "Hidden");
    }
    assert!(take(&cake).await.is_empty() && take(&cake).await.is_empty());
    assert_one_each(&author, &take(&salad).await, "Neue Antwort auf deinen Zettel: Salad");
    for _ in 0..5 {
        assert_eq!(scene.announce().await.len(), 2, "the board's own budget is untouched");
    }
    assert_one_each(&author, &scene.after(HOUR).await, "Neue Antwort auf deinen Zettel: Cake");
}

#[tokio::test]
async fn a_bell_that_is_switched_on_later_rings_for_the_tabs_of_notes_whose_key_it_shows() {
    let scene = Scene::new().await;
    let (board, author, stranger) = (&scene.board, scene.subscriber().await, scene.subscriber().await);
    let Listed { note, tab_ids } = author.listed(board, json!({ "title": "Cake", "tabs": tabs(&[("Me", 1)]) })).await;
    scene.after(GATHERING).await;
    let claim = async |phone: &Phone, key: &str, times| {
        let own = vec![json!({ "noteId": note.id, "authorKey": key }); times];
        let arguments = merged(board.address(), json!({ "subscription": phone.subscription(), "ownNotes": own }));
        phone.mutate("pushSubscribe { unseen }", arguments).await
    };
    assert_eq!(claim(&author, &note.author_key, 21).await.invalid_field(), Some("ownNotes"));
    claim(&author, &note.author_key, 20).await.data();
    claim(&stranger, "guessed", 1).await.data();

    stranger.take(board, &tab_ids[0]).await.data();
    assert_one_each(&[author], &scene.after(SECOND).await, "Neue Antwort auf deinen Zettel: Cake");
}
