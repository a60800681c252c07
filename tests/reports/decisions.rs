//! A decision on a case that has changed since the member saw it.

use crate::support::*;

const KEEP: bool = false;
const REMOVE: bool = true;

/// A reported note, what a report names it by, and its case as the team sees it.
async fn open_case(app: &TestApp, team: &Team) -> (Pinned, Value, Value) {
    let pinned = app.client().pinned(&team.board, "Disputed").await;
    let note = merged(team.board.address(), json!({ "noteId": pinned.id }));
    app.client().report(&note).await.data();
    (pinned, note, team.cases().await.remove(0))
}

#[tokio::test]
async fn the_second_of_two_decisions_passes_if_it_agrees_and_is_told_what_happened_if_not() {
    for (first, second, refusal) in [
        (KEEP, KEEP, None),
        (REMOVE, REMOVE, None),
        (KEEP, REMOVE, Some("decided to keep the note")),
        (REMOVE, KEEP, Some("no longer on the board")),
    ] {
        let app = TestApp::new().await;
        let team = app.team().await;
        let (.., case) = open_case(&app, &team).await;
        team.admin.decide(&case, first).await.data();
        let answer = team.owner.language("en").decide(&case, second).await;
        assert_eq!(answer.code(), refusal.map_or(OK, |_| "CONFLICT"));
        assert!(refusal.is_none_or(|words| answer.message().contains(words)), "{}", answer.body);
        assert_eq!((app.rows("note").await == 0, team.cases().await), (first, vec![]));
    }
}

#[tokio::test]
async fn of_opposite_decisions_at_the_same_moment_one_wins_and_the_other_is_a_conflict() {
    let app = TestApp::new().await;
    let (team, second) = (app.team().await, app.second_instance().await);
    let ((.., case), owner) = (open_case(&app, &team).await, team.owner.on(&second));
    let (kept, removed) = tokio::join!(team.admin.decide(&case, KEEP), owner.decide(&case, REMOVE));
    let expected = if app.rows("note").await == 1 { [OK, "CONFLICT"] } else { ["CONFLICT", OK] };
    assert_eq!([kept.code(), removed.code()], expected);
}

#[tokio::test]
async fn a_report_or_an_edit_that_arrived_unseen_keeps_the_case_open_until_it_has_been_seen() {
    let app = TestApp::new().await;
    let team = app.team().await;
    let (pinned, note, first) = open_case(&app, &team).await;
    app.client().report(&note).await.data();
    assert_eq!(team.admin.decide(&first, KEEP).await.code(), "CONFLICT");

    let second = team.cases().await.remove(0);
    app.client().edit(&pinned, json!({ "title": "Worse" })).await.data();
    for decision in [KEEP, REMOVE] {
        let refusal = team.admin.decide(&second, decision).await;
        assert_eq!((refusal.code(), &refusal.error()["extensions"]["status"]), ("CONFLICT", &json!(409)));
    }

    team.admin.decide(&team.cases().await[0], KEEP).await.data();
    assert_eq!((app.rows("note").await, team.cases().await), (1, vec![]));
}

#[tokio::test]
async fn a_note_that_its_author_has_taken_down_cannot_be_kept_but_its_case_can_be_closed() {
    let app = TestApp::new().await;
    let team = app.team().await;
    let (pinned, _, case) = open_case(&app, &team).await;
    app.client().remove(&pinned).await.data();
    assert_eq!(team.admin.decide(&case, KEEP).await.code(), "CONFLICT");
    team.admin.decide(&team.cases().await[0], KEEP).await.data();
    assert_eq!(team.cases().await.len(), 0);
}

#[tokio::test]
async fn a_retried_decision_leaves_the_notes_next_case_open() {
    let app = TestApp::new().await;
    let team = app.team().await;
    let (_, note, case) = open_case(&app, &team).await;
    team.admin.decide(&case, KEEP).await.data();
    app.client().report(&note).await.data();
    team.admin.decide(&case, KEEP).await.data();
    assert_eq!(team.cases().await.len(), 1);
}

#[tokio::test]
async fn a_hint_that_a_closed_case_had_is_in_the_next_case_too() {
    let app = TestApp::new().await;
    let team = app.team().await;
    let note = app.reportable(&team.board).await;
    for _ in 0..2 {
        app.client().report_with(&note, json!({ "hint": "That is my number" })).await.data();
        let [case] = team.cases().await.try_into().unwrap();
        assert_eq!(column(&case["reports"], "hint"), ["That is my number"]);
        team.admin.decide(&case, KEEP).await.data();
    }
}

#[tokio::test]
async fn a_fourth_report_is_told_that_the_team_knows_only_while_a_case_is_open() {
    let app = TestApp::new().await;
    let (team, parent) = (app.team().await, app.client());
    let note = app.reportable(&team.board).await;
    join_all([(); 3].map(|()| parent.report(&note))).await;
    assert_eq!(parent.report(&note).await.code(), "ALREADY_REPORTED");
    let elsewhere = parent.report_with(&note, app.board().await.address()).await;
    assert_eq!(elsewhere.code(), LIMITED, "another Kita's link tells nothing about the case");

    team.admin.decide(&team.cases().await[0], KEEP).await.data();
    let refusal = parent.report(&note).await;
    assert_eq!(refusal.code(), LIMITED);
    app.clock.advance(refusal.wait());
    parent.report(&note).await.data();
}
