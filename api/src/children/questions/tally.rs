//! Who has answered a question and who is missing, for the children of a caregiver's groups.

use std::collections::HashMap;

use sea_orm::prelude::*;
use sea_orm::{QueryOrder, QuerySelect};

use super::answers::{self, Answered};
use super::options::STAYS_HOME;
use crate::children::access::{Caregiver, Guardian};
use crate::children::{names, notices, roster};
use crate::entity::content::QuestionKind;
use crate::entity::{answer, child, post};
use crate::platform::app::App;
use crate::platform::error::Result;
use crate::visibility::Reader;

const MAX_CURRENT: u64 = 20;
/// Five rounds of a whole Kita.
const MAX_EARLIER: u64 = 2000;

/// Both by name.
pub struct Tally {
    pub answered: Vec<Answered>,
    pub missing: Vec<child::Model>,
}

impl Tally {
    /// How many ask for a place in emergency care, and have no result.
    pub fn undecided(&self) -> usize {
        let asks = |answer: &answer::Model| {
            answer.kind == QuestionKind::EmergencyCare && !answer.choices.0.contains(&STAYS_HOME)
        };
        self.answered.iter().filter(|(answer, _)| asks(answer) && answer.has_place.is_none()).count()
    }
}

pub async fn of(app: &App, caregiver: Caregiver, note_id: Uuid) -> Result<Tally> {
    of_notice(app, caregiver, &notices::for_team(app, caregiver, note_id).await?).await
}

/// The newest of the questions that are up.
pub async fn current_notices(app: &App, caregiver: Caregiver) -> Result<Vec<post::Model>> {
    let notices = Reader::Team(*caregiver).posts(app.now()).filter(post::Column::Kind.eq(post::Kind::Notice));
    let asking = notices.filter(post::Column::Question.is_not_null()).filter(post::Column::PublishAt.lte(app.now()));
    Ok(asking.order_by_desc(post::Column::Id).limit(MAX_CURRENT).all(app.db.reader()).await?)
}

/// The caller has read the notice for this caregiver.
pub async fn of_notice(app: &App, caregiver: Caregiver, notice: &post::Model) -> Result<Tally> {
    let (db, now) = (app.db.reader(), app.now());
    let answers = answers::to_notice(db, notice, now).await?;
    let mut answers: HashMap<_, _> = answers.into_iter().map(|answer| (answer.child_id, answer)).collect();
    let mut missing = notices::asked_children(db, caregiver, notice, now).await?;
    // Once it has ended, a child that has changed its group since keeps its answer.
    let children = if notice.expires_at <= now { roster::list(app, caregiver).await? } else { missing.clone() };
    missing.retain(|child| !answers.contains_key(&child.id));
    let answered = children.into_iter().filter_map(|child| Some((answers.remove(&child.id)?, child))).collect();
    Ok(Tally { answered, missing })
}

/// The consents that were given to other words, the latest words first and then by name.
pub async fn earlier_consents(app: &App, caregiver: Caregiver, note_id: Uuid) -> Result<Vec<Answered>> {
    let round = notices::for_team(app, caregiver, note_id).await?.question.map_or(0, |question| question.round);
    let mut rows = answer::Entity::find()
        .filter(answer::Column::NoteId.eq(note_id))
        .filter(answer::Column::Round.ne(round))
        .filter(answer::Column::Words.is_not_null())
        .order_by_desc(answer::Column::Round)
        .limit(MAX_EARLIER)
        .find_both_related(child::Entity)
        .filter(Guardian::Team(caregiver).may_see(app.now()))
        .all(app.db.reader())
        .await?;
    // Within a round, a weekly date can only lose days.
    let age = |answer: &answer::Model| (-answer.round, answer.words.as_ref().map(answer::Words::date_count));
    rows.sort_by_cached_key(|(answer, child)| (age(answer), names::sort_key(&child.name), child.id));
    Ok(rows)
}
