use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::OpenOptionsExt;
use std::path::PathBuf;
use std::sync::LazyLock;

use kibo::platform::db::{Db, Location};
use kibo::platform::directory::create_private;
use sea_orm::sqlx::{AssertSqlSafe, Executor, PgPool};
use tempfile::TempDir;
use tokio::runtime::Runtime;
use tokio::sync::OnceCell;
use url::Url;
use uuid::Uuid;

/// Its connections outlast each test's own runtime. Each new one costs PostgreSQL a process.
static ADMINISTRATION: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());

/// An empty `DATA_DIR` and an empty database, both gone when it is dropped.
pub struct Storage {
    directory: TempDir,
    database_url: Option<String>,
    /// The one that was made for it on the suite's server.
    postgres_database: Option<String>,
}

impl Storage {
    pub async fn new() -> Self {
        Self::like("template1").await
    }

    /// With today's tables. Cloning them takes a fraction of the time of migrating.
    pub async fn migrated() -> Self {
        let storage = Self::like(&template().await.0).await;
        if !storage.is_postgres() {
            create_private(&storage.data_dir()).unwrap();
            let mut file =
                File::options().write(true).create_new(true).mode(0o600).open(storage.sqlite_file()).unwrap();
            file.write_all(&template().await.1).unwrap();
        }
        storage
    }

    async fn like(template: &str) -> Self {
        let mut storage = Self::sqlite();
        if let Some(mut url) = postgres_server() {
            let name = format!("kibo_{}", Uuid::new_v4().simple());
            administer(format!("CREATE DATABASE {name} TEMPLATE {template} STRATEGY FILE_COPY")).await;
            url.set_path(&name);
            storage.database_url = Some(url.into());
            storage.postgres_database = Some(name);
        }
        storage
    }

    /// SQLite, whichever database the suite runs on.
    pub fn sqlite() -> Self {
        Self { directory: TempDir::new().unwrap(), database_url: None, postgres_database: None }
    }

    /// On a PostgreSQL that the test runs itself.
    pub fn at(database_url: String) -> Self {
        let mut storage = Self::sqlite();
        storage.database_url = Some(database_url);
        storage
    }

    pub fn data_dir(&self) -> PathBuf {
        self.directory.path().join("data")
    }

    fn sqlite_file(&self) -> PathBuf {
        self.data_dir().join("kibo.sqlite")
    }

    /// None stands for SQLite in the data directory.
    pub fn database_url(&self) -> Option<String> {
        self.database_url.clone()
    }

    pub fn is_postgres(&self) -> bool {
        self.database_url.is_some()
    }

    /// Cuts PostgreSQL's connections and refuses new ones, or ends that.
    pub async fn set_reachable(&self, reachable: bool) {
        let name = self.postgres_database.as_ref().unwrap();
        administer(format!("ALTER DATABASE {name} ALLOW_CONNECTIONS {reachable}")).await;
        administer(format!("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'"))
            .await;
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        let Some(name) = &self.postgres_database else { return };
        let statement = format!("DROP DATABASE {name} WITH (FORCE)");
        // The test's own thread must not block on a runtime.
        std::thread::spawn(|| ADMINISTRATION.block_on(administer(statement))).join().ok();
    }
}

/// The name of a PostgreSQL database or the bytes of an SQLite file, which lasts as long as the suite's server.
async fn template() -> &'static (String, Vec<u8>) {
    static TEMPLATE: OnceCell<(String, Vec<u8>)> = OnceCell::const_new();
    let migrate = async || {
        let mut storage = Storage::new().await;
        let location = storage
            .database_url()
            .map_or_else(|| Location::Sqlite(storage.sqlite_file()), |url| Location::parse(&url).unwrap());
        Db::open(&location).await.unwrap().close().await;
        match storage.postgres_database.take() {
            Some(name) => (name, Vec::new()),
            None => (String::new(), fs::read(storage.sqlite_file()).unwrap()),
        }
    };
    TEMPLATE.get_or_init(migrate).await
}

fn postgres_server() -> Option<Url> {
    std::env::var("KIBO_TEST_POSTGRES").ok().map(|url| url.parse().unwrap())
}

async fn administer(statement: String) {
    static POOL: LazyLock<PgPool> =
        LazyLock::new(|| PgPool::connect_lazy(postgres_server().unwrap().as_str()).unwrap());
    ADMINISTRATION.spawn(async { POOL.execute(AssertSqlSafe(statement)).await.unwrap() }).await.unwrap();
}
