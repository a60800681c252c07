//! Who is expected on a day, and who is away.

use std::collections::HashMap;

use chrono::NaiveDate;
use sea_orm::prelude::*;
use sea_orm::{ExprTrait, QueryOrder, QuerySelect};

use super::access::{Caregiver, Guardian};
use super::{absences, names};
use crate::entity::absence::{Column, Entity, Model, Reason};
use crate::entity::{board, child};
use crate::platform::app::App;
use crate::platform::error::Result;

const MAX_UNSEEN: u64 = 200;

pub type Away = (Model, child::Model);

pub struct GroupDay {
    pub group: board::Model,
    pub children: usize,
    /// By the child's name. One child's stand together, the one that counts first.
    pub reports: Vec<Away>,
}

impl GroupDay {
    pub fn expected(&self) -> usize {
        self.children.saturating_sub(self.by_child().count())
    }

    pub fn ill(&self) -> usize {
        self.by_child().filter(|reports| reports.iter().any(|(absence, _)| absence.reason == Reason::Ill)).count()
    }

    fn by_child(&self) -> impl Iterator<Item = &[Away]> {
        self.reports.chunk_by(|(one, _), (next, _)| one.child_id == next.child_id)
    }
}

/// The caregiver's groups, in the team's order. The children are only counted, so its cost grows with the absent.
pub async fn groups(app: &App, caregiver: Caregiver, day: NaiveDate) -> Result<Vec<GroupDay>> {
    let db = app.db.reader();
    let counts = child::Entity::find().filter(attending(app, caregiver, day)).select_only();
    let counts = counts.column(child::Column::BoardId).expr(child::Column::Id.count()).group_by(child::Column::BoardId);
    let counts: HashMap<_, _> = counts.into_tuple::<(Uuid, i64)>().all(db).await?.into_iter().collect();
    let mut reports = reports(app, caregiver, day).await?;
    let of_group = |group: board::Model| GroupDay {
        children: counts.get(&group.id).map_or(0, |&count| count as usize),
        reports: reports.extract_if(.., |(_, child)| child.board_id == Some(group.id)).collect(),
        group,
    };
    Ok(caregiver.groups().all(db).await?.into_iter().map(of_group).collect())
}

/// One for each child that is away, by name.
pub async fn away(app: &App, caregiver: Caregiver, day: NaiveDate) -> Result<Vec<Away>> {
    let mut reports = reports(app, caregiver, day).await?;
    reports.dedup_by_key(|(absence, _)| absence.child_id);
    Ok(reports)
}

/// Those for later days that nobody in the team has seen, soonest first.
pub async fn unseen_ahead(app: &App, caregiver: Caregiver) -> Result<Vec<Away>> {
    let today = app.config.calendar.day_of(app.now());
    let ahead =
        in_kita(app, caregiver, Guardian::Team(caregiver).may_see(app.now()), today).filter(Column::FirstDay.gt(today));
    let unseen = ahead.filter(Column::Acknowledged.eq(false)).order_by_asc(Column::FirstDay).order_by_asc(Column::Id);
    with_children(app, unseen.limit(MAX_UNSEEN)).await
}

/// Of a child's overlapping reports, the latest that the team has yet to see comes first.
async fn reports(app: &App, caregiver: Caregiver, day: NaiveDate) -> Result<Vec<Away>> {
    let covering = in_kita(app, caregiver, attending(app, caregiver, day), day).filter(Column::FirstDay.lte(day));
    let ranked =
        covering.order_by_asc(Column::Acknowledged).order_by_desc(Column::ReportedAt).order_by_desc(Column::Id);
    let mut reports = with_children(app, ranked).await?;
    reports.sort_by_cached_key(|(_, child)| (names::sort_key(&child.name), child.id));
    Ok(reports)
}

/// Holds for the caregiver's children that won't have left before that day.
fn attending(app: &App, caregiver: Caregiver, day: NaiveDate) -> Expr {
    let stays = child::Column::LeavesAt.is_null().or(child::Column::LeavesAt.gte(app.config.calendar.end_of(day)));
    Guardian::Team(caregiver).may_see(app.now()).and(stays)
}

/// Those that last until a day at least, which are one range of an index.
fn in_kita(app: &App, caregiver: Caregiver, children: Expr, day: NaiveDate) -> Select<Entity> {
    absences::of_children(app, children).filter(Column::KitaId.eq(caregiver.kita_id())).filter(Column::LastDay.gte(day))
}

async fn with_children(app: &App, absences: Select<Entity>) -> Result<Vec<Away>> {
    let rows = absences.select_also(child::Entity).all(app.db.reader()).await?;
    Ok(rows.into_iter().filter_map(|(absence, child)| Some((absence, child?))).collect())
}
