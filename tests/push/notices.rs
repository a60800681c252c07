//! Pushes about the team's notices.

use kibo::posts::publish::Announcement;

use super::*;

impl Scene {
    pub(super) async fn notice(&self, notice: Value) -> Value {
        self.staff.create_notice(self.board.kita_id, notice).await.data()
    }

    pub(super) async fn another_board(&self, name: &str) -> Board {
        let made = self.staff.mutate("createBoard { id }", json!({ "kitaId": self.board.kita_id, "name": name })).await;
        Board { id: text(&made.data()["id"]).parse().unwrap(), ..self.board.clone() }
    }
}

#[tokio::test]
async fn a_notice_for_three_boards_rings_a_browser_once() {
    let scene = Scene::new().await;
    let boards = [scene.board.clone(), scene.another_board("Two").await, scene.another_board("Three").await];
    let (everywhere, on_one, outside) = (scene.app.phone(), scene.app.phone(), scene.app.phone());
    for board in &boards {
        everywhere.subscribe(board).await.data();
    }
    on_one.subscribe(&boards[2]).await.data();
    outside.subscribe(&scene.another_board("Four").await).await.data();

    for (placement, body) in [("NEWS", "Party"), ("URGENT", "Dringend · Party")] {
        scene.notice(json!({ "title": "Party", "placement": placement, "boardIds": boards.each_ref().map(|board| board.id) })).await;
        assert_one_each(&[everywhere.clone(), on_one.clone()], &scene.after(GATHERING).await, body);
    }
    scene.notice(json!({ "title": "All" })).await;
    assert_one_each(&[everywhere, on_one, outside], &scene.after(GATHERING).await, "All");
}

#[tokio::test]
async fn an_urgent_notice_goes_at_once_under_a_budget_of_its_own() {
    let scene = Scene::of(TestApp::with_only("push:board-hour=1,push:urgent-hour").await).await;
    let phone = scene.subscriber().await;
    assert_eq!(scene.announce().await.len(), 1);
    assert!(scene.announce().await.is_empty());
    let urgent = json!({ "title": "We close at 14:00", "placement": "URGENT" });
    for _ in 0..6 {
        scene.notice(urgent.clone()).await;
        assert_eq!(shown(&phone, &scene.after(TimeDelta::zero()).await), ["Dringend · We close at 14:00"]);
    }
    scene.notice(urgent).await;
    assert!(scene.after(GATHERING).await.is_empty());
    assert!(shown(&phone, &scene.after(HOUR).await).contains(&"Dringend · We close at 14:00".to_owned()));
}

#[tokio::test]
async fn an_urgent_closure_says_that_it_is_urgent_and_for_which_day() {
    let scene = Scene::new().await;
    let phone = scene.subscriber().await;
    let closure =
        json!({ "placement": "URGENT", "readyMade": { "kind": "CLOSED" }, "event": { "date": "2027-03-02" } });
    scene.notice(closure).await;
    assert_eq!(shown(&phone, &scene.after(SECOND).await), ["Dringend · Di\u{A0}02.03.2027 · Kita geschlossen"]);

    let (event, repeat) = (json!({ "date": "2027-03-02" }), json!({ "everyWeeks": 1, "until": "2027-03-16" }));
    scene.notice(json!({ "title": "Forest", "placement": "URGENT", "event": event, "repeat": repeat })).await;
    assert_eq!(shown(&phone, &scene.after(SECOND).await), ["Dringend · Di\u{A0}09.03.2027 · Forest"]);
}

#[tokio::test]
async fn a_kitas_notes_share_one_topic_and_nothing_of_the_teams_has_any() {
    let scene = Scene::new().await;
    let phone = scene.subscriber().await;
    for name in ["Two", "Three", "Four", "Five"] {
        let board = scene.another_board(name).await;
        phone.subscribe(&board).await.data();
        scene.app.client().pin_any(&board).await.data();
    }
    let of_notes = scene.announce().await;
    assert_eq!(of_notes.len(), 5);
    assert!(of_notes.iter().all(|push| push.headers["topic"] == of_notes[0].headers["topic"]));

    for placement in ["NEWS", "URGENT"] {
        scene.notice(json!({ "title": "Party", "placement": placement })).await;
        assert!(!scene.after(GATHERING).await[0].headers.contains_key("topic"), "{placement}");
    }
}

#[tokio::test]
async fn a_calendar_entry_and_an_edit_ring_only_if_asked_to() {
    let scene = Scene::new().await;
    let phone = scene.subscriber().await;
    let entry = json!({ "title": "Closed", "placement": "CALENDAR", "event": { "date": "2027-08-01" } });
    let edited = scene.staff.edit_notice(&scene.notice(entry.clone()).await, entry.clone()).await.data();
    assert!(scene.after(GATHERING).await.is_empty());

    for expected in [&["Closed"][..], &[]] {
        let arguments = json!({ "id": edited["id"], "version": 2, "notice": entry, "announce": true });
        scene.staff.mutate("editNotice { id }", arguments).await.data();
        assert_eq!(shown(&phone, &scene.after(GATHERING).await), expected, "the second is a retry");
    }
    scene.staff.create_notice_with(scene.board.kita_id, entry, json!({ "announce": true })).await.data();
    assert_eq!(shown(&phone, &scene.after(GATHERING).await), ["Closed"]);
}

#[tokio::test]
async fn a_scheduled_notice_is_pushed_once_across_a_restart_and_two_processes() {
    let scene = Scene::new().await;
    let phone = scene.subscriber().await;
    let draft = |title| json!({ "title": title, "publishAt": START + HOUR });
    scene.staff.edit_notice(&scene.notice(draft("Suprise")).await, draft("Surprise")).await.data();
    let withdrawn = scene.notice(draft("Withdrawn")).await;
    scene.staff.mutate("removeNotice", json!({ "id": withdrawn["id"] })).await.data();
    scene.pin("Bike").await;
    scene.app.run_jobs::<Announcement>().await;
    assert_eq!(shown(&phone, &scene.after(HOUR - SECOND).await), ["Bike"]);

    let scene = scene.restart().await;
    let other = scene.app.second_instance().await;
    scene.app.clock.advance(SECOND);
    for expected in [&["Surprise"][..], &[]] {
        tokio::join!(scene.app.run_jobs::<Announcement>(), other.run_jobs::<Announcement>());
        assert_eq!(scene.app.rows("push_pending").await, expected.len());
        assert_eq!(shown(&phone, &scene.after(GATHERING).await), expected);
    }
}

#[tokio::test]
async fn a_scheduled_urgent_notice_is_silent_until_its_time_and_then_goes_at_once() {
    let scene = Scene::new().await;
    let phone = scene.subscriber().await;
    scene.notice(json!({ "title": "Strike", "placement": "URGENT", "publishAt": START + HOUR })).await;
    for (time, expected) in [(HOUR - SECOND, &[][..]), (SECOND, &["Dringend · Strike"]), (HOUR, &[])] {
        scene.app.clock.advance(time);
        scene.app.run_jobs::<Announcement>().await;
        assert_eq!(shown(&phone, &scene.after(TimeDelta::zero()).await), expected);
    }
}

#[tokio::test]
async fn a_reply_rings_its_notes_author_alone_even_on_another_board_and_says_nothing_of_itself() {
    let scene = Scene::new().await;
    let (author, market, parent) = (scene.subscriber().await, scene.another_board("Market").await, scene.app.client());
    scene.subscriber().await;
    let note = parent
        .listed(&market, json!({ "title": "Bike", "takesReplies": true, "pushEndpoint": author.endpoint }))
        .await
        .note;
    parent.reply(&market, &note, json!({ "key": key(1) })).await.data();
    assert_one_each(&[author], &scene.after(SECOND).await, "Neue Antwort auf deinen Zettel: Bike");
    parent.reply(&market, &note, json!({ "key": key(1) })).await.data();
    assert!(scene.after(GATHERING).await.is_empty());
}

#[tokio::test]
async fn a_later_bell_rings_for_a_reply_on_another_board_unless_that_has_no_notifications() {
    let scene = Scene::new().await;
    let (author, market, parent) = (scene.subscriber().await, scene.another_board("Market").await, scene.app.client());
    let note = parent.listed(&market, json!({ "title": "Bike", "takesReplies": true })).await.note;
    let own = json!([{ "noteId": note.id, "authorKey": note.author_key }]);
    let claim = merged(scene.board.address(), json!({ "subscription": author.subscription(), "ownNotes": own }));
    author.mutate("pushSubscribe { unseen }", claim).await.data();
    parent.reply(&market, &note, json!({})).await.data();
    assert_one_each(&[author], &scene.after(SECOND).await, "Neue Antwort auf deinen Zettel: Bike");

    scene.app.execute("UPDATE board SET notifications = false WHERE name = 'Market'").await;
    parent.reply(&market, &note, json!({})).await.data();
    assert_eq!(scene.app.rows("push_pending").await, 0);
}

#[tokio::test]
async fn a_removed_notice_rings_no_bell_nor_does_restoring_it() {
    let scene = Scene::new().await;
    scene.subscriber().await;
    let id = json!({ "id": scene.notice(json!({ "title": "Oops" })).await["id"] });
    for field in ["removeNotice", "restoreNotice { id }"] {
        scene.staff.mutate(field, id.clone()).await.data();
        assert!(scene.after(GATHERING).await.is_empty());
    }
}

#[tokio::test]
async fn a_deleted_kita_rings_no_bell_until_it_is_restored() {
    use kibo::auth::operator::Operator;
    use kibo::deletion::kita;

    let scene = Scene::new().await;
    let (phone, app) = (scene.subscriber().await, &scene.app);
    scene.pin("Waits").await;
    scene.notice(json!({ "title": "Scheduled", "publishAt": app.now() + MINUTE })).await;
    kita::delete_as_operator(app, Operator::ON_THE_SERVER, scene.board.kita_id).await.unwrap();
    assert!(scene.after(GATHERING).await.is_empty());
    app.run_jobs::<Announcement>().await;
    assert_eq!(app.rows("push_pending").await, 0);

    kita::restore_as_operator(app, Operator::ON_THE_SERVER, scene.board.kita_id).await.unwrap();
    app.run_jobs::<Announcement>().await;
    assert_eq!(shown(&phone, &scene.after(GATHERING).await), ["Scheduled"]);
}
