//! Kills, what a power cut would leave, and a full disk.

use futures_util::{StreamExt, stream};
use kibo::platform::clock::{Clock, SystemClock};

use crate::support::*;

#[tokio::test]
async fn no_acknowledged_note_is_lost_over_repeated_kills_under_load() {
    let app = TestApp::new().await;
    let board = app.board().await;
    // With no other connection open, each start has to recover SQLite's log.
    app.db.close().await;
    let mut acknowledged = Vec::new();

    for notes in [1, 40, 7, 25, 13] {
        let server = app.storage.kibo(&["serve"]).env("BUDGET_LIMITS", &only("")).start().await;
        let parent = app.client().through(&server);
        let mut load = stream::repeat_with(|| parent.pin_any(&board)).buffer_unordered(16);
        let titles = load.by_ref().take(notes).map(|answer| text(&answer.data()["note"]["title"]));
        acknowledged.extend(titles.collect::<Vec<_>>().await);
        // SIGKILL, with the other pins under way.
        drop(server);
    }

    let app = app.second_instance().await;
    let stored = app.select("SELECT title FROM note").await;
    assert!(acknowledged.iter().all(|title| stored.contains(title)), "{acknowledged:?} in {stored:?}");
    assert_eq!(app.rows("spam_fingerprint").await, stored.len(), "a note was stored in part");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn postgres_syncs_a_notes_commit_even_if_it_is_set_not_to_and_a_stricter_setting_stays() {
    let mut app = TestApp::new().await;
    let (board, database) = (app.board().await, app.select("SELECT current_database()::text").await.remove(0));
    app.execute("ALTER TABLE note ADD level text DEFAULT current_setting('synchronous_commit')").await;
    // Only what the session has set outlasts a reload of the server's configuration.
    let source = "SELECT source FROM pg_settings WHERE name = 'synchronous_commit'";
    app.execute(&format!("CREATE FUNCTION level_source() RETURNS text LANGUAGE sql AS $${source}$$")).await;
    app.execute("ALTER TABLE note ADD source text DEFAULT level_source()").await;
    for level in ["off", "remote_apply"] {
        app.execute(&format!("ALTER DATABASE {database} SET synchronous_commit = {level}")).await;
        app = app.restart().await;
        app.client().pinned(&board, level).await;
    }
    assert_eq!(app.select("SELECT level FROM note ORDER BY title").await, ["on", "remote_apply"]);
    assert_eq!(app.select("SELECT DISTINCT source FROM note").await, ["session"]);
}

#[tokio::test]
async fn on_a_full_disk_notes_are_refused_until_there_is_room_and_none_is_lost() {
    let app = TestApp::on_sqlite().await;
    let board = app.board().await;
    let serve = app.storage.kibo(&["serve"]).env("BUDGET_LIMITS", &only(""));
    let mut server = serve.with_files_up_to(1 << 20).start().await;
    let parent = app.client().through(&server);

    let answers = parent.pin_many(&board, 40).await;
    let pinned = count(&answers, OK);
    assert!(pinned > 0 && answers[39].code() == "UNAVAILABLE", "{answers:?}");
    assert!(server.logged("A request failed").await.contains("disk"));
    assert_eq!(parent.titles(&board).await.len(), pinned);
    let check = app.storage.kibo(&["check"]).with_files_up_to(1 << 19).run();
    assert!(!check.status.success() && check.stdout.contains("takes no writes"), "{check:?}");

    server.set_limit("--fsize=unlimited:");
    parent.pin_any(&board).await.data();
    assert!(server.stop().await.contains("request:unavailable"));
    assert_eq!(app.rows("note").await, pinned + 1);
    assert_eq!(app.select("PRAGMA integrity_check").await, ["ok"]);
}

#[tokio::test]
async fn on_a_full_disk_parents_and_the_team_can_read_everything_and_a_start_names_the_cause() {
    let app = TestApp::on_sqlite().await;
    app.clock.set(SystemClock.now() - MINUTE * 5);
    let Team { board, kita_id, owner, .. } = app.team().await;
    for _ in 0..41 {
        app.client().pin_any(&board).await.data();
    }
    let server = app.storage.kibo(&["serve"]).with_files_up_to(1 << 30).start().await;
    // The server's log is a file too, and much smaller than the database's.
    server.set_limit("--fsize=8192:");
    let (parent, owner) = (app.client().through(&server), owner.through(&server));

    assert_eq!(parent.pin_any(&board).await.code(), "UNAVAILABLE");
    let cursor = text(&parent.notes(&board, None).await.data()["pageInfo"]["endCursor"]);
    assert_eq!(titles(&parent.notes(&board, Some(&cursor)).await.data()).len(), 1);
    assert_eq!(owner.managed(kita_id, "boards { noteCount }").await[0]["noteCount"], 41);
    assert!(owner.viewer().await.is_some());
    assert_eq!(parent.sign_in("olga@kita.example", "a guess").await.code(), "UNAVAILABLE", "no guess goes uncounted");
    assert_eq!(owner.export(kita_id).await.json["boards"][0]["notes"].as_array().unwrap().len(), 41);

    server.stop().await;
    app.db.close().await;
    let complaint = app.storage.kibo(&["serve"]).with_files_up_to(0).run().failure();
    assert!(complaint.contains("the disk is full"), "{complaint}");
}
