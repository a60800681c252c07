//! New Kitas, one at a time or by the thousand.

use sea_orm::prelude::*;

use super::link::Link;
use super::{boards, manage, members};
use crate::auth::identity::Staff;
use crate::auth::locks::lock_account;
use crate::auth::operator::{Action, Operator};
use crate::entity::board::{self, BoardKind};
use crate::entity::{kita, link};
use crate::platform::app::{App, Tx};
use crate::platform::client_key::ClientKey;
use crate::platform::clock::{Instant, new_id};
use crate::platform::db::insert_all;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;

/// What the operator's Kitas start with, unless boards are named.
pub const FIRST_BOARD: &str = "Pinnwand";

/// Deleted Kitas keep their files for a while, so an account could otherwise fill the disk with them.
const MAX_DELETED: u64 = 10;

/// Checked, and not yet stored.
pub struct NewKita {
    pub kita: kita::Model,
    pub boards: Vec<board::Model>,
}

impl NewKita {
    pub fn new(name: &str, board_names: &[&str], now: Instant) -> Result<Self> {
        Self::with_id(new_id(now), name, board_names, now)
    }

    pub fn with_id(id: Uuid, name: &str, board_names: &[&str], now: Instant) -> Result<Self> {
        let name = manage::checked_name(name)?;
        let kita = kita::Model { id, name, created_at: now, ..Default::default() };
        let mut boards = Vec::new();
        for name in board_names {
            let board = boards::following(&boards, kita.id, name, now)?;
            // An operator's list may hold nothing but groups, so its order says nothing.
            boards.push(board::Model { kind: BoardKind::by_name(&board.name), ..board });
        }
        Ok(Self { kita, boards })
    }
}

pub async fn by_staff(
    app: &App,
    staff: &Staff,
    name: &str,
    board_names: &[&str],
    key: ClientKey,
) -> Result<kita::Model> {
    let mut new = NewKita::with_id(key.row_id(staff.id, app.now()), name, board_names, app.now())?;
    if let Some(first) = new.boards.first_mut() {
        first.kind = BoardKind::Topic;
    }
    let tx = app.begin_for(staff.id).await?;
    let owner = lock_account(&tx, staff.id).await?.ok_or(Error::NotFound)?;
    if let Some(earlier_try) = kita::Entity::find_by_id(new.kita.id).one(&tx.db).await? {
        // It may still be on its way to the disk.
        return tx.commit().await.map(|()| earlier_try);
    }
    members::check_may_own(&tx, new.kita.id, &owner).await?;
    let deleted = members::kitas_owned_by(owner.id).filter(kita::Column::DeletedAt.is_not_null());
    if deleted.count(&tx.db).await? >= MAX_DELETED {
        return Err(Error::LimitReached(texts::too_many_deleted_kitas(MAX_DELETED)));
    }
    store(&tx, &[&new]).await?;
    members::make_owner(&tx, new.kita.id, owner.id).await?;
    tx.commit().await?;
    Ok(new.kita)
}

/// The owner may have any number of Kitas already.
pub async fn by_operator(
    app: &App,
    operator: &Operator,
    name: &str,
    board_names: &[&str],
    owner_id: Option<Uuid>,
) -> Result<kita::Model> {
    let new = NewKita::new(name, board_names, app.now())?;
    let tx = app.begin_for(owner_id.unwrap_or(new.kita.id)).await?;
    store(&tx, &[&new]).await?;
    if let Some(owner_id) = owner_id {
        lock_account(&tx, owner_id).await?.ok_or(Error::NotFound)?;
        members::make_owner(&tx, new.kita.id, owner_id).await?;
    }
    operator.record_on_kita(&tx, Action::KitaCreated, &new.kita).await?;
    tx.commit().await?;
    Ok(new.kita)
}

/// Each gets a link.
pub async fn store(tx: &Tx, kitas: &[&NewKita]) -> Result<()> {
    insert_all(&tx.db, kitas.iter().map(|new| new.kita.clone()).collect()).await?;
    insert_all(&tx.db, kitas.iter().map(|new| new_link(new.kita.id)).collect()).await?;
    insert_all(&tx.db, kitas.iter().flat_map(|new| new.boards.clone()).collect()).await
}

pub(super) fn new_link(kita_id: Uuid) -> link::Model {
    link::Model { token: Link::random().as_str().to_owned(), kita_id, ends_at: None }
}
