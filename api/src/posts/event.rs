//! The date that a post is about.

use chrono::{Months, NaiveDate};

use crate::entity::content::Event;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;

/// Anything later is a mistyped year.
const HORIZON: Months = Months::new(24);

pub fn check(event: Option<Event>, today: NaiveDate) -> Result<()> {
    check_as("event", event, today)
}

pub fn check_as(field: &'static str, event: Option<Event>, today: NaiveDate) -> Result<()> {
    let Some(event) = event else { return Ok(()) };
    check_day(field, event.date, today)?;
    check_span(field, event)?;
    check_day(field, event.ends_on(), today)
}

pub fn check_span(field: &'static str, event: Event) -> Result<()> {
    let ends_in_order = match (event.time, event.end_time) {
        (None, Some(_)) => return Err(Error::invalid(field, texts::event_needs_start_time())),
        (Some(start), Some(end)) => event.date.and_time(start) < event.ends_on().and_time(end),
        (_, None) => event.date <= event.ends_on(),
    };
    if ends_in_order { Ok(()) } else { Err(Error::invalid(field, texts::event_ends_before_it_begins())) }
}

pub fn check_day(field: &'static str, day: NaiveDate, today: NaiveDate) -> Result<()> {
    match day {
        day if day < today => Err(Error::invalid(field, texts::day_in_the_past())),
        day if day > today + HORIZON => Err(Error::invalid(field, texts::day_too_far_ahead())),
        _ => Ok(()),
    }
}
