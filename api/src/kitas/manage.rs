//! Changing a Kita.

use sea_orm::prelude::*;
use sea_orm::{IntoActiveModel, QueryOrder, Set};

use super::link::Link;
use super::team::{Admin, Owner, lock_kita};
use super::{ended_links, new_year};
use crate::auth::operator::{Action, Operator};
use crate::entity::{kita, link};
use crate::platform::app::{App, Tx};

use crate::platform::error::{Error, Result};
use crate::platform::text::{Field, looks_like_link};

const NAME: Field = Field::line("name", 80);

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
    Ok(kita::Entity::live().order_by_asc(kita::Column::CreatedAt).all(app.db.reader()).await?)
}

pub async fn all_with_links(app: &App, _: &Operator) -> Result<Vec<(kita::Model, Link)>> {
    let rows = link::Entity::find()
        .filter(link::Column::EndsAt.is_null())
        .find_both_related(kita::Entity)
        .filter(kita::Column::DeletedAt.is_null())
        .order_by_asc(kita::Column::CreatedAt);
    rows.all(app.db.reader()).await?.into_iter().map(|(link, kita)| Ok((kita, Link::parse(&link.token)?))).collect()
}

/// For the ready-made notices that are written from now on.
pub async fn set_formal(app: &App, member: Admin, formal: bool) -> Result<kita::Model> {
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

pub async fn renew_link(app: &App, member: &Admin) -> Result<kita::Model> {
    let tx = app.begin_for(member.kita_id()).await?;
    let kita = member.lock(&tx).await?;
    replace_links(&tx, kita.id).await?;
    tx.commit().await.map(|()| kita)
}

pub async fn renew_link_as_operator(app: &App, operator: &Operator, kita_id: Uuid) -> Result<kita::Model> {
    let tx = app.begin_for(kita_id).await?;
    let kita = lock_kita(&tx, kita_id).await?;
    replace_links(&tx, kita.id).await?;
    operator.record_on_kita(&tx, Action::LinkRenewed, &kita).await?;
    tx.commit().await.map(|()| kita)
}

/// Ends all links at once.
async fn replace_links(tx: &Tx, kita_id: Uuid) -> Result<()> {
    new_year::succeed(tx, kita_id, tx.now).await?;
    ended_links::delete(tx, kita_id, link::Column::EndsAt.is_not_null()).await
}

pub async fn set_paused(app: &App, operator: &Operator, kita_id: Uuid, paused: bool) -> Result<kita::Model> {
    let tx = app.begin_for(kita_id).await?;
    let kita = lock_kita(&tx, kita_id).await?;
    if kita.paused != paused {
        operator.record_on_kita(&tx, if paused { Action::KitaPaused } else { Action::KitaResumed }, &kita).await?;
    }
    let kita = kita::ActiveModel { paused: Set(paused), ..kita.into_active_model() }.update(&tx.db).await?;
    tx.commit().await?;
    Ok(kita)
}
