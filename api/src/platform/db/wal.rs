//! Group commit for SQLite.
//!
//! With `synchronous = FULL` the one writer would stand still during every sync. With `NORMAL` a commit only
//! appends to the write-ahead log, and syncing that file afterwards makes it just as durable, while the writer
//! serves the next transaction. One sync covers all commits before it.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

use tokio::sync::Mutex;

pub struct Wal {
    path: PathBuf,
    commits: AtomicU64,
    synced_commits: Mutex<u64>,
}

impl Wal {
    pub fn of(database: &Path) -> io::Result<Self> {
        // SQLite follows symbolic links before it names the log.
        let mut path = database.canonicalize()?.into_os_string();
        path.push("-wal");
        Ok(Self { path: path.into(), commits: AtomicU64::new(0), synced_commits: Mutex::new(0) })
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
