//! The files in `DATA_DIR/backups`, and which of them are deleted when. A file of any other name is never touched.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use chrono::{Days, NaiveDate, NaiveDateTime};
use regex::Regex;

use crate::platform::directory::create_private;

const TIME: &str = "%Y-%m-%dT%H%M";
/// More days than this between two backups mean a server that was off, or a clock that is wrong.
const SUSPICIOUS_GAP: i64 = 3;

static DAILY: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^daily-([0-9-]{10}T[0-9]{4})-no([0-9]{1,9})-([0-9a-f]{8})\.backup$"));
/// The `.backup` is from `deploy/debian/preinst`.
static BEFORE_UPGRADE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^upgrade-([0-9-]{10})-from-[0-9.]+\.(?:sqlite|backup)$"));

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

/// A second try on the same day replaces the first, so an upgrade that keeps failing doesn't fill the disk.
pub fn name_of_copy(today: NaiveDate, migrations: usize) -> String {
    format!("upgrade-{today}-from-{migrations}.sqlite")
}

pub struct Daily {
    /// In the instance's time zone.
    pub time: NaiveDateTime,
    pub bytes: u64,
    /// Gives the order, whatever the clock has said.
    number: u32,
    path: PathBuf,
}

pub struct Directory {
    path: PathBuf,
    instance: String,
    /// This instance's, oldest first.
    pub dailies: Vec<Daily>,
    /// How many are of another instance, such as one whose database was lost. They are never deleted.
    pub foreign: usize,
    before_upgrades: Vec<(NaiveDate, PathBuf)>,
    lock: File,
}

impl Directory {
    /// None while another process has it. `instance` is eight hexadecimal digits.
    pub fn lock(path: &Path, instance: String) -> io::Result<Option<Self>> {
        create_private(path)?;
        let lock = File::options().create(true).append(true).open(path.join(".lock"))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => return Ok(None),
            outcome => outcome?,
        }
        let (dailies, before_upgrades) = Default::default();
        let mut directory = Self { path: path.into(), instance, dailies, foreign: 0, before_upgrades, lock };
        directory.read().map(|()| Some(directory))
    }

    pub fn read(&mut self) -> io::Result<()> {
        (self.dailies, self.before_upgrades, self.foreign) = Default::default();
        for entry in fs::read_dir(&self.path)? {
            let entry = entry?;
            let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
            if !entry.file_type()?.is_file() {
                continue;
            }
            if let Some((_, [time, number, instance])) = DAILY.captures(&name).map(|found| found.extract())
                && let (Ok(time), Ok(number)) = (NaiveDateTime::parse_from_str(time, TIME), number.parse())
            {
                if instance == self.instance {
                    self.dailies.push(Daily { time, bytes: entry.metadata()?.len(), number, path });
                } else {
                    self.foreign += 1;
                }
            } else if let Some(day) = BEFORE_UPGRADE.captures(&name).and_then(|found| found[1].parse().ok()) {
                self.before_upgrades.push((day, path));
            }
        }
        self.dailies.sort_by_key(|daily| daily.number);
        Ok(())
    }

    pub fn daily_of(&self, day: NaiveDate) -> Option<&Daily> {
        self.dailies.iter().find(|daily| daily.time.date() == day)
    }

    pub fn path_of_next(&self, time: NaiveDateTime) -> PathBuf {
        let number = self.dailies.last().map_or(1, |newest| newest.number + 1);
        self.path.join(format!("daily-{}-no{number}-{}.backup", time.format(TIME), self.instance))
    }

    /// Returns the bytes that it has freed, or none if only the newest is left.
    pub fn delete_oldest(&mut self) -> io::Result<Option<u64>> {
        let [oldest, _, ..] = &self.dailies[..] else { return Ok(None) };
        fs::remove_file(&oldest.path)?;
        Ok(Some(self.dailies.remove(0).bytes))
    }

    /// It counts and doesn't go by age, since a wrong clock makes everything look old.
    pub fn rotate(&mut self, keep: u16) -> io::Result<()> {
        let has_jumped = self.dailies.last_chunk().is_some_and(|[before, newest]| {
            !(1..=SUSPICIOUS_GAP).contains(&(newest.time.date() - before.time.date()).num_days())
        });
        let most = usize::from(if has_jumped { keep * 2 } else { keep });
        while self.dailies.len() > most && self.delete_oldest()?.is_some() {}

        // A small disk may never hold as many as `keep`.
        let days = self.dailies.iter().map(|daily| daily.time.date());
        let is_superseded = |day: NaiveDate| {
            days.clone().all(|later| later > day) && days.clone().any(|later| later >= day + Days::new(keep.into()))
        };
        for (_, path) in self.before_upgrades.extract_if(.., |(day, _)| is_superseded(*day)) {
            fs::remove_file(path)?;
        }
        Ok(())
    }

    /// The files of the earliest day, if that is `last_day` or before.
    pub fn earliest_until(&self, last_day: NaiveDate) -> Vec<&Path> {
        let dailies = self.dailies.iter().map(|daily| (daily.time.date(), &*daily.path));
        let all = dailies.chain(self.before_upgrades.iter().map(|(day, path)| (*day, &**path)));
        let earliest = all.clone().map(|(day, _)| day).min().filter(|day| *day <= last_day);
        all.filter(|(day, _)| Some(*day) == earliest).map(|(_, path)| path).collect()
    }
}

impl Drop for Directory {
    /// Closing the file isn't enough while a child process that is just starting has it open too.
    fn drop(&mut self) {
        self.lock.unlock().ok();
    }
}
