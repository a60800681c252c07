//! The operator's list, and who may own how many.

use super::*;

#[tokio::test]
async fn the_list_is_paged_by_name_and_searched_by_name_and_head() {
    let (app, otto) = instance().await;
    app.team().await;
    assert_eq!(import_table(&otto, numbered_table(41) + "Bärenhöhle 100%;bea@wald.example").await.status, 200);

    let names = pages(&otto, "kitas", "", "name").await;
    assert_eq!([names[0].len(), names[1].len()], [40, 3]);
    assert_eq!([&names[0][0], &names[0][39]], ["Bärenhöhle 100%", "Kita 0039"]);
    assert_eq!(names[1], ["Kita 0040", "Kita 0041", "Kita Sonnenschein"]);
    assert_eq!(pages(&otto, "kitas", r#"search: "kita 00""#, "name").await[1], ["Kita 0041"]);
    for (search, count) in [(" BÄREN ", 1), ("hohle", 1), ("%", 1), ("@wald", 1), ("Olga", 1), ("Adam", 0), ("", 43)] {
        let found = otto.console(&format!("kitas(search: {}) {{ totalCount }}", json!(search))).await;
        assert_eq!(found["totalCount"], count, "{search}");
    }
    let astray = otto.query(r#"{ operator { kitas(after: "x") { totalCount } } }"#).await;
    assert_eq!(astray.invalid_field(), Some("after"));

    let log = pages(&otto, "log", "", "subject").await;
    assert_eq!([log[0].len(), log[1].len()], [40, 3]);
    assert_eq!(log.concat().iter().collect::<std::collections::HashSet<_>>().len(), 43);
}

#[tokio::test]
async fn each_signal_follows_its_own_kita() {
    let limits = Some(only("note:board-hour=2,note:kita-hour=2"));
    let (app, otto) = instance_with(Settings { budget_limits: limits, ..settings() }).await;
    let team = app.team().await;
    otto.mutate("createKitaForHead", json!({ "name": "Zwerge", "email": "hanna@kita.example" })).await.data();
    app.settle().await;
    let list = async || {
        let fields = "paused owner { name email } invitedHead { email delivery } lastActivity openCases fullQuotas
            storage { parents { usedKilobytes } }";
        otto.console(&format!("kitas {{ nodes {{ {fields} }} }}")).await["nodes"].clone()
    };
    let quiet = json!({
        "paused": false, "owner": null, "invitedHead": null, "lastActivity": null, "openCases": 0, "fullQuotas": [],
        "storage": { "parents": { "usedKilobytes": 0 } },
    });
    let owned = merged(quiet.clone(), json!({ "owner": { "name": "Olga", "email": "olga@kita.example" } }));
    let invited = merged(quiet, json!({ "invitedHead": { "email": "hanna@kita.example", "delivery": "SENT" } }));
    assert_eq!(list().await, json!([owned, invited]));

    full_note(&app, &team, "Fest").await;
    app.clock.advance(MINUTE);
    app.reported(&team.board).await;
    app.clock.advance(MINUTE);
    broadcast(&otto, json!({ "title": "No activity of theirs" }), json!({})).await.data();
    app.set_paused(&team.board, true).await;
    let [busy, other]: [Value; 2] = serde_json::from_value(list().await).unwrap();
    assert_eq!(other, invited);
    assert!(text(&busy["lastActivity"]).starts_with("2027-03-01T00:01:"), "{busy}");
    assert!(busy["storage"]["parents"]["usedKilobytes"].as_i64() > Some(0));
    let signals = json!([busy["paused"], busy["openCases"], busy["fullQuotas"]]);
    assert_eq!(signals, json!([true, 1, ["note:board-hour", "note:kita-hour"]]));
}

#[tokio::test]
async fn three_kitas_are_the_limit_for_nobody_whom_the_operator_has_chosen() {
    let (app, otto) = instance().await;
    let lena = app.staff("Lena").await;
    let create = async |staff: &Staff| staff.mutate("createKita { id }", json!({ "name": "Sonne" })).await;
    for staff in [&otto, &lena].repeat(3) {
        create(staff).await.data();
    }
    let fourth = create(&otto).await.data()["id"].clone();
    assert_eq!(create(&lena).await.code(), "LIMIT_REACHED");

    kibo(&app, &["kita", "create", "Mond", "--owner", &lena.email]).success();
    kibo(&app, &["kita", "set-owner", &text(&fourth), &lena.email]).success();
    app.mails().await;
    otto.mutate("createKitaForHead", json!({ "name": "Sterne", "email": lena.email })).await.data();
    lena.accept(&app.mail().await.token()).await.data();
    let kitas = lena.query("{ viewer { kitas { role } } }").await.data();
    assert_eq!(column(&kitas["kitas"], "role"), ["OWNER"; 6]);
    assert_eq!(create(&lena).await.code(), "LIMIT_REACHED");
}

#[tokio::test]
async fn an_invited_head_signs_up_where_sign_up_is_closed() {
    let (app, otto) = instance_with(Settings { signup_mode: Some("closed".into()), ..settings() }).await;
    let new = json!({ "name": "Zwerge", "email": "Hanna@Kita.example", "boards": ["Igel", "Füchse"] });
    otto.mutate("createKitaForHead", new).await.data();
    let (id, hanna) = (app.mail().await.token(), app.client());
    let preview = hanna.ask("invitation { kitaName role }", json!({ "id": id })).await.data();
    assert_eq!(preview, json!({ "kitaName": "Zwerge", "role": "OWNER" }));

    let input = json!({ "name": "Hanna", "email": "hanna@kita.example", "password": PASSWORD, "invitationId": id });
    hanna.mutate("signUp", json!({ "input": input })).await.data();
    hanna.verify_email(&app.mail().await.token(), PASSWORD).await.data();
    let kita = hanna.mutate("acceptInvitation { role boards { name } }", json!({ "id": id })).await.data();
    assert_eq!(kita, json!({ "role": "OWNER", "boards": [{ "name": "Igel" }, { "name": "Füchse" }] }));
}

#[tokio::test]
async fn a_second_try_with_the_same_key_makes_no_second_kita_whatever_was_corrected() {
    let (app, otto) = instance().await;
    let first =
        json!({ "name": "Zwerge", "email": "hanna@kita.example", "boards": ["Igel", "Bären"], "retryKey": key(1) });
    let create = async |change: Value| otto.mutate("createKitaForHead", merged(first.clone(), change)).await;
    for answer in join_all([create(json!({})), create(json!({}))]).await {
        assert_eq!(answer.data(), true);
    }
    for change in [json!({ "name": "Riesen" }), json!({ "email": "heidi@kita.example" }), json!({ "boards": ["Igel"] })]
    {
        let answer = create(change).await;
        assert!(answer.code() == "CONFLICT" && answer.message().contains("Zwerge"), "{}", answer.body);
    }
    assert_eq!(create(json!({ "retryKey": key(2) })).await.data(), false);
    assert_eq!(create(json!({ "retryKey": "short" })).await.invalid_field(), Some("retryKey"));
    assert_eq!((app.rows("kita").await, app.mails().await.len()), (1, 1));
}
