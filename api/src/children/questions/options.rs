//! What can be answered to a question now.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use sea_orm::prelude::*;

use crate::closed_days::Closures;
use crate::dates;
use crate::entity::content::QuestionKind;
use crate::entity::{answer, post};
use crate::platform::clock::Instant;
use crate::platform::error::Result;
use crate::platform::language::{Language, Message, texts};
use crate::posts::notices::question::weekdays;

/// In emergency care.
pub const NEEDS_PLACE: i32 = 0;
pub const STAYS_HOME: i32 = 2;

pub struct Choice {
    pub number: i32,
    label: Label,
}

enum Label {
    Preset(Message),
    Day(NaiveDate),
    Own(String),
}

impl Choice {
    pub fn label(&self, language: Language) -> String {
        match &self.label {
            Label::Preset(message) => message.text(language),
            Label::Day(day) => dates::day(*day, language),
            Label::Own(words) => words.clone(),
        }
    }

    pub fn day(&self) -> Option<NaiveDate> {
        if let Label::Day(day) = self.label { Some(day) } else { None }
    }
}

impl From<NaiveDate> for Choice {
    fn from(day: NaiveDate) -> Self {
        Self { number: day.to_epoch_days(), label: Label::Day(day) }
    }
}

/// None without a question. Holiday care leaves out the closures as they are now, later ones too.
pub async fn of(db: &impl ConnectionTrait, notice: &post::Model, now: Instant) -> Result<Vec<Choice>> {
    let Some(question) = &notice.question else { return Ok(Vec::new()) };
    if question.kind != QuestionKind::HolidayCare {
        return Ok(listed(question.kind, notice));
    }
    let days = BTreeSet::from_iter(weekdays(notice.event()));
    let closed = Closures::during(db, &[notice], now).await?.among(&days, notice);
    Ok(days.difference(&closed).copied().map(Choice::from).collect())
}

/// What was chosen in an answer of any round. An own option that has gone since has no label any more.
pub fn labels(answer: &answer::Model, notice: &post::Model, language: Language) -> Vec<String> {
    let options = match answer.kind {
        QuestionKind::HolidayCare => {
            answer.choices.0.iter().filter_map(|&number| NaiveDate::from_epoch_days(number)).map(Choice::from).collect()
        }
        kind => listed(kind, notice),
    };
    let chosen = options.iter().filter(|option| answer.choices.0.contains(&option.number));
    chosen.map(|option| option.label(language)).collect()
}

/// For the kinds whose options aren't days.
fn listed(kind: QuestionKind, notice: &post::Model) -> Vec<Choice> {
    let presets = match kind {
        QuestionKind::Consent => vec![texts::answer_yes(), texts::answer_no()],
        QuestionKind::EmergencyCare => {
            vec![texts::answer_needs_place(), texts::answer_can_manage(), texts::answer_stays_home()]
        }
        QuestionKind::HolidayCare | QuestionKind::Own => {
            let own = notice.question.iter().flat_map(|question| &question.options);
            return own.map(|own| Choice { number: own.number, label: Label::Own(own.label.clone()) }).collect();
        }
    };
    (0..).zip(presets).map(|(number, label)| Choice { number, label: Label::Preset(label) }).collect()
}
