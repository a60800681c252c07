//! The rules for what an author writes.

use std::ops::RangeInclusive;

use super::tabs::{self, TabLimits};
use crate::entity::content::{Content, Poll, Question, QuestionKind};
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::platform::text::Field;

const TITLE: Field = Field::line("title", 100);
pub(super) const TEXT: Field = Field::paragraphs("text", 2000);
const AUTHOR: Field = Field::line("author", 60);
const CONTACT: Field = Field::line("contact", 120);
const OPTION: Field = Field::line("poll", 60);
const ANSWER: Field = Field::line("question", 60);
const OPTIONS: RangeInclusive<usize> = 2..=12;

impl Content {
    pub fn cleaned(self, tab_limits: TabLimits) -> Result<Self> {
        Ok(Self {
            title: TITLE.required(&self.title)?,
            text: TEXT.optional(Some(&self.text))?.unwrap_or_default(),
            author: AUTHOR.optional(self.author.as_deref())?,
            contact: CONTACT.optional(self.contact.as_deref())?,
            tabs: tabs::cleaned(self.tabs, tab_limits)?,
            poll: self.poll.map(cleaned_poll).transpose()?,
            question: self.question.map(cleaned_question).transpose()?,
            ..self
        })
    }
}

fn cleaned_poll(mut poll: Poll) -> Result<Poll> {
    if !OPTIONS.contains(&poll.options.len()) {
        return Err(Error::invalid("poll", texts::poll_options_invalid(OPTIONS.end(), OPTIONS.start())));
    }
    for option in &mut poll.options {
        option.label = OPTION.required(&option.label)?;
    }
    Ok(poll)
}

fn cleaned_question(mut question: Question) -> Result<Question> {
    match (question.kind, question.options.len()) {
        (QuestionKind::Own, count) if !OPTIONS.contains(&count) => {
            return Err(Error::invalid("question", texts::question_options_invalid(OPTIONS.end(), OPTIONS.start())));
        }
        (QuestionKind::Own, _) => {}
        (kind, 0) => question.multiple = kind == QuestionKind::HolidayCare,
        _ => return Err(Error::invalid("question", texts::question_has_its_own_options())),
    }
    for option in &mut question.options {
        option.label = ANSWER.required(&option.label)?;
    }
    Ok(question)
}
