//! The provider's notice to its Kitas.

use super::*;

async fn shown(app: &TestApp, board: &Board) -> Vec<Value> {
    column(&app.client().overview_notices(board).await, "title")
}

async fn edit(operator: &Client, id: &Value, version: i32, title: &str) -> Answer {
    let notice = json!({ "sender": "Träger", "title": title });
    operator.mutate("editBroadcast", json!({ "id": id, "version": version, "notice": notice })).await
}

#[tokio::test]
async fn it_reaches_all_kitas_or_the_chosen_ones_under_the_providers_name_but_no_paused_one() {
    let (app, otto) = instance().await;
    let (team, other, paused) = (app.team().await, app.board().await, app.board().await);
    app.set_paused(&paused, true).await;
    broadcast(&otto, json!({ "title": "All" }), json!({})).await.data();
    app.clock.advance(MINUTE);
    let chosen = json!({ "kitaIds": [other.kita_id, other.kita_id, paused.kita_id] });
    broadcast(&otto, json!({ "title": "Chosen" }), chosen).await.data();
    for (field, notice, more) in [
        ("kitaIds", json!({ "title": "x" }), json!({ "kitaIds": [paused.kita_id] })),
        ("kitaIds", json!({ "title": "x" }), json!({ "kitaIds": [] })),
        ("sender", json!({ "title": "x", "sender": " " }), json!({})),
        ("title", json!({ "title": " " }), json!({})),
        ("text", json!({ "title": "x", "text": "x".repeat(2001) }), json!({})),
        ("event", json!({ "title": "x", "placement": "CALENDAR" }), json!({})),
    ] {
        assert_eq!(broadcast(&otto, notice, more).await.invalid_field(), Some(field));
    }

    let overview = "overview { notices { title author fromProvider fromTeam } }";
    let notices = app.client().ask(overview, json!({ "link": team.board.link })).await.data();
    assert_eq!(
        notices["notices"],
        json!([{ "title": "All", "author": "Träger", "fromProvider": true, "fromTeam": true }])
    );
    assert_eq!(shown(&app, &other).await, ["Chosen", "All"]);
    assert_eq!(shown(&app, &paused).await.len(), 0);
    assert_eq!(column(&otto.console("broadcasts { kitaCount }").await, "kitaCount"), [1, 2]);
    assert_eq!(owners_log(&team).await, ["BROADCAST_POSTED All"]);
}

#[tokio::test]
async fn it_names_the_first_hundred_kitas_that_show_it() {
    let (app, otto) = instance().await;
    let team = app.team().await;
    import_table(&otto, numbered_table(100) + "Ährenfeld;bea@kita.example").await;
    let first = column(&otto.console("kitas { nodes { id } }").await["nodes"], "id");
    let chosen = json!({ "kitaIds": [team.kita_id, first[2], first[0]] });
    broadcast(&otto, json!({ "title": "Chosen" }), chosen).await.data();
    let names = async || otto.console("broadcasts { kitaNames }").await[0]["kitaNames"].clone();
    assert_eq!(names().await, json!(["Ährenfeld", "Kita 0002", "Kita Sonnenschein"]));

    let copy = app.client().overview_notices(&team.board).await[0].clone();
    team.owner.mutate("removeNotice", json!({ "id": copy["id"] })).await.data();
    otto.mutate("deleteKitaAsOperator", json!({ "kitaId": first[2] })).await.data();
    let listed = otto.console("broadcasts { kitaCount kitaNames }").await;
    assert_eq!(listed, json!([{ "kitaCount": 1, "kitaNames": ["Ährenfeld"] }]));

    app.clock.advance(MINUTE);
    broadcast(&otto, json!({ "title": "All" }), json!({})).await.data();
    assert_eq!(names().await.as_array().unwrap().len(), 100);
}

#[tokio::test]
async fn a_second_try_completes_the_first_and_posts_nothing_twice() {
    let (app, otto) = instance().await;
    let boards = [app.board().await, app.board().await, app.board().await];
    let post = async |title: &str| broadcast(&otto, json!({ "title": title }), json!({ "retryKey": key(1) })).await;
    let last_in_turn = boards.iter().map(|board| board.kita_id).max();
    let broken_off = json!({ "retryKey": key(1), "kitaIds": [last_in_turn] });
    let id = broadcast(&otto, json!({ "title": "Closed" }), broken_off).await.data();

    let other_kita = json!({ "retryKey": key(1), "kitaIds": [boards.iter().map(|board| board.kita_id).min()] });
    assert_eq!(broadcast(&otto, json!({ "title": "Closed" }), other_kita).await.code(), "CONFLICT");
    assert_eq!(app.rows("note").await, 1);
    for answer in join_all([post("Other words"), post("Closed")]).await {
        assert_eq!(answer.data(), id);
    }
    assert_eq!(app.select("SELECT title FROM note").await, ["Closed"; 3]);
    assert_eq!(otto.console("broadcasts { id kitaCount }").await, json!([{ "id": id, "kitaCount": 3 }]));
}

#[tokio::test]
async fn the_operator_edits_and_removes_it_everywhere_and_a_team_can_only_take_its_copy_down() {
    let (app, otto) = instance().await;
    let (team, boards) = (app.team().await, [app.board().await, app.board().await]);
    let own = team.owner.create_notice(team.kita_id, json!({ "title": "Ours" })).await.data();
    let id = broadcast(&otto, json!({ "title": "Closed" }), json!({})).await.data();
    let copy = app.client().overview_notices(&team.board).await[0].clone();
    assert_eq!(team.owner.edit_notice(&copy, json!({ "title": "Open" })).await.code(), "FORBIDDEN");
    team.owner.mutate("removeNotice", json!({ "id": copy["id"] })).await.data();
    assert_eq!(shown(&app, &boards[0]).await, ["Closed"]);

    let answers = join_all(["One", "Two"].map(|title| edit(&otto, &id, 1, title))).await;
    assert_eq!([count(&answers, OK), count(&answers, "CONFLICT")], [1, 1]);
    let winner = if answers[0].code() == OK { "One" } else { "Two" };
    edit(&otto, &id, 1, winner).await.data();
    assert_eq!([shown(&app, &boards[0]).await, shown(&app, &boards[1]).await], [[winner]; 2]);
    let listed = otto.console("broadcasts { kitaCount notice { version fromProvider } }").await;
    assert_eq!(listed, json!([{ "kitaCount": 2, "notice": { "version": 2, "fromProvider": true } }]));

    for id in [&id, &id, &own["id"]] {
        otto.mutate("removeBroadcast", json!({ "id": id })).await.data();
        assert_eq!(edit(&otto, id, 2, "Late").await.code(), "NOT_FOUND");
    }
    assert_eq!((shown(&app, &team.board).await, app.rows("note").await), (vec![json!("Ours")], 1));
    let expected = [("POSTED", "Closed"), ("EDITED", winner), ("REMOVED", winner)];
    assert_eq!(log(&otto).await, expected.map(|(action, title)| format!("BROADCAST_{action} {title}")));
}

#[tokio::test]
async fn it_rings_each_bell_once_and_neither_an_edit_nor_a_calendar_entry_rings() {
    let ((app, otto), service) = (instance().await, PushService::start().await);
    let (dispatcher, phones) = (service.dispatcher(&app), [app.phone(), app.phone()]);
    for phone in &phones {
        for board in app.boards::<2>().await {
            phone.subscribe(&board).await.data();
        }
    }
    let pushes = async || {
        app.clock.advance(MINUTE * 2);
        dispatcher.run_once().await.unwrap();
        service.pushes()
    };
    let id = broadcast(&otto, json!({ "title": "Closed" }), json!({})).await.data();
    let sent = pushes().await;
    for phone in &phones {
        assert_eq!(column(&phone.read(&sent).into(), "body"), ["Closed"]);
    }
    edit(&otto, &id, 1, "Open").await.data();
    let entry = json!({ "title": "Fest", "placement": "CALENDAR", "event": { "date": "2027-03-09" } });
    broadcast(&otto, entry, json!({})).await.data();
    assert_eq!(pushes().await.len(), 0);
}

#[tokio::test]
async fn an_urgent_one_rings_at_once_in_the_chosen_kitas_alone_and_not_again_for_a_second_try() {
    let ((app, otto), service) = (instance().await, PushService::start().await);
    let (chosen, phone) = (app.board().await, app.phone());
    phone.subscribe(&chosen).await.data();
    app.phone().subscribe(&app.board().await).await.data();
    for expected in [&["Dringend · Strike"][..], &[]] {
        let more = json!({ "kitaIds": [chosen.kita_id], "retryKey": key(1) });
        broadcast(&otto, json!({ "title": "Strike", "placement": "URGENT" }), more).await.data();
        service.dispatcher(&app).run_once().await.unwrap();
        let sent = service.pushes();
        assert_eq!(sent.len(), expected.len());
        assert_eq!(column(&phone.read(&sent).into(), "body"), expected);
    }
}

#[tokio::test]
async fn twenty_run_at_once_in_none_of_a_teams_room_and_one_that_has_ended_makes_room() {
    let (app, otto) = instance().await;
    let team = app.team().await;
    let post = async |number: usize| {
        broadcast(
            &otto,
            json!({ "title": "Today", "placement": "URGENT", "expiresOn": "2027-03-01" }),
            json!({ "retryKey": key(number) }),
        )
        .await
    };
    for number in (0..20).chain([19]) {
        post(number).await.data();
    }
    assert_eq!(post(20).await.code(), "LIMIT_REACHED");
    team.owner.create_notice(team.kita_id, json!({ "title": "Ours", "placement": "URGENT" })).await.data();
    app.clock.advance(DAY);
    broadcast(&otto, json!({ "title": "Tomorrow" }), json!({})).await.data();
    assert_eq!(column(&otto.console("broadcasts { id }").await, "id").len(), 1);
}
