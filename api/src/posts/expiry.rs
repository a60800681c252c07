//! How long a post is shown.

use chrono::{Days, NaiveDate};

use crate::entity::content::Event;
use crate::platform::clock::{Calendar, Instant};
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;

const DEFAULT_DAYS: u64 = 30;
const MAX_DAYS: u64 = 90;

/// The expiry of a notice that stays until it is removed: 9999-12-31, in UTC.
pub const NEVER: Instant = Instant::from_timestamp_secs(253_402_214_400).expect("it is a date");

pub fn last_day(expires_at: Instant, calendar: Calendar) -> NaiveDate {
    if expires_at == NEVER { NEVER.date_naive() } else { calendar.last_day_before(expires_at) }
}

pub fn latest_day(calendar: Calendar, created: Instant) -> NaiveDate {
    calendar.day_of(created) + Days::new(MAX_DAYS)
}

/// The last day of a new note whose author names none. It waits for its event as long as it may.
pub fn default_day(event: Option<Event>, calendar: Calendar, now: Instant) -> NaiveDate {
    let usual = calendar.day_of(now) + Days::new(DEFAULT_DAYS);
    event.map_or(usual, |event| event.ends_on().clamp(usual, latest_day(calendar, now)))
}

/// The moment at which a note disappears.
pub fn after(last_day: NaiveDate, calendar: Calendar, created: Instant, now: Instant) -> Result<Instant> {
    match last_day {
        day if day < calendar.day_of(now) => Err(Error::invalid("expiresOn", texts::day_in_the_past())),
        day if day > latest_day(calendar, created) => {
            Err(Error::invalid("expiresOn", texts::expiry_too_late(MAX_DAYS)))
        }
        day => Ok(calendar.end_of(day)),
    }
}
