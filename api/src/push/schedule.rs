//! When a message is sent, and for how long it is worth sending.
//!
//! Both times are in the message's id. So the queue's index finds what is due, and a message that is put off gets a new
//! id, which a process that had loaded the old one can't claim. A first try has a version 7 UUID, which starts with its
//! time in milliseconds. A later try has version 8, starts likewise, and ends with the message's age by then.

use chrono::{DateTime, TimeDelta};
use uuid::{Builder, Uuid, Version};

use crate::platform::clock::{DAY, HOUR, Instant, MINUTE, new_id};

/// How long Kibo and then the service, together, try to reach a phone.
const TTL: TimeDelta = DAY;
const BITS_AFTER_TIME: u32 = 80;

#[derive(Clone, Copy)]
pub struct Schedule {
    created_at: Instant,
}

impl Schedule {
    pub fn of(id: Uuid) -> Self {
        let due_at = DateTime::from_timestamp_millis((id.as_u128() >> BITS_AFTER_TIME) as i64).unwrap_or_default();
        let age_in_milliseconds = if id.get_version() == Some(Version::Custom) { id.as_u128() as u32 } else { 0 };
        Self { created_at: due_at - TimeDelta::milliseconds(age_in_milliseconds.into()) }
    }

    /// In seconds, and none once the message has expired.
    pub fn time_to_live(self, now: Instant) -> Option<u32> {
        let left = TTL.num_seconds() - (now - self.created_at).num_seconds();
        u32::try_from(left).ok().filter(|&left| left > 0)
    }

    /// The id for another try, unless that would be too late. The pause doubles, from a minute up to an hour.
    pub fn next_try(self, now: Instant, retry_after: Option<TimeDelta>) -> Option<Uuid> {
        let pause = (now - self.created_at).clamp(MINUTE, HOUR).max(retry_after.unwrap_or_default());
        let due_at = now + pause;
        self.time_to_live(due_at)?;
        let age = u32::try_from((due_at - self.created_at).num_milliseconds()).ok()?;
        let mut bytes = new_id(due_at).into_bytes();
        bytes[12..].copy_from_slice(&age.to_be_bytes());
        Some(Builder::from_custom_bytes(bytes).into_uuid())
    }
}

/// The greatest id of a message that is due.
pub fn last_due(now: Instant) -> Uuid {
    Uuid::from_u128(new_id(now).as_u128() | ((1 << BITS_AFTER_TIME) - 1))
}
