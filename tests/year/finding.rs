//! The team searches its notices, and narrows them to a group.

use kibo::entity::member::Role;

use crate::support::*;

async fn titles(staff: &Client, team: &Team, list: &str, arguments: &str) -> Vec<Value> {
    column(&staff.managed(team.kita_id, &format!("{list}({arguments}) {{ title }}")).await, "title")
}

#[tokio::test]
async fn words_find_those_that_are_up_past_or_taken_down_and_ready_made_ones_in_the_readers_language() {
    let app = TestApp::with_only("").await;
    let team = app.team().await;
    let post = async |notice| {
        app.clock.advance(SECOND);
        team.admin.create_notice(team.kita_id, notice).await.data()
    };
    post(json!({ "title": "Old hats", "text": "Drei Mützen", "expiresOn": "2027-03-01" })).await;
    post(json!({ "title": "Old menu", "expiresOn": "2027-03-01" })).await;
    post(json!({ "readyMade": { "kind": "ILLNESS", "illness": "LICE" }, "expiresOn": "2027-03-01" })).await;
    post(json!({ "title": "Mütze" })).await;
    post(json!({ "title": "Menu" })).await;
    for title in ["Wrong Mütze", "Wrong menu"] {
        team.admin.mutate("removeNotice", json!({ "id": post(json!({ "title": title })).await["id"] })).await.data();
    }
    app.clock.advance(DAY);

    for (list, title) in [("notices", "Mütze"), ("pastNotices", "Old hats"), ("removedNotices", "Wrong Mütze")] {
        assert_eq!(titles(&team.admin, &team, list, r#"filter: { text: "muetze" }"#).await, [title]);
    }
    for (language, count) in [("en", 1), ("de", 0)] {
        let found = titles(&team.admin.language(language), &team, "pastNotices", r#"filter: { text: "lice" }"#).await;
        assert_eq!(found.len(), count);
    }
    assert_eq!(titles(&team.admin, &team, "pastNotices", r#"skip: 1, filter: { text: "old" }"#).await, ["Old hats"]);
    let blank = r#"managedKita { notices(filter: { text: " " }) { id } }"#;
    assert_eq!(team.admin.ask(blank, json!({ "id": team.kita_id })).await.invalid_field(), Some("text"));
}

#[tokio::test]
async fn a_group_has_what_its_parents_get_and_no_filter_shows_more_than_the_role_does() {
    let app = TestApp::with_only("").await;
    let team = app.team().await;
    let foxes = team.owner.mutate("createBoard { id }", json!({ "kitaId": team.kita_id, "name": "Foxes" })).await;
    let foxes = foxes.data()["id"].clone();
    for (title, board_ids) in [("All", Value::Null), ("Foxes", json!([foxes])), ("Others", json!([team.board.id]))] {
        let notice = json!({ "title": title, "text": "Boots", "boardIds": board_ids, "expiresOn": "2027-03-01" });
        team.admin.create_notice(team.kita_id, notice).await.data();
        app.clock.advance(SECOND);
    }
    let erika = app.member(team.kita_id, "Erika", Role::Educator, &[team.board.id]).await;
    for list in ["notices", "pastNotices"] {
        let of_foxes = format!("filter: {{ groupId: {foxes} }}");
        assert_eq!(titles(&team.admin, &team, list, &of_foxes).await, ["Foxes", "All"]);
        assert_eq!(titles(&erika, &team, list, &of_foxes).await, ["All"]);
        assert_eq!(titles(&erika, &team, list, r#"filter: { text: "boots" }"#).await, ["Others", "All"]);
        app.clock.advance(DAY);
    }
}
