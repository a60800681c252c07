//! The date that a post is about.

use chrono::{Months, NaiveDate};

use crate::entity::content::Event;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;

/// Anything later is a mistyped year.
const HORIZON: Months = Months::new(24);

pub fn check(event: Option<Event>, today: NaiveDate) -> Result<()> {
    event.map_or(Ok(()), |event| check_day("event", event.date, today))
}

pub fn check_day(field: &'static str, day: NaiveDate, today: NaiveDate) -> Result<()> {
    match day {
        day if day < today => Err(Error::invalid(field, texts::day_in_the_past())),
        day if day > today + HORIZON => Err(Error::invalid(field, texts::day_too_far_ahead())),
        _ => Ok(()),
    }
}
