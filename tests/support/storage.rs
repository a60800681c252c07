use std::path::PathBuf;

use sea_orm::sqlx::{AssertSqlSafe, Connection, Executor, PgConnection};
use tempfile::TempDir;
use url::Url;
use uuid::Uuid;

/// An empty `DATA_DIR` and an empty database, both gone when it is dropped.
pub struct Storage {
    directory: TempDir,
    postgres_database: Option<String>,
}

impl Storage {
    pub async fn new() -> Self {
        let mut storage = Self::sqlite();
        if postgres_server().is_some() {
            let name = format!("kibo_{}", Uuid::new_v4().simple());
            administer(format!("CREATE DATABASE {name}")).await;
            storage.postgres_database = Some(name);
        }
        storage
    }

    /// SQLite, whichever database the suite runs on.
    pub fn sqlite() -> Self {
        Self { directory: TempDir::new().unwrap(), postgres_database: None }
    }

    pub fn data_dir(&self) -> PathBuf {
        self.directory.path().join("data")
    }

    /// None stands for SQLite in the data directory.
    pub fn database_url(&self) -> Option<String> {
        let mut url = postgres_server()?;
        url.set_path(self.postgres_database.as_ref()?);
        Some(url.into())
    }

    pub fn is_postgres(&self) -> bool {
        self.postgres_database.is_some()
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
        // The test's own runtime can't be entered from here.
        let cleaner = std::thread::spawn(|| tokio::runtime::Runtime::new().unwrap().block_on(administer(statement)));
        cleaner.join().ok();
    }
}

fn postgres_server() -> Option<Url> {
    std::env::var("KIBO_TEST_POSTGRES").ok().map(|url| url.parse().unwrap())
}

async fn administer(statement: String) {
    let mut connection = PgConnection::connect(postgres_server().unwrap().as_str()).await.unwrap();
    connection.execute(AssertSqlSafe(statement)).await.unwrap();
    connection.close().await.unwrap();
}
