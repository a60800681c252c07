//! Browsers that may skip the second factor.

use chrono::TimeDelta;
use sea_orm::prelude::*;
use sea_orm::{ExprTrait, QueryOrder, QuerySelect, QueryTrait};

use super::identity::SignedIn;
use crate::entity::session;
use crate::entity::trusted_device::{Column, Entity, Model};
use crate::platform::app::{App, Tx};
use crate::platform::caller::Caller;
use crate::platform::db::insert;
use crate::platform::error::Result;
use crate::platform::secret;

const LIFE: TimeDelta = TimeDelta::days(30);
/// One more ends the trust in the oldest.
const MAX_DEVICES: u64 = 20;

pub async fn list(app: &App, signed_in: &SignedIn) -> Result<Vec<Model>> {
    let valid = newest(signed_in.id, MAX_DEVICES).filter(Column::ExpiresAt.gt(app.now()));
    Ok(valid.all(app.db.reader()).await?)
}

pub async fn revoke(app: &App, signed_in: &SignedIn, token_hash: Vec<u8>) -> Result<()> {
    let own = Entity::delete_many().filter(Column::AccountId.eq(signed_in.id));
    app.delete_one(own.filter(Column::TokenHash.eq(token_hash))).await
}

/// The `token_hash` of the caller's browser, if it claims to be trusted.
pub fn callers_hash(caller: &Caller, account_id: Uuid) -> Option<Vec<u8>> {
    caller.cookies.get(&cookie(account_id)).map(|token| secret::hash(&token))
}

/// The session that follows in this transaction [attaches](attach) itself.
pub(super) async fn trust(tx: &Tx, caller: &Caller, account_id: Uuid) -> Result<()> {
    let kept = newest(account_id, MAX_DEVICES - 1).select_only().column(Column::TokenHash).into_query();
    let own = Entity::delete_many().filter(Column::AccountId.eq(account_id));
    own.filter(Column::TokenHash.not_in_subquery(kept)).exec(&tx.db).await?;

    let token = secret::token();
    let (token_hash, expires_at) = (secret::hash(&token), tx.now + LIFE);
    insert(&tx.db, Model { token_hash, account_id, expires_at, device: String::new(), session_id: None }).await?;
    caller.cookies.set(&cookie(account_id), &token, LIFE, &tx.config);
    Ok(())
}

/// If the caller's browser is trusted, notes its new session, so that ending that one ends the trust.
pub(super) async fn attach(tx: &Tx, caller: &Caller, session: &session::Model) -> Result<()> {
    if let Some(token_hash) = callers_hash(caller, session.account_id) {
        Entity::update_many()
            .col_expr(Column::SessionId, Expr::value(session.id))
            .col_expr(Column::Device, Expr::value(session.device.clone()))
            .filter(Column::TokenHash.eq(token_hash))
            .filter(Column::AccountId.eq(session.account_id))
            .exec(&tx.db)
            .await?;
    }
    Ok(())
}

pub(super) async fn is_trusted(tx: &Tx, caller: &Caller, account_id: Uuid) -> Result<bool> {
    let Some(token_hash) = callers_hash(caller, account_id) else { return Ok(false) };
    let device = Entity::find_by_id(token_hash).one(&tx.db).await?;
    Ok(device.is_some_and(|device| device.account_id == account_id && device.expires_at > tx.now))
}

/// A device whose session is unknown may be the one, so it goes too.
pub(super) async fn forget_with_session(tx: &Tx, account_id: Uuid, session_id: Uuid) -> Result<()> {
    let own = Entity::delete_many().filter(Column::AccountId.eq(account_id));
    own.filter(Column::SessionId.eq(session_id).or(Column::SessionId.is_null())).exec(&tx.db).await?;
    Ok(())
}

pub(super) async fn forget_all(tx: &Tx, account_id: Uuid) -> Result<()> {
    Entity::delete_many().filter(Column::AccountId.eq(account_id)).exec(&tx.db).await?;
    Ok(())
}

fn newest(account_id: Uuid, at_most: u64) -> Select<Entity> {
    Entity::find().filter(Column::AccountId.eq(account_id)).order_by_desc(Column::ExpiresAt).limit(at_most)
}

/// One per account, since a Kita's team shares the office computer.
fn cookie(account_id: Uuid) -> String {
    format!("kibo_device_{}", account_id.simple())
}
