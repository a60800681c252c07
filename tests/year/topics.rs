//! Groups, which parents choose, and topics, which everyone gets.

use kibo::auth::operator::Operator;
use kibo::kitas::create;

use super::*;

async fn kinds(app: &TestApp, link: &str) -> Vec<Value> {
    column(&app.client().ask("kita { boards { kind } }", json!({ "link": link })).await.data()["boards"], "kind")
}

#[tokio::test]
async fn the_first_board_is_a_topic_and_later_ones_are_groups_unless_the_team_says_otherwise() {
    let app = TestApp::new().await;
    let staff = app.staff("Lena").await;
    let kita = staff.mutate("createKita { id link }", json!({ "name": "Kita", "firstBoard": "Alle" })).await.data();
    staff.mutate("createBoard { id }", json!({ "kitaId": kita["id"], "name": "Igel" })).await.data();
    staff.mutate("createBoard { id }", json!({ "kitaId": kita["id"], "name": "Basar", "kind": "TOPIC" })).await.data();
    assert_eq!(kinds(&app, &text(&kita["link"])).await, ["TOPIC", "GROUP", "TOPIC"]);
    let export = staff.export(text(&kita["id"]).parse::<uuid::Uuid>().unwrap()).await.json;
    assert_eq!(column(&export["boards"], "kind"), ["TOPIC", "GROUP", "TOPIC"]);
}

#[tokio::test]
async fn of_an_operators_boards_only_one_with_the_first_boards_name_is_a_topic() {
    let app = TestApp::new().await;
    for name in [create::FIRST_BOARD, " Alle Eltern ", "All parents"] {
        let kita = create::by_operator(&app, Operator::ON_THE_SERVER, "Kita", &["Igel", name], None).await.unwrap();
        assert_eq!(kinds(&app, &app.link_of(kita.id).await).await, ["GROUP", "TOPIC"], "{name}");
    }
}

#[tokio::test]
async fn a_board_reaches_another_groups_readers_for_as_long_as_it_is_a_topic() {
    let kita = Kita::new().await;
    let [changing, mine, other] = &kita.boards;
    let foreign = kita.app.team().await;
    foreign.owner.set_kind(&foreign.board, "TOPIC").await;
    foreign.owner.post_notice(&foreign.board, json!({ "title": "Foreign" })).await.data();
    for (title, board) in [("Closure", changing), ("Zoo trip", other)] {
        kita.notice(json!({ "title": title, "boardIds": [board.id], "event": { "date": "2027-03-02" } })).await;
        kita.parent.pinned(board, &format!("About the {title}")).await;
    }
    let view = kita.parent.view_path(mine).await;

    for (kind, count) in [("GROUP", 0), ("TOPIC", 1), ("TOPIC", 1), ("GROUP", 0)] {
        kita.staff.set_kind(changing, kind).await;
        let field = "overview { notices { title } calendar { title } notes { nodes { title } } latest { id } }";
        let start = kita.parent.ask(field, json!({ "link": mine.link, "boardIds": [mine.id] })).await.data();
        assert_eq!(column(&start["notices"], "title"), ["Closure"].repeat(count));
        assert_eq!(column(&start["calendar"], "title"), ["Closure"].repeat(count));
        assert_eq!(column(&start["notes"]["nodes"], "title"), ["About the Closure"].repeat(count));
        assert_eq!(column(&start["latest"], "id").len(), count);
        for variant in ["", "/week", "/display", "/calendar.ics"] {
            let page = kita.parent.get(&format!("{view}{variant}?boards={}", mine.id)).await.body;
            let has = ["Closure", "Zoo trip"].map(|title| page.contains(title));
            assert_eq!(has, [count > 0, false], "{kind} {variant}");
        }
        assert_eq!(kita.parent.notices(mine).await.data(), json!([]), "a board lists only its own");
    }
}
