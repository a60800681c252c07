//! The date that a note is about.

use chrono::{Months, NaiveDate, NaiveTime};

use crate::entity::note;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;

/// Anything later is a mistyped year.
const HORIZON: Months = Months::new(24);

/// In the instance's time zone.
#[derive(Clone, Copy, PartialEq)]
pub struct Event {
    pub date: NaiveDate,
    pub time: Option<NaiveTime>,
}

impl Event {
    pub fn of(note: &note::Model) -> Option<Self> {
        note.event_date.map(|date| Self { date, time: note.event_time })
    }
}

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

