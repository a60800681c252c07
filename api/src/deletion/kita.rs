//! A deleted Kita stops at once. It can be restored for a while, and is then erased.

use chrono::TimeDelta;
use sea_orm::prelude::*;
use sea_orm::{IntoActiveModel, QueryOrder, QuerySelect, QueryTrait};

use crate::auth::identity::{Reauthenticated, Staff};
use crate::auth::operator::{Action, Operator};
use crate::entity::kita::{Column, Entity, Model};
use crate::entity::{account, board, child, file, invitation, link, member, post, push_pending};
use crate::files::evidence;
use crate::kitas::team::{Owner, lock_even_if_deleted, lock_kita};
use crate::kitas::{letters, members};
use crate::platform::app::{App, Tx};
use crate::platform::clock::Instant;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::posts::publish;

const RESTORABLE_FOR: TimeDelta = TimeDelta::days(30);
/// Hundreds of megabytes in one statement would hold up all writers, and miss the deadline.
const FILES_AT_ONCE: usize = 5;
pub const PAGE_SIZE: u64 = 50;

/// A Kita that can still be restored.
pub struct Deleted {
    pub id: Uuid,
    pub name: String,
    pub restorable_until: Instant,
}

pub async fn delete(app: &App, owner: &Owner) -> Result<Model> {
    let tx = app.begin_for(owner.kita_id()).await?;
    let kita = stop(&tx, owner.lock(&tx).await?).await?;
    commit_and_tell(tx, kita, owner.account_id()).await
}

pub async fn delete_as_operator(app: &App, operator: &Operator, kita_id: Uuid) -> Result<Model> {
    let tx = app.begin_for(kita_id).await?;
    let kita = stop(&tx, Model { deleted_by_operator: true, ..lock_kita(&tx, kita_id).await? }).await?;
    operator.record_on_kita(&tx, Action::KitaDeleted, &kita).await?;
    commit_and_tell(tx, kita, None).await
}

/// Also drops its invitations, and the pushes that wait. The caller holds its lock.
pub(super) async fn stop(tx: &Tx, kita: Model) -> Result<Model> {
    invitation::Entity::delete_many().filter(invitation::Column::KitaId.eq(kita.id)).exec(&tx.db).await?;
    let links = link::Entity::find().filter(link::Column::KitaId.eq(kita.id)).select_only().column(link::Column::Token);
    let pushes = push_pending::Column::Link.in_subquery(links.into_query());
    push_pending::Entity::delete_many().filter(pushes).exec(&tx.db).await?;
    store(tx, Model { deleted_at: Some(tx.now), ..kita }).await
}

/// Those that the account has deleted, the latest first.
pub async fn of_owner(app: &App, staff: &Staff) -> Result<Vec<Deleted>> {
    list(app, at_disposal_of(staff).limit(PAGE_SIZE)).await
}

/// The latest first. Without `skip` all of them, and with it a page.
pub async fn of_instance(app: &App, _: &Operator, skip: Option<u64>) -> Result<Vec<Deleted>> {
    list(app, Entity::find().apply_if(skip, |kitas, skip| kitas.offset(skip).limit(PAGE_SIZE))).await
}

async fn list(app: &App, kitas: Select<Entity>) -> Result<Vec<Deleted>> {
    let kitas = kitas.filter(Column::DeletedAt.gt(app.now() - RESTORABLE_FOR));
    let kitas = kitas.order_by_desc(Column::DeletedAt).order_by_desc(Column::Id).all(app.db.reader()).await?;
    let deleted = |kita: Model| {
        Some(Deleted { id: kita.id, name: kita.name, restorable_until: kita.deleted_at? + RESTORABLE_FOR })
    };
    Ok(kitas.into_iter().filter_map(deleted).collect())
}

/// Passes if it is there again, so that it can be retried.
pub async fn restore(app: &App, staff: &Staff, kita_id: Uuid) -> Result<Model> {
    let (tx, owner, kita) = begin_as_owner(app, staff, kita_id).await?;
    if kita.deleted_at.is_some() {
        members::check_may_own(&tx, kita.id, &owner).await?;
    }
    commit_restoration(tx, kita, Some(owner.id)).await
}

pub async fn restore_as_operator(app: &App, operator: &Operator, kita_id: Uuid) -> Result<Model> {
    let tx = app.begin_for(kita_id).await?;
    let kita = lock_unless_erased(&tx, kita_id).await?;
    if kita.deleted_at.is_some() {
        operator.record_on_kita(&tx, Action::KitaRestored, &kita).await?;
    }
    commit_restoration(tx, kita, None).await
}

async fn commit_restoration(tx: Tx, kita: Model, by_account: Option<Uuid>) -> Result<Model> {
    if kita.deleted_at.is_none() {
        // The first try may still be on its way to the disk.
        return tx.commit().await.map(|()| kita);
    }
    let kita = store(&tx, Model { deleted_at: None, deleted_by_operator: false, ..kita }).await?;
    publish::resume(&tx, kita.id).await?;
    commit_and_tell(tx, kita, by_account).await
}

/// Only one that has been deleted.
pub async fn erase(app: &App, owner: &Reauthenticated, kita_id: Uuid) -> Result<Model> {
    // `NOT_FOUND` would pass for its being erased already.
    let withheld = members::kitas_owned_by(owner.id).filter(Column::DeletedByOperator.eq(true));
    if withheld.filter(Column::Id.eq(kita_id)).count(app.db.reader()).await? > 0 {
        return Err(Error::Conflict(texts::kita_is_the_operators()));
    }
    let (tx, _, kita) = begin_as_owner(app, owner, kita_id).await?;
    commit_erasure(app, tx, kita).await
}

pub async fn erase_as_operator(app: &App, operator: &Operator, kita_id: Uuid) -> Result<Model> {
    let tx = app.begin_for(kita_id).await?;
    let kita = lock_unless_erased(&tx, kita_id).await?;
    operator.record(&tx, Action::KitaErased, &kita.name, &[]).await?;
    commit_erasure(app, tx, kita).await
}

/// Its time is declared over first. So nobody restores half a Kita, and the clean-up finishes what breaks off.
async fn commit_erasure(app: &App, tx: Tx, kita: Model) -> Result<Model> {
    if kita.deleted_at.is_none() {
        return Err(Error::Conflict(texts::kita_is_not_deleted()));
    }
    let kita = store(&tx, Model { deleted_at: Some(Instant::UNIX_EPOCH), ..kita }).await?;
    tx.commit().await?;
    erase_rows(app, kita.id).await.map(|()| kita)
}

/// Erases those whose time is over.
pub async fn purge(app: &App) -> Result<()> {
    let mut result = Ok(());
    for kita in Entity::find().filter(is_due(app.now())).all(app.db.reader()).await? {
        result = result.and(erase_rows(app, kita.id).await);
    }
    result
}

/// While a legal notice about it is undecided, that stays with its evidence and the Kita's name.
async fn erase_rows(app: &App, kita_id: Uuid) -> Result<()> {
    loop {
        let tx = app.begin_for(kita_id).await?;
        // Another process may have been faster, or have restored it at the last moment.
        if Entity::find_by_id(kita_id).filter(is_due(tx.now)).lock_exclusive().one(&tx.db).await?.is_none() {
            return Ok(());
        }
        let (open, evidence) = evidence::of_kita(&tx.db, kita_id).await?;
        let files =
            file::Entity::find().filter(file::Column::KitaId.eq(kita_id)).select_only().column(file::Column::Id);
        let files: Vec<Uuid> = files.into_tuple().all(&tx.db).await?;
        let some: Vec<_> = files.into_iter().filter(|id| !evidence.contains(id)).take(FILES_AT_ONCE).collect();
        if !some.is_empty() {
            file::Entity::delete_many().filter(file::Column::Id.is_in(some)).exec(&tx.db).await?;
            tx.commit().await?;
            continue;
        }
        post::Entity::delete_many().filter(post::Column::KitaId.eq(kita_id)).exec(&tx.db).await?;
        child::Entity::delete_many().filter(child::Column::KitaId.eq(kita_id)).exec(&tx.db).await?;
        board::Entity::delete_many().filter(board::Column::KitaId.eq(kita_id)).exec(&tx.db).await?;
        link::Entity::delete_many().filter(link::Column::KitaId.eq(kita_id)).exec(&tx.db).await?;
        member::Entity::delete_many().filter(member::Column::KitaId.eq(kita_id)).exec(&tx.db).await?;
        if open == 0 {
            Entity::delete_by_id(kita_id).exec(&tx.db).await?;
        }
        return tx.commit().await;
    }
}

fn is_due(now: Instant) -> Expr {
    Column::DeletedAt.lte(now - RESTORABLE_FOR)
}

/// What the operator has deleted is the operator's to restore.
fn at_disposal_of(staff: &Staff) -> Select<Entity> {
    members::kitas_owned_by(staff.id).filter(Column::DeletedByOperator.eq(false))
}

async fn begin_as_owner(app: &App, staff: &Staff, kita_id: Uuid) -> Result<(Tx, account::Model, Model)> {
    let owned = at_disposal_of(staff).filter(Column::Id.eq(kita_id));
    // A stranger must not get to hold the Kita's lock.
    owned.clone().one(app.db.reader()).await?.ok_or(Error::NotFound)?;
    let tx = app.begin_for(kita_id).await?;
    let owner = staff.lock(&tx).await?;
    lock_unless_erased(&tx, kita_id).await?;
    let kita = owned.one(&tx.db).await?.ok_or(Error::NotFound)?;
    Ok((tx, owner, kita))
}

async fn lock_unless_erased(tx: &Tx, kita_id: Uuid) -> Result<Model> {
    let kita = lock_even_if_deleted(tx, kita_id).await?;
    if kita.deleted_at.is_some_and(|at| at + RESTORABLE_FOR <= tx.now) { Err(Error::NotFound) } else { Ok(kita) }
}

async fn store(tx: &Tx, kita: Model) -> Result<Model> {
    Ok(kita.into_active_model().reset_all().update(&tx.db).await?)
}

/// Tells the rest of the team that it has been deleted or restored.
async fn commit_and_tell(tx: Tx, kita: Model, by_account: Option<Uuid>) -> Result<Model> {
    let mut team = members::of_kita(&tx.db, kita.id).await?;
    // Their mail budgets are locked in this order.
    team.sort_by_key(|(_, account)| account.id);
    for (_, account) in team.iter().filter(|(_, account)| Some(account.id) != by_account) {
        match kita.deleted_at {
            Some(_) => letters::announce_deletion(&tx, &kita, account).await?,
            None => letters::announce_restoration(&tx, &kita, account).await?,
        }
    }
    tx.commit().await.map(|()| kita)
}
