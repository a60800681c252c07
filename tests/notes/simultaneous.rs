//! Pins that arrive together share their counting and their look-ups, and each must fare as it would alone.

use crate::support::*;

#[tokio::test]
async fn a_refused_pin_takes_no_other_down_and_costs_no_quota() {
    let app = TestApp::with_only("note:board-hour=4").await;
    let (board, paused, parent) = (app.board().await, app.board().await, app.client());
    parent.pinned(&board, "Taken").await;
    let (token, paused_token) = (parent.ripe_token(&board).await, parent.ripe_token(&paused).await);
    app.set_paused(&paused, true).await;

    let pin = async |title| match title {
        "Paused" => parent.pin_with(&paused, json!({ "formToken": paused_token })).await,
        _ => parent.pin_with(&board, json!({ "title": title, "formToken": token })).await,
    };
    let answers = join_all(["A", "Taken", "B", "Paused", "C"].map(pin)).await;

    // The duplicate may also meet the full quota.
    let accepted: Vec<_> = answers.iter().map(|answer| answer.code() == OK).collect();
    assert_eq!((accepted, answers[3].code()), (vec![true, false, true, false, true], "KITA_PAUSED"));
    assert_eq!(parent.titles(&board).await.len(), 4);
}

#[tokio::test]
async fn simultaneous_pins_fill_a_quota_or_an_attempt_budget_exactly() {
    for limit in ["note:board-hour=7", "note:burst=7", "note:client-board-day=7"] {
        let app = TestApp::with_only(limit).await;
        let (board, parent) = (app.board().await, app.client());
        let input = json!({ "formToken": parent.ripe_token(&board).await });
        let answers = join_all((0..40).map(|_| parent.pin_with(&board, input.clone()))).await;
        assert_eq!((count(&answers, OK), count(&answers, LIMITED), app.rows("note").await), (7, 33, 7), "{limit}");
    }
}

#[tokio::test]
async fn simultaneous_pins_under_one_key_all_get_the_one_note() {
    let app = TestApp::with_only("").await;
    let (board, parent) = (app.board().await, app.client());
    let input = json!({ "formToken": parent.ripe_token(&board).await, "authorKey": "k".repeat(22) });
    let answers = join_all((0..8).map(|_| parent.pin_with(&board, input.clone()))).await;
    assert!(answers.iter().all(|answer| answer.data() == answers[0].data()));
    assert_eq!(app.rows("note").await, 1);
}

#[tokio::test]
async fn a_link_opens_no_board_that_is_looked_up_beside_its_own() {
    let (app, wrong) = (TestApp::with_only("").await, "NOT_FOUND");
    let (ours, theirs, parent) = (app.board().await, app.board().await, app.client());
    let crossed = [ours.clone(), theirs.with_link(&ours.link), theirs.clone(), ours.with_link(&theirs.link)];
    let answers = join_all(crossed.iter().map(|board| parent.form_token(board))).await;
    assert_eq!(answers.iter().map(Answer::code).collect::<Vec<_>>(), [OK, wrong, OK, wrong]);
}
