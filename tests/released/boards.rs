use super::*;

#[tokio::test]
async fn an_author_key_still_edits_and_removes_its_note() {
    for released in Released::all().await {
        let (note, parent) = (released.note("note"), released.client());
        assert_eq!(parent.edit(&note, json!({ "title": "Matschhose" })).await.data()["title"], "Matschhose");
        parent.remove(&note).await.data();
        assert_eq!(parent.own_note(&note).await.code(), "NOT_FOUND");
    }
}

#[tokio::test]
async fn each_copy_of_an_all_boards_list_is_a_notice_of_its_own_with_its_places() {
    for released in Released::all().await {
        let (list, parent, owner) = (&released.secrets["list"], released.client(), released.owner());
        let free = async |board| {
            let notices = parent.notices(&released.board(board)).await.data();
            let copy =
                notices.as_array().unwrap().iter().find(|notice| notice["id"] == list["copyIds"][board]).cloned();
            copy.map(|copy| json!(column(&copy["tabs"], "free")))
        };
        parent.give_back(&released.board(1), &list["places"][3]["key"]).await.data();
        assert_eq!(
            [free(0).await, free(1).await, free(2).await],
            [[2, 0], [2, 1], [3, 1]].map(|free| Some(json!(free)))
        );
        assert_eq!(parent.take(&released.board(0), &list["places"][1]["tabId"]).await.code(), "LIMIT_REACHED");
        parent.take(&released.board(1), &list["places"][3]["tabId"]).await.data();

        let removal = json!({ "boardId": released.board(0).id, "noteIds": [list["copyIds"][0]] });
        owner.mutate("removeNotes", removal).await.data();
        assert_eq!([free(0).await.is_some(), free(1).await.is_some(), free(2).await.is_some()], [false, true, true]);

        let copy = json!({ "id": list["copyIds"][1], "version": 1 });
        let tab = json!({ "id": list["places"][3]["tabId"], "label": "More", "places": 5 });
        let edited = owner.edit_notice(&copy, json!({ "title": "New", "tabs": [tab] })).await.data();
        assert_eq!(edited["tabs"][0]["free"], 4);
    }
}

#[tokio::test]
async fn the_boards_that_kibo_has_named_are_topics_after_an_upgrade_and_after_a_restore() {
    for (release, expected) in [(V0_1, &["Alle Eltern"][..]), (V0_2, &["Alle Eltern", "Pinnwand"])] {
        for released in release.both().await {
            assert_eq!(released.select("SELECT name FROM board WHERE kind <> 'group' ORDER BY name").await, expected);
        }
    }
}

#[tokio::test]
async fn last_years_link_works_until_its_last_day() {
    for released in V0_2.both().await {
        let old = released.board(0).with_link(&text(&released.secrets["oldLink"]));
        released.client().pinned(&old, "With last year's link").await;
        released.clock.advance(DAY * 14);
        assert_eq!(released.client().kita(&old.link).await.code(), "NOT_FOUND");
        released.client().kita(&released.board(0).link).await.data();
    }
}

#[tokio::test]
async fn the_team_and_the_operator_decide_what_was_waiting_for_them() {
    for released in V0_2.both().await {
        let (owner, kita_id, pending) = (released.owner(), released.board(0).kita_id, released.note("pendingNote"));
        assert_eq!(owner.approve(&pending, 1).await.data()["pending"], false);
        for case in owner.managed(kita_id, "openCases { id version }").await.as_array().unwrap() {
            owner.decide(case, false).await.data();
        }
        assert_eq!(owner.managed(kita_id, "openCaseCount").await, 0);

        let operator = released.at_the_console().await;
        for id in column(&operator.console("legalNotices { nodes { id } }").await["nodes"], "id") {
            operator.mutate("decideLegalNotice", json!({ "id": id, "removeNote": true })).await.data();
        }
        assert_eq!(operator.console("openLegalNoticeCount").await, 0);
    }
}

#[tokio::test]
async fn a_broadcast_is_still_one_notice_in_all_its_kitas() {
    for released in V0_2.both().await {
        let (operator, id) = (released.at_the_console().await, &released.secrets["broadcastId"]);
        let is_shown = async || {
            column(&released.client().overview_notices(&released.board(0)).await, "title").contains(&json!("Beiträge"))
        };
        assert!(is_shown().await);
        operator.mutate("removeBroadcast", json!({ "id": id })).await.data();
        assert!(!is_shown().await);
        assert_eq!(operator.console("broadcasts { id }").await, json!([]));
    }
}
