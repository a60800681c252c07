//! A change of address, confirmed at the old one and then at the new one.

use sea_orm::prelude::*;
use sea_orm::{IntoActiveModel, QueryOrder, Set};

use super::identity::{Reauthenticated, SignedIn};
use super::mail_links::{self, EMAIL_CHANGE, NewLink};
use super::{account as accounts, letters, sign_up, unclaimed};
use crate::auth::operator::{Action, Operator};
use crate::entity::account;
use crate::entity::mail_token::{Column, Entity, Model, Purpose};
use crate::mail::{self, Topic};
use crate::platform::address::Address;
use crate::platform::app::{App, Tx};
use crate::platform::caller::Caller;
use crate::platform::clock::Instant;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    SentToNewAddress,
    Changed,
}

pub async fn request(app: &App, caller: &Caller, owner: &Reauthenticated, new_email: &str) -> Result<()> {
    let new_email = Address::parse_new("newEmail", new_email)?;
    if new_email.as_str() == owner.email {
        return Err(Error::invalid("newEmail", texts::address_unchanged()));
    }
    sign_up::check_domain(&app.config, &new_email)?;
    let tx = app.begin_for(owner.id).await?;
    let account = owner.lock(&tx).await?;
    let link = NewLink::new(&tx, &account, Purpose::LeaveOldAddress, Some(new_email.as_str().to_owned()))?;
    mail_links::send_or_refuse(app, tx, caller, link).await
}

/// The link that the change is waiting for.
pub async fn pending(db: &impl ConnectionTrait, signed_in: &SignedIn, now: Instant) -> Result<Option<Model>> {
    let links = Entity::find().filter(Column::AccountId.eq(signed_in.id)).filter(Column::ExpiresAt.gt(now));
    Ok(links.filter(Column::Purpose.is_in(EMAIL_CHANGE)).order_by_desc(Column::ExpiresAt).one(db).await?)
}

pub async fn resend(app: &App, caller: &Caller, signed_in: &SignedIn) -> Result<()> {
    let tx = app.begin_for(signed_in.id).await?;
    let account = signed_in.lock(&tx).await?;
    let pending = pending(&tx.db, signed_in, tx.now).await?.ok_or(Error::NotFound)?;
    let link = NewLink::new(&tx, &account, pending.purpose, pending.new_email)?;
    mail_links::send_or_refuse(app, tx, caller, link).await
}

/// `NotFound` if none is pending, since it may just have been completed.
pub async fn cancel(app: &App, signed_in: &SignedIn) -> Result<()> {
    let tx = app.begin_for(signed_in.id).await?;
    signed_in.lock(&tx).await?;
    pending(&tx.db, signed_in, tx.now).await?.ok_or(Error::NotFound)?;
    mail_links::void(&tx, signed_in.id, &EMAIL_CHANGE).await?;
    tx.commit().await
}

/// If the second mail is over budget, the first link is not spent.
pub async fn confirm(app: &App, caller: &Caller, token: &str) -> Result<Status> {
    let (link, _) = mail_links::find(app, token, &EMAIL_CHANGE).await?;
    let new_email = Address::stored(link.new_email.as_deref().unwrap_or_default())?;
    sign_up::check_domain(&app.config, &new_email)?;
    let tx = app.begin_for(link.account_id).await?;
    let account = mail_links::spend(&tx, &link).await?;
    if link.purpose == Purpose::LeaveOldAddress {
        let second = NewLink::new(&tx, &account, Purpose::TakeNewAddress, link.new_email)?;
        mail_links::send_or_refuse(app, tx, caller, second).await?;
        return Ok(Status::SentToNewAddress);
    }
    move_to(&tx, account, &new_email).await?;
    tx.commit().await?;
    Ok(Status::Changed)
}

/// For when the old mailbox is gone. Both addresses are told, in case it isn't.
pub async fn force(app: &App, operator: &Operator, account_id: Uuid, new_email: &Address) -> Result<()> {
    let tx = app.begin_for(account_id).await?;
    let before = accounts::lock(&tx, account_id).await?.ok_or(Error::NotFound)?;
    operator.check_may_take_over(&before)?;
    if before.email == new_email.as_str() {
        return Err(Error::malformed(texts::address_unchanged()));
    }
    let after = move_to(&tx, before.clone(), new_email).await?;
    let change = format!("{} → {}", before.email, after.email);
    operator.record_on_account(&tx, Action::AddressChanged, &change, account_id).await?;
    tx.commit().await?;
    for account in [&before, &after] {
        let letter = |language| letters::address_changed(language, &after.email, &app.config);
        mail::notify(app, Topic::Account, account, letter);
    }
    Ok(())
}

async fn move_to(tx: &Tx, account: account::Model, email: &Address) -> Result<account::Model> {
    account::Entity::delete_many()
        .filter(unclaimed().add(account::Column::Email.eq(email.as_str())))
        .exec(&tx.db)
        .await?;
    // Only the operator, or someone who reads the mail of that address, gets this far.
    if accounts::find(&tx.db, email).await?.is_some() {
        return Err(Error::malformed(texts::address_taken()));
    }
    mail_links::void_all(tx, account.id).await?;
    let email = Set(email.as_str().to_owned());
    Ok(account::ActiveModel { email, ..account.into_active_model() }.update(&tx.db).await?)
}
