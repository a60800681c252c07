//! Notices that only the cards of their groups and the team get, and their pictures.

use super::*;

const WORDS: &str = "Wir waren mit den Kindern im Wald und haben Pilze gefunden";

impl Kita {
    async fn pictures(&self, count: usize) -> Vec<String> {
        let mut ids = Vec::new();
        for _ in 0..count {
            ids.push(self.admin.upload_as_team(self.id, &photo()).await.file_id());
        }
        ids
    }

    /// With one picture. Returns the notice, and that picture's address for a card.
    async fn report(&self, board: &Board, card: &Card) -> (Value, String) {
        let draft =
            json!({ "attachmentIds": self.pictures(1).await, "event": { "date": "2027-03-02" }, "text": WORDS });
        let notice = self.admin.publish(board, draft).await.data();
        (notice, text(&self.parent.of_card(card, "notices { attachments { url } }").await[0]["attachments"][0]["url"]))
    }

    /// The cards that must open nothing of the hedgehogs'.
    async fn other_cards(&self) -> Vec<String> {
        let revoked = self.admin.another_card(&self.mia).await;
        self.admin.revoke(&revoked).await.data();
        vec![self.zoe.card.code.clone(), self.elsewhere().await.0.card.code, revoked.code]
    }
}

fn with_responses() -> Value {
    let poll = json!({ "options": [{ "label": "Ja" }, { "label": "Nein" }] });
    json!({ "tabs": tabs(&[("Kuchen", 5)]), "poll": poll, "askSeen": true })
}

/// Each way of reading without a card of its group, with what it gives.
async fn readings(kita: &Kita, notice: &Value, other_cards: &[String]) -> Vec<(String, String)> {
    let (board, parent) = (&kita.hedgehogs, &kita.parent);
    let (id, file) = (text(&notice["id"]), text(&notice["attachments"][0]["id"]));
    let (link, mut seen) = (format!(r#"link: "{}""#, board.link), Vec::new());
    let (cards, keys) = (json!(other_cards), json!([key(1)]));
    for field in [
        format!(r#"translation({link}, noteId: "{id}") {{ text }}"#),
        format!(r#"translation({link}, noteId: "{id}", cards: {cards}) {{ text }}"#),
        format!("overview({link}) {{ translations {{ text }} }}"),
        format!("overview({link}) {{ notices {{ id }} }}"),
        format!(r#"overview({link}, boardIds: ["{}"]) {{ calendar {{ id }} }}"#, board.id),
        format!(r#"notices({link}, boardId: "{}") {{ id }}"#, board.id),
        format!(r#"search({link}, text: "Pilze") {{ nodes {{ id }} pageInfo {{ hasNextPage endCursor }} }}"#),
        format!(r#"notesByIds({link}, ids: ["{id}"]) {{ id }}"#),
        format!("ownResponses({link}, keys: {keys}) {{ tabIds optionIds seenIds }}"),
        format!("ownResponses({link}, keys: {keys}, cards: {cards}) {{ tabIds optionIds seenIds }}"),
    ] {
        // The third can come from the cache.
        for _ in 0..3 {
            seen.push((field.clone(), parent.language("tr").query(&format!("{{ {field} }}")).await.body));
        }
    }
    let whole = parent.ask("kita { calendarUrl changeTag }", json!({ "link": board.link })).await.data();
    seen.push(("changeTag's count".into(), text(&whole["changeTag"]).rsplit('.').next().unwrap().into()));

    let (view, zoes) = (parent.view_path(board).await, path_of(&parent.scan(&kita.zoe.card).await["calendarUrl"]));
    let pages =
        ["", "/week", "/year", "/display", "/calendar.ics", &format!("/notices/{id}"), &format!("/files/{file}")];
    let others = [
        path_of(&whole["calendarUrl"]),
        format!("{zoes}?boards={}", board.id),
        format!("/calendar/{}/{id}.ics", board.link),
        format!("/files/{}/{file}", board.link),
        format!("/files/{}/{file}/preview", board.link),
    ];
    for path in pages.map(|page| format!("{view}{page}")).into_iter().chain(others) {
        let page = parent.get(&path).await;
        seen.push((path, format!("{} {}", page.status, page.body)));
    }
    let held = parent.header("if-none-match", &format!("\"{}\"", file.replace('-', "")));
    seen.push(("a held file".into(), held.get(&format!("/files/{}/{file}", board.link)).await.status.to_string()));
    seen
}

#[tokio::test]
async fn to_the_link_its_keys_other_cards_and_the_cache_it_is_as_if_it_did_not_exist() {
    let translator = Translator::start(Api::Libre).await;
    let settings = translator.settings(Settings { budget_limits: Some(only("")), ..Settings::default() });
    let kita = Kita::of(TestApp::with(settings).await).await;
    let (other, board, cards) = (kita.app.second_instance().await, &kita.hedgehogs, kita.other_cards().await);
    let owner = kita.owner.on(&other);
    owner.mutate("setKitaTranslation { id }", json!({ "kitaId": kita.id, "enabled": true })).await.data();
    let closure = json!({ "readyMade": { "kind": "CLOSED" }, "event": { "date": "2027-03-02" }, "text": WORDS });
    let draft =
        merged(closure, json!({ "askSeen": true, "attachmentIds": kita.pictures(1).await, "cardsOnly": false }));
    let notice = owner.publish(board, draft.clone()).await.data();
    kita.parent.mark_seen(board, &notice, &key(1)).await.data();
    let public = readings(&kita, &notice, &cards).await;

    owner.revise(&notice, board, merged(draft, json!({ "cardsOnly": true }))).await.data();
    let arguments = json!({ "link": board.link, "noteId": notice["id"], "cards": [kita.mia.card.code] });
    let translation = kita.parent.language("tr").ask("translation { addition }", arguments).await.data();
    assert_eq!(translation["addition"], format!("[tr] {WORDS}"));
    let for_cards = readings(&kita, &notice, &cards).await;

    for field in ["removeNotice", "deleteNoticeForGood"] {
        owner.mutate(field, json!({ "id": notice["id"] })).await.data();
    }
    let gone = readings(&kita, &notice, &cards).await;
    for (((way, public), (_, for_cards)), (_, gone)) in public.iter().zip(&for_cards).zip(&gone) {
        assert_ne!(public, gone, "{way} doesn't show a public notice either");
        assert_eq!(for_cards, gone, "{way}");
    }
}

#[tokio::test]
async fn a_tab_a_vote_a_seen_and_a_report_take_a_card_of_its_group_which_signs_nothing() {
    let kita = Kita::new().await;
    let (board, parent) = (&kita.hedgehogs, &kita.parent);
    let notice = kita.erika.publish(board, merged(with_responses(), json!({ "cardsOnly": true }))).await.data();
    let respond = async |cards: Value| {
        let (cards, own_key) = (json!({ "cards": cards }), json!({ "key": key(1) }));
        let response = merged(parent.response(board, &notice, &key(1)).await, cards.clone());
        let vote = merged(response.clone(), json!({ "optionIds": [notice["poll"]["options"][0]["id"]] }));
        let given_back = merged(merged(json!({ "link": board.link }), own_key.clone()), cards.clone());
        [
            parent.take_with(board, &notice["tabs"][0]["id"], merged(own_key, cards.clone())).await,
            parent.mutate("giveBackTab", given_back).await,
            parent.mutate("vote { voters }", json!({ "input": vote })).await,
            parent.mutate("markSeen", response).await,
            parent.report_with(&merged(board.address(), json!({ "noteId": notice["id"] })), cards).await,
        ]
    };
    let others = json!(kita.other_cards().await);
    for cards in [Value::Null, others] {
        assert_eq!(count(&respond(cards).await, NOT_FOUND), 5);
    }
    assert_eq!(count(&respond(json!([kita.zoe.card.code, kita.mia.card.code])).await, OK), 5);

    let held = json!({ "link": board.link, "keys": [key(1)], "cards": [kita.mia.card.code] });
    assert_eq!(parent.ask("ownResponses { seenIds }", held).await.data()["seenIds"], json!([notice["id"]]));
    for table in ["response", "report", "report_case"] {
        for id in [&kita.mia.id, &kita.mia.card.id] {
            assert_lacks(&kita.app.dump(table).await.replace('-', ""), &id.replace('-', ""));
        }
    }
}

#[tokio::test]
async fn the_cards_and_the_staff_of_its_groups_get_it_with_its_picture_and_its_date() {
    let kita = Kita::new().await;
    let (notice, url) = kita.report(&kita.hedgehogs, &kita.mia.card).await;
    let (foxes_notice, zoes_url) = kita.report(&kita.foxes, &kita.zoe.card).await;
    let (id, file) = (text(&notice["id"]), text(&notice["attachments"][0]["id"]));
    for (child, url, own, status) in [(&kita.mia, &url, &notice, 200), (&kita.zoe, &zoes_url, &foxes_notice, 404)] {
        assert_eq!(kita.parent.of_card(&child.card, "notices { id }").await, json!([{ "id": own["id"] }]));
        let (feed, files) =
            (path_of(&kita.parent.scan(&child.card).await["calendarUrl"]), url.rsplit_once('/').unwrap().0);
        for path in
            [format!("{files}/{file}"), format!("{files}/{file}/preview"), feed.replace(".ics", &format!("/{id}.ics"))]
        {
            assert_eq!(kita.parent.get(&path).await.status, status, "{path}");
        }
        assert_eq!(kita.parent.get(&feed).await.body.contains(&id), status == 200);
        // Neither key of a card stands in for the other.
        let calendar_key = feed.trim_start_matches("/calendar/").trim_end_matches(".ics");
        assert_eq!(kita.parent.get(&format!("/files/{calendar_key}/{file}")).await.status, 404);
        assert_eq!(kita.parent.get(&format!("{}.ics", files.replace("/files/", "/calendar/"))).await.status, 404);
    }
    for (staff, sees) in [(&kita.admin, true), (&kita.erika, true), (&kita.frank, false), (&kita.council, false)] {
        assert_eq!(column(&staff.managed(kita.id, "notices { id }").await, "id").contains(&notice["id"]), sees);
        assert_eq!(staff.get(&text(&notice["attachments"][0]["url"])).await.status == 200, sees);
    }
}

#[tokio::test]
async fn one_for_a_topic_or_the_whole_kita_reaches_all_of_its_cards_from_when_it_appears_until_it_ends() {
    let kita = Kita::new().await;
    let (nils, _) = kita.elsewhere().await;
    for board_ids in [json!([kita.topic.id]), Value::Null] {
        let draft =
            json!({ "cardsOnly": true, "boardIds": board_ids, "publishAt": START + HOUR, "expiresOn": "2027-03-01" });
        kita.admin.publish(&kita.topic, draft).await.data();
    }
    for (time, expected) in [(START, [0, 0, 0]), (START + HOUR, [2, 2, 0]), (START + DAY, [0, 0, 0])] {
        kita.app.clock.set(time);
        let lists =
            join_all([&kita.mia, &kita.zoe, &nils].map(|child| kita.parent.of_card(&child.card, "notices { id }")))
                .await;
        assert_eq!(Vec::from_iter(lists.iter().map(|list| column(list, "id").len())), expected);
    }
}

#[tokio::test]
async fn a_pictures_address_holds_no_card_and_ends_with_the_card_the_group_or_the_notice() {
    let kita = Kita::new().await;
    let (notice, url) = kita.report(&kita.hedgehogs, &kita.mia.card).await;
    for secret in [&kita.mia.card.code.replace('-', ""), &kita.hedgehogs.link] {
        assert_lacks(&url, secret);
    }
    assert_eq!(kita.parent.get(&url).await.header("cache-control"), Some("private, no-cache"));
    let works = async |change: Answer| {
        change.data();
        kita.parent.get(&url).await.status == 200
    };
    let (admin, mia, id) = (&kita.admin, &kita.mia, json!({ "id": notice["id"] }));
    assert!(works(admin.mutate("renewLink { id }", json!({ "kitaId": kita.id })).await).await);
    assert!(!works(admin.move_children(&[mia], &kita.foxes).await).await);
    assert!(works(admin.move_children(&[mia], &kita.hedgehogs).await).await);
    assert!(!works(admin.remove_child(mia).await).await);
    assert!(works(admin.restore_child(mia, None).await).await);
    assert!(!works(admin.mutate("removeNotice", id.clone()).await).await);
    assert!(works(admin.mutate("restoreNotice { id }", id).await).await);
    assert!(!works(admin.revoke(&mia.card).await).await);
}

#[tokio::test]
async fn a_first_picture_makes_it_the_default_and_an_edit_that_does_not_mention_it_keeps_it() {
    let kita = Kita::new().await;
    let (board, ids) = (&kita.hedgehogs, kita.pictures(3).await);
    let menu = kita.erika.upload_as_team(kita.id, &pdf(100)).await.file_id();
    let mut notice = kita.erika.publish(board, json!({ "attachmentIds": [menu] })).await.data();
    assert_eq!(notice["cardsOnly"], false);
    for (draft, expected) in [
        (json!({ "attachmentIds": [ids[0]] }), true),
        (json!({}), true),
        (json!({ "attachmentIds": [ids[1]], "cardsOnly": false }), false),
        (json!({ "attachmentIds": [ids[1]] }), false),
        (json!({ "cardsOnly": true }), true),
    ] {
        notice = kita.erika.revise(&notice, board, draft.clone()).await.data();
        assert_eq!(notice["cardsOnly"], expected, "{draft}");
    }

    kita.owner.switch_cards(kita.id, false).await.data();
    assert_eq!(kita.admin.revise(&notice, board, json!({})).await.data()["cardsOnly"], true);
    assert_eq!(kita.parent.notices(board).await.data(), json!([]));
    assert_eq!(kita.admin.publish(board, json!({ "cardsOnly": true })).await.invalid_field(), Some("cardsOnly"));
    assert_eq!(kita.admin.publish(board, json!({ "attachmentIds": [ids[2]] })).await.data()["cardsOnly"], false);
}

#[tokio::test]
async fn it_takes_20_pictures_and_one_for_the_link_six() {
    let kita = Kita::new().await;
    let (board, ids) = (&kita.hedgehogs, kita.pictures(21).await);
    let refusal = kita.erika.language("en").publish(board, json!({ "attachmentIds": ids })).await;
    assert_eq!(
        (refusal.invalid_field(), refusal.message()),
        (Some("attachmentIds"), "Too many files: the limit is 20.")
    );
    assert_eq!(kita.app.rows("note").await, 0);

    let notice = kita.erika.publish(board, json!({ "attachmentIds": ids[..20] })).await.data();
    let shown = kita.parent.of_card(&kita.mia.card, "notices { attachments { id } }").await;
    assert_eq!(column(&shown[0]["attachments"], "id"), ids[..20]);
    let opened = kita.erika.revise(&notice, board, json!({ "attachmentIds": ids[..7], "cardsOnly": false })).await;
    assert_eq!(opened.invalid_field(), Some("attachmentIds"));
}

#[tokio::test]
async fn the_team_notes_whose_photos_may_be_shown() {
    let kita = Kita::new().await;
    let set = async |staff: &Client, ids: Value, allowed: Value| {
        staff.mutate("setChildrenPhotos { id }", json!({ "ids": ids, "allowed": allowed })).await
    };
    let noted =
        async || json!(column(&kita.admin.managed(kita.id, "children { photosAllowed }").await, "photosAllowed"));
    let both = json!([kita.mia.id, kita.zoe.id]);
    assert_eq!(set(&kita.erika, both.clone(), json!(true)).await.code(), NOT_FOUND);
    assert_eq!(noted().await, json!([null, null]));
    set(&kita.admin, both, json!(false)).await.data();
    set(&kita.frank, json!([kita.zoe.id]), Value::Null).await.data();
    assert_eq!(noted().await, json!([false, null]));
}
