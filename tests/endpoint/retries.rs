//! The same key never makes a second thing, whatever has been corrected between the tries.

use crate::support::*;

fn keyed(arguments: Value) -> Value {
    merged(arguments, json!({ "retryKey": key("one form") }))
}

#[tokio::test]
async fn a_report_counts_once_takes_the_correction_and_makes_one_legal_notice() {
    let app = TestApp::with(with_operator(Settings {
        budget_limits: Some(only("report:board-hour=3")),
        ..Settings::default()
    }))
    .await;
    let (team, parent) = (app.team().await, app.client());
    let note = app.reportable(&team.board).await;

    let tries = join_all([(); 3].map(|()| parent.report_with(&note, keyed(operator_notice())))).await;
    assert_eq!(count(&tries, OK), 3);
    parent.report_with(&note, keyed(merged(operator_notice(), json!({ "hint": "Corrected" })))).await.data();

    let case = team.cases().await.remove(0);
    assert_eq!(
        (&case["reportCount"], &case["reports"]),
        (&json!(1), &json!([{ "reason": "ILLEGAL", "hint": "Corrected" }]))
    );
    assert_eq!(app.select("SELECT explanation FROM legal_notice").await, ["Corrected"]);
    assert_eq!(app.counted("report:operator-sent"), 2, "the correction is mailed, and no repetition");

    team.admin.decide(&case, false).await.data();
    parent.report_with(&note, keyed(merged(operator_notice(), json!({ "hint": "Corrected" })))).await.data();
    assert_eq!(team.cases().await, [Value::Null; 0]);
    parent.report_with(&note, json!({ "retryKey": key("another") })).await.data();
    assert_eq!(team.cases().await.len(), 1);
}

#[tokio::test]
async fn a_report_that_is_corrected_after_its_case_was_closed_reaches_the_team_once() {
    let app = TestApp::with_only("").await;
    let (team, parent) = (app.team().await, app.client());
    let note = app.reportable(&team.board).await;

    for (reason, hint) in [("SPAM", "Odd"), ("SPAM", "It names a child"), ("PERSONAL_DATA", "It names a child")] {
        let report = json!({ "reason": reason, "hint": hint });
        let send = async || parent.report_with(&note, keyed(report.clone())).await.data();
        send().await;
        send().await;
        let [case] = team.cases().await.try_into().unwrap();
        assert_eq!((&case["reportCount"], &case["reports"]), (&json!(1), &json!([report])));
        team.admin.decide(&case, false).await.data();
        send().await;
        assert_eq!(team.cases().await, [Value::Null; 0]);
    }
}

#[tokio::test]
async fn a_second_try_can_add_the_operator_to_a_report() {
    let app = TestApp::with(with_operator(Settings::default())).await;
    let (team, parent) = (app.team().await, app.client());
    let note = app.reportable(&team.board).await;

    parent.report_with(&note, keyed(json!({}))).await.data();
    parent.report_with(&note, keyed(operator_notice())).await.data();
    assert_eq!((&team.cases().await[0]["reportCount"], app.rows("legal_notice").await), (&json!(1), 1));
}

#[tokio::test]
async fn an_api_token_gets_a_new_secret_and_no_second_mail() {
    let app = TestApp::new().await;
    let (lena, other) = (app.staff("Lena").await, app.staff("Olga").await);
    app.mails().await;
    let create = async |staff: &Staff, name: &str| {
        let arguments = keyed(json!({ "password": PASSWORD, "name": name }));
        text(&staff.mutate("createApiToken { token }", arguments).await.data()["token"])
    };

    let (lost, second) = (create(&lena, "Webiste").await, create(&lena, "Website").await);
    assert_eq!(app.mails().await.len(), 1);
    create(&other, "Hers").await;
    assert_eq!(column(&lena.security("apiTokens { name }").await, "name"), ["Website"]);
    for (token, works) in [(lost, false), (second, true)] {
        assert_eq!(app.client().bearing(&token).query("{ viewer { id } }").await.data().is_object(), works);
    }
}

#[tokio::test]
async fn a_kita_and_a_board_are_made_once() {
    let app = TestApp::new().await;
    let lena = app.staff("Lena").await;
    let made_once = async |field: &str, arguments: Value| {
        let tries = join_all(
            ["Igle", "Igel"].map(|name| lena.mutate(field, keyed(merged(arguments.clone(), json!({ "name": name }))))),
        )
        .await;
        assert_eq!(tries[0].data(), tries[1].data());
        tries[0].data()
    };

    let kita = made_once("createKita { id name }", json!({})).await;
    made_once("createBoard { id name }", json!({ "kitaId": kita["id"] })).await;
    assert_eq!([app.rows("kita").await, app.rows("board").await], [1, 1]);

    let others = app.staff("Olga").await.mutate("createKita { id }", keyed(json!({ "name": "Sonne" }))).await.data();
    assert_ne!(others["id"], kita["id"]);
    assert_eq!(
        lena.mutate("createKita { id }", json!({ "name": "Mond", "retryKey": "short" })).await.invalid_field(),
        Some("retryKey")
    );
}

#[tokio::test]
async fn a_notice_that_a_colleague_has_taken_down_is_not_posted_again() {
    let app = TestApp::new().await;
    let Team { kita_id, board, owner, admin, .. } = app.team().await;
    let post =
        async |title| admin.create_notice_with(kita_id, json!({ "title": title }), keyed(json!({}))).await.data();

    let first = post("Closde").await;
    owner.mutate("removeNotice", json!({ "id": first["id"] })).await.data();
    assert_eq!(post("Closed").await, first);
    assert_eq!(app.client().overview_notices(&board).await, json!([]));
}
