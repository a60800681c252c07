use crate::support::*;

#[tokio::test]
async fn the_export_holds_every_board_and_current_note_and_no_secret() {
    let app = TestApp::with_only("").await;
    let (Team { kita_id, board, admin, .. }, parent) = (app.team().await, app.client());
    admin.mutate("createBoard { id }", json!({ "kitaId": kita_id, "name": "\"Leer\"]}" })).await.data();
    parent.pin_with(&board, json!({ "title": "Expired", "expiresOn": "2027-03-01" })).await.data();
    parent.pinned(&app.board().await, "Foreign").await;
    app.clock.advance(DAY);
    parent.pin_many(&board, 60).await;
    let content = json!({ "title": "Bär \"1\"", "text": "a\n\\b", "author": "Jo", "contact": "0123" });
    let created = parent.pin_with(&board, content.clone()).await.data();

    let export = admin.export(kita_id).await;
    assert_eq!(export.header("content-disposition"), Some("attachment; filename=\"kibo-2027-03-02.json\""));
    assert_eq!(
        [export.header("content-type"), export.header("cache-control")],
        [Some("application/json"), Some("no-store")]
    );
    assert_eq!((&export.json["formatVersion"], &export.json["kita"]["name"]), (&json!(1), &json!("Kita Sonnenschein")));
    let boards = &export.json["boards"];
    assert_eq!(column(boards, "name"), ["Board 1", "\"Leer\"]}"]);
    assert_eq!([column(&boards[0]["notes"], "id").len(), column(&boards[1]["notes"], "id").len()], [61, 0]);
    assert_eq!(merged(boards[0]["notes"][0].clone(), content), boards[0]["notes"][0]);
    for secret in [&board.link, &text(&created["authorKey"]), &admin.email, "hash", "Expired", "Foreign"] {
        assert_lacks(&export.body, secret);
    }
}

#[tokio::test]
async fn a_foreign_page_a_visitor_and_a_stranger_are_refused_in_that_order_and_spend_nothing() {
    let app = TestApp::with_limits("export:kita-day=2,export:account-day=1").await;
    let (Team { kita_id, owner, admin, .. }, stranger) = (app.team().await, app.staff("Sven").await);
    app.with_totp(&owner).await;
    for (browser, status) in [
        (app.client().header("sec-fetch-site", "cross-site"), 403),
        (admin.header("sec-fetch-site", "same-site"), 403),
        (admin.header("sec-fetch-site", "none"), 403),
        (app.client(), 401),
        (app.half_signed_in(&owner).await, 401),
        (stranger.browser.clone(), 404),
        (stranger.browser.clone(), 404),
        (admin.header("sec-fetch-site", "same-origin"), 200),
        (app.client().bearing(&owner.api_token().await), 200),
    ] {
        let answer = browser.export(kita_id).await;
        assert_eq!((answer.status, answer.body.contains("Sonnenschein")), (status, status == 200));
    }
    assert_eq!([app.client().get("/export/x").await.status, stranger.get("/export/x").await.status], [401, 404]);
}

#[tokio::test]
async fn an_account_exports_10_times_an_hour_and_15_a_day_and_a_kita_30_a_day() {
    let app = TestApp::new().await;
    let (Team { kita_id, owner, admin, .. }, lena) = (app.team().await, app.staff("Lena").await);
    app.admit(kita_id, &lena).await;
    // The number of downloads out of these tries, and the wait that a further one is told.
    let export = async |staff: &Staff, tries: usize| {
        let answers = join_all((0..tries).map(|_| staff.export(kita_id))).await;
        let refusal = staff.export(kita_id).await;
        assert_eq!(refusal.status, 429);
        let wait = SECOND * refusal.header("retry-after").unwrap().parse().unwrap();
        (answers.iter().filter(|answer| answer.status == 200).count(), wait)
    };
    assert_eq!(export(&owner, 10).await, (10, HOUR));
    assert_eq!(export(&admin, 40).await, (10, DAY));
    app.clock.advance(HOUR);
    assert_eq!(export(&owner, 5).await, (4, HOUR * 23), "refused tries count for the account");
    assert_eq!(export(&lena, 7).await, (6, HOUR * 23), "but not for the Kita");
    assert_eq!(app.counted("export:limited"), 36);

    app.clock.advance(HOUR * 23);
    assert_eq!(lena.export(kita_id).await.status, 200);
}

#[tokio::test]
async fn nothing_is_exported_while_the_budgets_cannot_be_checked() {
    let app = TestApp::new().await;
    let team = app.team().await;
    app.execute("DROP TABLE spam_counter").await;
    assert_eq!((team.owner.export(team.kita_id).await.status, app.counted("export:unavailable")), (503, 1));
}
