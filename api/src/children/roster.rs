//! The children that a Kita has now: adding, renaming and moving them, and their last days.

use std::collections::{HashMap, HashSet};

use chrono::{Months, NaiveDate};
use sea_orm::prelude::*;
use sea_orm::{IntoActiveModel, Set};

use super::access::{Caregiver, Guardian};
use super::{former, names};
use crate::entity::child::{self, ActiveModel, Column, Entity, Model};
use crate::entity::{board, kita};
use crate::platform::app::{App, Tx};
use crate::platform::clock::{Instant, new_id};
use crate::platform::db::insert_all;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;

pub const MAX_CHILDREN: usize = 400;
/// Anything later is a mistyped year.
const LAST_DAY_AT_MOST: Months = Months::new(24);

/// What saving a name would do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NameStatus {
    New,
    Known,
    Repeated,
}

/// By name.
pub async fn list(app: &App, caregiver: Caregiver) -> Result<Vec<Model>> {
    Ok(names::sorted(Guardian::Team(caregiver).children(app.now()).all(app.db.reader()).await?))
}

/// The names in a pasted list. Nothing is stored.
pub async fn preview(
    app: &App,
    caregiver: Caregiver,
    board_id: Uuid,
    pasted: &str,
) -> Result<Vec<(String, NameStatus)>> {
    let group = group(app.db.reader(), caregiver, board_id).await?;
    let (known, mut seen) = (by_name(app.db.reader(), group.id, app.now()).await?, HashSet::new());
    let mut status = |name: &str| match names::key(name) {
        key if !seen.insert(key.clone()) => NameStatus::Repeated,
        key if known.contains_key(&key) => NameStatus::Known,
        _ => NameStatus::New,
    };
    Ok(names::in_list(pasted, &group.name)?.into_iter().map(|name| (name.clone(), status(&name))).collect())
}

/// Returns a child for each name. A name that the group has already is that child.
pub async fn add(app: &App, caregiver: Caregiver, board_id: Uuid, typed: &[String]) -> Result<Vec<Model>> {
    check_count(typed.len())?;
    let wanted = typed.iter().map(|name| names::checked("names", name)).collect::<Result<Vec<_>>>()?;
    let (tx, kita) = caregiver.begin(app).await?;
    check_takes_children(&kita)?;
    group(&tx.db, caregiver, board_id).await?;
    let (mut known, mut new) = (by_name(&tx.db, board_id, tx.now).await?, Vec::new());
    let child_of = |name: String| {
        let child = known.entry(names::key(&name)).or_insert_with(|| {
            let id = new_id(tx.now);
            let child = Model {
                id,
                kita_id: kita.id,
                board_id: Some(board_id),
                name,
                leaves_at: None,
                removed_at: None,
                photos_allowed: None,
            };
            new.push(child.clone());
            child
        });
        child.clone()
    };
    let children = wanted.into_iter().map(child_of).collect();
    insert_all(&tx.db, new).await?;
    check_room(&tx, kita.id).await?;
    former::check_room(&tx, kita.id).await?;
    tx.commit().await.map(|()| children)
}

pub async fn rename(app: &App, caregiver: Caregiver, id: Uuid, name: &str) -> Result<Model> {
    let name = Set(names::checked("name", name)?);
    let (tx, _) = caregiver.begin(app).await?;
    let child = Guardian::Team(caregiver).child(&tx.db, id, tx.now).await?;
    let child = ActiveModel { name, ..child.into_active_model() }.update(&tx.db).await?;
    check_names_differ(&tx, child.board_id).await?;
    tx.commit().await.map(|()| child)
}

pub async fn move_to(app: &App, caregiver: Caregiver, ids: &[Uuid], board_id: Uuid) -> Result<Vec<Model>> {
    let (tx, _) = caregiver.begin(app).await?;
    group(&tx.db, caregiver, board_id).await?;
    let moved =
        change_all(&tx, caregiver, ids, ActiveModel { board_id: Set(Some(board_id)), ..Default::default() }).await?;
    check_names_differ(&tx, Some(board_id)).await?;
    tx.commit().await.map(|()| moved)
}

/// Without a day, they stay.
pub async fn set_last_day(
    app: &App,
    caregiver: Caregiver,
    ids: &[Uuid],
    last_day: Option<NaiveDate>,
) -> Result<Vec<Model>> {
    let (tx, _) = caregiver.begin(app).await?;
    let (calendar, today) = (tx.config.calendar, tx.config.calendar.day_of(tx.now));
    let leaves_at = match last_day {
        Some(day) if day < today => return Err(Error::invalid("lastDay", texts::day_in_the_past())),
        Some(day) if day > today + LAST_DAY_AT_MOST => {
            return Err(Error::invalid("lastDay", texts::day_too_far_ahead()));
        }
        day => Set(day.map(|day| calendar.end_of(day))),
    };
    let changed = change_all(&tx, caregiver, ids, ActiveModel { leaves_at, ..Default::default() }).await?;
    tx.commit().await.map(|()| changed)
}

/// Notes whether their photos may be shown. None for not known.
pub async fn allow_photos(app: &App, caregiver: Caregiver, ids: &[Uuid], allowed: Option<bool>) -> Result<Vec<Model>> {
    let (tx, _) = caregiver.begin(app).await?;
    let changed =
        change_all(&tx, caregiver, ids, ActiveModel { photos_allowed: Set(allowed), ..Default::default() }).await?;
    tx.commit().await.map(|()| changed)
}

/// In the order of the ids. One that isn't the caregiver's is `NotFound`.
pub(super) async fn find_all(tx: &Tx, caregiver: Caregiver, ids: &[Uuid]) -> Result<Vec<Model>> {
    check_count(ids.len())?;
    let found =
        Guardian::Team(caregiver).children(tx.now).filter(Column::Id.is_in(ids.iter().copied())).all(&tx.db).await?;
    let found: HashMap<_, _> = found.into_iter().map(|child| (child.id, child)).collect();
    ids.iter().map(|id| found.get(id).cloned().ok_or(Error::NotFound)).collect()
}

async fn change_all(tx: &Tx, caregiver: Caregiver, ids: &[Uuid], change: ActiveModel) -> Result<Vec<Model>> {
    find_all(tx, caregiver, ids).await?;
    Entity::update_many().set(change).filter(Column::Id.is_in(ids.iter().copied())).exec(&tx.db).await?;
    find_all(tx, caregiver, ids).await
}

pub(super) async fn group(db: &impl ConnectionTrait, caregiver: Caregiver, board_id: Uuid) -> Result<board::Model> {
    if let Some(group) = caregiver.groups().filter(board::Column::Id.eq(board_id)).one(db).await? {
        return Ok(group);
    }
    let other = board::Entity::find_by_id(board_id).filter(board::Column::KitaId.eq(caregiver.kita_id()));
    Err(match other.one(db).await?.map(|board| board.kind) {
        None => Error::NotFound,
        Some(board::BoardKind::Topic) => Error::invalid("boardId", texts::not_a_group()),
        Some(board::BoardKind::Group) => Error::Forbidden(texts::not_own_group()),
    })
}

pub(super) fn check_takes_children(kita: &kita::Model) -> Result<()> {
    match kita {
        kita::Model { cards: false, .. } => Err(Error::Forbidden(texts::cards_are_off())),
        kita::Model { paused: true, .. } => Err(Error::KitaPaused),
        _ => Ok(()),
    }
}

/// After the write, like [`check_names_differ`]. An error rolls that back.
pub(super) async fn check_room(tx: &Tx, kita_id: Uuid) -> Result<()> {
    let present = Entity::find().filter(Column::KitaId.eq(kita_id)).filter(child::is_present(tx.now));
    check_count(present.count(&tx.db).await? as usize)
}

pub(super) fn check_count(children: usize) -> Result<()> {
    if children > MAX_CHILDREN { Err(Error::LimitReached(texts::too_many_children(MAX_CHILDREN))) } else { Ok(()) }
}

/// Nobody could tell two children of one name apart, on a card or among the absent.
pub(super) async fn check_names_differ(tx: &Tx, board_id: Option<Uuid>) -> Result<()> {
    let mut seen = HashSet::new();
    let children = in_group(board_id, tx.now).all(&tx.db).await?;
    match children.into_iter().find(|child| !seen.insert(names::key(&child.name))) {
        Some(second) => Err(Error::Conflict(texts::child_name_taken(second.name))),
        None => Ok(()),
    }
}

async fn by_name(db: &impl ConnectionTrait, board_id: Uuid, now: Instant) -> Result<HashMap<String, Model>> {
    Ok(in_group(Some(board_id), now).all(db).await?.into_iter().map(|child| (names::key(&child.name), child)).collect())
}

fn in_group(board_id: Option<Uuid>, now: Instant) -> Select<Entity> {
    Entity::find().filter(Column::BoardId.eq(board_id)).filter(child::is_present(now))
}
