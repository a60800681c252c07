//! `kibo backup` and `kibo restore`

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use super::print;
use super::signals::StopSignals;
use crate::backup;
use crate::platform::clock::{Clock, SystemClock};
use crate::platform::config::Config;
use crate::platform::db::{Db, Location};
use crate::platform::last_event::{self, Event};

pub async fn save(config: &Config, path: &Path) -> Result<()> {
    ensure!(path != Path::new("-"), "A backup goes into a file, not to standard output");
    // Opening would create it, and a nightly job in the wrong directory would back up nothing for years.
    if let Location::Sqlite(database) = &config.database {
        let exists =
            database.try_exists().with_context(|| format!("Can't reach the database {}", database.display()))?;
        ensure!(exists, "There is no database at {}; set DATA_DIR or DATABASE_URL", database.display());
    }
    let db = Db::open(&config.database).await?;
    let mut signals = StopSignals::listen()?;
    let rows = tokio::select! {
        rows = backup::save(&db, path) => rows,
        // Dropping the work deletes the partial file.
        () = signals.next() => Err(anyhow!("it was interrupted")),
    };
    if rows.is_ok() {
        last_event::record(&db, Event::Backup, SystemClock.now()).await;
    }
    db.close().await;
    let rows = rows.with_context(|| format!("Can't write the backup {}", path.display()))?;
    print(&format!("Saved {rows} rows to {}. It holds links and keys: keep it private.", path.display()))
}

pub async fn restore(config: &Config, path: &Path) -> Result<()> {
    let file = File::open(path).with_context(|| format!("Can't read the backup {}", path.display()))?;
    let db = Db::open(&config.database).await?;
    let rows = backup::restore(&db, file).await;
    db.close().await;
    let rows = rows.with_context(|| format!("Nothing was restored from {}", path.display()))?;
    print(&format!("Restored {rows} rows from {}.", path.display()))
}
