//! What a release has stored opens whole. Each folder here was written by that release, and never changes.
//!
//! It holds one instance three times (`kibo.sqlite`, `postgres.sql`, `kibo.backup`), what that release answered on it
//! (`answers.json`, `export.json`), and what its users had in their hands (`secrets.json`). All of it is made up.
//! Pushes are waiting in it, so `kibo serve` on it would call the real push services.

mod accounts;
mod boards;
mod killed;

use std::fs;
use std::ops::Deref;
use std::path::PathBuf;
use std::sync::Arc;

use base64::prelude::*;
use openssl::ec::EcKey;
use openssl::pkey::Private;
use sea_orm::sqlx::{AssertSqlSafe, Connection, Executor, PgConnection};

use crate::support::*;

/// Today's Kibo on a released instance, at the moment at which that was frozen.
struct Released {
    app: TestApp,
    secrets: Value,
}

fn path(file: &str) -> PathBuf {
    PathBuf::from(concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/released/database-4")).join(file)
}

fn read_json(file: &str) -> Value {
    serde_json::from_slice(&fs::read(path(file)).unwrap()).unwrap()
}

fn private_key(encoded: &Value) -> EcKey<Private> {
    EcKey::private_key_from_der(&BASE64_STANDARD.decode(text(encoded)).unwrap()).unwrap()
}

async fn with_released_database(storage: Storage) -> Storage {
    match storage.database_url() {
        Some(url) => {
            let dump = AssertSqlSafe(fs::read_to_string(path("postgres.sql")).unwrap());
            PgConnection::connect(&url).await.unwrap().execute(dump).await.unwrap();
        }
        None => {
            fs::create_dir(storage.data_dir()).unwrap();
            fs::copy(path("kibo.sqlite"), storage.data_dir().join("kibo.sqlite")).unwrap();
        }
    }
    storage
}

impl Released {
    /// The released database of the kind that the suite runs on, and the released backup restored into that kind.
    async fn both() -> [Self; 2] {
        let (upgraded, restored) = (with_released_database(Storage::new().await).await, Storage::new().await);
        restored.kibo(&["restore", path("kibo.backup").to_str().unwrap()]).run().success();
        [Self::on(upgraded).await, Self::on(restored).await]
    }

    async fn on(storage: Storage) -> Self {
        let (secrets, clock) = (read_json("secrets.json"), Arc::new(TestClock::default()));
        clock.set(text(&secrets["now"]).parse().unwrap());
        Self { app: TestApp::start(with_operator(Settings::default()), storage.into(), clock).await, secrets }
    }

    fn board(&self, index: usize) -> Board {
        let id = |value: &Value| text(value).parse().unwrap();
        let secrets = &self.secrets;
        Board { kita_id: id(&secrets["kitaId"]), link: text(&secrets["link"]), id: id(&secrets["boardIds"][index]) }
    }

    async fn assert_same_answers(&self) {
        for recorded in read_json("answers.json").as_array().unwrap() {
            let caller = if recorded["caller"] == "owner" { self.owner() } else { self.client() };
            let answer = caller.query(&text(&recorded["query"])).await;
            assert_eq!(answer.json, json!({ "data": recorded["data"] }), "{}", recorded["query"]);
        }
    }

    fn owner(&self) -> Client {
        self.client().with_cookie(SESSION_COOKIE, &text(&self.secrets["owner"]["session"]))
    }
}

impl Deref for Released {
    type Target = TestApp;

    fn deref(&self) -> &TestApp {
        &self.app
    }
}

#[tokio::test]
async fn every_query_gets_the_answer_that_the_release_gave() {
    for released in Released::both().await {
        released.assert_same_answers().await;
    }
}

#[tokio::test]
async fn the_export_is_what_the_release_gave() {
    let undated = |export| merged(export, json!({ "exportedAt": null }));
    for released in Released::both().await {
        let export = released.owner().export(released.board(0).kita_id).await.json;
        assert_eq!(undated(export), undated(read_json("export.json")));
    }
}

#[tokio::test]
async fn the_released_database_keeps_its_quotas_its_claims_on_texts_and_its_parents_evening() {
    let [released, _] = Released::both().await;
    let board = released.board(1);
    assert_eq!(released.client().pin(&board, "Waits for its batch").await.code(), "DUPLICATE_NOTE");
    let quotas = released.owner().ask("managedBoard { quotas { used } }", json!({ "id": board.id })).await.data();
    assert_eq!(quotas["quotas"][0]["used"], 3);
    assert_eq!(released.rows("parents_evening").await, 1);
}

#[tokio::test]
async fn a_first_start_with_the_clock_ahead_deletes_nothing() {
    for released in Released::both().await {
        let notes = released.rows("note").await;
        released.clock.advance(DAY * 365);
        kibo::clean_up::run_unless_paused(&released).await.unwrap();
        assert_eq!(released.rows("note").await, notes);
    }
}

#[tokio::test]
async fn the_migration_and_the_upgrade_of_a_backup_give_the_same_posts_and_cases() {
    use kibo::entity::{post, report_case};
    use sea_orm::{EntityTrait, QueryOrder};

    let rows = async |released: Released| {
        let db = released.db.reader();
        let posts = post::Entity::find().order_by_asc(post::Column::Id).all(db).await.unwrap();
        (posts, report_case::Entity::find().order_by_asc(report_case::Column::Id).all(db).await.unwrap())
    };
    let [migrated, restored] = Released::both().await;
    let (posts, cases) = rows(migrated).await;
    assert_eq!((posts.len(), cases.len()), (14, 3));
    assert_eq!((posts, cases), rows(restored).await);
}
