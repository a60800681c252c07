//! What a member may do, and in which groups.

use std::collections::HashMap;

use sea_orm::prelude::*;
use sea_orm::{IntoActiveModel, Set};

use super::boards;
use super::team::Owner;
use crate::entity::board::{self, BoardKind};
use crate::entity::kita;
use crate::entity::member::{self, Role};
use crate::entity::member_board::{Column, Entity, Model};
use crate::platform::app::{App, Tx};
use crate::platform::db::insert_all;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;

pub const MAX_ADMINS: usize = 10;
pub const MAX_OTHERS: usize = 50;

/// Without `board_ids`, an educator keeps her groups.
pub async fn change(app: &App, owner: &Owner, account_id: Uuid, role: Role, board_ids: Option<&[Uuid]>) -> Result<()> {
    let tx = app.begin_for(owner.kita_id()).await?;
    let kita = owner.lock(&tx).await?;
    check_may_grant(owner, &kita, role)?;
    let kita_id = kita.id;
    let member = member::Entity::find_by_id((kita_id, account_id)).one(&tx.db).await?.ok_or(Error::NotFound)?;
    if member.role == Role::Owner {
        return Err(Error::Forbidden(texts::owner_stays()));
    }
    if role == Role::Owner {
        return Err(Error::invalid("role", texts::owner_by_handing_over()));
    }
    check_groups(&tx.db, kita_id, role, board_ids.unwrap_or_default()).await?;
    let member = assign(&tx, member, role).await?;
    if let Some(board_ids) = board_ids {
        store_groups(&tx, &member, board_ids).await?;
    }
    tx.commit().await
}

/// An API token that sees no child can't let anyone else see one, who might be its own holder.
pub fn check_may_grant(owner: &Owner, kita: &kita::Model, role: Role) -> Result<()> {
    if kita.cards && role != Role::Council && !owner.with_children() {
        return Err(Error::Forbidden(texts::token_sees_no_children()));
    }
    Ok(())
}

/// The caller holds the Kita's lock.
pub(super) async fn assign(tx: &Tx, member: member::Model, role: Role) -> Result<member::Model> {
    if role.is_admin() != member.role.is_admin() {
        check_room(&tx.db, member.kita_id, role).await?;
    }
    if role != Role::Educator {
        store_groups(tx, &member, &[]).await?;
    }
    Ok(member::ActiveModel { role: Set(role), ..member.into_active_model() }.update(&tx.db).await?)
}

/// How many more of this role fit beside these, and the limit. Educators and the council share theirs.
pub fn room_for(role: Role, taken: impl IntoIterator<Item = Role>) -> (usize, usize) {
    let limit = if role.is_admin() { MAX_ADMINS } else { MAX_OTHERS };
    (limit.saturating_sub(taken.into_iter().filter(|other| other.is_admin() == role.is_admin()).count()), limit)
}

pub async fn check_room(db: &impl ConnectionTrait, kita_id: Uuid, role: Role) -> Result<()> {
    let members = member::Entity::find().filter(member::Column::KitaId.eq(kita_id)).all(db).await?;
    match room_for(role, members.iter().map(|member| member.role)) {
        (0, limit) if role.is_admin() => Err(Error::LimitReached(texts::team_full(limit))),
        (0, limit) => Err(Error::LimitReached(texts::team_full_of_educators(limit))),
        _ => Ok(()),
    }
}

pub async fn check_groups(db: &impl ConnectionTrait, kita_id: Uuid, role: Role, board_ids: &[Uuid]) -> Result<()> {
    if role != Role::Educator && !board_ids.is_empty() {
        return Err(Error::invalid("boardIds", texts::groups_for_educators_only()));
    }
    let groups = groups_among(db, kita_id, board_ids).await?;
    if board_ids.iter().all(|id| groups.contains(id)) {
        Ok(())
    } else {
        Err(Error::invalid("boardIds", texts::not_a_group()))
    }
}

/// Leaves out what is no group of the Kita any more, as happens while an invitation is open.
pub(super) async fn store_groups(tx: &Tx, member: &member::Model, board_ids: &[Uuid]) -> Result<()> {
    let &member::Model { kita_id, account_id, .. } = member;
    Entity::delete_many()
        .filter(Column::KitaId.eq(kita_id))
        .filter(Column::AccountId.eq(account_id))
        .exec(&tx.db)
        .await?;
    let groups = groups_among(&tx.db, kita_id, board_ids).await?;
    insert_all(&tx.db, groups.into_iter().map(|board_id| Model { kita_id, account_id, board_id }).collect()).await
}

/// Each educator's, by her account.
pub async fn groups_by_member(db: &impl ConnectionTrait, kita_id: Uuid) -> Result<HashMap<Uuid, Vec<Uuid>>> {
    let mut groups = HashMap::<_, Vec<_>>::new();
    for row in Entity::find().filter(Column::KitaId.eq(kita_id)).all(db).await? {
        groups.entry(row.account_id).or_default().push(row.board_id);
    }
    Ok(groups)
}

async fn groups_among(db: &impl ConnectionTrait, kita_id: Uuid, board_ids: &[Uuid]) -> Result<Vec<Uuid>> {
    let is_named_group = |board: &board::Model| board.kind == BoardKind::Group && board_ids.contains(&board.id);
    Ok(boards::of_kita(db, kita_id).await?.into_iter().filter(is_named_group).map(|board| board.id).collect())
}
