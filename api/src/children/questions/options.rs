//! What can be answered to a question now.

use chrono::NaiveDate;
use sea_orm::ExprTrait;
use sea_orm::prelude::*;

use crate::dates;
use crate::entity::answer;
use crate::entity::board::{self, BoardKind};
use crate::entity::content::{Event, QuestionKind, ReadyMadeKind};
use crate::entity::post::{self, Column};
use crate::platform::clock::Instant;
use crate::platform::error::Result;
use crate::platform::language::{Language, Message, texts};
use crate::posts::notices::question::weekdays;
use crate::visibility::{shown_to_groups, shows};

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
    let closures = closures(db, notice, now).await?;
    let is_open = |day: &NaiveDate| !closures.iter().any(|event| event.covers(*day));
    Ok(weekdays(notice.event()).filter(is_open).map(Choice::from).collect())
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

/// The ready-made closures during a notice's event that hold for every group that it asks. A missing day tells of
/// one, so a closure for cards only counts only in a notice that no link opens either.
async fn closures(db: &impl ConnectionTrait, notice: &post::Model, now: Instant) -> Result<Vec<Event>> {
    let Some(span) = notice.event() else { return Ok(Vec::new()) };
    let boards = board::Entity::find().filter(board::Column::KitaId.eq(notice.kita_id));
    let own = boards.clone().filter(shows(board::Column::Id, notice)).all(db).await?;
    let is_for_all = own.iter().any(|board| board.kind == BoardKind::Topic);
    let groups = if is_for_all { boards.all(db).await? } else { own };
    let groups = groups.iter().filter(|board| board.kind == BoardKind::Group);

    let overlapping = post::Entity::find()
        .filter(Column::KitaId.eq(notice.kita_id).and(Column::Kind.eq(post::Kind::Notice)))
        .filter(Column::ReadyMade.is_not_null().and(Column::Id.ne(notice.id)))
        .filter(Column::RemovedAt.is_null().and(Column::PublishAt.lte(now)))
        .filter(Column::CardsOnly.is_in([false, notice.cards_only]))
        .filter(Column::EventDate.lte(span.ends_on()))
        .filter(
            Column::EventDate.gte(span.date).or(Column::EventLastDay.gte(span.date)).or(Column::Repeat.is_not_null()),
        );
    let for_all = groups.fold(overlapping, |posts, group| posts.filter(shown_to_groups(notice.kita_id, &[group.id])));
    let is_closure = |post: &&post::Model| post.ready_made.as_ref().is_some_and(|it| it.kind == ReadyMadeKind::Closed);
    Ok(for_all.all(db).await?.iter().filter(is_closure).flat_map(post::Model::dates).collect())
}
