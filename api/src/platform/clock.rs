//! The one source of time, and the calendar of the instance's time zone.

use chrono::{DateTime, Days, NaiveDate, NaiveDateTime, NaiveTime, SubsecRound, TimeDelta, TimeZone, Utc};
use chrono_tz::Tz;
use parking_lot::Mutex;
use uuid::{NoContext, Timestamp, Uuid};

pub type Instant = DateTime<Utc>;

pub const MINUTE: TimeDelta = TimeDelta::minutes(1);
pub const HOUR: TimeDelta = TimeDelta::hours(1);
pub const DAY: TimeDelta = TimeDelta::days(1);

pub trait Clock: Send + Sync + 'static {
    fn now(&self) -> Instant;
}

pub struct SystemClock;

impl Clock for SystemClock {
    #[expect(clippy::disallowed_methods, reason = "this is the clock")]
    fn now(&self) -> Instant {
        // PostgreSQL keeps microseconds, and what is read back must equal what was stored.
        Utc::now().trunc_subsecs(6)
    }
}

/// An id that sorts by time, which keeps inserts at the end of an index.
pub fn new_id(now: Instant) -> Uuid {
    Uuid::new_v7(Timestamp::from_unix(NoContext, now.timestamp().unsigned_abs(), now.timestamp_subsec_nanos()))
}

/// Lets something happen only so often, whoever asks.
#[derive(Default)]
pub struct Throttle(Mutex<Instant>);

impl Throttle {
    /// True for the first caller after each pause. A clock that was set back counts as a pause too.
    pub fn claim(&self, pause: TimeDelta, now: Instant) -> bool {
        let mut last = self.0.lock();
        let due = (now - *last).abs() >= pause;
        if due {
            *last = now;
        }
        due
    }
}

#[derive(Clone, Copy)]
pub struct Calendar(pub Tz);

impl Calendar {
    pub fn day_of(self, instant: Instant) -> NaiveDate {
        instant.with_timezone(&self.0).date_naive()
    }

    pub fn end_of(self, day: NaiveDate) -> Instant {
        self.instant_of((day + Days::new(1)).and_time(NaiveTime::MIN))
    }

    /// The inverse of [`Self::end_of`].
    pub fn last_day_before(self, end: Instant) -> NaiveDate {
        self.day_of(end - TimeDelta::seconds(1))
    }

    /// A time that summer time repeats is its first pass, and one that it skips is moved an hour on.
    pub fn instant_of(self, local: NaiveDateTime) -> Instant {
        match self.0.from_local_datetime(&local).earliest() {
            Some(instant) => instant.to_utc(),
            None => self.instant_of(local + HOUR),
        }
    }
}
