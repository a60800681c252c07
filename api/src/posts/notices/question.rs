//! Checking a notice's question, and telling when an edit asks the families anew.

use chrono::{Datelike, NaiveDate};
use uuid::Uuid;

use crate::entity::content::{Attachment, Content, Event, Question, QuestionKind};
use crate::entity::{kita, post};
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::posts::stable_ids::Revision;
use crate::posts::tabs::TabId;

/// A quarter of a year.
const MAX_HOLIDAY_DAYS: i64 = 92;

/// The question of `content`, as it is stored. `ids` has, for each option, the one that it continues.
pub(super) fn continued(
    revision: Revision<'_>,
    kita: &kita::Model,
    content: &Content,
    ids: &[Option<TabId>],
) -> Result<Option<Question>> {
    let (Some(question), before) = (content.question.clone(), revision.before) else { return Ok(None) };
    if before.council_author.is_some() {
        return Err(Error::Forbidden(texts::council_sees_no_children()));
    }
    if !kita.cards && before.question.is_none() {
        return Err(Error::invalid("question", texts::cards_are_off()));
    }
    if question.kind == QuestionKind::HolidayCare {
        check_holidays(content.event)?;
    }
    let question = revision.question(question, ids)?;
    let lasting = before.question.as_ref().filter(|old| asks_the_same((old, &before.content()), (&question, content)));
    let question = Question { round: lasting.map_or(revision.version, |old| old.round), ..question };
    // The answers would no longer count, and no family could give a new one.
    if asks_anew(before, Some(&question)) && question.is_closed(revision.today) {
        return Err(Error::invalid("question", texts::question_needs_new_deadline()));
    }
    Ok(Some(question))
}

pub(super) fn asks_anew(before: &post::Model, after: Option<&Question>) -> bool {
    before.question.as_ref().zip(after).is_some_and(|(old, new)| old.round != new.round)
}

/// Monday to Friday.
pub fn weekdays(event: Option<Event>) -> impl Iterator<Item = NaiveDate> {
    let days = |event: Event| event.date.iter_days().take_while(move |day| *day <= event.ends_on());
    event.into_iter().flat_map(days).filter(|day| day.weekday().number_from_monday() <= 5)
}

fn check_holidays(event: Option<Event>) -> Result<()> {
    if event.is_some_and(|event| (event.ends_on() - event.date).num_days() >= MAX_HOLIDAY_DAYS) {
        return Err(Error::invalid("event", texts::holiday_care_too_long(MAX_HOLIDAY_DAYS)));
    }
    weekdays(event).next().map(drop).ok_or_else(|| Error::invalid("event", texts::holiday_care_needs_days()))
}

/// Whether an answer to the one is an answer to the other.
fn asks_the_same((old, before): (&Question, &Content), (new, after): (&Question, &Content)) -> bool {
    let days = |content: &Content| content.event.map(|event| (event.date, event.ends_on()));
    old.kind == new.kind
        && match new.kind {
            QuestionKind::Consent => {
                terms(before) == terms(after) && after.dates().all(|date| before.dates().any(|old| old == date))
            }
            QuestionKind::EmergencyCare => days(before) == days(after),
            QuestionKind::HolidayCare => weekdays(after.event).all(|day| weekdays(before.event).any(|old| old == day)),
            QuestionKind::Own => new.multiple || !old.multiple,
        }
}

/// What a consent is given to. A PDF may hold its words.
fn terms(content: &Content) -> (&str, &str, Option<Event>, Vec<Uuid>) {
    let pdf = |file: &Attachment| file.is_pdf().then_some(file.id);
    (&content.title, &content.text, content.event, content.attachments.iter().filter_map(pdf).collect())
}
