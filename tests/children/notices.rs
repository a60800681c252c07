//! What educators and the council do with notices, notes and reports.

use super::*;

fn titled(title: &str, boards: &[&Board]) -> Value {
    json!({ "title": title, "boardIds": (!boards.is_empty()).then(|| Vec::from_iter(boards.iter().map(|board| board.id))) })
}

async fn notice_titles(kita: &Kita, staff: &Client, list: &str) -> Vec<Value> {
    column(&staff.managed(kita.id, &format!("{list} {{ title }}")).await, "title")
}

async fn report(kita: &Kita, board: &Board, notice: &Value) {
    kita.app.client().report(&merged(board.address(), json!({ "noteId": notice["id"] }))).await.data();
}

#[tokio::test]
async fn an_educator_posts_to_her_groups_alone_and_cannot_widen_a_notice() {
    let kita = Kita::new().await;
    let Kita { hedgehogs, foxes, topic, erika, .. } = &kita;
    let urgent = merged(titled("Lice", &[hedgehogs]), json!({ "placement": "URGENT" }));
    let own = erika.create_notice(kita.id, urgent).await.data();
    for boards in [&[][..], &[foxes], &[topic], &[hedgehogs, foxes]] {
        assert_eq!(erika.create_notice(kita.id, titled("Outing", boards)).await.code(), FORBIDDEN);
        assert_eq!(erika.edit_notice(&own, titled("Outing", boards)).await.code(), FORBIDDEN);
    }
    assert_eq!(notice_titles(&kita, &kita.admin, "notices").await, ["Lice"]);
}

#[tokio::test]
async fn an_educator_reads_what_her_groups_get_but_changes_only_what_is_theirs_alone() {
    let kita = Kita::new().await;
    let Kita { hedgehogs, foxes, topic, erika, admin, .. } = &kita;
    let mut ids = Vec::new();
    for (title, boards) in [("Foxes", &[foxes][..]), ("Both", &[hedgehogs, foxes]), ("Topic", &[topic]), ("All", &[])] {
        let draft = merged(titled(title, boards), json!({ "tabs": tabs(&[("Cake", 1)]), "expiresOn": "2027-03-01" }));
        kita.app.clock.advance(SECOND);
        let notice = admin.create_notice(kita.id, draft).await.data();
        let (board, id) = (boards.first().unwrap_or(&hedgehogs), json!({ "id": notice["id"] }));
        kita.parent.take(board, &notice["tabs"][0]["id"]).await.data();
        let takers = format!("takenTabs(noteId: {}) {{ id }}", notice["id"]);
        let place = admin.managed(kita.id, &takers).await[0]["id"].clone();
        assert_eq!(erika.managed(kita.id, &takers).await == json!([]), title == "Foxes");
        assert_eq!(kita.council.managed(kita.id, &takers).await, json!([]));

        let before = kita.app.state().await;
        for staff in [erika, &kita.council] {
            for refusal in [
                staff.edit_notice(&notice, titled(title, &[hedgehogs])).await,
                staff.mutate("removeNotice", id.clone()).await,
                staff.mutate("clearResponses { id }", id.clone()).await,
                staff.mutate("freeTabAsTeam", json!({ "boardId": board.id, "placeId": place })).await,
            ] {
                assert!([FORBIDDEN, NOT_FOUND].contains(&refusal.code()), "{title}: {}", refusal.body);
            }
            staff.mutate("removeNotes", json!({ "boardId": hedgehogs.id, "noteIds": [notice["id"]] })).await;
        }
        assert!(kita.app.state().await == before, "{title}");
        ids.push(id);
    }
    let assert_listed = async |list| {
        assert_eq!(notice_titles(&kita, erika, list).await, ["All", "Topic", "Both"], "{list}");
        assert_eq!(notice_titles(&kita, &kita.council, list).await, [""; 0], "{list}");
        assert_eq!(erika.managed(kita.id, &format!("notice(id: {}) {{ id }}", ids[0]["id"])).await, Value::Null);
    };
    assert_listed("notices").await;
    kita.set_clock(HOUR);
    assert_listed("pastNotices").await;
    for id in &ids {
        assert_eq!(erika.mutate("deleteNoticeForGood", id.clone()).await.code(), FORBIDDEN);
        admin.mutate("removeNotice", id.clone()).await.data();
        assert_eq!(erika.mutate("restoreNotice { id }", id.clone()).await.code(), FORBIDDEN);
    }
    assert_listed("removedNotices").await;
}

#[tokio::test]
async fn a_groups_notes_replies_pictures_and_reports_are_for_its_educators_and_the_admins() {
    let kita = Kita::new().await;
    let Kita { hedgehogs, parent, admin, .. } = &kita;
    admin.set_photos(hedgehogs, true).await;
    admin.set_approval(hedgehogs, "NEVER").await;
    let open = json!({ "title": "Secret bike", "takesReplies": true, "tabs": tabs(&[("Ride", 1)]) });
    let (note, _) = parent.pinned_with_photo(hedgehogs, open).await;
    let own = parent.ask("ownNote { tabs { id } attachments { id } }", note.proof()).await.data();
    parent.reply(hedgehogs, &note, json!({ "name": "Secret replier" })).await.data();
    parent.take_with(hedgehogs, &own["tabs"][0]["id"], json!({ "name": "Secret taker" })).await.data();
    report(&kita, hedgehogs, &json!({ "id": note.id })).await;
    admin.set_approval(hedgehogs, "ALWAYS").await;
    parent.pinned(hedgehogs, "Secret and pending").await;

    let copy = admin.managed(kita.id, "openCases { attachments { url } }").await[0]["attachments"][0]["url"].clone();
    let files = [format!("/files/{}/{}", kita.id, text(&own["attachments"][0]["id"])), text(&copy)];
    let (takers, replies) =
        ["takenTabs", "replies"].map(|list| format!(r#"{list}(noteId: "{}") {{ name }}"#, note.id)).into();
    for (staff, sees) in [(admin, true), (&kita.erika, true), (&kita.frank, false), (&kita.council, false)] {
        for field in ["notes { nodes { title } }", &takers, &replies] {
            let answer = staff.ask(&format!("managedBoard {{ {field} }}"), json!({ "id": hedgehogs.id })).await;
            assert_eq!(answer.body.contains("Secret"), sees, "{field} as {}", staff.email);
        }
        for field in ["pendingNotes { title }", "openCases { title }", &takers] {
            assert_eq!(
                staff.managed(kita.id, field).await.to_string().contains("Secret"),
                sees,
                "{field} as {}",
                staff.email
            );
        }
        for field in ["pendingNoteCount", "openCaseCount"] {
            assert_eq!(staff.managed(kita.id, field).await, u8::from(sees));
        }
        for file in &files {
            assert_eq!(staff.get(file).await.status == 200, sees, "{file} as {}", staff.email);
        }
    }
}

#[tokio::test]
async fn the_hourly_mail_goes_to_those_who_can_decide() {
    let kita = Kita::new().await;
    let mailed = async || {
        kita.app.clock.advance(HOUR);
        kita.app.mail_teams().await;
        Vec::from_iter(kita.app.mails().await.into_iter().map(|mail| mail.to.replace("@kita.example", "")))
    };
    kita.app.reported(&kita.hedgehogs).await;
    assert_eq!(mailed().await, ["adam", "erika", "olga"]);
    kita.app.reported(&kita.topic).await;
    report(&kita, &kita.hedgehogs, &kita.admin.create_notice(kita.id, titled("All", &[])).await.data()).await;
    assert_eq!(mailed().await, ["adam", "olga"]);
    assert_eq!(kita.erika.managed(kita.id, "openCaseCount").await, 1);

    for board in [&kita.hedgehogs, &kita.foxes] {
        kita.admin.set_approval(board, "ALWAYS").await;
        kita.parent.pin_any(board).await.data();
    }
    kita.owner.set_role(kita.id, &kita.erika, "COUNCIL", None).await.data();
    assert_eq!(mailed().await, ["adam", "frank", "olga"]);
}

#[tokio::test]
async fn the_council_keeps_its_own_notices_which_are_never_urgent() {
    let kita = Kita::new().await;
    let (clara, carl) = (&kita.council, kita.app.member(kita.id, "Carl", Role::Council, &[]).await);
    let notice = clara.create_notice(kita.id, titled("Election", &[])).await.data();
    let closed = json!({ "readyMade": { "kind": "CLOSED" }, "event": { "date": "2027-03-02" } });
    for draft in [json!({ "title": "Closed", "placement": "URGENT" }), closed] {
        assert_eq!(clara.create_notice(kita.id, draft.clone()).await.code(), FORBIDDEN);
        for staff in [clara, &kita.admin] {
            assert_eq!(staff.edit_notice(&notice, draft.clone()).await.code(), FORBIDDEN);
        }
    }
    let id = json!({ "id": notice["id"] });
    assert_eq!(carl.mutate("removeNotice", id.clone()).await.code(), FORBIDDEN);
    assert_eq!(carl.managed(kita.id, "notices { id }").await, json!([]));
    let edited = clara.edit_notice(&notice, titled("Vote", &[&kita.foxes])).await.data();
    kita.admin.edit_notice(&edited, titled("Ballot", &[])).await.data();
    assert_eq!(
        clara.managed(kita.id, "notices { title fromCouncil }").await,
        json!([{ "title": "Ballot", "fromCouncil": true }])
    );
    for field in ["removeNotice", "restoreNotice { id }", "removeNotice", "deleteNoticeForGood"] {
        clara.mutate(field, id.clone()).await.data();
    }
}

#[tokio::test]
async fn the_councils_notice_is_marked_wherever_it_shows() {
    let (kita, service) = (Kita::new().await, PushService::start().await);
    let (phone, board) = (kita.app.phone(), &kita.hedgehogs);
    phone.subscribe(board).await.data();
    kita.council.create_notice(kita.id, json!({ "title": "Closed", "event": { "date": "2027-03-02" } })).await.data();
    kita.app.clock.advance(MINUTE * 2);
    service.dispatcher(&kita.app).run_once().await.unwrap();
    assert_eq!(phone.read(&service.pushes())[0]["body"], "Elternbeirat · Closed");

    assert_eq!(phone.ask("notices { fromCouncil }", board.address()).await.data()[0]["fromCouncil"], true);
    let view = phone.view_path(board).await;
    for page in ["", "/week", "/display", "/calendar.ics"] {
        assert!(phone.get(&format!("{view}{page}")).await.body.contains("Elternbeirat"), "{page}");
    }
    assert_eq!(kita.admin.export(kita.id).await.json["boards"][0]["notices"][0]["fromCouncil"], true);
}

#[tokio::test]
async fn the_council_cannot_end_a_report_about_its_notice() {
    let kita = Kita::new().await;
    let notice = kita.council.create_notice(kita.id, titled("Rant", &[])).await.data();
    report(&kita, &kita.hedgehogs, &notice).await;
    let case = kita.admin.managed(kita.id, "openCases { id }").await[0].clone();
    assert_eq!(kita.council.managed(kita.id, "openCases { id }").await, json!([]));
    assert_eq!(kita.council.close_case(&case, false).await.code(), NOT_FOUND);
    for field in ["removeNotice", "restoreNotice { id }"] {
        kita.council.mutate(field, json!({ "id": notice["id"] })).await.data();
    }
    assert_eq!(kita.admin.managed(kita.id, "openCases { id }").await, json!([case]));
}

#[tokio::test]
async fn the_kitas_room_for_notices_counts_those_that_an_educator_does_not_see() {
    let kita = Kita::new().await;
    let urgent = |board| merged(titled("Lice", &[board]), json!({ "placement": "URGENT" }));
    for _ in 0..20 {
        kita.frank.create_notice(kita.id, urgent(&kita.foxes)).await.data();
    }
    assert_eq!(kita.erika.create_notice(kita.id, urgent(&kita.hedgehogs)).await.code(), LIMIT_REACHED);
}

#[tokio::test]
async fn a_notice_shows_its_authors_name_only_if_asked_and_keeps_it_through_a_colleagues_edit() {
    let kita = Kita::new().await;
    let draft = |signed: Value| merged(titled("Outing", &[&kita.hedgehogs]), json!({ "signed": signed }));
    let mut notice = kita.erika.create_notice(kita.id, draft(Value::Null)).await.data();
    let author =
        async || kita.parent.ask("notices { author }", kita.hedgehogs.address()).await.data()[0]["author"].clone();
    assert_eq!(author().await, Value::Null);
    for (staff, signed, name) in [
        (&kita.erika, json!(true), json!("Erika")),
        (&kita.admin, Value::Null, json!("Erika")),
        (&kita.admin, json!(true), json!("Erika")),
        (&kita.admin, json!(false), Value::Null),
    ] {
        notice = staff.edit_notice(&notice, draft(signed)).await.data();
        assert_eq!(author().await, name);
    }
}
