//! The head of the demo's Kita, who signs in by an address that `kibo serve --demo` prints.

use std::sync::OnceLock;

use sea_orm::prelude::*;

use super::locks::lock_account;
use super::sessions::Proof;
use super::sign_in;
use crate::entity::{account, member};
use crate::platform::app::App;
use crate::platform::caller::Caller;
use crate::platform::error::{Error, Result};
use crate::platform::secret;

/// No mail reaches it, so on a real instance nobody can confirm it or reset its password.
pub const EMAIL: &str = "leitung@demo.invalid";

/// It lives in one process's memory, so no other start and no backup has it.
#[derive(Default)]
struct Offer(OnceLock<(Vec<u8>, Uuid)>);

/// None once the account stands for more than this Kita: then it may be in real use, and needs its password.
pub async fn head_of(db: &impl ConnectionTrait, kita_id: Uuid) -> Result<Option<account::Model>> {
    let Some(head) = account::Entity::find().filter(account::Column::Email.eq(EMAIL)).one(db).await? else {
        return Ok(None);
    };
    let teams = member::Entity::find().filter(member::Column::AccountId.eq(head.id)).all(db).await?;
    let has_only_the_demo = matches!(&teams[..], [team] if team.kita_id == kita_id);
    Ok(Some(head).filter(|head| has_only_the_demo && head.confirmed && !head.operator && !head.has_totp()))
}

/// Returns the path that signs this Kita's head in, for as long as the process runs.
pub async fn offer(app: &App, kita_id: Uuid) -> Result<Option<String>> {
    let key = secret::token();
    let is_offered = head_of(app.db.reader(), kita_id).await?.is_some()
        && app.state::<Offer>().0.set((secret::hash(&key), kita_id)).is_ok();
    Ok(is_offered.then(|| format!("/demo/{key}")))
}

pub async fn sign_in(app: &App, caller: &Caller, key: &str) -> Result<()> {
    let offer = app.state::<Offer>();
    let &(_, kita_id) = offer.0.get().filter(|(hash, _)| *hash == secret::hash(key)).ok_or(Error::NotFound)?;
    let tx = app.begin().await?;
    let head = head_of(&tx.db, kita_id).await?.ok_or(Error::NotFound)?;
    let head = lock_account(&tx, head.id).await?.ok_or(Error::NotFound)?;
    sign_in::complete(tx, caller, head, Proof::Password).await.map(drop)
}
