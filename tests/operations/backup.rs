use std::fs;
use std::os::unix::fs::PermissionsExt;

use futures_util::{StreamExt, stream};
use tempfile::TempDir;

use super::tour::{tomorrow, tour};
use crate::support::*;

/// The spam keys with all that is made from them, the history of the database itself, and what is translated anew.
const LEFT_OUT: [&str; 8] = [
    "clean_up",
    "last_event",
    "spam_key",
    "spam_counter",
    "spam_fingerprint",
    "parents_evening",
    "seaql_migrations",
    "translation",
];

/// A place for a backup, in a directory of its own.
struct Backup(TempDir);

impl Backup {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn of(storage: &Storage) -> Self {
        let backup = Self::new();
        storage.kibo(&["backup", &backup.path()]).run().success();
        backup
    }

    fn holding(text: &str) -> Self {
        let backup = Self::new();
        fs::write(backup.path(), text).unwrap();
        backup
    }

    fn path(&self) -> String {
        self.0.path().join("kibo.backup").display().to_string()
    }

    fn text(&self) -> String {
        fs::read_to_string(self.path()).unwrap()
    }

    fn restore_into(&self, storage: &Storage) -> Output {
        storage.kibo(&["restore", &self.path()]).run()
    }
}

async fn app_on(storage: Storage, like: &TestApp) -> TestApp {
    TestApp::start(like.settings.clone(), storage.into(), like.clock.clone()).await
}

/// With a row in every table but `last_event` and `translation`.
async fn lived_in() -> (TestApp, Team) {
    let settings = Settings { operator_email: Some("operator@kibo.example".into()), ..Settings::default() };
    let app = TestApp::start(settings, Storage::sqlite().into(), Default::default()).await;
    let (mut team, parent) = (app.team().await, app.client());
    team.board = app.renew_link(&team.board).await;
    let (_, with_bell) = tour(&parent, &team.owner, &team.board, &tomorrow(&app)).await;
    parent.pinned(&with_bell, "Waits to be pushed").await;
    app.clock.advance(MINUTE * 2);
    kibo::push::batches::close_due(&app).await.unwrap();
    parent.pinned(&with_bell, "Waits for its batch").await;
    let poll = json!({ "options": [{ "label": "Yes" }, { "label": "No" }], "closesOn": "2027-03-09" });
    let event = json!({ "date": "2027-03-09", "time": "14:00", "lastDay": "2027-03-10", "endTime": "12:00" });
    let notice =
        json!({ "title": "Poll", "boardIds": [team.board.id], "poll": poll, "event": event, "placement": "INFO" });
    let notice = team.owner.create_notice(team.kita_id, notice).await.data();
    let open = parent.listed(&team.board, json!({ "takesReplies": true })).await.note;
    parent.reply(&team.board, &open, json!({})).await.data();
    parent.vote(&team.board, &notice, &key(1), &[0]).await.data();
    team.admin.set_photos(&team.board, true).await;
    parent.pinned_with_photo(&team.board, json!({})).await;
    team.owner.switch_cards(team.kita_id, true).await.data();
    let mia = team.owner.enrol(&team.board, "Mia").await;
    parent.report_absence(&mia.card, json!({ "message": "Fever" })).await.data();
    app.phone().subscribe_holding(&with_bell, &[&mia.card]).await.data();
    let talk = json!({ "label": "Talk", "places": 1, "event": { "date": "2027-03-09" } });
    let draft = json!({ "tabs": [talk], "askSeen": true, "cardsOnly": true, "event": event });
    let consent = team.owner.publish(&team.board, merged(draft, asking("CONSENT"))).await.data();
    team.owner.remind(&consent).await.data();
    parent.answer(&mia.card, &consent, &[0], json!({ "name": "Anna" })).await.data();
    parent.see_for_child(&mia.card, &consent).await.data();
    parent.book(&mia.card, &consent, 0).await.data();
    parent.write_with(&mia.card, json!({ "readyMade": "COMES_LATER" })).await.data();
    team.owner.phone(GOOGLE).set_message_bell(team.kita_id, true).await.data();
    app.member(team.kita_id, "Erika", kibo::entity::member::Role::Educator, &[team.board.id]).await;

    team.owner.invite(team.kita_id, "lena@kita.example").await.data();
    team.owner.request_reset(&team.owner.email).await.data();
    team.owner.api_token().await;
    team.owner.add_passkey().await;
    team.owner.registration_challenge().await;
    app.set_paused(&team.board, true).await;
    app.set_paused(&team.board, false).await;
    let trusting = json!({ "code": app.with_totp(&team.admin).await.code(app.now()), "trustDevice": true });
    app.half_signed_in(&team.admin).await.mutate("verifyTotp { status }", trusting).await.data();
    kibo::clean_up::run_unless_paused(&app).await.unwrap();
    app.settle().await;
    (app, team)
}

/// The rows of all tables that a backup holds, in an order of their own.
async fn rows(app: &TestApp) -> Vec<String> {
    let mut rows: Vec<_> = app.state_without(&LEFT_OUT).await.lines().map(str::to_owned).collect();
    rows.sort();
    rows
}

#[tokio::test]
async fn every_table_survives_the_way_from_sqlite_to_the_database_under_test_and_back() {
    let (original, team) = lived_in().await;
    // More chunks than a backup reads at a time.
    let menu = pdf(2200 << 10);
    let url = text(&team.hang(&[&menu]).await["attachments"][0]["url"]);
    for table in original.tables().await.iter().filter(|table| !["last_event", "translation"].contains(&table.as_str()))
    {
        assert!(original.rows(table).await > 0, "`lived_in` must put a row into {table}");
    }

    let (there, back) = (Storage::new().await, Storage::sqlite());
    Backup::of(&original.storage).restore_into(&there).success();
    Backup::of(&there).restore_into(&back).success();

    assert_eq!(rows(&app_on(back, &original).await).await, rows(&original).await);
    let moved = app_on(there, &original).await;
    for query in
        ["{ vapidPublicKey }", "{ viewer { kitas { link boards { notes { nodes { text tabs { free } } } } } } }"]
    {
        assert_eq!(team.owner.on(&moved).query(query).await.data(), team.owner.query(query).await.data());
    }
    assert!(team.owner.on(&moved).get(&url).await.bytes == menu);
    moved.client().pin_any(&team.board).await.data();
}

#[tokio::test]
async fn a_restored_notice_still_repeats_and_replaces() {
    let app = TestApp::new().await;
    let team = app.team().await;
    let old = team.notice_with(json!({})).await.data();
    let (event, repeat) = (json!({ "date": "2027-03-09" }), json!({ "everyWeeks": 2, "until": "2027-03-31" }));
    let draft = json!({ "event": event, "repeat": repeat, "replacesId": old["id"], "publishAt": START + HOUR });
    team.notice_with(draft).await.data();
    let storage = Storage::new().await;
    Backup::of(&app.storage).restore_into(&storage).success();
    let restored = app_on(storage, &app).await;
    restored.clock.advance(HOUR);
    restored.settle().await;
    let shown = restored.client().ask("overview { notices { repeatDays } }", json!({ "link": team.board.link })).await;
    assert_eq!(shown.data()["notices"], json!([{ "repeatDays": ["2027-03-09", "2027-03-23"] }]));
}

#[tokio::test]
async fn a_backup_is_private_and_lacks_the_spam_keys_and_their_digests() {
    let (app, _) = lived_in().await;
    let backup = Backup::of(&app.storage);
    assert_eq!(fs::metadata(backup.path()).unwrap().permissions().mode() & 0o077, 0);
    assert!(backup.text().lines().all(|line| LEFT_OUT.iter().all(|table| !line.starts_with(table))));
    assert_lacks(&backup.text(), &app.select("SELECT secret FROM spam_key").await[0]);
}

#[tokio::test]
async fn a_backup_under_load_is_of_one_moment() {
    let app = TestApp::with_only("").await;
    let first = app.board().await;
    app.client().pinned(&first, "0").await;
    add_copies_of_the_note(&app, 1200).await;
    let backup = Backup::new();
    let command = app.storage.kibo(&["backup", &backup.path()]);

    // Kitas are saved before notes, so a backup that isn't of one moment holds notes whose Kita it lacks.
    let load = stream::repeat(()).for_each_concurrent(4, async |()| {
        app.client().pin_any(&app.board().await).await.data();
    });
    tokio::select! {
        output = tokio::task::spawn_blocking(|| command.run()) => drop(output.unwrap().success()),
        () = load => unreachable!(),
    }

    let storage = Storage::new().await;
    backup.restore_into(&storage).success();
    let restored = app_on(storage, &app).await;
    assert_eq!(restored.rows("note WHERE title = '0'").await, 1201);
    assert_eq!(restored.rows("board").await, restored.rows("kita").await);
    assert!(restored.rows("kita").await < app.rows("kita").await, "nothing was written meanwhile");
}

#[tokio::test]
async fn a_backup_waits_for_no_writer() {
    let app = TestApp::new().await;
    let link = app.board().await.link;
    let _writing = app.begin().await.unwrap();
    assert!(Backup::of(&app.storage).text().contains(&link));
}

/// Enough to take several batches.
async fn add_copies_of_the_note(app: &TestApp, copies: u32) {
    use kibo::entity::post::{Entity, Model};
    use sea_orm::{EntityTrait, IntoActiveModel};

    let note = Entity::find().one(app.db.reader()).await.unwrap().unwrap();
    let copy = |number: u32| {
        Model { id: uuid::Uuid::new_v4(), author_key_hash: Some(number.to_be_bytes().into()), ..note.clone() }
            .into_active_model()
    };
    // A statement takes only so many values.
    for numbers in Vec::from_iter(0..copies).chunks(500) {
        Entity::insert_many(numbers.iter().copied().map(copy)).exec_without_returning(app.db.unsynced()).await.unwrap();
    }
}

#[tokio::test]
async fn a_file_that_is_not_a_whole_backup_is_refused_with_the_reason_and_leaves_the_database_empty() {
    let (app, _) = lived_in().await;
    let whole = Backup::of(&app.storage).text();
    let line = |start: &str| whole.split_inclusive('\n').find(|line| line.starts_with(start)).unwrap();
    let target = TestApp::new().await;
    let empty = target.dump_all().await;

    for (text, reason) in [
        (String::new(), "not a Kibo backup"),
        ("SQLite format 3\0".into(), "not a Kibo backup"),
        (whole[..whole.floor_char_boundary(whole.len() / 2)].into(), "truncated"),
        (whole.replace(line("end "), ""), "truncated"),
        (whole.replace("Sonnenschein", "Sonnenschwein"), "damaged"),
        (whole.replace(line("kita "), ""), "damaged"),
        (whole.replace(line("link "), &line("link ").repeat(2)), "damaged"),
        (whole.replace("\nboard {", "\nbeard {"), "damaged"),
        (whole.replace('\n', "\r\n"), "damaged"),
        (whole.repeat(2), "damaged"),
        (whole.replace(line("kibo-backup "), "kibo-backup 999\n"), "newer version"),
    ] {
        let complaint = Backup::holding(&text).restore_into(&target.storage).failure();
        assert!(complaint.contains(reason), "not \"{reason}\": {complaint}");
        assert_eq!(target.dump_all().await, empty);
    }
    assert!(Backup::new().restore_into(&target.storage).failure().contains("No such file"));
    Backup::holding(&whole).restore_into(&target.storage).success();
}

#[tokio::test]
async fn a_backup_names_the_version_of_its_tables() {
    let app = TestApp::new().await;
    let heading = format!("kibo-backup {}\n", app.rows("seaql_migrations").await);
    assert!(Backup::of(&app.storage).text().starts_with(&heading));
}

#[tokio::test]
async fn a_database_with_a_kita_or_an_account_is_not_restored_into() {
    let (source, with_kita, with_account) = (TestApp::new().await, TestApp::new().await, TestApp::new().await);
    source.board().await;
    with_kita.board().await;
    with_account.staff("Lena").await;
    for target in [with_kita, with_account] {
        let before = target.dump_all().await;
        assert!(Backup::of(&source.storage).restore_into(&target.storage).failure().contains("in use"));
        assert_eq!(target.dump_all().await, before);
    }
}

#[tokio::test]
async fn a_backup_replaces_an_earlier_one_but_no_other_file_and_needs_a_database() {
    let app = TestApp::new().await;
    let (earlier, other) = (Backup::of(&app.storage), Backup::holding("My thesis"));
    let link = app.board().await.link;

    assert!(Storage::sqlite().kibo(&["backup", &earlier.path()]).run().failure().contains("no database"));
    app.storage.kibo(&["backup", &earlier.path()]).run().success();
    let empty = TestApp::new().await;
    assert!(empty.storage.kibo(&["backup", &earlier.path()]).run().failure().contains("earlier backup is kept"));
    assert!(earlier.text().contains(&link));
    assert!(app.storage.kibo(&["backup", &other.path()]).run().failure().contains("not overwritten"));
    assert_eq!(other.text(), "My thesis");
}

#[tokio::test]
async fn a_long_backup_shows_its_progress_and_an_interrupted_one_keeps_the_earlier() {
    let app = TestApp::on_sqlite().await;
    let team = app.team().await;
    app.reported(&team.board).await;
    let earlier = Backup::of(&app.storage);
    let before = earlier.text();
    app.execute(
        "WITH RECURSIVE numbers (number) AS (SELECT 2 UNION ALL SELECT number + 1 FROM numbers LIMIT 400000)
         INSERT INTO report SELECT case_id, numbers.number, reason, hint, retry_key_hash FROM numbers, report",
    )
    .await;

    let mut backup = app.storage.kibo(&["backup", &earlier.path()]).spawn();
    backup.logged("50000 rows so far").await;
    backup.signal("INT");
    backup.logged("it was interrupted").await;
    assert_eq!((earlier.text(), fs::read_dir(&earlier.0).unwrap().count()), (before, 1));
}

#[tokio::test]
async fn the_next_backup_clears_what_a_kill_has_left_but_not_what_is_being_written() {
    let app = TestApp::on_sqlite().await;
    app.reported(&app.board().await).await;
    app.execute(
        "WITH RECURSIVE numbers (number) AS (SELECT 2 UNION ALL SELECT number + 1 FROM numbers LIMIT 200000)
         INSERT INTO report SELECT case_id, numbers.number, reason, hint, retry_key_hash FROM numbers, report",
    )
    .await;
    let (backup, other) = (Backup::new(), TestApp::new().await);
    fs::write(backup.0.path().join("partial-backup-of-my-thesis"), "").unwrap();
    let files_after_another_backup = || {
        other.storage.kibo(&["backup", &format!("{}.other", backup.path())]).run().success();
        fs::remove_file(format!("{}.other", backup.path())).unwrap();
        fs::read_dir(&backup.0).unwrap().count()
    };

    let mut writing = app.storage.kibo(&["backup", &backup.path()]).spawn();
    writing.logged("50000 rows so far").await;
    writing.signal("STOP");
    assert_eq!(files_after_another_backup(), 2);
    drop(writing);
    assert_eq!(files_after_another_backup(), 1);
}

#[tokio::test]
async fn without_room_a_backup_keeps_the_earlier_one_and_a_restore_can_be_repeated() {
    let app = TestApp::new().await;
    app.client().pin_with(&app.board().await, json!({ "text": "ü".repeat(2000) })).await.data();
    let earlier = Backup::of(&app.storage);
    let before = earlier.text();
    add_copies_of_the_note(&app, 600).await;

    let complaint = app.storage.kibo(&["backup", &earlier.path()]).with_files_up_to(1 << 20).run().failure();
    assert!(complaint.contains("File too large"), "{complaint}");
    assert_eq!((earlier.text(), fs::read_dir(&earlier.0).unwrap().count()), (before, 1));

    let (backup, target) = (Backup::of(&app.storage), Storage::sqlite());
    let complaint = target.kibo(&["restore", &backup.path()]).with_files_up_to(1 << 20).run().failure();
    assert!(complaint.contains("Nothing was restored") && complaint.contains("disk"), "{complaint}");
    backup.restore_into(&target).success();
}
