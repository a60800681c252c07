//! The boards that a notice is for.

use sea_orm::IntoActiveModel;
use sea_orm::prelude::*;

use crate::entity::member::Role;
use crate::entity::post;
use crate::entity::post_board::{Column, Entity, Model};
use crate::kitas::boards;
use crate::kitas::team::Member;
use crate::platform::app::Tx;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::visibility::chosen_boards;

pub struct Audience {
    /// Sorted. None for the whole Kita.
    pub board_ids: Option<Vec<Uuid>>,
    /// The board's name, if the notice is for one among several.
    pub group: Option<String>,
}

impl Audience {
    pub async fn checked(tx: &Tx, kita_id: Uuid, board_ids: Option<&[Uuid]>) -> Result<Self> {
        let Some(wanted) = board_ids else { return Ok(Self { board_ids: None, group: None }) };
        let boards = boards::of_kita(&tx.db, kita_id).await?;
        if wanted.is_empty() {
            return Err(Error::invalid("boardIds", texts::notice_needs_board()));
        }
        if !wanted.iter().all(|id| boards.iter().any(|board| board.id == *id)) {
            return Err(Error::invalid("boardIds", texts::notice_board_unknown()));
        }
        let mut chosen: Vec<_> = boards.iter().filter(|board| wanted.contains(&board.id)).collect();
        chosen.sort_by_key(|board| board.id);
        let group = (chosen.len() == 1 && boards.len() > 1).then(|| chosen[0].name.clone());
        Ok(Self { board_ids: Some(chosen.iter().map(|board| board.id).collect()), group })
    }

    /// An educator posts to her own groups alone.
    pub async fn chosen_by(tx: &Tx, member: Member, board_ids: Option<&[Uuid]>) -> Result<Self> {
        let audience = Self::checked(tx, member.kita_id(), board_ids).await?;
        if member.role() == Role::Educator {
            let groups = member.groups().all(&tx.db).await?;
            if !board_ids.is_some_and(|ids| ids.iter().all(|id| groups.iter().any(|group| group.id == *id))) {
                return Err(Error::Forbidden(texts::not_own_group()));
            }
        }
        Ok(audience)
    }

    pub fn kind(&self) -> post::Audience {
        if self.board_ids.is_some() { post::Audience::Boards } else { post::Audience::Kita }
    }

    pub async fn is_stored_for(&self, tx: &Tx, notice: &post::Model) -> Result<bool> {
        Ok(chosen_boards(&tx.db, notice.kita_id).await?.get(&notice.id) == self.board_ids.as_ref())
    }

    pub async fn store_for(&self, tx: &Tx, note_id: Uuid) -> Result<()> {
        Entity::delete_many().filter(Column::NoteId.eq(note_id)).exec(&tx.db).await?;
        if let Some(board_ids) = &self.board_ids {
            let rows = board_ids.iter().map(|&board_id| Model { note_id, board_id }.into_active_model());
            Entity::insert_many(rows).exec_without_returning(&tx.db).await?;
        }
        Ok(())
    }
}
