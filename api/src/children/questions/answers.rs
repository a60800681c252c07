//! Answering a question, the same for a family and for the team, and which answers count.

use std::collections::{BTreeSet, HashSet};

use sea_orm::prelude::*;
use sea_orm::{QuerySelect, QueryTrait};

use super::options::{self, Choice, NEEDS_PLACE, STAYS_HOME};
use crate::children::access::Guardian;
use crate::children::notices;
use crate::entity::answer::{Choices, Column, Entity, Model, Words};
use crate::entity::content::{Question, QuestionKind};
use crate::entity::{child, post};
use crate::files::on_record;
use crate::kitas::card::CardHolder;
use crate::platform::app::App;
use crate::platform::clock::Instant;
use crate::platform::db::insert;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::platform::text::Field;
use crate::posts::tabs::TabId;
use crate::visibility::Reader;

const NAME: Field = Field::line("name", 60);
const COMMENT: Field = Field::paragraphs("comment", 300);

/// Checked, but for what depends on the question.
pub struct Given {
    note_id: Uuid,
    /// Of the notice, as it was read.
    version: i32,
    choices: BTreeSet<i32>,
    name: Option<String>,
    comment: Option<String>,
}

pub type Answered = (Model, child::Model);

impl Given {
    pub fn new(
        note_id: Uuid,
        version: i32,
        options: &[&str],
        name: Option<&str>,
        comment: Option<&str>,
    ) -> Result<Self> {
        let number = |id: &&str| TabId::parse(id).ok().filter(|id| id.note_id == note_id).map(|id| id.index);
        let choices = options.iter().map(number).collect::<Option<_>>().ok_or_else(unknown_option)?;
        Ok(Self { note_id, version, choices, name: NAME.optional(name)?, comment: COMMENT.optional(comment)? })
    }

    fn check(&self, question: &Question, options: &[Choice]) -> Result<()> {
        if !self.choices.iter().all(|number| options.iter().any(|option| option.number == *number)) {
            Err(unknown_option())
        } else if self.choices.is_empty() && question.kind != QuestionKind::HolidayCare {
            Err(Error::invalid("optionIds", texts::answer_needs_option()))
        } else if self.choices.len() > 1 && !question.multiple {
            Err(Error::invalid("optionIds", texts::answer_takes_one_option()))
        } else if self.name.is_none() && question.kind == QuestionKind::Consent {
            Err(Error::invalid("name", texts::consent_needs_name()))
        } else {
            Ok(())
        }
    }
}

/// Replaces the child's earlier answer. One that says the same changes nothing. The deadline doesn't bind the team.
pub async fn give(app: &App, guardian: Guardian<'_>, child_id: Uuid, given: Given) -> Result<Answered> {
    let (tx, _, notice) = notices::begin(app, guardian, given.note_id).await?;
    let question = notice.question.as_ref().ok_or(Error::NotFound)?;
    let child = notices::asked_child(&tx, guardian, &notice, child_id).await?;
    if !(question.round..=notice.version).contains(&given.version) {
        return Err(Error::Conflict(texts::question_changed_meanwhile()));
    }
    given.check(question, &options::of(&tx.db, &notice, tx.now).await?)?;

    let is_consent = question.kind == QuestionKind::Consent;
    let (choices, name, comment) = (Choices(given.choices), given.name.filter(|_| is_consent), given.comment);
    let key = (notice.id, child.id, question.round);
    let before = Entity::find_by_id(key).one(&tx.db).await?;
    if let Some(same) = before.clone().filter(|it| (&it.choices, &it.name, &it.comment) == (&choices, &name, &comment))
    {
        // The first try may still be on its way to the disk.
        return tx.commit().await.map(|()| (same, child));
    }
    if !guardian.is_team() && question.is_closed(tx.config.calendar.day_of(tx.now)) {
        return Err(Error::Conflict(texts::question_closed()));
    }
    let answer = Model {
        note_id: notice.id,
        child_id,
        round: question.round,
        kind: question.kind,
        changed: before.is_some(),
        has_place: before.and_then(|before| lasting_result(&before, &choices)),
        choices,
        name,
        comment,
        words: is_consent.then(|| Words::of(&notice)),
        card_created_at: if let Guardian::Family(holder) = guardian { Some(holder.card_created_at()) } else { None },
        answered_at: tx.now,
    };
    if let Some(words) = &answer.words {
        on_record::keep(&tx, &words.pdfs).await?;
    }
    Entity::delete_by_id(key).exec(&tx.db).await?;
    insert(&tx.db, answer.clone()).await?;
    tx.commit().await.map(|()| (answer, child))
}

/// Who stays home after all frees the place. Who no longer does, or was refused and now needs one, waits for a new
/// decision.
fn lasting_result(before: &Model, Choices(now): &Choices) -> Option<bool> {
    let needs_one_now = now.contains(&NEEDS_PLACE) && !before.choices.0.contains(&NEEDS_PLACE);
    before.has_place.filter(|&has_place| !now.contains(&STAYS_HOME) && (has_place || !needs_one_now))
}

/// Those that count, to the notices that the card gets now.
pub async fn of_family(app: &App, holder: &CardHolder) -> Result<Vec<Model>> {
    let (db, own) = (app.db.reader(), Entity::find().filter(Column::ChildId.eq(holder.child().id)));
    let answered = post::Column::Id.in_subquery(own.clone().select_only().column(Column::NoteId).into_query());
    let notices = Reader::Card(holder).posts(app.now()).filter(answered).all(db).await?;
    if notices.is_empty() {
        return Ok(Vec::new());
    }
    let rows = own.filter(Column::NoteId.is_in(notices.iter().map(|notice| notice.id))).all(db).await?;
    let mut counted = Vec::new();
    for notice in &notices {
        let options = options::of(db, notice, app.now()).await?;
        let to_it = rows.iter().filter(|row| row.note_id == notice.id);
        counted.extend(to_it.filter_map(|row| as_it_counts(row.clone(), notice, &options)));
    }
    Ok(counted)
}

/// To this round of a notice's question, as they count. The caller filters them by the right to see the child.
pub(super) async fn to_notice(db: &impl ConnectionTrait, notice: &post::Model, now: Instant) -> Result<Vec<Model>> {
    let round = notice.question.as_ref().ok_or(Error::NotFound)?.round;
    let options = options::of(db, notice, now).await?;
    let rows = Entity::find().filter(Column::NoteId.eq(notice.id)).filter(Column::Round.eq(round)).all(db).await?;
    Ok(rows.into_iter().filter_map(|row| as_it_counts(row, notice, &options)).collect())
}

pub(in crate::children) async fn children_who_have(
    db: &impl ConnectionTrait,
    notice: &post::Model,
    now: Instant,
) -> Result<HashSet<Uuid>> {
    Ok(to_notice(db, notice, now).await?.iter().map(|answer| answer.child_id).collect())
}

/// Without the options that have gone since. None if it is of an earlier round, or nothing is left of it.
fn as_it_counts(mut answer: Model, notice: &post::Model, options: &[Choice]) -> Option<Model> {
    let question = notice.question.as_ref().filter(|question| question.round == answer.round)?;
    answer.choices.0.retain(|number| options.iter().any(|option| option.number == *number));
    (question.kind == QuestionKind::HolidayCare || !answer.choices.0.is_empty()).then_some(answer)
}

fn unknown_option() -> Error {
    Error::invalid("optionIds", texts::answer_option_unknown())
}
