//! What the team and the operator do with notes.

use sea_orm::prelude::*;
use sea_orm::{DeleteMany, QueryTrait};

use super::{budgets, read};
use crate::budget::{Bill, QuotaUse};
use crate::entity::board;
use crate::entity::note::{Column, Entity, Model};
use crate::kitas::access::BoardAddress;
use crate::kitas::manage;
use crate::kitas::team::{Member, TeamBoard, lock_kita};
use crate::platform::app::{App, Tx};
use crate::platform::clock::Instant;
use crate::platform::error::{Error, Result};

/// Returns how many of them hung on this board.
pub async fn remove(app: &App, board: &TeamBoard, note_ids: Vec<Uuid>) -> Result<u64> {
    remove_from(app, board, Entity::delete_many().filter(Column::Id.is_in(note_ids))).await
}

pub async fn remove_since(app: &App, board: &TeamBoard, since: Instant) -> Result<u64> {
    remove_from(app, board, Entity::delete_many().filter(Column::CreatedAt.gte(since))).await
}

pub async fn count(app: &App, board: &TeamBoard, since: Option<Instant>) -> Result<u64> {
    let notes = read::hanging(app.now()).filter(Column::BoardId.eq(board.id));
    Ok(notes.apply_if(since, |notes, since| notes.filter(Column::CreatedAt.gte(since))).count(app.db.reader()).await?)
}

/// For the operator alone.
pub async fn take_down(app: &App, note_id: Uuid) -> Result<Model> {
    let found = Entity::find_by_id(note_id).find_both_related(board::Entity).one(app.db.reader()).await?;
    let (note, board) = found.ok_or(Error::NotFound)?;
    let tx = app.begin().await?;
    lock_kita(&tx, board.kita_id).await?;
    delete(&tx, note_id).await?;
    tx.commit().await?;
    Ok(note)
}

/// The caller holds the Kita's lock.
pub async fn delete(tx: &Tx, note_id: Uuid) -> Result<()> {
    Entity::delete_by_id(note_id).exec(&tx.db).await?;
    Ok(())
}

pub async fn board_quotas(app: &App, board: &TeamBoard) -> Result<Vec<QuotaUse>> {
    let address = BoardAddress { link: manage::link_of(app.db.reader(), board.kita_id).await?, board_id: board.id };
    Bill::default().quota(budgets::BOARD, address).quota_use(app).await
}

pub async fn kita_quotas(app: &App, member: &Member) -> Result<Vec<QuotaUse>> {
    Bill::default().quota(budgets::KITA, manage::link_of(app.db.reader(), member.kita_id()).await?).quota_use(app).await
}

async fn remove_from(app: &App, board: &TeamBoard, notes: DeleteMany<Entity>) -> Result<u64> {
    let tx = app.begin().await?;
    board.lock(&tx).await?;
    let removed = notes.filter(Column::BoardId.eq(board.id)).filter(Column::ExpiresAt.gt(tx.now)).exec(&tx.db).await?;
    tx.commit().await?;
    Ok(removed.rows_affected)
}
