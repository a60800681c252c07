//! For how long a message is worth sending, and when it is tried again.

use chrono::{DateTime, TimeDelta};
use uuid::Uuid;

use crate::platform::clock::{DAY, HOUR, Instant, MINUTE};

/// How long Kibo and then the service, together, try to reach a phone.
const TTL: TimeDelta = DAY;

#[derive(Clone, Copy)]
pub struct Schedule {
    created_at: Instant,
}

impl Schedule {
    /// A message's id is a version 7 UUID, which holds the time it was made.
    pub fn of(id: Uuid) -> Self {
        let time = id.get_timestamp().map(|time| time.to_unix());
        let created_at = time.and_then(|(seconds, nanos)| DateTime::from_timestamp(seconds.cast_signed(), nanos));
        Self { created_at: created_at.unwrap_or_default() }
    }

    /// In seconds, and none once the message has expired.
    pub fn time_to_live(self, now: Instant) -> Option<u32> {
        u32::try_from((TTL - self.age(now)).num_seconds()).ok().filter(|&left| left > 0)
    }

    /// None if that would be too late. The pause doubles, from a minute up to an hour.
    pub fn next_try(self, now: Instant, retry_after: Option<TimeDelta>) -> Option<Instant> {
        let pause = self.age(now).clamp(MINUTE, HOUR).max(retry_after.unwrap_or_default());
        Some(now + pause).filter(|&retry_at| self.time_to_live(retry_at).is_some())
    }

    /// In whole seconds, since the id's time is cut to milliseconds.
    fn age(self, now: Instant) -> TimeDelta {
        TimeDelta::seconds((now - self.created_at).num_seconds())
    }
}
