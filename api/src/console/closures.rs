//! Which Kitas are closed today, or offer only emergency care, by what their teams have told the parents.

use std::collections::BTreeMap;

use sea_orm::prelude::*;
use sea_orm::{ExprTrait, QueryOrder};

use crate::auth::operator::Operator;
use crate::entity::board::{self, BoardKind};
use crate::entity::content::ReadyMadeKind;
use crate::entity::kita;
use crate::entity::post::{self, Audience, Column};
use crate::kitas::manage;
use crate::platform::app::App;
use crate::platform::error::Result;
use crate::platform::text::fold_for_search;
use crate::visibility::{Reader, has_ended, shows};

/// Kibo can't tell what a notice in the team's own words means.
const IS_CLOSURE: &str =
    "ready_made ->> 'kind' IN ('CLOSED', 'REDUCED_CARE') OR question ->> 'kind' = 'EMERGENCY_CARE'";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Closed,
    EmergencyCare,
}

pub struct Closure {
    pub kita: kita::Model,
    pub kind: Kind,
    /// The names of the groups. None for the whole Kita.
    pub groups: Option<Vec<String>>,
}

/// By the Kitas' names. A Kita has at most one of each kind.
pub async fn today(app: &App, operator: &Operator) -> Result<Vec<Closure>> {
    let (now, today) = (app.now(), app.config.calendar.day_of(app.now()));
    let notices = Reader::Operator(operator)
        .posts(now)
        .filter(has_ended(now).not().and(Column::PublishAt.lte(now)))
        .filter(Column::EventDate.lte(today))
        .filter(Expr::cust(format!("({IS_CLOSURE})")));
    let mut by_kita = BTreeMap::<_, Vec<_>>::new();
    let is_today = |notice: &post::Model| notice.dates().any(|event| event.covers(today));
    for notice in notices.all(app.db.reader()).await?.into_iter().filter(is_today) {
        let is_closed = notice.ready_made.as_ref().is_some_and(|choice| choice.kind == ReadyMadeKind::Closed);
        let kind = if is_closed { Kind::Closed } else { Kind::EmergencyCare };
        by_kita.entry((notice.kita_id, kind)).or_default().push(notice);
    }
    let (mut kitas, mut closures) = (manage::all(app, operator).await?, Vec::new());
    kitas.sort_by_cached_key(|kita| fold_for_search(&kita.name));
    for kita in &kitas {
        for (&(_, kind), notices) in by_kita.range((kita.id, Kind::Closed)..=(kita.id, Kind::EmergencyCare)) {
            closures.push(Closure { kita: kita.clone(), kind, groups: groups_of(app, notices).await? });
        }
    }
    Ok(closures)
}

/// None if one of them reaches all parents, as one on a topic does too.
async fn groups_of(app: &App, notices: &[post::Model]) -> Result<Option<Vec<String>>> {
    if notices.iter().any(|notice| notice.audience == Audience::Kita) {
        return Ok(None);
    }
    let shows_any = notices.iter().map(|notice| shows(board::Column::Id, notice)).fold(Expr::val(false), Expr::or);
    let boards = board::Entity::find().filter(shows_any).order_by_asc(board::Column::Position);
    let boards = boards.all(app.db.reader()).await?;
    Ok(boards.into_iter().map(|board| (board.kind == BoardKind::Group).then_some(board.name)).collect())
}
