//! Links in mails, which last an hour and work once.

use chrono::TimeDelta;
use sea_orm::prelude::*;

use super::{account as accounts, letters};
use crate::budget::Limits;
use crate::entity::account;
use crate::entity::mail_token::{Column, Delivery, Entity, Model, Purpose};
use crate::mail::{self, Kind};
use crate::platform::address::Address;
use crate::platform::app::{App, Tx};
use crate::platform::clock::{HOUR, Instant};
use crate::platform::db::insert;
use crate::platform::error::{Error, Result};
use crate::platform::language::{Language, texts};
use crate::platform::network::Network;
use crate::platform::{caller::Caller, secret};

const LIFE: TimeDelta = HOUR;
pub(super) const EMAIL_CHANGE: [Purpose; 2] = [Purpose::LeaveOldAddress, Purpose::TakeNewAddress];

/// What a mail needs of the request that asked for it.
#[derive(Clone, Copy)]
pub(super) struct Requester {
    pub network: Network,
    pub language: Language,
}

impl From<&Caller> for Requester {
    fn from(caller: &Caller) -> Self {
        Self { network: caller.network, language: caller.language }
    }
}

/// Mails a link at anyone's request. Over budget, nothing happens.
pub(super) async fn send(app: &App, requester: Requester, account: &account::Model, purpose: Purpose) -> Result<()> {
    let tx = app.begin_for(account.id).await?;
    if accounts::lock(&tx, account.id).await?.is_none_or(|current| current.email != account.email) {
        return Ok(());
    }
    let link = NewLink::new(&tx, account, purpose, None)?;
    let Some(tx) = mail::charge(app, tx, link.kind(), &link.to, requester.network).await? else { return Ok(()) };
    link.store(&tx).await?;
    tx.commit().await?;
    link.deliver(app.clone(), requester.language).await
}

/// Commits `tx` with a link for someone who has proved who they are, and so is told if it is over budget. The caller
/// holds the account's lock.
pub(super) async fn send_or_refuse(app: &App, tx: Tx, caller: &Caller, link: NewLink) -> Result<()> {
    let limits = link.kind().limits(Limits::default(), &link.to, caller.network);
    limits.reserve(&tx).await.inspect_err(|error| app.metrics.count_refusal("mail", error))?;
    link.store(&tx).await?;
    tx.commit().await?;
    mail::after_answer(app, |app| link.deliver(app, caller.language));
    Ok(())
}

/// A link whose token is still known.
pub(super) struct NewLink {
    row: Model,
    token: String,
    to: Address,
}

impl NewLink {
    pub fn new(tx: &Tx, account: &account::Model, purpose: Purpose, new_email: Option<String>) -> Result<Self> {
        let token = secret::token();
        let row = Model {
            token_hash: secret::hash(&token),
            account_id: account.id,
            purpose,
            new_email,
            expires_at: tx.now + LIFE,
            delivery: Delivery::Sending,
        };
        Ok(Self { to: Address::stored(recipient(&row, account))?, row, token })
    }

    fn kind(&self) -> Kind {
        match self.row.purpose {
            Purpose::Verification => Kind::Verification,
            Purpose::Reset => Kind::Reset,
            Purpose::LeaveOldAddress | Purpose::TakeNewAddress => Kind::EmailChange,
        }
    }

    /// Voids the earlier link of its kind. So a new change of address also ends one that is halfway through.
    async fn store(&self, tx: &Tx) -> Result<()> {
        let replaced = if self.kind() == Kind::EmailChange { &EMAIL_CHANGE[..] } else { &[self.row.purpose] };
        void(tx, self.row.account_id, replaced).await?;
        insert(&tx.db, self.row.clone()).await
    }

    async fn deliver(self, app: App, language: Language) -> Result<()> {
        let page = match self.row.purpose {
            Purpose::Verification => "verify",
            Purpose::Reset => "reset",
            Purpose::LeaveOldAddress | Purpose::TakeNewAddress => "email",
        };
        let url = app.config.url(&format!("/admin/{page}?token={}", self.token));
        let delivery = mail::send_charged(&app, &self.to, letters::with_link(&self.row, language, url)).await;
        let recording = Entity::update_many().col_expr(Column::Delivery, delivery.into());
        recording.filter(Column::TokenHash.eq(self.row.token_hash)).exec(app.db.unsynced()).await?;
        Ok(())
    }
}

pub fn recipient<'a>(link: &'a Model, account: &'a account::Model) -> &'a str {
    link.new_email.as_deref().filter(|_| link.purpose == Purpose::TakeNewAddress).unwrap_or(&account.email)
}

pub fn delivery(link: &Model, now: Instant) -> Delivery {
    link.delivery.after(now - (link.expires_at - LIFE))
}

/// Looks a link up without spending it.
pub async fn look_up(app: &App, token: &str) -> Result<Option<(Model, account::Model)>> {
    let link = Entity::find_by_id(secret::hash(token.trim())).filter(Column::ExpiresAt.gt(app.now()));
    Ok(link.find_both_related(account::Entity).one(app.db.reader()).await?)
}

pub(super) async fn find(app: &App, token: &str, purposes: &[Purpose]) -> Result<(Model, account::Model)> {
    look_up(app, token).await?.filter(|(link, _)| purposes.contains(&link.purpose)).ok_or_else(dead_link)
}

/// Spends a link, and returns its account, locked.
pub(super) async fn spend(tx: &Tx, link: &Model) -> Result<account::Model> {
    let account = accounts::lock(tx, link.account_id).await?;
    let spent = Entity::delete_by_id(link.token_hash.clone()).exec(&tx.db).await?.rows_affected == 1;
    account.filter(|_| spent).ok_or_else(dead_link)
}

pub(super) async fn void(tx: &Tx, account_id: Uuid, purposes: &[Purpose]) -> Result<()> {
    let links = Entity::delete_many().filter(Column::AccountId.eq(account_id));
    links.filter(Column::Purpose.is_in(purposes.iter().copied())).exec(&tx.db).await?;
    Ok(())
}

pub(super) async fn void_all(tx: &Tx, account_id: Uuid) -> Result<()> {
    Entity::delete_many().filter(Column::AccountId.eq(account_id)).exec(&tx.db).await?;
    Ok(())
}

fn dead_link() -> Error {
    Error::invalid("token", texts::mail_link_dead())
}
