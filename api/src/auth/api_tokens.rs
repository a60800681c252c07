//! Tokens for third-party clients.

use std::ops::RangeInclusive;

use chrono::TimeDelta;
use sea_orm::QueryOrder;
use sea_orm::prelude::*;

use super::identity::{Reauthenticated, SignedIn, Staff};
use super::letters;
use crate::entity::account;
use crate::entity::api_token::{Column, Entity, Model};
use crate::mail::{self, Topic};
use crate::platform::app::{App, Tx};
use crate::platform::client_key::ClientKey;
use crate::platform::clock::Instant;
use crate::platform::db::insert;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::platform::secret;
use crate::platform::text::Field;

const NAME: Field = Field::line("name", 60);
const DAYS: RangeInclusive<i32> = 1..=365;
const MAX_TOKENS: u64 = 20;

/// Returns the secret too, for the only time. So a second try with the same key gives its token a new one.
pub async fn create(
    app: &App,
    owner: &Reauthenticated,
    name: &str,
    days: i32,
    with_children: bool,
    key: ClientKey,
) -> Result<(Model, String)> {
    let name = NAME.required(name)?;
    if !DAYS.contains(&days) {
        return Err(Error::invalid("days", texts::token_lifetime_invalid()));
    }
    let tx = app.begin_for(owner.id).await?;
    let account = owner.lock(&tx).await?;
    let id = key.row_id(owner.id, tx.now);
    let is_new = Entity::delete_by_id(id).exec(&tx.db).await?.rows_affected == 0;
    if valid(tx.now).filter(Column::AccountId.eq(owner.id)).count(&tx.db).await? >= MAX_TOKENS {
        return Err(Error::LimitReached(texts::too_many_tokens(MAX_TOKENS)));
    }
    // The prefix lets secret scanners recognise it.
    let token = format!("kibo_{}", secret::token());
    let row = Model {
        id,
        account_id: owner.id,
        token_hash: secret::hash(&token),
        name,
        with_children,
        created_at: tx.now,
        expires_at: tx.now + TimeDelta::days(days.into()),
    };
    insert(&tx.db, row.clone()).await?;
    if is_new {
        mail::notify(&tx, Topic::Credentials, &account, |language| letters::api_token_created(language, &tx.config))
            .await?;
    }
    tx.commit().await?;
    Ok((row, token))
}

pub async fn list(app: &App, signed_in: &SignedIn) -> Result<Vec<Model>> {
    let tokens = valid(app.now()).filter(Column::AccountId.eq(signed_in.id));
    Ok(tokens.order_by_asc(Column::CreatedAt).all(app.db.reader()).await?)
}

pub async fn revoke(app: &App, signed_in: &SignedIn, id: Uuid) -> Result<()> {
    app.delete_one(Entity::delete_many().filter(Column::Id.eq(id)).filter(Column::AccountId.eq(signed_in.id))).await
}

pub(super) async fn revoke_all(tx: &Tx, account_id: Uuid) -> Result<()> {
    Entity::delete_many().filter(Column::AccountId.eq(account_id)).exec(&tx.db).await?;
    Ok(())
}

pub(super) async fn holder(app: &App, token: &str) -> Result<Option<Staff>> {
    let token = valid(app.now()).filter(Column::TokenHash.eq(secret::hash(token)));
    Ok(token
        .find_both_related(account::Entity)
        .one(app.db.reader())
        .await?
        .map(|(token, account)| Staff { account, with_children: token.with_children }))
}

fn valid(now: Instant) -> Select<Entity> {
    Entity::find().filter(Column::ExpiresAt.gt(now))
}
