use base64::prelude::*;

use crate::support::*;

async fn newest_key(app: &TestApp) -> String {
    app.keys().await.unwrap().newest().id.clone()
}

async fn insert_key(app: &TestApp, id: &str, secret: &[u8]) {
    let secret = BASE64_STANDARD.encode(secret);
    app.execute(&format!("INSERT INTO spam_key (id, secret) VALUES ('{id}', '{secret}')")).await;
}

#[tokio::test]
async fn every_key_is_32_random_bytes() {
    let (app, elsewhere) = (TestApp::new().await, TestApp::new().await);
    app.storage.kibo(&["rotate-key"]).run().success();
    let query = "SELECT secret FROM spam_key";
    let mut secrets = [app.select(query).await, elsewhere.select(query).await].concat();
    secrets.sort();
    secrets.dedup();
    assert_eq!(secrets.iter().map(|secret| BASE64_STANDARD.decode(secret).unwrap().len()).collect::<Vec<_>>(), [32; 3]);
}

#[tokio::test]
async fn a_restart_grants_nothing_and_keeps_tokens_and_claims() {
    let app = TestApp::new().await;
    let (board, parent) = (app.board().await, app.client());
    parent.pinned(&board, "Bike").await;
    parent.pin_many(&board, 4).await;
    let input = json!({ "title": "Bike", "formToken": parent.ripe_token(&board).await });

    let app = app.restart().await;

    assert_eq!(parent.on(&app).pin_any(&board).await.code(), LIMITED);
    assert_eq!(app.client().pin_with(&board, input).await.code(), "DUPLICATE_NOTE");
}

#[tokio::test]
async fn a_rotation_grants_nothing_for_the_rest_of_the_window() {
    for budget in ["note:client-day=1", "note:board-day=1"] {
        let app = TestApp::with_only(budget).await;
        let (board, parent) = (app.board().await, app.client());
        parent.pinned(&board, "Only one").await;
        for pause in [SECOND, MINUTE * 3, HOUR * 23] {
            app.rotate_key().await;
            app.clock.advance(pause);
            app.clean_up().await;
            assert_eq!(parent.pin_any(&board).await.code(), LIMITED, "{budget} after {pause}");
        }
    }
}

#[tokio::test]
async fn a_sliding_budget_looks_back_across_a_change_of_key() {
    let app = TestApp::with_only("note:client-hour=3").await;
    let (board, parent) = (app.board().await, app.client());
    app.rotate_key().await;
    parent.pin_many(&board, 3).await;
    app.clock.advance(HOUR);
    assert_eq!(count(&parent.pin_many(&board, 3).await, OK), 1);
}

#[tokio::test]
async fn processes_that_disagree_about_the_newest_key_share_counters_and_claims() {
    let ahead = TestApp::with_only("note:burst=2").await;
    let (board, parent) = (ahead.board().await, ahead.client());
    ahead.clock.advance(MINUTE * 5 - SECOND * 10);
    let behind = ahead.second_instance().await;
    let token = parent.ripe_token(&board).await;
    ahead.rotate_key().await;
    // Into a window that starts after the key was added.
    ahead.clock.advance(SECOND * 20);
    let pin = async |client: Client, title: &str| {
        client.pin_with(&board, json!({ "title": title, "formToken": token })).await
    };

    pin(parent.on(&ahead), "One").await.data();
    pin(parent.on(&behind), "Two").await.data();

    for (app, other_title) in [(&ahead, "Two"), (&behind, "One")] {
        assert_eq!(pin(parent.on(app), "Three").await.code(), LIMITED);
        assert_eq!(pin(app.client(), other_title).await.code(), "DUPLICATE_NOTE");
    }
    assert_ne!(newest_key(&ahead).await, newest_key(&behind).await);
}

#[tokio::test]
async fn a_key_counts_in_windows_that_start_two_minutes_after_it_was_added() {
    for (lead, in_force) in [(119, false), (121, true)] {
        let app = TestApp::with_only("note:client-day=1").await;
        let (board, parent) = (app.board().await, app.client());
        app.clock.set(START + DAY - SECOND * lead);
        app.rotate_key().await;
        app.clock.set(START + DAY);
        parent.pinned(&board, "Only one").await;

        // Only a counter under the new key can be found without the old one.
        app.execute("DELETE FROM spam_key WHERE id = 'first'").await;
        app.clock.advance(MINUTE);
        assert_eq!(parent.pin_any(&board).await.code() == LIMITED, in_force, "{lead} s");
    }
}

#[tokio::test]
async fn a_key_inserted_by_hand_is_seen_and_stamped_within_a_minute() {
    let app = TestApp::new().await;
    insert_key(&app, "by-hand", &[7; 32]).await;
    app.clock.advance(MINUTE);
    assert_eq!(newest_key(&app).await, "by-hand");
    assert_eq!(app.rows("spam_key WHERE created_at IS NULL").await, 0);
}

#[tokio::test]
async fn a_short_key_is_ignored_and_named_in_the_log() {
    let app = TestApp::new().await;
    insert_key(&app, "too-short", b"secret").await;
    app.clock.advance(MINUTE);
    assert_eq!(newest_key(&app).await, "first");
    assert!(logged().contains("too-short"));
}

#[tokio::test]
async fn a_key_is_deleted_25_hours_after_it_was_replaced_however_old_it_is() {
    let app = TestApp::new().await;
    let keys_after = async |time| {
        app.clock.advance(time);
        app.clean_up().await;
        app.select("SELECT id FROM spam_key ORDER BY created_at").await
    };
    assert_eq!(keys_after(DAY * 400).await, ["first"]);
    app.rotate_key().await;
    let new = newest_key(&app).await;
    assert_eq!(keys_after(HOUR * 25 - SECOND).await, ["first", &new]);
    assert_eq!(keys_after(SECOND).await, [new]);
}
