//! On PostgreSQL, where a statement can wait for a lock while others go on.

use std::cell::Cell;

use futures_util::FutureExt;
use kibo::kitas::team::lock_kita;
use sea_orm::ConnectionTrait;

use super::*;

async fn waiting_for_locks(observer: &TestApp) -> usize {
    observer.rows("pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'").await
}

/// Runs `meanwhile` once some of `stuck` wait for a lock. Returns their answers, and the most that waited at once.
async fn beside(
    observer: &TestApp,
    stuck: impl Future<Output = Vec<Answer>>,
    meanwhile: impl Future<Output = ()>,
) -> (Vec<Answer>, usize) {
    let (most, ended) = (Cell::new(0), Cell::new(false));
    let watching = until(async || {
        most.set(most.get().max(waiting_for_locks(observer).await));
        ended.get()
    });
    let meanwhile = until(async || most.get() > 0).then(|()| meanwhile);
    let (answers, ..) = tokio::join!(stuck.inspect(|_| ended.set(true)), watching, meanwhile);
    (answers, most.get())
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_kita_that_a_frozen_process_has_locked_takes_one_connection_and_troubles_no_other() {
    let app = TestApp::with_only("").await;
    let (Team { board, kita_id, owner, admin }, other) = (app.team().await, app.board().await);
    let Listed { note, tab_ids } = app.client().listed(&board, json!({ "tabs": tabs(&[("Cake", 50)]) })).await;
    let reportable = app.reportable(&board).await;
    let frozen = app.second_instance().await;
    let locking = frozen.begin().await.unwrap();
    lock_kita(&locking, kita_id).await.unwrap();

    let (parent, phone) = (app.client(), app.phone());
    let writes = (0..3).flat_map(|_| {
        [
            parent.take(&board, &tab_ids[0]).boxed_local(),
            parent.pin_any(&board).boxed_local(),
            parent.remove(&note).boxed_local(),
            parent.report(&reportable).boxed_local(),
            phone.subscribe(&board).boxed_local(),
            admin.post_notice(&board, json!({ "title": "Closed" })).boxed_local(),
            admin.mutate("renameBoard { id }", json!({ "boardId": board.id, "name": "Igel" })).boxed_local(),
            admin.start_evening(kita_id).boxed_local(),
            owner.mutate("renewLink { id }", json!({ "kitaId": kita_id })).boxed_local(),
            owner.invite(kita_id, "lena@kita.example").boxed_local(),
        ]
    });
    let (answers, most_waiting) = beside(&frozen, join_all(writes), assert_others_are_served(&app, &other)).await;

    assert_eq!((count(&answers, "UNAVAILABLE"), most_waiting), (30, 1), "{answers:?}");
    assert_eq!(waiting_for_locks(&frozen).await, 0, "a statement outlived its request");
    assert_eq!(parent.titles(&board).await.len(), 2);
    drop(locking);
    parent.take(&board, &tab_ids[0]).await.data();
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_network_takes_two_connections_for_reading() {
    let app = TestApp::with_only("").await;
    let (board, greedy, frozen) = (app.board().await, app.client(), app.second_instance().await);
    let locking = frozen.begin().await.unwrap();
    locking.db.execute_unprepared("LOCK TABLE note").await.unwrap();

    let pages = join_all((0..4).map(|_| greedy.notes(&board, None)));
    let (_, most_waiting) = beside(&frozen, pages, app.client().kita(&board.link).map(|kita| drop(kita.data()))).await;
    assert_eq!(most_waiting, 2);
}
