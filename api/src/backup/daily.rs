//! A backup for each day of the calendar. The files tell what is due, so a restart neither doubles nor skips one.

use std::path::Path;
use std::{fs, io};

use anyhow::{Context, Result, anyhow, ensure};
use chrono::{Days, NaiveDate, TimeDelta};
use tokio::runtime::Handle;
use tracing::{info, warn};

use super::directory::Directory;
use super::disk::Disk;
use super::{has_data, partial, write};
use crate::platform::app::App;
use crate::platform::clock::{Instant, Throttle};
use crate::platform::db::Transaction;
use crate::platform::error::Error;
use crate::platform::last_event::{self, Event};
use crate::push::vapid::Vapid;

const NO_ROOM: &str = "it would fill the disk; make room there";
/// A day, for a job that runs each hour.
const EXPIRY_PACE: TimeDelta = TimeDelta::minutes(23 * 60 + 30);

#[derive(Default)]
struct Expiry(Throttle);

pub async fn run_once(app: &App) -> Result<(), Error> {
    run_with_room(app, |directory| Ok(Disk::of(directory)?.spare())).await
}

/// `room` says how many more bytes a directory may take.
pub async fn run_with_room(app: &App, room: impl Fn(&Path) -> io::Result<u64> + Send + 'static) -> Result<(), Error> {
    let (app, runtime) = (app.clone(), Handle::current());
    // Encoding and writing take minutes, which the threads that answer requests don't have.
    let work = tokio::task::spawn_blocking(move || runtime.block_on(app.stopping.run_until_cancelled(run(&app, room))));
    let outcome = work.await.map_err(Error::unavailable)?.unwrap_or(Ok(()));
    outcome.map_err(|error| Error::unavailable(anyhow!("{error:#}")))
}

async fn run(app: &App, room: impl Fn(&Path) -> io::Result<u64>) -> Result<()> {
    let (path, keep, now) = (app.config.backup_dir(), app.config.backup_keep, app.now());
    partial::clear_abandoned(&app.config.data_dir);
    partial::clear_abandoned(&path);
    // An empty database may be one that was lost, and then the backups are all that is left.
    if (keep == 0 && !path.exists()) || !has_data(app.db.reader()).await? {
        return Ok(());
    }
    let locked = Directory::lock(&path, instance(app).await?);
    let Some(mut directory) = locked.with_context(|| format!("Can't use {} (DATA_DIR)", path.display()))? else {
        return Ok(());
    };
    if keep == 0 {
        return expire(app, &directory, app.config.calendar.day_of(now));
    }

    // The lock is for processes on other machines, and lasts until they can see the record.
    let snapshot = app.db.snapshot().await?;
    if !snapshot.try_lock_backup().await? {
        return Ok(());
    }
    let outcome = catch_up(app, &snapshot, &mut directory, now, || room(&path)).await;
    // One that is dropped ends a moment later, and until then the next process would find it locked.
    snapshot.roll_back().await;
    outcome
}

/// Makes today's backup, unless this or another machine has.
async fn catch_up(
    app: &App,
    snapshot: &Transaction,
    directory: &mut Directory,
    now: Instant,
    room: impl Fn() -> io::Result<u64>,
) -> Result<()> {
    let (path, today) = (app.config.backup_dir(), app.config.calendar.day_of(now));
    let recorded = last_event::time_of(&app.db, Event::DailyBackup).await;
    let recorded = recorded.map_err(|error| error.for_operator(&app.config))?;
    let is_recorded = recorded.is_some_and(|at| app.config.calendar.day_of(at) == today);
    match (directory.daily_of(today), is_recorded) {
        (Some(_), true) => {}
        // After a restore, or a kill at the last moment.
        (Some(made), false) => record(app, app.config.calendar.instant_of(made.time)).await,
        (None, true) => return expire(app, directory, today),
        (None, false) => {
            let file = directory.path_of_next(now.with_timezone(&app.config.calendar.0).naive_local());
            let saving = save(snapshot, directory, &file, room);
            let rows = saving.await.with_context(|| format!("Can't write {}", file.display()))?;
            record(app, now).await;
            info!("Saved {rows} rows to {}", file.display());
            if directory.foreign > 0 {
                warn!("{} has backups of another database. They stay until you delete them", path.display());
            }
        }
    }
    directory
        .rotate(app.config.backup_keep)
        .with_context(|| format!("Can't delete an old backup in {}", path.display()))
}

/// Where the disk has no room for all, the oldest give way. The newest never does.
async fn save(
    snapshot: &Transaction,
    directory: &mut Directory,
    file: &Path,
    room: impl Fn() -> io::Result<u64>,
) -> Result<u64> {
    // None gives way to a backup that is bound to fail.
    if let Some((newest, older)) = directory.dailies.split_last() {
        let expected = newest.bytes + newest.bytes / 8;
        ensure!(room()? + older.iter().map(|daily| daily.bytes).sum::<u64>() >= expected, NO_ROOM);
    }
    // Some file systems take a while to show what has been freed.
    let mut freed = 0;
    let make_room = |bytes| {
        while room()?.max(freed) < bytes {
            freed += directory.delete_oldest()?.ok_or_else(|| io::Error::other(NO_ROOM))?;
            warn!("The disk has no room for all backups, so the oldest was deleted");
        }
        freed = freed.saturating_sub(bytes);
        Ok(())
    };
    let rows = write(snapshot, file, make_room).await?;
    directory.read()?;
    Ok(rows)
}

/// For a directory that gets no new backup to count by, since they are off or another machine has made today's.
/// Only one day's files go each day, in case the clock is wrong.
fn expire(app: &App, directory: &Directory, today: NaiveDate) -> Result<()> {
    let expired = directory.earliest_until(today - Days::new(app.config.backup_days().into()));
    if !expired.is_empty() && app.state::<Expiry>().0.claim(EXPIRY_PACE, app.now()) {
        for path in expired {
            fs::remove_file(path).with_context(|| format!("Can't delete {}", path.display()))?;
        }
    }
    Ok(())
}

async fn record(app: &App, at: Instant) {
    last_event::record(&app.db, Event::Backup, at).await;
    last_event::record(&app.db, Event::DailyBackup, at).await;
}

/// The push key outlasts a restore, and a database that has begun anew has another.
async fn instance(app: &App) -> Result<String> {
    let key = Vapid::of(app).await.map_err(|error| error.for_operator(&app.config))?;
    let [a, b, c, d, ..] = key.signer.sign(&[b"daily backup"]);
    Ok(format!("{:08x}", u32::from_be_bytes([a, b, c, d])))
}
