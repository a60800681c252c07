//! Group commit for SQLite.
//!
//! With `synchronous = FULL` the one writer would stand still during every sync. With `NORMAL` a commit only
//! appends to the write-ahead log, and syncing that file afterwards makes it just as durable, while the writer
//! serves the next transaction. One sync covers all commits before it.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use sea_orm::sqlx::sqlite::SqliteConnectOptions;
use sea_orm::sqlx::{self, ConnectOptions, Connection, Executor};
use tokio::sync::Mutex;

/// How long emptying the log may keep the writer waiting for a reader, such as a backup.
const PATIENCE: Duration = Duration::from_millis(200);

pub struct Wal {
    database: PathBuf,
    path: PathBuf,
    commits: AtomicU64,
    synced_commits: Mutex<u64>,
}

impl Wal {
    pub fn of(database: &Path) -> io::Result<Self> {
        // SQLite follows symbolic links before it names the log.
        let database = database.canonicalize()?;
        let mut path = database.clone().into_os_string();
        path.push("-wal");
        Ok(Self { database, path: path.into(), commits: AtomicU64::new(0), synced_commits: Mutex::new(0) })
    }

    /// The log holds earlier versions of pages, and so what has been deleted. It stays if it is in use.
    pub async fn empty(&self) -> sqlx::Result<()> {
        let options = SqliteConnectOptions::new().filename(&self.database).busy_timeout(PATIENCE);
        let mut connection = options.disable_statement_logging().connect().await?;
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").await?;
        connection.close().await
    }

    /// Returns once the commit that the caller has just made is on disk.
    pub async fn sync(&self) -> io::Result<()> {
        let this_commit = self.commits.fetch_add(1, Ordering::SeqCst) + 1;
        let mut synced_commits = self.synced_commits.lock().await;
        if *synced_commits < this_commit {
            let commits = self.commits.load(Ordering::SeqCst);
            let path = self.path.clone();
            // SQLite holds no POSIX lock on this file, so closing it drops none.
            tokio::task::spawn_blocking(move || File::open(path)?.sync_data()).await??;
            *synced_commits = commits;
        }
        Ok(())
    }
}
