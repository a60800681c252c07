use super::*;

#[tokio::test]
async fn an_author_key_still_edits_and_removes_its_note() {
    for released in Released::both().await {
        let (secret, parent) = (&released.secrets["note"], released.client());
        let note =
            Pinned { link: released.board(0).link, id: text(&secret["id"]), author_key: text(&secret["authorKey"]) };
        assert_eq!(parent.edit(&note, json!({ "title": "Matschhose" })).await.data()["title"], "Matschhose");
        parent.remove(&note).await.data();
        assert_eq!(parent.own_note(&note).await.code(), "NOT_FOUND");
    }
}

#[tokio::test]
async fn each_copy_of_an_all_boards_list_keeps_its_own_places_and_all_go_together() {
    for released in Released::both().await {
        let (list, parent, owner) = (&released.secrets["list"], released.client(), released.owner());
        let free = async |board| {
            let notices = parent.notices(&released.board(board)).await.data();
            let copy =
                notices.as_array().unwrap().iter().find(|notice| notice["id"] == list["copyIds"][board]).cloned();
            copy.map(|copy| json!(column(&copy["tabs"], "free")))
        };
        let repeated = owner.post_notice(&released.board(0), list["input"].clone()).await.data();
        assert_eq!(json!(column(&repeated, "id")), list["copyIds"]);

        parent.give_back(&released.board(1), &list["places"][3]["key"]).await.data();
        assert_eq!(
            [free(0).await, free(1).await, free(2).await],
            [[2, 0], [2, 1], [3, 1]].map(|free| Some(json!(free)))
        );
        assert_eq!(parent.take(&released.board(0), &list["places"][1]["tabId"]).await.code(), "LIMIT_REACHED");
        parent.take(&released.board(1), &list["places"][3]["tabId"]).await.data();

        let removal = json!({ "boardId": released.board(0).id, "noteIds": [list["copyIds"][0]], "withCopies": true });
        owner.mutate("removeNotes", removal).await.data();
        assert_eq!([free(0).await, free(1).await, free(2).await], [None, None, None]);
    }
}

#[tokio::test]
async fn pushes_and_mail_that_were_waiting_go_out_and_an_author_still_hears_of_takers() {
    for released in Released::both().await {
        let service = PushService::start().await;
        let phone = |secret: &Value| Phone {
            browser: released.client(),
            endpoint: text(&secret["endpoint"]),
            key: private_key(&secret["key"]),
            auth: BASE64_STANDARD.decode(text(&secret["auth"])).unwrap(),
        };
        let dispatcher = service.dispatcher(&released);
        dispatcher.run_once().await.unwrap();
        released.client().take(&released.board(0), &released.secrets["note"]["tabId"]).await.data();
        released.clock.advance(MINUTE * 2);
        dispatcher.run_once().await.unwrap();

        let pushes = service.pushes();
        let bodies = |who: &str| column(&json!(phone(&released.secrets[who]).read(&pushes)), "body");
        assert_eq!(bodies("subscriber"), ["5 neue Zettel", "Waits for its batch"]);
        let to_author = bodies("author");
        assert!(
            matches!(&to_author[..], [stored, new] if stored == "2 neue Zettel" && text(new).contains("Matschhose"))
        );

        released.clock.advance(HOUR);
        released.mail_teams().await;
        let recipients: Vec<_> = released.mails().await.into_iter().map(|mail| mail.to).collect();
        assert_eq!(recipients, ["leitung@kita.example", "vertretung@kita.example"]);
    }
}
