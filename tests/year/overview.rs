use kibo::entity::content::Content;
use kibo::entity::post;
use sea_orm::{EntityTrait, IntoActiveModel};

use super::*;

async fn titles_for(kita: &Kita, board_ids: Value) -> [Vec<Value>; 3] {
    let field = "overview { notices { title } notes { nodes { title } } calendar { title } }";
    let overview = kita.parent.ask(field, json!({ "link": kita.board().link, "boardIds": board_ids })).await.data();
    [&overview["notices"], &overview["notes"]["nodes"], &overview["calendar"]].map(|list| column(list, "title"))
}

#[tokio::test]
async fn it_has_each_post_of_the_chosen_boards_once_and_a_calendar_entry_from_14_days_before() {
    let kita = Kita::new().await;
    let [first, second, third] = &kita.boards;
    let entry = |title, date| json!({ "title": title, "placement": "CALENDAR", "event": { "date": date } });
    for notice in [
        entry("Far", "2027-03-16"),
        entry("Near", "2027-03-15"),
        json!({ "title": "Two", "boardIds": [first.id, second.id] }),
    ] {
        kita.app.clock.advance(SECOND);
        kita.notice(notice).await;
    }
    kita.parent.pin_with(first, json!({ "title": "Picnic", "event": { "date": "2027-03-02" } })).await.data();
    kita.app.clock.advance(SECOND);
    kita.parent.pinned(third, "Boots").await;
    let foreign = kita.app.board().await;
    kita.parent.pinned(&foreign, "Foreign").await;

    assert_eq!(
        titles_for(&kita, Value::Null).await,
        [&["Two", "Near"][..], &["Boots", "Picnic"], &["Picnic", "Near", "Far"]]
    );
    assert_eq!(
        titles_for(&kita, json!([first.id, second.id])).await,
        [&["Two", "Near"][..], &["Picnic"], &["Picnic", "Near", "Far"]]
    );
    assert_eq!(titles_for(&kita, json!([third.id, foreign.id])).await, [&["Near"][..], &["Boots"], &["Near", "Far"]]);
    let too_many = json!({ "link": first.link, "boardIds": vec![first.id; 100] });
    assert_eq!(kita.parent.ask("overview { kita { name } }", too_many).await.invalid_field(), Some("boardIds"));
}

#[tokio::test]
async fn with_300_notices_and_5000_notes_it_takes_as_many_queries_as_with_one() {
    let kita = Kita::new().await;
    let board = kita.board();
    let answered = json!({ "boardIds": [board.id], "poll": poll(&["A", "B"]), "tabs": tabs(&[("Cake", 2)]), "event": { "date": "2027-03-05" } });
    let field = format!(
        "overview {{ kita {{ name viewUrl boards {{ name }} }} notices {NOTICE} notes {{ nodes {NOTICE} }} calendar {{ id boardIds }} }}"
    );
    let uncached = || format!("{field} # {}\n", uuid::Uuid::new_v4());
    let queries =
        async || queries_of(async { kita.parent.ask(&uncached(), json!({ "link": board.link })).await.data() }).await;
    kita.notice(answered.clone()).await;
    kita.parent.pin_any(board).await.data();
    let of_small = queries().await;

    kita.fill_with(answered, 299).await;
    for _ in 0..10 {
        let note = |number: usize| {
            kibo::posts::new(board.kita_id, kita.boards[number % 3].id, Content::default(), START, START + DAY)
                .into_active_model()
        };
        post::Entity::insert_many((0..500).map(note)).exec_without_returning(kita.app.db.unsynced()).await.unwrap();
    }
    assert_eq!([of_small, queries().await], [8, 8]);
}

#[tokio::test]
async fn a_note_that_is_approved_after_40_newer_ones_comes_first() {
    let kita = Kita::new().await;
    let [held, open, _] = &kita.boards;
    kita.staff.set_approval(held, "ALWAYS").await;
    let late = kita.parent.pinned(held, "Late").await;
    kita.app.clock.advance(SECOND);
    kita.parent.pin_many(open, 45).await;
    kita.app.clock.advance(SECOND);
    kita.staff.approve(&late, 1).await.data();
    assert_eq!(titles_for(&kita, json!(null)).await[1][0], "Late");
}
