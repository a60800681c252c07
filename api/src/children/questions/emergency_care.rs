//! Giving out the places in emergency care.

use std::collections::{BTreeMap, HashMap};

use chrono::NaiveDate;
use sea_orm::prelude::*;
use sea_orm::{ExprTrait, QueryOrder, QuerySelect, QueryTrait};

use super::options::STAYS_HOME;
use crate::children::access::{Caregiver, Guardian};
use crate::children::{notices, roster};
use crate::entity::answer::{Column, Entity};
use crate::entity::content::QuestionKind;
use crate::entity::{child, post};
use crate::platform::app::App;
use crate::platform::clock::Instant;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::push;

const LAST_TIMES: u64 = 10;

/// Tells each family whose result is new. It leaves the other children as they are, so that one who has answered
/// meanwhile is not refused unseen.
pub async fn decide(
    app: &App,
    caregiver: Caregiver,
    note_id: Uuid,
    version: i32,
    with_place: &[Uuid],
    without: &[Uuid],
) -> Result<()> {
    roster::check_count(with_place.len() + without.len())?;
    if with_place.iter().any(|id| without.contains(id)) {
        return Err(Error::invalid("withoutPlace", texts::place_given_and_refused()));
    }
    let (tx, kita, notice) = notices::begin(app, Guardian::Team(caregiver), note_id).await?;
    let question = notice.question.as_ref().filter(|question| question.kind == QuestionKind::EmergencyCare);
    let round = question.ok_or(Error::NotFound)?.round;
    if !(round..=notice.version).contains(&version) {
        return Err(Error::Conflict(texts::question_changed_meanwhile()));
    }
    notices::check_is_shown(&notice, tx.now)?;
    let to_it = Column::NoteId.eq(note_id).and(Column::Round.eq(round));
    let answers = of_asked_children(caregiver, &notice, tx.now).filter(to_it.clone()).all(&tx.db).await?;
    let answers: HashMap<_, _> = answers.into_iter().map(|answer| (answer.child_id, answer)).collect();

    let mut told = Vec::new();
    for (ids, has_place) in [(with_place, true), (without, false)] {
        for child in roster::find_all(&tx, caregiver, ids).await? {
            let asking = answers.get(&child.id).filter(|answer| !answer.choices.0.contains(&STAYS_HOME));
            let answer = asking.ok_or_else(|| Error::Conflict(texts::child_asks_for_no_place(&child.name)))?;
            told.extend((answer.has_place != Some(has_place)).then_some(child.id));
        }
        let chosen = Entity::update_many().filter(to_it.clone()).filter(Column::ChildId.is_in(ids.iter().copied()));
        chosen.col_expr(Column::HasPlace, Expr::val(has_place)).exec(&tx.db).await?;
    }
    push::families::ring_within_budget(&tx, &kita, child::Column::Id.is_in(told), texts::push_something_urgent())
        .await?;
    tx.commit().await
}

/// For each child that is asked, the first days of the times on which it stayed home, by choice or for want of a place.
/// Of the last ten that concerned these children, the latest first.
pub async fn stayed_home(app: &App, caregiver: Caregiver, note_id: Uuid) -> Result<BTreeMap<Uuid, Vec<NaiveDate>>> {
    let (db, notice) = (app.db.reader(), notices::for_team(app, caregiver, note_id).await?);
    let theirs = of_asked_children(caregiver, &notice, app.now());
    let earlier = post::Entity::find()
        .filter(post::Column::KitaId.eq(notice.kita_id).and(post::Column::Kind.eq(post::Kind::Notice)))
        .filter(post::Column::RemovedAt.is_null().and(post::Column::Id.ne(note_id)))
        .filter(post::Column::PublishAt.lte(notice.publish_at))
        .filter(post::Column::Id.in_subquery(theirs.clone().select_only().column(Column::NoteId).into_query()))
        .order_by_desc(post::Column::PublishAt)
        .order_by_desc(post::Column::Id);
    let mut days = BTreeMap::<_, Vec<_>>::new();
    for time in earlier.limit(LAST_TIMES).all(db).await? {
        let day = time.event_date.unwrap_or(app.config.calendar.day_of(time.publish_at));
        let round = time.question.map(|question| question.round);
        let answers = theirs.clone().filter(Column::NoteId.eq(time.id).and(Column::Round.eq(round)));
        for answer in answers.all(db).await? {
            if answer.has_place == Some(false) || answer.choices.0.contains(&STAYS_HOME) {
                days.entry(answer.child_id).or_default().push(day);
            }
        }
    }
    Ok(days)
}

/// Their answers to any emergency care.
fn of_asked_children(caregiver: Caregiver, notice: &post::Model, now: Instant) -> Select<Entity> {
    let answers = Entity::find().filter(Column::Kind.eq(QuestionKind::EmergencyCare)).inner_join(child::Entity);
    answers.filter(notices::is_asked(Guardian::Team(caregiver), notice, now))
}
