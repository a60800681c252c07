//! What the team and the operator do with notes.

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
    /// All that parents have pinned, perhaps since a moment.
    ByParents { since: Option<Instant> },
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
                let boards = board::Entity::find().filter(board::Column::KitaId.eq(board.kita_id));
                note::hanging(now)
                    .filter(Column::BoardId.in_subquery(boards.select_only().column(board::Column::Id).into_query()))
                    .filter(is_chosen.or(Column::AuthorKeyHash.in_subquery(keys)))
            }
            Self::ByParents { since } => notes
                .filter(Column::FromTeam.eq(false))
                .apply_if(since, |notes, since| notes.filter(Column::CreatedAt.gte(since))),
        }
    }
}

pub async fn count(app: &App, board: &TeamBoard, selection: Selection) -> Result<u64> {
    Ok(selection.on(board, app.now()).count(app.db.reader()).await?)
}

/// For the operator alone.
pub async fn take_down(app: &App, note_id: Uuid) -> Result<Model> {
    let found = Entity::find_by_id(note_id).find_both_related(board::Entity).one(app.db.reader()).await?;
    let (note, board) = found.ok_or(Error::NotFound)?;
    let tx = app.begin().await?;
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
