//! Who belongs to a Kita.

use sea_orm::prelude::*;
use sea_orm::{ExprTrait, QueryOrder, QuerySelect, QueryTrait};

use super::team::{Member, Owner, lock_kita};
use super::{letters, roles};
use crate::auth::identity::Staff;
use crate::auth::locks::lock_account;
use crate::auth::operator::{Action, Operator};
use crate::entity::member::{Column, Entity, Model, Role};
use crate::entity::{account, invitation, kita, member_board};
use crate::platform::app::{App, Tx};
use crate::platform::db::insert;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;

const MAX_OWNED: u64 = 3;
/// Enough for all Kitas of a large provider.
pub const MAX_TEAMS: u64 = 50;

/// By role, so the owner first.
pub async fn of_kita(db: &impl ConnectionTrait, kita_id: Uuid) -> Result<Vec<(Model, account::Model)>> {
    let members = Entity::find().filter(Column::KitaId.eq(kita_id)).find_both_related(account::Entity);
    let mut members = members.order_by_asc(account::Column::Name).all(db).await?;
    members.sort_by_key(|(member, _)| member.role);
    Ok(members)
}

/// The accounts that decide on a board's notes.
pub async fn moderating(db: &impl ConnectionTrait, kita_id: Uuid, board_id: Option<Uuid>) -> Result<Vec<Uuid>> {
    let educators = member_board::Entity::find().filter(member_board::Column::BoardId.eq(board_id));
    let educators = educators.select_only().column(member_board::Column::AccountId).into_query();
    let decides = Column::Role.is_in([Role::Owner, Role::Admin]).or(Column::AccountId.in_subquery(educators));
    let members = Entity::find().filter(Column::KitaId.eq(kita_id)).filter(decides);
    Ok(members.select_only().column(Column::AccountId).into_tuple().all(db).await?)
}

/// An account that is a member already stays as it is. The caller holds the locks of the account and of the Kita.
pub async fn admit(tx: &Tx, kita_id: Uuid, account_id: Uuid, role: Role, board_ids: &[Uuid]) -> Result<Model> {
    if let Some(member) = Entity::find_by_id((kita_id, account_id)).one(&tx.db).await? {
        return Ok(member);
    }
    roles::check_room(&tx.db, kita_id, role).await?;
    if memberships(account_id).count(&tx.db).await? >= MAX_TEAMS {
        return Err(Error::LimitReached(texts::in_too_many_teams(MAX_TEAMS)));
    }
    let member = Model { kita_id, account_id, role };
    insert(&tx.db, member.clone()).await?;
    roles::store_groups(tx, &member, board_ids).await.map(|()| member)
}

/// The old owner stays as an admin.
pub async fn hand_over(app: &App, owner: &Owner, member_id: Uuid) -> Result<()> {
    let tx = app.begin_for(owner.kita_id()).await?;
    let heir = lock_account(&tx, member_id).await?.ok_or(Error::NotFound)?;
    let kita = owner.lock(&tx).await?;
    let before = Entity::find_by_id((kita.id, heir.id)).one(&tx.db).await?.ok_or(Error::NotFound)?;
    check_may_own(&tx, kita.id, &heir).await?;
    make_owner(&tx, kita.id, heir.id).await?;
    if before.role != Role::Owner {
        letters::announce_new_owner(&tx, &kita, &heir).await?;
    }
    tx.commit().await
}

/// The operator can name someone who is no member yet.
pub async fn set_owner(app: &App, operator: &Operator, kita_id: Uuid, account_id: Uuid) -> Result<kita::Model> {
    let tx = app.begin_for(kita_id).await?;
    let heir = lock_account(&tx, account_id).await?.ok_or(Error::NotFound)?;
    let kita = lock_kita(&tx, kita_id).await?;
    if owned_by(heir.id).filter(Column::KitaId.eq(kita.id)).count(&tx.db).await? == 0 {
        operator.record(&tx, Action::OwnerSet, &format!("{}: {}", kita.name, heir.email), &[kita.id]).await?;
    }
    // A head who was invited earlier could otherwise still take the Kita over.
    let invited = invitation::Entity::delete_many().filter(invitation::Column::KitaId.eq(kita.id));
    invited.filter(invitation::Column::Role.eq(Role::Owner)).exec(&tx.db).await?;
    if replace_owner(&tx, &kita, heir.id).await? {
        letters::announce_new_owner(&tx, &kita, &heir).await?;
    }
    tx.commit().await.map(|()| kita)
}

/// For someone whom the operator has chosen. Tells the former owner, and returns whether anything has changed. The caller
/// holds the locks of the account and of the Kita.
pub async fn replace_owner(tx: &Tx, kita: &kita::Model, account_id: Uuid) -> Result<bool> {
    let team = of_kita(&tx.db, kita.id).await?;
    make_owner(tx, kita.id, account_id).await?;
    match team.first().filter(|(member, _)| member.role == Role::Owner) {
        Some((_, former)) if former.id == account_id => return Ok(false),
        Some((_, former)) => letters::announce_lost_ownership(tx, kita, former).await?,
        None => {}
    }
    Ok(true)
}

/// The caller holds the account's lock.
pub async fn check_may_own(tx: &Tx, kita_id: Uuid, account: &account::Model) -> Result<()> {
    let others = owned_by(account.id).filter(Column::KitaId.ne(kita_id));
    if account.operator || others.count(&tx.db).await? < MAX_OWNED {
        Ok(())
    } else {
        Err(Error::LimitReached(texts::owns_too_many_kitas(MAX_OWNED)))
    }
}

/// The caller holds the locks of the account and of the Kita.
pub(super) async fn make_owner(tx: &Tx, kita_id: Uuid, account_id: Uuid) -> Result<()> {
    let heir = admit(tx, kita_id, account_id, Role::Admin, &[]).await?;
    let owner = Entity::update_many().filter(Column::KitaId.eq(kita_id)).filter(Column::Role.eq(Role::Owner));
    owner.col_expr(Column::Role, Role::Admin.into()).exec(&tx.db).await?;
    roles::assign(tx, heir, Role::Owner).await.map(drop)
}

pub async fn remove(app: &App, owner: &Owner, member_id: Uuid) -> Result<()> {
    let tx = app.begin_for(owner.kita_id()).await?;
    remove_unless_owner(&tx, owner.lock(&tx).await?.id, member_id).await?;
    tx.commit().await
}

pub async fn leave(app: &App, staff: &Staff, member: &Member) -> Result<()> {
    let tx = app.begin_for(member.kita_id()).await?;
    remove_unless_owner(&tx, member.lock(&tx).await?.id, staff.id).await?;
    tx.commit().await
}

async fn remove_unless_owner(tx: &Tx, kita_id: Uuid, account_id: Uuid) -> Result<()> {
    let member = Entity::find_by_id((kita_id, account_id)).one(&tx.db).await?.ok_or(Error::NotFound)?;
    if member.role == Role::Owner {
        return Err(Error::Forbidden(texts::owner_stays()));
    }
    member.delete(&tx.db).await?;
    Ok(())
}

fn owned_by(account_id: Uuid) -> Select<Entity> {
    memberships(account_id).filter(Column::Role.eq(Role::Owner))
}

fn memberships(account_id: Uuid) -> Select<Entity> {
    Entity::find().filter(Column::AccountId.eq(account_id)).filter(kita::is_live(Column::KitaId))
}

/// The Kitas that it owns, the deleted ones too.
pub fn kitas_owned_by(account_id: Uuid) -> Select<kita::Entity> {
    let owned = Entity::find().filter(Column::AccountId.eq(account_id)).filter(Column::Role.eq(Role::Owner));
    kita::Entity::find().filter(kita::Column::Id.in_subquery(owned.select_only().column(Column::KitaId).into_query()))
}
