//! The stated wait is enough.

use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::*;

async fn announced_wait(parent: &Client, board: &Board) -> TimeDelta {
    TimeDelta::seconds(parent.form_token(board).await.data()["waitSeconds"].as_i64().unwrap())
}

#[tokio::test]
async fn the_wait_is_minutes_then_the_hour_from_the_twelfth_try_then_the_day() {
    let app = TestApp::new().await;
    let (board, parent) = (app.board().await, app.client());
    app.clock.advance(MINUTE);
    let waits: Vec<_> = parent.pin_many(&board, 31).await[5..].iter().map(Answer::wait).collect();
    assert_eq!(waits, [&[MINUTE * 4; 6][..], &[HOUR - MINUTE; 18], &[DAY - MINUTE; 2]].concat());
}

#[tokio::test]
async fn the_wait_covers_budgets_that_the_refused_try_never_reached() {
    for later in ["note:client56-day", "note:client48-day", "note:client-board-day", "note:board-day", "note:kita-day"]
    {
        let app = TestApp::with_only(&format!("note:burst=1,{later}=1")).await;
        let answers = app.client().at("2001:db8::1").pin_many(&app.board().await, 2).await;
        assert_eq!(answers[1].wait(), DAY, "{later}");
    }
}

#[tokio::test]
async fn a_full_board_states_the_senders_own_wait_if_that_is_longer() {
    let app = TestApp::with_only("note:board-hour=1,note:board-day=2,note:client-day=3").await;
    let answers = app.client().pin_many(&app.board().await, 3).await;
    assert_eq!([answers[1].wait(), answers[2].wait()], [HOUR, DAY]);
}

#[tokio::test]
async fn the_form_token_announces_the_wait_and_spends_no_try() {
    let app = TestApp::with_only("note:burst=2,note:client-hour=3").await;
    let (board, parent) = (app.board().await, app.client());
    for _ in 0..2 {
        assert_eq!(announced_wait(&parent, &board).await, TimeDelta::zero());
        parent.pin_any(&board).await.data();
    }
    assert_eq!(announced_wait(&parent, &board).await, MINUTE * 5);
    assert_eq!(announced_wait(&app.client(), &board).await, TimeDelta::zero());
    app.clock.advance(MINUTE * 5);
    parent.pin_any(&board).await.data();
}

#[test]
fn whatever_came_before_a_client_who_waits_as_told_gets_in() {
    const BUDGETS: [&str; 11] = [
        "burst",
        "client-hour",
        "client-day",
        "client56-hour",
        "client56-day",
        "client48-day",
        "client-board-day",
        "board-hour",
        "board-day",
        "kita-hour",
        "kita-day",
    ];
    const SENDERS: [&str; 4] = ["2001:db8::1", "2001:db8:0:1::1", "2001:db8:0:100::1", "203.0.113.7"];
    // A pause in milliseconds, who comes then, to which board, and with how many tries in a row.
    let visit = (prop_oneof![0..400_000_i64, 0..4_000_000_i64], 0..SENDERS.len(), 0..2_usize, 1..7_usize);
    let limits = vec(prop_oneof![1..5_u32, 5..40_u32], BUDGETS.len());
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();

    for_all(16, (limits, vec(visit, 12)), |(limits, visits)| {
        let limits: String = BUDGETS.iter().zip(limits).map(|(name, limit)| format!("note:{name}={limit},")).collect();
        runtime.block_on(async {
            let app = TestApp::with_limits(&limits).await;
            let boards: [_; 2] = app.boards().await;
            for (pause, sender, board, tries) in visits {
                let (parent, board) = (app.client().at(SENDERS[sender]), &boards[board]);
                app.clock.advance(TimeDelta::milliseconds(pause));
                let announced = announced_wait(&parent, board).await;
                let answers = parent.pin_many(board, tries).await;
                assert_eq!(announced.is_zero(), answers[0].code() == OK);

                if let Some(refusal) = answers.last().filter(|answer| answer.code() != OK) {
                    assert_eq!(announced_wait(&parent, board).await, refusal.wait());
                    app.clock.advance(refusal.wait());
                    parent.pin_any(board).await.data();
                }
            }
        });
    });
}
