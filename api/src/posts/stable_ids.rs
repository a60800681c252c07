//! How an edit's tabs and options continue the stored ones, so that their responses stay with them.

use chrono::NaiveDate;
use uuid::Uuid;

use super::event;
use super::tabs::TabId;
use crate::entity::content::{Poll, PollOption, Question, Tab};
use crate::entity::post;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;

/// More than a post has tabs or options. Each version numbers its new ones apart, so no id is ever used again.
const NUMBERS_PER_VERSION: i32 = 100;

/// The step from a stored post to one version of it.
#[derive(Clone, Copy)]
pub struct Revision<'a> {
    pub before: &'a post::Model,
    pub version: i32,
    pub today: NaiveDate,
}

impl Revision<'_> {
    /// `ids` has, for each tab, the one that it continues.
    pub fn tabs(self, tabs: Vec<Tab>, ids: &[Option<TabId>]) -> Result<Vec<Tab>> {
        let Self { before, version, today } = self;
        let earlier: Vec<_> = before.tabs().iter().map(|tab| (tab.number, tab)).collect();
        let numbers = numbers("tabs", ids, before.id, &earlier, version)?;
        let continued = |(tab, (number, earlier)): (Tab, (i32, Option<&Tab>))| {
            let taken = earlier.map_or(0, |tab| tab.taken);
            if tab.places < taken {
                return Err(Error::invalid("tabs", texts::tab_places_below_taken(&tab.label, taken)));
            }
            if tab.event != earlier.and_then(|tab| tab.event) {
                event::check_as("tabs", tab.event, today)?;
            }
            Ok(Tab { number, taken, ..tab })
        };
        tabs.into_iter().zip(numbers).map(continued).collect()
    }

    pub fn poll(self, poll: Poll, ids: &[Option<TabId>]) -> Result<Poll> {
        let Self { before, version, today } = self;
        let old = before.poll.clone().unwrap_or_default();
        if let Some(day) = poll.closes_on.filter(|_| poll.closes_on != old.closes_on) {
            event::check_day("poll", day, today)?;
        }
        let earlier: Vec<_> = old.options.iter().map(|option| (option.number, option)).collect();
        let numbers = numbers("poll", ids, before.id, &earlier, version)?;
        let continued = |(option, (number, earlier)): (PollOption, (i32, Option<&PollOption>))| PollOption {
            number,
            votes: earlier.map_or(0, |option| option.votes),
            ..option
        };
        let options: Vec<_> = poll.options.into_iter().zip(numbers).map(continued).collect();
        if old.multiple && !poll.multiple && options.iter().any(|option| option.votes > 0) {
            return Err(Error::invalid("poll", texts::poll_has_multiple_votes()));
        }
        Ok(Poll { options, voters: old.voters, ..poll })
    }

    pub fn question(self, mut question: Question, ids: &[Option<TabId>]) -> Result<Question> {
        let Self { before, version, today } = self;
        let old = before.question.as_ref();
        if let Some(day) = question.closes_on.filter(|_| question.closes_on != old.and_then(|old| old.closes_on)) {
            event::check_day("question", day, today)?;
        }
        let earlier: Vec<_> = old.iter().flat_map(|old| &old.options).map(|option| (option.number, option)).collect();
        for (option, (number, _)) in
            question.options.iter_mut().zip(numbers("question", ids, before.id, &earlier, version)?)
        {
            option.number = number;
        }
        Ok(question)
    }
}

/// The number of each tab or option, and the earlier one that has it.
fn numbers<'a, T>(
    field: &'static str,
    ids: &[Option<TabId>],
    note_id: Uuid,
    earlier: &[(i32, &'a T)],
    version: i32,
) -> Result<Vec<(i32, Option<&'a T>)>> {
    let find = |wanted| earlier.iter().find(|(number, _)| *number == wanted).map(|(_, item)| *item);
    let number = |(position, id): (usize, &Option<TabId>)| match id {
        None => {
            let number = version * NUMBERS_PER_VERSION + position as i32;
            Ok((number, find(number)))
        }
        Some(TabId { note_id: of, index })
            if *of == note_id && find(*index).is_some() && !ids[..position].contains(id) =>
        {
            Ok((*index, find(*index)))
        }
        Some(_) => Err(Error::invalid(field, texts::notice_part_unknown())),
    };
    ids.iter().enumerate().map(number).collect()
}
