//! A change of address, confirmed at the old one and then at the new one.

use sea_orm::prelude::*;
use sea_orm::{IntoActiveModel, Set};

use super::identity::Reauthenticated;
use super::mail_links::{self, Requester};
use super::{account as accounts, sign_up, unclaimed};
use crate::entity::account;
use crate::entity::mail_token::Purpose;
use crate::mail;
use crate::platform::address::Address;
use crate::platform::app::{App, Tx};
use crate::platform::caller::Caller;
use crate::platform::error::{Error, Result};
use crate::platform::language::Phrase;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    SentToNewAddress,
    Changed,
}

pub fn request(app: &App, caller: &Caller, owner: &Reauthenticated, new_email: &str) -> Result<()> {
    let new_email = Address::parse("newEmail", new_email)?;
    if new_email.as_str() == owner.email {
        return Err(Error::invalid("newEmail", &UNCHANGED));
    }
    sign_up::check_domain(&app.config, &new_email)?;
    send(app, caller, account::Model::clone(owner), Purpose::LeaveOldAddress, new_email);
    Ok(())
}

pub async fn confirm(app: &App, caller: &Caller, token: &str) -> Result<Status> {
    let (link, _) = mail_links::find(app, token, &[Purpose::LeaveOldAddress, Purpose::TakeNewAddress]).await?;
    let new_email = Address::stored(link.new_email.as_deref().unwrap_or_default())?;
    sign_up::check_domain(&app.config, &new_email)?;
    let tx = app.begin().await?;
    let account = mail_links::spend(&tx, &link).await?;
    if link.purpose == Purpose::LeaveOldAddress {
        tx.commit().await?;
        send(app, caller, account, Purpose::TakeNewAddress, new_email);
        return Ok(Status::SentToNewAddress);
    }
    move_to(&tx, account, &new_email).await?;
    tx.commit().await?;
    Ok(Status::Changed)
}

fn send(app: &App, caller: &Caller, account: account::Model, purpose: Purpose, new_email: Address) {
    let requester = Requester::from(caller);
    mail::after_answer(app, |app| async move {
        mail_links::send(&app, requester, &account, purpose, Some(new_email)).await
    });
}

async fn move_to(tx: &Tx, account: account::Model, email: &Address) -> Result<()> {
    account::Entity::delete_many()
        .filter(unclaimed().add(account::Column::Email.eq(email.as_str())))
        .exec(&tx.db)
        .await?;
    // Only someone who reads the mail of that address gets this far.
    if accounts::find(&tx.db, email).await?.is_some() {
        return Err(Error::malformed(&accounts::TAKEN));
    }
    mail_links::void_all(tx, account.id).await?;
    account::ActiveModel { email: Set(email.as_str().to_owned()), ..account.into_active_model() }
        .update(&tx.db)
        .await?;
    Ok(())
}

const UNCHANGED: Phrase =
    Phrase::staff("Das ist schon die Adresse des Kontos.", "This already is the account's address.");
