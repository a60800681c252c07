//! Browsers that may skip the second factor.

use chrono::TimeDelta;
use sea_orm::prelude::*;

use crate::entity::trusted_device::{Column, Entity, Model};
use crate::platform::app::Tx;
use crate::platform::caller::Caller;
use crate::platform::db::insert;
use crate::platform::error::Result;
use crate::platform::secret;

const LIFE: TimeDelta = TimeDelta::days(30);

/// One per account, since a Kita's team shares the office computer.
fn cookie(account_id: Uuid) -> String {
    format!("kibo_device_{}", account_id.simple())
}

pub async fn trust(tx: &Tx, caller: &Caller, account_id: Uuid) -> Result<()> {
    let token = secret::token();
    insert(&tx.db, Model { token_hash: secret::hash(&token), account_id, expires_at: tx.now + LIFE }).await?;
    caller.cookies.set(&cookie(account_id), &token, LIFE, &tx.config);
    Ok(())
}

pub async fn is_trusted(tx: &Tx, caller: &Caller, account_id: Uuid) -> Result<bool> {
    let Some(token) = caller.cookies.get(&cookie(account_id)) else { return Ok(false) };
    let device = Entity::find_by_id(secret::hash(&token)).one(&tx.db).await?;
    Ok(device.is_some_and(|device| device.account_id == account_id && device.expires_at > tx.now))
}

pub async fn forget_all(tx: &Tx, account_id: Uuid) -> Result<()> {
    Entity::delete_many().filter(Column::AccountId.eq(account_id)).exec(&tx.db).await?;
    Ok(())
}
