//! Polls, "seen" and appointments.

use kibo::entity::response;
use sea_orm::{EntityTrait, IntoActiveModel};

use super::*;

fn votes(answer: &Answer) -> (Value, Vec<Value>) {
    (answer.data()["voters"].clone(), column(&answer.data()["options"], "votes"))
}

#[tokio::test]
async fn parallel_votes_are_counted_exactly() {
    let kita = Kita::new().await;
    let notice = kita.notice(json!({ "poll": poll(&["A", "B", "C"]), "askSeen": true })).await;
    let other_process = kita.app.second_instance().await;
    // Each of 12 browsers sends its answers twice at once, through both processes.
    join_all((0..24).map(async |number| {
        let (parent, browser) = (if number < 12 { kita.app.client() } else { other_process.client() }, number % 12);
        parent.vote(&kita.boards[number % 3], &notice, &key(browser), &[browser % 2]).await.data();
        parent.mark_seen(kita.board(), &notice, &key(browser)).await.data();
    }))
    .await;
    let shown = &kita.shown().await[0];
    assert_eq!([&shown["poll"]["voters"], &shown["seenCount"], &shown["version"]], [12, 12, 1]);
    assert_eq!(column(&shown["poll"]["options"], "votes"), [6, 6, 0]);
    assert_lacks(&kita.app.dump_all().await, &key(0));
}

#[tokio::test]
async fn a_vote_can_be_changed_and_taken_back_until_the_poll_closes() {
    let mut kita = Kita::new().await;
    let several = merged(poll(&["A", "B", "C"]), json!({ "multiple": true, "closesOn": "2027-03-02" }));
    let (notice, single) =
        (kita.notice(json!({ "poll": several })).await, kita.notice(json!({ "poll": poll(&["A", "B"]) })).await);
    let vote =
        async |kita: &Kita, positions: &[usize]| kita.parent.vote(kita.board(), &notice, &key(1), positions).await;
    assert_eq!(votes(&vote(&kita, &[0, 2, 0]).await), (json!(1), vec![json!(1), json!(0), json!(1)]));
    assert_eq!(votes(&vote(&kita, &[]).await).0, 0);
    assert_eq!(kita.parent.vote(kita.board(), &single, &key(1), &[0, 1]).await.invalid_field(), Some("optionIds"));
    let mixed = merged(single.clone(), json!({ "id": notice["id"] }));
    assert_eq!(kita.parent.vote(kita.board(), &mixed, &key(1), &[0]).await.invalid_field(), Some("optionIds"));

    kita.skip_days(1).await;
    assert_eq!(votes(&vote(&kita, &[1]).await).1, [0, 1, 0]);
    kita.skip_days(1).await;
    let late = vote(&kita, &[0]).await;
    assert_eq!([late.code(), late.message()], ["CONFLICT", "Diese Umfrage ist beendet."]);
    let shown = kita.shown().await;
    let closed = shown.as_array().unwrap().iter().find(|each| each["poll"]["closed"] == true).unwrap();
    assert_eq!(column(&closed["poll"]["options"], "votes"), [0, 1, 0]);
}

#[tokio::test]
async fn nothing_is_counted_where_the_notice_does_not_ask() {
    let kita = Kita::new().await;
    let notice = kita.notice(json!({})).await;
    assert_eq!(kita.parent.mark_seen(kita.board(), &notice, &key(1)).await.code(), "NOT_FOUND");
    assert_eq!(kita.parent.vote(kita.board(), &notice, &key(1), &[]).await.code(), "NOT_FOUND");
    assert_eq!(kita.shown().await[0]["seenCount"], Value::Null);
}

#[tokio::test]
async fn a_response_needs_the_link_a_token_of_its_kita_and_an_open_board() {
    let kita = Kita::new().await;
    let (notice, foreign) =
        (kita.notice(json!({ "poll": poll(&["A", "B"]), "askSeen": true })).await, kita.app.board().await);
    let good = kita.parent.response(kita.board(), &notice, &key(1)).await;
    let codes = async |change: Value| {
        let arguments = merged(good.clone(), change);
        let input = merged(arguments.clone(), json!({ "optionIds": [notice["poll"]["options"][0]["id"]] }));
        let (vote, seen) = (
            kita.parent.mutate("vote { voters }", json!({ "input": input })).await,
            kita.parent.mutate("markSeen", arguments).await,
        );
        assert_eq!(vote.code(), seen.code());
        vote.code().to_owned()
    };
    let foreign_token = kita.parent.ripe_token(&foreign).await;
    assert_eq!(codes(json!({ "formToken": null })).await, "BAD_REQUEST");
    assert_eq!(codes(json!({ "formToken": foreign_token })).await, "BAD_REQUEST");
    assert_eq!(codes(json!({ "key": "short" })).await, "BAD_REQUEST");
    assert_eq!(codes(json!({ "link": foreign.link, "formToken": foreign_token })).await, "NOT_FOUND");
    let trapped = merged(good.clone(), json!({ "optionIds": [], "trap": "x" }));
    assert_eq!(kita.parent.mutate("vote { voters }", json!({ "input": trapped })).await.code(), "BAD_REQUEST");
    kita.app.make_read_only().await;
    assert_eq!(codes(json!({})).await, "BOARD_READ_ONLY");
    kita.app.set_paused(kita.board(), true).await;
    assert_eq!(codes(json!({})).await, "KITA_PAUSED");
    assert_eq!(kita.app.rows("response").await, 0);
}

#[tokio::test]
async fn votes_seen_and_places_share_the_tab_budgets() {
    let kita = Kita::of(TestApp::with_only("tab:client-day=2").await).await;
    let notice = kita.notice(json!({ "poll": poll(&["A", "B"]), "askSeen": true, "tabs": tabs(&[("Cake", 5)]) })).await;
    kita.parent.vote(kita.board(), &notice, &key(1), &[0]).await.data();
    kita.parent.mark_seen(kita.board(), &notice, &key(1)).await.data();
    assert_eq!(kita.parent.take(kita.board(), &notice["tabs"][0]["id"]).await.code(), LIMITED);
    assert_eq!(kita.parent.vote(kita.board(), &notice, &key(2), &[0]).await.code(), LIMITED);
    kita.app.client().vote(kita.board(), &notice, &key(2), &[0]).await.data();
}

#[tokio::test]
async fn a_post_takes_1000_responses_and_the_team_clears_them() {
    let kita = Kita::new().await;
    let notice =
        kita.notice(json!({ "poll": poll(&["A", "B"]), "askSeen": true, "tabs": tabs(&[("Cake", 500)]) })).await;
    let (board, tab) = (kita.board(), &notice["tabs"][0]["id"]);
    let row = |number: u32| {
        let (note_id, key_hash) = (text(&notice["id"]).parse().unwrap(), number.to_be_bytes().into());
        response::Model { note_id, key_hash, choice: response::SEEN }.into_active_model()
    };
    response::Entity::insert_many((0..998).map(row)).exec_without_returning(kita.app.db.unsynced()).await.unwrap();
    kita.parent.vote(board, &notice, &key(1), &[0]).await.data();
    kita.parent.take(board, tab).await.data();
    for refusal in [
        kita.parent.take(board, tab).await,
        kita.parent.vote(board, &notice, &key(2), &[0]).await,
        kita.parent.mark_seen(board, &notice, &key(2)).await,
    ] {
        assert_eq!(refusal.code(), "LIMIT_REACHED");
    }
    kita.parent.vote(board, &notice, &key(1), &[1]).await.data();

    kita.staff.mutate("clearResponses { id }", json!({ "id": notice["id"] })).await.data();
    assert_eq!(kita.shown().await, json!([notice]));
    assert_eq!([kita.app.rows("place").await, kita.app.rows("response").await], [0, 0]);
    kita.parent.take(board, tab).await.data();
}

#[tokio::test]
async fn picking_another_appointment_swaps_unless_that_one_is_full() {
    let kita = Kita::new().await;
    let slot = |time, end| json!({ "label": time, "places": 1, "event": { "date": "2027-03-10", "time": time, "endTime": end } });
    let slots = [
        slot("14:00", "14:20"),
        slot("14:20", "14:40"),
        slot("14:40", "15:00"),
        json!({ "label": "Cake", "places": 1 }),
    ];
    let notice = kita.notice(json!({ "tabs": slots })).await;
    let take = async |position: usize, name: &str| {
        kita.parent.take_with(kita.board(), &notice["tabs"][position]["id"], json!({ "key": key(name) })).await
    };
    let free = async || column(&kita.shown().await[0]["tabs"], "free");
    take(0, "Jo").await.data();
    take(2, "Kim").await.data();
    for _lost_answer in 0..2 {
        take(1, "Jo").await.data();
        assert_eq!(free().await, [1, 0, 0, 1]);
    }
    assert_eq!(take(2, "Jo").await.code(), "LIMIT_REACHED");
    assert_eq!(take(3, "Jo").await.invalid_field(), Some("key"));
    assert_eq!(free().await, [1, 0, 0, 1]);

    let file =
        kita.parent.get(&format!("/calendar/{}/{}.ics", kita.board().link, text(&notice["tabs"][1]["id"]))).await;
    assert!(file.body.contains("DTSTART:20270310T132000Z\r\nDTEND:20270310T134000Z"), "{}", file.body);

    let asked = json!({ "link": kita.board().link, "ids": [notice["id"]] });
    let ends = column(
        &kita.parent.ask("notesByIds { tabs { bookableUntil } }", asked).await.data()[0]["tabs"],
        "bookableUntil",
    );
    assert!(text(&ends[0]).starts_with("2027-03-10T13:00:00") && ends[3].is_null(), "{ends:?}");
    kita.app.clock.set("2027-03-10T13:00:00Z".parse().unwrap());
    assert_eq!(take(0, "Jo").await.message(), "Dieser Termin ist schon vorbei.");
    assert_eq!(free().await, [1, 0, 0, 1]);
}

#[tokio::test]
async fn own_responses_are_those_of_the_links_kita_and_of_100_keys_at_most() {
    let kita = Kita::new().await;
    let notice = kita.notice(json!({ "askSeen": true })).await;
    kita.parent.mark_seen(kita.board(), &notice, &key(1)).await.data();
    for (board, ids) in [(kita.board(), json!([notice["id"]])), (&kita.app.board().await, json!([]))] {
        assert_eq!(kita.parent.own_responses(board, &[key(1)]).await.data()["seenIds"], ids);
    }
    assert_eq!(kita.parent.own_responses(kita.board(), &vec![key(1); 101]).await.invalid_field(), Some("keys"));
    kita.app.renew_link(kita.board()).await;
    assert_eq!(kita.parent.own_responses(kita.board(), &[key(1)]).await.code(), "NOT_FOUND");
}
