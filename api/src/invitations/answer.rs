//! The invited person's side.

use sea_orm::prelude::*;

use crate::auth::identity::SignedIn;
use crate::entity::invitation::{Column, Entity, Model};
use crate::entity::kita;
use crate::kitas::members;
use crate::kitas::team::lock_kita;
use crate::platform::app::{App, Tx};
use crate::platform::error::{Error, Result};
use crate::platform::language::Phrase;
use crate::platform::secret;

pub async fn find(app: &App, id: &str) -> Result<(Model, kita::Model)> {
    let open = Entity::find_by_id(secret::hash(id.trim())).filter(Column::ExpiresAt.gt(app.now()));
    open.find_both_related(kita::Entity).one(app.db.reader()).await?.ok_or(Error::NotFound)
}

/// Returns the Kita's id.
pub async fn accept(app: &App, signed_in: &SignedIn, id: &str) -> Result<Uuid> {
    let (tx, kita_id) = spend(app, signed_in, id).await?;
    members::admit(&tx, kita_id, signed_in.id).await?;
    tx.commit().await?;
    Ok(kita_id)
}

pub async fn reject(app: &App, signed_in: &SignedIn, id: &str) -> Result<()> {
    spend(app, signed_in, id).await?.0.commit().await
}

async fn spend(app: &App, signed_in: &SignedIn, id: &str) -> Result<(Tx, Uuid)> {
    let (invitation, kita) = find(app, id).await?;
    let tx = app.begin().await?;
    if signed_in.lock(&tx).await?.email != invitation.email {
        return Err(Error::Forbidden(&FOR_SOMEONE_ELSE));
    }
    lock_kita(&tx, kita.id).await?;
    if invitation.delete(&tx.db).await?.rows_affected == 1 { Ok((tx, kita.id)) } else { Err(Error::NotFound) }
}

const FOR_SOMEONE_ELSE: Phrase = Phrase::staff(
    "Diese Einladung ging an eine andere Adresse als die dieses Kontos.",
    "This invitation went to another address than this account's.",
);
