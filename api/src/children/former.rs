//! Children who were removed or have left. They can be brought back for a while, with their cards.

use chrono::TimeDelta;
use sea_orm::prelude::*;
use sea_orm::{ExprTrait, IntoActiveModel};

use super::access::Caregiver;
use super::{names, roster};
use crate::entity::child::{self, Column, Entity, Model};
use crate::kitas::card_bells;
use crate::platform::app::{App, Tx};
use crate::platform::clock::Instant;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;

pub const KEPT_FOR: TimeDelta = TimeDelta::days(30);
/// The present ones included. Only a script reaches it.
const MAX_STORED: u64 = 1200;

/// Holds for a child that is present, or can be brought back.
pub(super) fn is_kept(now: Instant) -> Expr {
    child::is_present_at(now - KEPT_FOR)
}

/// Of the caregiver's groups, the present ones too.
pub(super) fn kept(caregiver: Caregiver, now: Instant) -> Select<Entity> {
    Entity::find().filter(caregiver.has_or_had()).filter(is_kept(now))
}

/// By name.
pub async fn list(app: &App, caregiver: Caregiver) -> Result<Vec<Model>> {
    Ok(names::sorted(kept(caregiver, app.now()).filter(child::is_present(app.now()).not()).all(app.db.reader()).await?))
}

/// Passes if it is gone already, so that it can be retried, or done by two colleagues.
pub async fn remove(app: &App, caregiver: Caregiver, id: Uuid) -> Result<()> {
    let (tx, _) = caregiver.begin(app).await?;
    let child = find(&tx.db, caregiver, id, tx.now).await?;
    let present = Entity::update_many().filter(Column::Id.eq(id)).filter(child::is_present(tx.now));
    present.col_expr(Column::RemovedAt, Expr::val(tx.now)).exec(&tx.db).await?;
    card_bells::end_without_card(&tx, child.kita_id).await?;
    tx.commit().await
}

/// Without a group, into the one that it had. Passes if it is back already.
pub async fn restore(app: &App, caregiver: Caregiver, id: Uuid, board_id: Option<Uuid>) -> Result<Model> {
    let (tx, kita) = caregiver.begin(app).await?;
    let child = find(&tx.db, caregiver, id, tx.now).await?;
    roster::check_takes_children(&kita)?;
    let board_id = board_id.or(child.board_id).ok_or_else(|| Error::invalid("boardId", texts::child_needs_group()))?;
    let board_id = Some(roster::group(&tx.db, caregiver, board_id).await?.id);
    let back = Model { board_id, removed_at: None, leaves_at: child.leaves_at.filter(|&end| end > tx.now), ..child };
    let back = back.into_active_model().reset_all().update(&tx.db).await?;
    roster::check_room(&tx, kita.id).await?;
    roster::check_names_differ(&tx, board_id).await?;
    tx.commit().await.map(|()| back)
}

/// Deletes a child, present or former, with all that is stored about it. For the owner.
pub async fn erase(app: &App, caregiver: Caregiver, id: Uuid) -> Result<()> {
    let owner = caregiver.as_owner()?;
    let tx = app.begin_for(owner.kita_id()).await?;
    owner.lock(&tx).await?;
    find(&tx.db, caregiver, id, tx.now).await?.delete(&tx.db).await?;
    card_bells::end_without_card(&tx, owner.kita_id()).await?;
    tx.commit().await
}

pub(super) async fn find(db: &impl ConnectionTrait, caregiver: Caregiver, id: Uuid, now: Instant) -> Result<Model> {
    kept(caregiver, now).filter(Column::Id.eq(id)).one(db).await?.ok_or(Error::NotFound)
}

/// After the write. An error rolls that back.
pub(super) async fn check_room(tx: &Tx, kita_id: Uuid) -> Result<()> {
    let stored = Entity::find().filter(Column::KitaId.eq(kita_id)).filter(is_kept(tx.now)).count(&tx.db).await?;
    if stored > MAX_STORED { Err(Error::LimitReached(texts::too_many_former_children(MAX_STORED))) } else { Ok(()) }
}

pub(super) async fn purge(app: &App) -> Result<()> {
    app.db.purge(Entity, is_kept(app.now()).not()).await
}
