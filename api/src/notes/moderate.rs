//! What the team and the operator do with notes.

use std::collections::HashMap;

use sea_orm::prelude::*;
use sea_orm::{ExprTrait, QuerySelect, QueryTrait};

use super::{budgets, read};
use crate::budget::{Bill, QuotaUse};
use crate::entity::board;
use crate::entity::note::{self, Column, Entity, Model};
use crate::kitas::manage;
use crate::kitas::team::{Member, TeamBoard, lock_kita};
use crate::platform::app::{App, Tx};
use crate::platform::clock::Instant;
use crate::platform::error::{Error, Result};

/// Which of a board's notes the team means.
pub enum Selection {
    /// These notes and notices.
    Of(Vec<Uuid>),
    /// The same, and the notices' copies on the Kita's other boards.
    WithCopies(Vec<Uuid>),
    /// All that parents have pinned since a moment.
    ByParents { since: Instant },
}

impl Selection {
    pub fn on(self, board: &TeamBoard, now: Instant) -> Select<Entity> {
        let notes = read::on_board(board.id, now);
        match self {
            Self::Of(ids) => notes.filter(Column::Id.is_in(ids)),
            Self::WithCopies(ids) => {
                let chosen = notes.filter(Column::Id.is_in(ids)).select_only();
                // The copies were posted with one key.
                let keys = chosen.clone().column(Column::AuthorKeyHash).filter(Column::FromTeam.eq(true)).into_query();
                let is_chosen = Column::Id.in_subquery(chosen.column(Column::Id).into_query());
                in_kita(board.kita_id, now).filter(is_chosen.or(Column::AuthorKeyHash.in_subquery(keys)))
            }
            Self::ByParents { since } => by_parents(notes, Some(since)),
        }
    }
}

/// How many notes parents have pinned on each board of the member's Kita, perhaps since a moment.
pub async fn counts_by_board(app: &App, member: Member, since: Option<Instant>) -> Result<HashMap<Uuid, u64>> {
    let notes = by_parents(in_kita(member.kita_id(), app.now()), since).group_by(Column::BoardId);
    let counts = notes.select_only().column(Column::BoardId).expr(Column::Id.count()).into_tuple::<(Uuid, i64)>();
    Ok(counts.all(app.db.reader()).await?.into_iter().map(|(board_id, count)| (board_id, count as u64)).collect())
}

/// For the operator alone.
pub async fn take_down(app: &App, note_id: Uuid) -> Result<Model> {
    let found = Entity::find_by_id(note_id).find_both_related(board::Entity).one(app.db.reader()).await?;
    let (note, board) = found.ok_or(Error::NotFound)?;
    let tx = app.begin_for(board.kita_id).await?;
    lock_kita(&tx, board.kita_id).await?;
    delete(&tx, Column::Id.eq(note_id)).await?;
    tx.commit().await?;
    Ok(note)
}

/// Returns how many there were. The caller holds the Kita's lock.
pub async fn delete(tx: &Tx, notes: Expr) -> Result<u64> {
    Ok(Entity::delete_many().filter(notes).exec(&tx.db).await?.rows_affected)
}

pub async fn kita_quotas(app: &App, member: &Member) -> Result<Vec<QuotaUse>> {
    Bill::default().quota(budgets::KITA, manage::link_of(app.db.reader(), member.kita_id()).await?).quota_use(app).await
}

fn in_kita(kita_id: Uuid, now: Instant) -> Select<Entity> {
    let boards = board::Entity::find().filter(board::Column::KitaId.eq(kita_id));
    note::hanging(now).filter(Column::BoardId.in_subquery(boards.select_only().column(board::Column::Id).into_query()))
}

fn by_parents(notes: Select<Entity>, since: Option<Instant>) -> Select<Entity> {
    notes.filter(Column::FromTeam.eq(false)).apply_if(since, |notes, since| notes.filter(Column::CreatedAt.gte(since)))
}
