//! What counts on which budget.

use futures_util::FutureExt;
use kibo::kitas::link::Link;

use crate::support::*;

#[tokio::test]
async fn a_sliding_budget_carries_over_the_share_of_the_window_still_to_run() {
    // The tries in one window, how far into the next one the client returns, and how many pass then.
    for (before, seconds, passing) in [(5, 0, 1), (20, 0, 1), (20, 150, 3), (5, 250, 5), (2, 30, 4), (20, 300, 5)] {
        let app = TestApp::with_only("note:burst").await;
        let (board, parent) = (app.board().await, app.client());
        app.clock.set(START - SECOND);
        parent.pin_many(&board, before).await;
        app.clock.set(START + SECOND * seconds);
        assert_eq!(count(&parent.pin_many(&board, 6).await, OK), passing, "{before} tries, {seconds} s later");
    }
}

#[tokio::test]
async fn a_refused_try_counts_on_every_budget_of_its_tier() {
    let app = TestApp::with_only("note:burst=1,note:client-day=3").await;
    let (board, parent) = (app.board().await, app.client());
    assert_eq!(count(&parent.pin_many(&board, 3).await, OK), 1);
    app.clock.advance(HOUR);
    assert_eq!(parent.pin_any(&board).await.wait(), HOUR * 23);
}

#[tokio::test]
async fn a_refused_64_costs_its_56_nothing_and_a_refused_56_its_48() {
    for (limits, neighbour) in [
        ("note:burst=1,note:client56-day=2", "2001:db8:0:1::1"),
        ("note:client56-hour=1,note:client48-day=2", "2001:db8:0:100::1"),
    ] {
        let app = TestApp::with_only(limits).await;
        let board = app.board().await;
        assert_eq!(count(&app.client().at("2001:db8::1").pin_many(&board, 5).await, OK), 1);
        assert_eq!(app.client().at(neighbour).pin_any(&board).await.code(), OK, "{limits}");
    }
}

#[tokio::test]
async fn a_try_that_the_network_tiers_refuse_does_not_count_on_the_board() {
    let app = TestApp::with_only("note:burst=1,note:client-board-day=2").await;
    let (board, parent) = (app.board().await, app.client());
    parent.pin_many(&board, 5).await;
    app.clock.advance(HOUR);
    assert_eq!(parent.pin_any(&board).await.code(), OK);
}

#[tokio::test]
async fn ipv4_and_unknown_clients_have_no_wider_level() {
    let app = TestApp::with_only("note:client56-hour=1,note:client56-day=1,note:client48-day=1").await;
    let board = app.board().await;
    for client in [app.client().at("203.0.113.7"), app.client().at("::1").header("x-forwarded-for", "unreadable")] {
        assert_eq!(count(&client.pin_many(&board, 3).await, OK), 3);
    }
}

#[tokio::test]
async fn refused_notes_cost_the_board_and_the_kita_nothing() {
    for quota in ["note:board-hour", "note:board-day", "note:kita-hour", "note:kita-day"] {
        let app = TestApp::with_only(&format!("{quota}=2,note:client-board-day=3")).await;
        let (board, spammer) = (app.board().await, app.client());
        for code in [OK, "DUPLICATE_NOTE", "DUPLICATE_NOTE", LIMITED, LIMITED] {
            assert_eq!(spammer.pin(&board, "Buy now").await.code(), code);
        }
        assert_eq!(count(&app.client().pin_many(&board, 2).await, OK), 1, "{quota}");
    }
}

#[tokio::test]
async fn a_full_board_costs_its_kita_nothing_more() {
    let app = TestApp::with_only("note:board-hour=1,note:kita-hour=2").await;
    let ([full, other], parent) = (app.boards().await, app.client());
    assert_eq!(count(&parent.pin_many(&full, 4).await, OK), 1);
    assert_eq!(parent.pin_any(&other).await.code(), OK);
}

#[tokio::test]
async fn removing_a_note_gives_no_quota_back() {
    let app = TestApp::with_only("note:board-hour=1").await;
    let (board, parent) = (app.board().await, app.client());
    parent.remove(&parent.pinned(&board, "Hello").await).await.data();
    assert_eq!(parent.pin_any(&board).await.code(), LIMITED);
}

#[tokio::test]
async fn invented_links_pay_the_network_tiers() {
    let app = TestApp::new().await;
    let (board, guesser) = (app.board().await, app.client());
    let guesses = guesser.pin_many(&board.with_link(Link::random().as_str()), 6).await;
    assert_eq!([count(&guesses, "NOT_FOUND"), count(&guesses, LIMITED)], [5, 1]);
    assert_eq!(guesser.pin_any(&board).await.code(), LIMITED);
}

#[tokio::test]
async fn a_new_link_resets_what_is_counted_on_the_board_but_not_the_network() {
    for (budget, code) in [
        ("note:client-board-day", OK),
        ("note:board-hour", OK),
        ("note:board-day", OK),
        ("note:kita-hour", OK),
        ("note:kita-day", OK),
        ("note:client-day", LIMITED),
    ] {
        let app = TestApp::with_only(&format!("{budget}=1")).await;
        let (board, parent) = (app.board().await, app.client());
        assert_eq!(count(&parent.pin_many(&board, 2).await, OK), 1);
        assert_eq!(parent.pin_any(&app.renew_link(&board).await).await.code(), code, "{budget}");
    }
}

#[tokio::test]
async fn a_try_stays_counted_when_its_client_hangs_up() {
    let app = TestApp::with_only("note:burst=1").await;
    let (board, parent) = (app.board().await, app.client());

    assert!(parent.pin_any(&board).now_or_never().is_none(), "the request is dropped before its answer");
    app.tasks.close();
    app.tasks.wait().await;

    assert_eq!(parent.pin_any(&board).await.code(), LIMITED);
}

#[tokio::test]
async fn a_budget_that_cannot_be_checked_refuses() {
    let app = TestApp::new().await;
    let (board, parent) = (app.board().await, app.client());
    let note = parent.pinned(&board, "Before").await;
    app.execute("DROP TABLE spam_counter").await;

    for answer in [parent.pin_any(&board).await, parent.form_token(&board).await, parent.remove(&note).await] {
        assert_eq!(answer.code(), "UNAVAILABLE");
        assert!(!answer.body.contains("spam_counter"), "{}", answer.body);
    }
    assert_eq!(parent.titles(&board).await, ["Before"]);
    assert_eq!(app.counted("note:unavailable"), 1);
    assert!(logged().contains("spam_counter"), "the operator learns the cause");
}

#[tokio::test]
async fn counters_are_deleted_an_hour_after_their_last_use() {
    let app = TestApp::new().await;
    app.client().pinned(&app.board().await, "Hello").await;
    // The sliding five minutes, two fixed hours, the sliding hour, and four days.
    for (deleted_at, before, after) in [(MINUTE * 70, 8, 7), (HOUR * 2, 7, 5), (HOUR * 3, 5, 4), (HOUR * 25, 4, 0)] {
        for (time, rows) in [(deleted_at - SECOND, before), (deleted_at, after)] {
            app.clock.set(START + time);
            app.clean_up().await;
            assert_eq!(app.rows("spam_counter").await, rows, "after {time}");
        }
    }
}
