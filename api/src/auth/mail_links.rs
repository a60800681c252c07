//! Links in mails, which last an hour and work once.

use sea_orm::prelude::*;

use super::{account as accounts, letters};
use crate::entity::account;
use crate::entity::mail_token::{Column, Entity, Model, Purpose};
use crate::mail::{self, Kind};
use crate::platform::address::Address;
use crate::platform::app::{App, Tx};
use crate::platform::clock::HOUR;
use crate::platform::db::insert;
use crate::platform::error::{Error, Result};
use crate::platform::language::{Language, Phrase};
use crate::platform::network::Network;
use crate::platform::{caller::Caller, secret};

/// What a mail needs of the request that asked for it.
#[derive(Clone, Copy)]
pub struct Requester {
    pub network: Network,
    pub language: Language,
}

impl From<&Caller> for Requester {
    fn from(caller: &Caller) -> Self {
        Self { network: caller.network, language: caller.language }
    }
}

/// Mails a link, which voids the earlier one for the same purpose. Over budget, nothing happens.
pub async fn send(
    app: &App,
    requester: Requester,
    account: &account::Model,
    purpose: Purpose,
    new_email: Option<Address>,
) -> Result<()> {
    let (kind, page) = match purpose {
        Purpose::Verification => (Kind::Verification, "verify"),
        Purpose::Reset => (Kind::Reset, "reset"),
        Purpose::LeaveOldAddress | Purpose::TakeNewAddress => (Kind::EmailChange, "email"),
    };
    let to = match (purpose, &new_email) {
        (Purpose::TakeNewAddress, Some(new_email)) => new_email.clone(),
        _ => Address::stored(&account.email)?,
    };

    let tx = app.begin().await?;
    if accounts::lock(&tx, account.id).await?.is_none_or(|current| current.email != account.email) {
        return Ok(());
    }
    let Some(tx) = mail::pay(app, tx, kind, &to, requester.network).await? else { return Ok(()) };
    let token = secret::token();
    let earlier = Entity::delete_many().filter(Column::AccountId.eq(account.id));
    earlier.filter(Column::Purpose.is_in(replaced_by(purpose))).exec(&tx.db).await?;
    let row = Model {
        token_hash: secret::hash(&token),
        account_id: account.id,
        purpose,
        new_email: new_email.map(|address| address.as_str().to_owned()),
        expires_at: tx.now + HOUR,
    };
    let url = app.config.url(&format!("/admin/{page}?token={token}"));
    let letter = letters::with_link(&row, requester.language, url);
    insert(&tx.db, row).await?;
    tx.commit().await?;
    mail::send_paid(app, &to, letter).await;
    Ok(())
}

/// Looks a link up without spending it.
pub async fn find(app: &App, token: &str, purposes: &[Purpose]) -> Result<(Model, account::Model)> {
    let link = Entity::find_by_id(secret::hash(token.trim()))
        .filter(Column::Purpose.is_in(purposes.iter().copied()))
        .filter(Column::ExpiresAt.gt(app.now()));
    link.find_both_related(account::Entity).one(app.db.reader()).await?.ok_or_else(dead_link)
}

/// Spends a link, and returns its account, locked.
pub async fn spend(tx: &Tx, link: &Model) -> Result<account::Model> {
    let account = accounts::lock(tx, link.account_id).await?;
    let spent = Entity::delete_by_id(link.token_hash.clone()).exec(&tx.db).await?.rows_affected == 1;
    account.filter(|_| spent).ok_or_else(dead_link)
}

pub async fn void_all(tx: &Tx, account_id: Uuid) -> Result<()> {
    Entity::delete_many().filter(Column::AccountId.eq(account_id)).exec(&tx.db).await?;
    Ok(())
}

/// A new change of address also ends one that is halfway through, whose link may have gone to a mistyped address.
fn replaced_by(purpose: Purpose) -> Vec<Purpose> {
    if purpose == Purpose::LeaveOldAddress { vec![purpose, Purpose::TakeNewAddress] } else { vec![purpose] }
}

fn dead_link() -> Error {
    Error::invalid("token", &DEAD_LINK)
}

const DEAD_LINK: Phrase = Phrase::staff(
    "Dieser Link ist abgelaufen, wurde schon benutzt oder durch einen neueren ersetzt.",
    "This link has expired, has been used, or was replaced by a newer one.",
);
