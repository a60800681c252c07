//! A Kita's life, from creating to deleting it.

use sea_orm::prelude::*;
use sea_orm::{IntoActiveModel, QueryOrder, QuerySelect, QueryTrait, Set};

use super::link::Link;
use super::team::{Member, Owner};
use super::{boards, letters, members};
use crate::auth::account;
use crate::auth::operator::Operator;
use crate::entity::{kita, link};
use crate::platform::app::{App, Tx};
use crate::platform::clock::new_id;
use crate::platform::db::insert;
use crate::platform::error::{Error, Result};
use crate::platform::text::{Field, looks_like_link};

const NAME: Field = Field::line("name", 80);

pub async fn create(app: &App, name: &str, board_names: &[&str], owner_id: Option<Uuid>) -> Result<kita::Model> {
    let name = checked_name(name)?;
    let id = new_id(app.now());
    let tx = app.begin_for(owner_id.unwrap_or(id)).await?;
    let kita =
        kita::Model { id, name, paused: false, formal: false, translated_by: None, revision: 0, created_at: tx.now };
    insert(&tx.db, kita.clone()).await?;
    add_link(&tx, kita.id).await?;
    for name in board_names {
        boards::append(&tx, kita.id, name).await?;
    }
    if let Some(owner_id) = owner_id {
        account::lock(&tx, owner_id).await?.ok_or(Error::NotFound)?;
        members::make_owner(&tx, kita.id, owner_id).await?;
    }
    tx.commit().await?;
    Ok(kita)
}

/// The name goes into invitations, so it must be of no use to a spammer.
pub fn checked_name(typed: &str) -> Result<String> {
    let name = NAME.name(typed)?;
    if looks_like_link(&name) { Err(Error::NameLooksLikeLink) } else { Ok(name) }
}

pub async fn rename(app: &App, owner: &Owner, name: &str) -> Result<()> {
    let name = Set(checked_name(name)?);
    let tx = app.begin_for(owner.kita_id()).await?;
    kita::ActiveModel { name, ..owner.lock(&tx).await?.into_active_model() }.update(&tx.db).await?;
    tx.commit().await
}

pub async fn all(app: &App, _: &Operator) -> Result<Vec<kita::Model>> {
    Ok(kita::Entity::find().order_by_asc(kita::Column::CreatedAt).all(app.db.reader()).await?)
}

pub async fn all_with_links(app: &App, _: &Operator) -> Result<Vec<(kita::Model, Link)>> {
    let rows = link::Entity::find()
        .filter(link::Column::EndsAt.is_null())
        .find_both_related(kita::Entity)
        .order_by_asc(kita::Column::CreatedAt);
    rows.all(app.db.reader()).await?.into_iter().map(|(link, kita)| Ok((kita, Link::parse(&link.token)?))).collect()
}

/// For the ready-made notices that are written from now on.
pub async fn set_formal(app: &App, member: Member, formal: bool) -> Result<kita::Model> {
    let tx = app.begin_for(member.kita_id()).await?;
    let kita =
        kita::ActiveModel { formal: Set(formal), ..member.lock(&tx).await?.into_active_model() }.update(&tx.db).await?;
    tx.commit().await?;
    Ok(kita)
}

/// The newer one, if there are two.
pub async fn link_of(db: &impl ConnectionTrait, kita_id: Uuid) -> Result<Link> {
    let row = link::Entity::find()
        .filter(link::Column::KitaId.eq(kita_id))
        .filter(link::Column::EndsAt.is_null())
        .one(db)
        .await?;
    Link::parse(&row.ok_or(Error::NotFound)?.token)
}

/// Ends all links at once. Whatever must end with one cascades from its row.
pub async fn renew_link(app: &App, member: &Member) -> Result<kita::Model> {
    let tx = app.begin_for(member.kita_id()).await?;
    let kita = member.lock(&tx).await?;
    link::Entity::delete_many().filter(link::Column::KitaId.eq(kita.id)).exec(&tx.db).await?;
    add_link(&tx, kita.id).await?;
    tx.commit().await?;
    Ok(kita)
}

pub async fn set_paused(app: &App, operator: &Operator, kita_id: Uuid, paused: bool) -> Result<kita::Model> {
    let tx = app.begin_for(kita_id).await?;
    let kita = Owner::from_operator(operator, kita_id).lock(&tx).await?;
    let kita = kita::ActiveModel { paused: Set(paused), ..kita.into_active_model() }.update(&tx.db).await?;
    tx.commit().await?;
    Ok(kita)
}

/// The rest of the team is told.
pub async fn delete(app: &App, owner: &Owner) -> Result<kita::Model> {
    delete_files(app, owner).await?;
    let tx = app.begin_for(owner.kita_id()).await?;
    let kita = owner.lock(&tx).await?;
    let team = members::of_kita(&tx.db, kita.id).await?;
    kita::Entity::delete_by_id(kita.id).exec(&tx.db).await?;
    tx.commit().await?;
    for (_, account) in team.iter().filter(|(_, account)| Some(account.id) != owner.account_id()) {
        letters::announce_deletion(app, &kita, account);
    }
    Ok(kita)
}

/// Comes before a Kita is deleted. Hundreds of megabytes in one statement would hold up all writers, and miss the deadline.
pub(super) async fn delete_files(app: &App, owner: &Owner) -> Result<()> {
    use crate::entity::file::{Column, Entity};
    const AT_ONCE: u64 = 5;
    let files = Entity::find().filter(Column::KitaId.eq(owner.kita_id()));
    let some = files.clone().select_only().column(Column::Id).limit(AT_ONCE).into_query();
    while files.clone().one(app.db.reader()).await?.is_some() {
        let tx = app.begin_for(owner.kita_id()).await?;
        owner.lock(&tx).await?;
        Entity::delete_many().filter(Column::Id.in_subquery(some.clone())).exec(&tx.db).await?;
        tx.commit().await?;
    }
    Ok(())
}

pub(super) async fn add_link(tx: &Tx, kita_id: Uuid) -> Result<()> {
    insert(&tx.db, link::Model { token: Link::random().as_str().to_owned(), kita_id, ends_at: None }).await
}
