//! Two real processes on one database.

use crate::support::*;

/// Sends 24 pins at once, every other one to each process.
async fn race(limits: &str, pin: impl AsyncFn(Client, &Board) -> Answer) -> Vec<Answer> {
    clear_of_midnight().await;
    let app = TestApp::new().await;
    let board = app.board().await;
    let servers =
        join_all([(); 2].map(|()| app.storage.kibo(&["serve"]).env("BUDGET_LIMITS", &only(limits)).start())).await;
    let sender = app.client();

    let answers = join_all((0..24).map(|number| pin(sender.through(&servers[number % 2]), &board))).await;

    assert_eq!(app.rows("note").await, count(&answers, OK));
    answers
}

#[tokio::test]
async fn together_they_admit_exactly_the_limit() {
    for limit in ["note:client-day=7", "note:board-day=7"] {
        let answers = race(limit, async |client, board| client.pin_any(board).await).await;
        assert_eq!([count(&answers, OK), count(&answers, LIMITED)], [7, 17], "{limit}");
    }
}

#[tokio::test]
async fn together_they_store_exactly_one_of_simultaneous_duplicates() {
    let answers = race("", async |client, board| client.pin(board, "Bike").await).await;
    assert_eq!([count(&answers, OK), count(&answers, "DUPLICATE_NOTE")], [1, 23]);
}

#[tokio::test]
async fn they_can_start_together_on_an_empty_database_and_agree_on_the_first_key() {
    let storage = Storage::new().await;
    for server in join_all([(); 2].map(|()| storage.kibo(&["serve"]).start())).await {
        server.stop().await;
    }
    let app = TestApp::start(Settings::default(), storage.into(), Default::default()).await;
    assert_eq!(app.select("SELECT id FROM spam_key").await, ["first"]);
}
