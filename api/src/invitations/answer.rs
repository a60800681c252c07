//! The invited person's side.

use sea_orm::prelude::*;
use sea_orm::{ExprTrait, QueryOrder, QuerySelect};

use super::{addressed_to, head};
use crate::auth::identity::SignedIn;
use crate::entity::invitation::{Column, Entity, Model};
use crate::entity::kita;
use crate::entity::member::Role;
use crate::kitas::members;
use crate::kitas::team::lock_kita;
use crate::platform::app::{App, Tx};
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::platform::secret;

const MAX_LISTED: u64 = 20;

/// The Kitas that are waiting for an answer, the newest invitation first.
pub async fn inviting(app: &App, signed_in: &SignedIn) -> Result<Vec<kita::Model>> {
    kitas_of(app, signed_in, Entity::find().filter(Column::ExpiresAt.gt(app.now()))).await
}

/// The Kitas that the account was to own, and whose invitations have expired.
pub async fn missed(app: &App, signed_in: &SignedIn) -> Result<Vec<kita::Model>> {
    kitas_of(app, signed_in, head::expired(app.now())).await
}

async fn kitas_of(app: &App, signed_in: &SignedIn, invitations: Select<Entity>) -> Result<Vec<kita::Model>> {
    let own = invitations.filter(Column::Email.eq(&signed_in.email));
    let newest = own.order_by_desc(Column::ExpiresAt).limit(MAX_LISTED).find_both_related(kita::Entity);
    Ok(newest.all(app.db.reader()).await?.into_iter().map(|(_, kita)| kita).collect())
}

pub async fn find(app: &App, viewer: Option<&SignedIn>, id: &str) -> Result<(Model, kita::Model)> {
    find_among(app, viewer, id, Column::ExpiresAt.gt(app.now())).await
}

/// Also a head's that has expired.
pub async fn find_kept(app: &App, viewer: Option<&SignedIn>, id: &str) -> Result<(Model, kita::Model)> {
    find_among(app, viewer, id, Column::ExpiresAt.gt(app.now()).or(head::is_kept(app.now()))).await
}

/// `id` is from the mail's link. The invited account has proved its address, so for it the Kita's id does as well.
async fn find_among(app: &App, viewer: Option<&SignedIn>, id: &str, which: Expr) -> Result<(Model, kita::Model)> {
    let named = match viewer.zip(id.parse::<Uuid>().ok()) {
        Some((viewer, kita_id)) => {
            Entity::find().filter(Column::KitaId.eq(kita_id)).filter(Column::Email.eq(&viewer.email))
        }
        None => Entity::find_by_link(secret::hash(id.trim())),
    };
    named.filter(which).find_both_related(kita::Entity).one(app.db.reader()).await?.ok_or(Error::NotFound)
}

/// Returns the Kita's id.
pub async fn accept(app: &App, signed_in: &SignedIn, id: &str) -> Result<Uuid> {
    let (tx, kita, role) = spend(app, signed_in, id).await?;
    if role == Role::Owner {
        members::replace_owner(&tx, &kita, signed_in.id).await?;
    } else {
        members::admit(&tx, kita.id, signed_in.id).await?;
    }
    tx.commit().await.map(|()| kita.id)
}

pub async fn reject(app: &App, signed_in: &SignedIn, id: &str) -> Result<()> {
    spend(app, signed_in, id).await?.0.commit().await
}

async fn spend(app: &App, signed_in: &SignedIn, id: &str) -> Result<(Tx, kita::Model, Role)> {
    let (invitation, kita) = find(app, Some(signed_in), id).await?;
    let tx = app.begin_for(kita.id).await?;
    if signed_in.lock(&tx).await?.email != invitation.email {
        return Err(Error::Forbidden(texts::invitation_for_someone_else()));
    }
    lock_kita(&tx, kita.id).await?;
    let spending = Entity::delete_many().filter(addressed_to(kita.id, [&*invitation.email]));
    let spent = spending.exec_with_returning(&tx.db).await?.pop().ok_or(Error::NotFound)?;
    Ok((tx, kita, spent.role))
}
