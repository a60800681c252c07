//! Where a notice shows, and how many a Kita holds.

use super::*;

async fn titles_on(kita: &Kita, board: &Board) -> Vec<Value> {
    column(&kita.parent.notices(board).await.data(), "title")
}

#[tokio::test]
async fn a_notice_for_the_kita_is_one_thing_on_every_board_even_a_later_one() {
    let kita = Kita::new().await;
    let notice = kita.notice(json!({ "tabs": tabs(&[("Cake", 2)]) })).await;
    assert_eq!(
        [&notice["boardIds"], &notice["placement"], &notice["version"]],
        [&Value::Null, &json!("NEWS"), &json!(1)]
    );
    let made = kita.staff.mutate("createBoard { id }", json!({ "kitaId": kita.board().kita_id, "name": "New" })).await;
    let later = Board { id: text(&made.data()["id"]).parse().unwrap(), ..kita.board().clone() };

    let tab = &notice["tabs"][0]["id"];
    for (board, code) in [(&later, OK), (&kita.boards[1], OK), (&kita.boards[2], "LIMIT_REACHED")] {
        assert_eq!(column(&kita.parent.notices(board).await.data(), "id"), [notice["id"].clone()]);
        assert_eq!(kita.parent.take(board, tab).await.code(), code);
    }
    assert!(titles_on(&kita, &kita.app.board().await).await.is_empty());
    assert_eq!(kita.staff.managed(later.kita_id, "notices { id }").await, json!([{ "id": notice["id"] }]));
}

#[tokio::test]
async fn either_way_of_removing_takes_it_from_all_boards() {
    let kita = Kita::new().await;
    let (first, second) = (kita.notice(json!({})).await, kita.notice(json!({})).await);
    kita.staff.mutate("removeNotice", json!({ "id": first["id"] })).await.data();
    assert_eq!(kita.staff.mutate("removeNotice", json!({ "id": first["id"] })).await.code(), "NOT_FOUND");
    let released = json!({ "boardId": kita.boards[1].id, "noteIds": [second["id"]] });
    assert_eq!(kita.staff.mutate("removeNotes", released).await.data(), 1);
    assert_eq!(kita.shown().await, json!([]));

    let note = kita.parent.pinned(kita.board(), "A parent's").await;
    assert_eq!(kita.staff.mutate("removeNotice", json!({ "id": note.id })).await.code(), "NOT_FOUND");
}

#[tokio::test]
async fn deleting_a_board_narrows_the_audience_and_the_last_one_takes_the_notice_along() {
    let kita = Kita::new().await;
    let [first, second, third] = &kita.boards;
    let notice =
        kita.notice(json!({ "boardIds": [first.id, second.id, first.id], "tabs": tabs(&[("Cake", 2)]) })).await;
    assert_eq!(kita.parent.take(third, &notice["tabs"][0]["id"]).await.code(), "NOT_FOUND");
    kita.staff.mutate("deleteBoard", json!({ "boardId": first.id })).await.data();
    assert_eq!(kita.shown().await[0]["boardIds"], json!([second.id]));
    assert!(titles_on(&kita, third).await.is_empty());
    kita.staff.mutate("deleteBoard", json!({ "boardId": second.id })).await.data();
    assert_eq!(kita.shown().await, json!([]));
}

#[tokio::test]
async fn no_board_another_kitas_board_and_a_paused_kita_are_refused() {
    let kita = Kita::new().await;
    for board_ids in [json!([]), json!([kita.board().id, kita.app.board().await.id])] {
        assert_eq!(kita.try_notice(json!({ "boardIds": board_ids })).await.invalid_field(), Some("boardIds"));
    }
    kita.app.set_paused(kita.board(), true).await;
    assert_eq!(kita.try_notice(json!({})).await.code(), "KITA_PAUSED");
    assert_eq!(kita.app.rows("note").await, 0);
}

#[tokio::test]
async fn a_kita_holds_300_and_20_urgent_ones_beside_them() {
    let kita = Kita::new().await;
    let (ordinary, urgent) = (json!({ "boardIds": [kita.board().id] }), json!({ "placement": "URGENT" }));
    for (notice, limit) in [(ordinary, 300), (urgent, 20)] {
        kita.fill_with(notice.clone(), limit - 1).await;
        kita.notice(notice.clone()).await;
        let refusal = kita.try_notice(notice).await;
        assert_eq!(refusal.code(), "LIMIT_REACHED");
        assert!(refusal.message().contains(&limit.to_string()));
    }
    let shown = kita.shown().await;
    assert_eq!(shown.as_array().unwrap().len(), 320);
    let news = shown.as_array().unwrap().iter().find(|notice| notice["placement"] == "NEWS").unwrap();
    assert_eq!(
        kita.staff.edit_notice(news, json!({ "title": "Now", "placement": "URGENT" })).await.code(),
        "LIMIT_REACHED"
    );
    kita.staff.edit_notice(news, json!({ "title": "Corrected" })).await.data();
}

#[tokio::test]
async fn all_notices_together_fit_into_one_answer() {
    let kita = Kita::new().await;
    let long = json!({ "text": "👨‍👩‍👧‍👦".repeat(2000) });
    let mut stored = 60;
    kita.fill_with(long.clone(), stored).await;
    while kita.try_notice(long.clone()).await.code() == OK {
        stored += 1;
    }
    assert_eq!(stored, 62);
    assert!(kita.try_notice(long).await.message().contains("3 MiB"));
    assert_eq!(kita.shown().await.as_array().unwrap().len(), stored);
}

#[tokio::test]
async fn the_same_retry_key_makes_one_notice() {
    let kita = Kita::new().await;
    let create = || {
        kita.staff.create_notice_with(kita.board().kita_id, json!({ "title": "Once" }), json!({ "retryKey": key(1) }))
    };
    let answers = join_all([create(), create(), create()]).await;
    assert!(answers.iter().all(|answer| answer.data() == answers[0].data()));
    assert_eq!(kita.app.rows("note").await, 1);
}

#[tokio::test]
async fn the_export_has_a_notice_on_each_of_its_boards_with_its_responses() {
    let kita = Kita::new().await;
    let event = json!({ "date": "2027-03-05", "time": "14:00", "lastDay": "2027-03-06", "endTime": "12:00" });
    let extras = json!({ "event": event, "poll": poll(&["Yes", "No"]), "askSeen": true, "tabs": tabs(&[("Cake", 2)]) });
    let notice = kita.notice(merged(extras, json!({ "boardIds": [kita.boards[0].id, kita.boards[2].id] }))).await;
    kita.parent.vote(kita.board(), &notice, &key(1), &[1]).await.data();
    kita.parent.mark_seen(kita.board(), &notice, &key(1)).await.data();
    kita.parent.take(kita.board(), &notice["tabs"][0]["id"]).await.data();

    let boards = &kita.staff.export(kita.board().kita_id).await.json["boards"];
    assert_eq!([&boards[1]["notices"], &boards[2]["notices"]], [&json!([]), &boards[0]["notices"]]);
    let entry = &boards[0]["notices"][0];
    assert_eq!([&entry["event"], &entry["placement"], &entry["seenCount"]], [&event, &json!("NEWS"), &json!(1)]);
    assert_eq!(column(&entry["poll"]["options"], "votes"), [0, 1]);
    assert_eq!(entry["tabs"][0]["taken"][0]["name"], "Jo");
}
