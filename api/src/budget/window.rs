//! The arithmetic of windows, with no database and no clock.

use chrono::TimeDelta;

use crate::platform::clock::Instant;

/// A stretch of time aligned to the Unix epoch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    pub start: Instant,
    pub end: Instant,
}

impl Window {
    pub fn around(now: Instant, length: TimeDelta) -> Self {
        let seconds = now.timestamp() - now.timestamp().rem_euclid(length.num_seconds());
        let start = Instant::UNIX_EPOCH + TimeDelta::seconds(seconds);
        Self { start, end: start + length }
    }

    pub fn previous(self) -> Self {
        Self { start: self.start - (self.end - self.start), end: self.start }
    }

    /// What a sliding budget still counts of the previous window. It stays below the limit, so that the first try
    /// in a window always passes, which is what makes a stated wait enough.
    pub fn carried_over(self, previous_count: i64, limit: i64, now: Instant) -> i64 {
        let (to_run, length) = ((self.end - now).num_milliseconds(), (self.end - self.start).num_milliseconds());
        (previous_count.min(limit) * to_run / length).min(limit - 1)
    }

    /// The time to its end, rounded up to whole seconds.
    pub fn wait(self, now: Instant) -> TimeDelta {
        TimeDelta::seconds(self.end.timestamp() - now.timestamp())
    }
}
