//! Checking a notice's date, and how it comes again.

use std::ops::RangeInclusive;

use chrono::{Days, Months, NaiveDate};

use crate::entity::content::{Content, Event, QuestionKind, Repeat};
use crate::entity::post;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::posts::event;

/// What runs for several days can be announced once it has begun. An earlier first day is a mistyped year.
const BEGUN_AT_MOST: Days = Days::new(30);
const EVERY_WEEKS: RangeInclusive<u8> = 1..=52;
/// From its first day, however often it is extended.
const LONGEST: Months = Months::new(24);

impl Repeat {
    pub fn new(every_weeks: i32, until: NaiveDate, mut except: Vec<NaiveDate>) -> Result<Self> {
        let every_weeks = u8::try_from(every_weeks).ok().filter(|weeks| EVERY_WEEKS.contains(weeks));
        let every_weeks =
            every_weeks.ok_or_else(|| Error::invalid("repeat", texts::repeat_weeks_invalid(EVERY_WEEKS.end())))?;
        except.sort();
        except.dedup();
        Ok(Self { every_weeks, until, except })
    }
}

/// For an edit that doesn't mention the repetition. Its client has read the next date, and sends that for the first.
pub(super) fn keep(content: &mut Content, before: &post::Model, today: NaiveDate) {
    let (Some(event), Some(first), Some(mut repeat)) = (&mut content.event, before.event_date, before.repeat.clone())
    else {
        return;
    };
    let was_next = before.event_as_of(today).is_some_and(|next| event.date <= next.date);
    if was_next && repeat.with_left_out(first).any(|day| day == event.date) {
        event.date = first;
    }
    let days: Vec<_> = repeat.with_left_out(event.date).collect();
    repeat.except.retain(|day| days.contains(day));
    content.repeat = Some(repeat);
}

/// Brings the repetition into its stored form. Dates that an edit leaves as they are may have passed.
pub(super) fn check(content: &mut Content, before: &post::Model, today: NaiveDate) -> Result<()> {
    let Some(event) = content.event else {
        return content.repeat.as_ref().map_or(Ok(()), |_| Err(Error::invalid("event", texts::notice_needs_date())));
    };
    content.repeat = content.repeat.take().map(|repeat| checked(repeat, event, content, today)).transpose()?.flatten();
    if (content.event, &content.repeat) == (before.event(), &before.repeat) {
        return Ok(());
    }
    event::check_span("event", event)?;
    let last = content.dates().last().ok_or_else(|| Error::invalid("repeat", texts::repeat_leaves_no_day()))?;
    event::check_day(if content.repeat.is_some() { "repeat" } else { "event" }, last.ends_on(), today)?;
    let goes_on = content.repeat.is_some() && before.repeat.is_some() && before.event_date == Some(event.date);
    if event.date + BEGUN_AT_MOST < today && !goes_on {
        return Err(Error::invalid("event", texts::notice_began_long_ago()));
    }
    Ok(())
}

/// None if it ends on its first day.
fn checked(mut repeat: Repeat, event: Event, content: &Content, today: NaiveDate) -> Result<Option<Repeat>> {
    if repeat.until == event.date && repeat.except.is_empty() {
        return Ok(None);
    }
    // Also keeps the sums below within the calendar.
    event::check_day("event", event.date.max(today), today)?;
    let question = content.question.as_ref().map(|question| question.kind);
    let mistakes = [
        (texts::repeat_ends_before_it_begins(), repeat.until < event.date),
        (texts::repeat_too_long(), repeat.until > event.date + LONGEST),
        (texts::repeat_needs_single_day(), event.last_day.is_some()),
        (
            texts::repeat_not_with_care(),
            matches!(question, Some(QuestionKind::EmergencyCare | QuestionKind::HolidayCare)),
        ),
    ];
    if let Some((message, _)) = mistakes.into_iter().find(|(_, made)| *made) {
        return Err(Error::invalid("repeat", message));
    }
    let days: Vec<_> = repeat.with_left_out(event.date).collect();
    repeat.except.retain(|day| (event.date..=repeat.until).contains(day));
    match repeat.except.iter().find(|day| !days.contains(day)) {
        Some(day) => Err(Error::invalid("repeat", texts::repeat_has_no_such_day(day.format("%d.%m.%Y")))),
        None => Ok(Some(repeat)),
    }
}
