//! A Kita's boards.

use sea_orm::QueryOrder;
use sea_orm::prelude::*;

use crate::entity::board;
use crate::platform::app::Tx;
use crate::platform::clock::new_id;
use crate::platform::db::insert;
use crate::platform::error::{Error, Result};
use crate::platform::language::Phrase;
use crate::platform::text::Field;

const MAX_BOARDS: usize = 20;
const NAME: Field = Field::line("name", 60);

pub async fn of_kita(db: &impl ConnectionTrait, kita_id: Uuid) -> Result<Vec<board::Model>> {
    let boards = board::Entity::find().filter(board::Column::KitaId.eq(kita_id));
    Ok(boards.order_by_asc(board::Column::Position).all(db).await?)
}

/// The caller holds the Kita's lock.
pub(super) async fn append(tx: &Tx, kita_id: Uuid, name: &str) -> Result<board::Model> {
    let name = NAME.required(name)?;
    let boards = of_kita(&tx.db, kita_id).await?;
    if boards.len() >= MAX_BOARDS {
        return Err(Error::LimitReached(TOO_MANY.with(MAX_BOARDS)));
    }
    let position = boards.last().map_or(0, |last| last.position + 1);
    let board = board::Model { id: new_id(tx.now), kita_id, name, position, read_only: false };
    insert(&tx.db, board.clone()).await?;
    Ok(board)
}

const TOO_MANY: Phrase =
    Phrase::staff("Eine Kita kann höchstens {} Pinnwände haben.", "A Kita can have at most {} boards.");
