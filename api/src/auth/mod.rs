//! Staff accounts, and how they prove who they are.

pub mod account;
pub mod api_tokens;
pub mod authenticate;
pub mod backup_codes;
pub mod budgets;
mod codes;
pub mod demo;
pub mod email_change;
pub mod hashing_pool;
pub mod identity;
mod letters;
pub mod locks;
pub mod mail_links;
pub mod operator;
pub mod passkeys;
pub mod password;
pub mod password_change;
pub mod requested_mail;
pub mod reset;
pub mod sessions;
pub mod sign_in;
pub mod sign_up;
pub mod totp;
pub mod trusted_devices;

use chrono::TimeDelta;
use sea_orm::prelude::*;
use sea_orm::{Condition, QuerySelect, QueryTrait};

use crate::entity::{self, api_token, challenge, mail_token, member, session, trusted_device};
use crate::platform::app::App;
use crate::platform::error::Result;

const TIME_TO_CONFIRM: TimeDelta = TimeDelta::days(7);

pub async fn purge(app: &App) -> Result<()> {
    let (db, now) = (&app.db, app.now());
    db.purge(session::Entity, session::Column::ExpiresAt.lte(now)).await?;
    db.purge(api_token::Entity, api_token::Column::ExpiresAt.lte(now)).await?;
    db.purge(mail_token::Entity, mail_token::Column::ExpiresAt.lte(now)).await?;
    db.purge(challenge::Entity, challenge::Column::ExpiresAt.lte(now)).await?;
    db.purge(trusted_device::Entity, trusted_device::Column::ExpiresAt.lte(now)).await?;
    db.purge(entity::account::Entity, unclaimed().add(entity::account::Column::CreatedAt.lte(now - TIME_TO_CONFIRM)))
        .await
}

/// Holds for accounts that are no more than somebody's claim to an address.
fn unclaimed() -> Condition {
    use entity::account::Column;
    let members = member::Entity::find().select_only().column(member::Column::AccountId).into_query();
    Condition::all().add(Column::Confirmed.eq(false)).add(Column::Id.not_in_subquery(members))
}
