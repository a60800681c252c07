//! A change of address, confirmed at the old one and then at the new one.

use sea_orm::prelude::*;
use sea_orm::{IntoActiveModel, QueryOrder, Set};
use serde::{Deserialize, Serialize};

use super::identity::{Reauthenticated, SignedIn};
use super::locks::lock_account;
use super::mail_links::{self, NewLink};
use super::{account as accounts, letters, requested_mail, sign_up, unclaimed};
use crate::auth::operator::{Action, Operator};
use crate::budget::Limits;
use crate::entity::account;
use crate::entity::invitation::Delivery;
use crate::entity::mail_token::{Column, Entity, Purpose};
use crate::mail::{self, Kind, Topic};
use crate::platform::address::Address;
use crate::platform::app::{App, Tx};
use crate::platform::caller::Caller;
use crate::platform::clock::Instant;
use crate::platform::error::{Error, Result};
use crate::platform::language::{Language, texts};
use crate::queue::{self, Job, Lease};

const STEPS: [Purpose; 2] = [Purpose::LeaveOldAddress, Purpose::TakeNewAddress];

/// An account with its new address, not yet committed, so that what else is kept by address can follow.
#[must_use]
pub struct Moved<'a> {
    pub tx: Tx,
    pub before: account::Model,
    pub after: account::Model,
    forced_by: Option<&'a Operator>,
}

/// The link that a change is waiting for.
pub struct Pending {
    pub step: Purpose,
    pub new_email: String,
    pub delivery: Delivery,
    pub expires_at: Instant,
}

#[derive(Serialize, Deserialize)]
pub struct EmailChangeMail {
    account_id: Uuid,
    step: Purpose,
    new_email: String,
    language: Language,
}

impl Job for EmailChangeMail {
    const KIND: &'static str = "email-change-mail";

    fn subject(&self) -> String {
        self.account_id.to_string()
    }

    async fn run(&self, app: &App, lease: &Lease) -> Result<()> {
        let Self { account_id, step: purpose, language, .. } = *self;
        NewLink { account_id, purpose, new_email: Some(self.new_email.clone()), language }.send(app, lease).await
    }
}

/// It ends an earlier change, even one that is halfway through.
pub async fn request(app: &App, caller: &Caller, owner: &Reauthenticated, new_email: &str) -> Result<()> {
    let new_email = Address::parse_new("newEmail", new_email)?;
    if new_email.as_str() == owner.email {
        return Err(Error::invalid("newEmail", texts::address_unchanged()));
    }
    sign_up::check_domain(&app.config, &new_email)?;
    let tx = app.begin_for(owner.id).await?;
    let account = owner.lock(&tx).await?;
    end(&tx, account.id).await?;
    queue_mail(&tx, caller, &account, Purpose::LeaveOldAddress, new_email.as_str()).await?;
    tx.commit().await
}

pub async fn pending(db: &impl ConnectionTrait, signed_in: &SignedIn, now: Instant) -> Result<Option<Pending>> {
    if let Some(queued) = queue::find::<EmailChangeMail>(db, signed_in.id).await? {
        let delivery = if queued.has_failed() { Delivery::Failed } else { Delivery::Sending };
        let EmailChangeMail { step, new_email, .. } = queued.job;
        return Ok(Some(Pending { step, new_email, delivery, expires_at: now + mail_links::LIFE }));
    }
    let links = Entity::find().filter(Column::AccountId.eq(signed_in.id)).filter(Column::ExpiresAt.gt(now));
    let link = links.filter(Column::Purpose.is_in(STEPS)).order_by_desc(Column::ExpiresAt).one(db).await?;
    Ok(link.map(|link| Pending {
        step: link.purpose,
        new_email: link.new_email.unwrap_or_default(),
        delivery: Delivery::Sent,
        expires_at: link.expires_at,
    }))
}

pub async fn resend(app: &App, caller: &Caller, signed_in: &SignedIn) -> Result<()> {
    let tx = app.begin_for(signed_in.id).await?;
    let account = signed_in.lock(&tx).await?;
    let pending = pending(&tx.db, signed_in, tx.now).await?.ok_or(Error::NotFound)?;
    queue_mail(&tx, caller, &account, pending.step, &pending.new_email).await?;
    tx.commit().await
}

/// `NotFound` if none is pending, since it may just have been completed.
pub async fn cancel(app: &App, signed_in: &SignedIn) -> Result<()> {
    let tx = app.begin_for(signed_in.id).await?;
    signed_in.lock(&tx).await?;
    pending(&tx.db, signed_in, tx.now).await?.ok_or(Error::NotFound)?;
    end(&tx, signed_in.id).await?;
    tx.commit().await
}

/// None after the first of the two links. If the second mail is over budget, that link is not spent.
pub async fn confirm(app: &App, caller: &Caller, token: &str) -> Result<Option<Moved<'static>>> {
    let (link, _) = mail_links::find(app, token, &STEPS).await?;
    let new_email = Address::stored(link.new_email.as_deref().unwrap_or_default())?;
    sign_up::check_domain(&app.config, &new_email)?;
    let tx = app.begin_for(link.account_id).await?;
    let account = mail_links::spend(&tx, &link).await?;
    if link.purpose == Purpose::LeaveOldAddress {
        queue_mail(&tx, caller, &account, Purpose::TakeNewAddress, new_email.as_str()).await?;
        return tx.commit().await.map(|()| None);
    }
    let after = move_to(&tx, account.clone(), &new_email).await?;
    Ok(Some(Moved { tx, before: account, after, forced_by: None }))
}

/// For when the old mailbox is gone.
pub async fn force<'a>(app: &App, operator: &'a Operator, account_id: Uuid, new_email: &Address) -> Result<Moved<'a>> {
    let tx = app.begin_for(account_id).await?;
    let before = lock_account(&tx, account_id).await?.ok_or(Error::NotFound)?;
    operator.check_may_take_over(&before)?;
    if before.email == new_email.as_str() {
        return Err(Error::malformed(texts::address_unchanged()));
    }
    let after = move_to(&tx, before.clone(), new_email).await?;
    Ok(Moved { tx, before, after, forced_by: Some(operator) })
}

impl Moved<'_> {
    /// If the operator has done it, both addresses are told, in case the old mailbox isn't gone.
    pub async fn commit(self) -> Result<()> {
        let Self { tx, before, after, forced_by } = self;
        if let Some(operator) = forced_by {
            let change = format!("{} → {}", before.email, after.email);
            operator.record_on_account(&tx, Action::AddressChanged, &change, after.id).await?;
            for account in [&before, &after] {
                let letter = |language| letters::address_changed(language, &after.email, &tx.config);
                mail::notify(&tx, Topic::Account, account, letter).await?;
            }
        }
        tx.commit().await
    }
}

/// Ends every link in the account's mails, and those that have yet to be sent. The caller holds the account's lock.
pub(super) async fn void_all_links(tx: &Tx, account: &account::Model) -> Result<()> {
    requested_mail::cancel(tx, account).await?;
    end(tx, account.id).await
}

async fn end(tx: &Tx, account_id: Uuid) -> Result<()> {
    queue::cancel::<EmailChangeMail>(tx, account_id).await?;
    mail_links::void(tx, account_id, &STEPS).await
}

/// The caller has proved who they are, and so is told if it is over budget.
async fn queue_mail(tx: &Tx, caller: &Caller, account: &account::Model, step: Purpose, new_email: &str) -> Result<()> {
    let to = Address::stored(mail_links::recipient(step, Some(new_email), account))?;
    let charged = Kind::EmailChange.limits(Limits::default(), &to, caller.network).reserve(tx).await;
    tx.metrics.count_result("mail", &charged);
    charged?;
    queue::cancel::<EmailChangeMail>(tx, account.id).await?;
    let new_email = new_email.to_owned();
    queue::add(tx, &EmailChangeMail { account_id: account.id, step, new_email, language: caller.language }).await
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
    void_all_links(tx, &account).await?;
    let email = Set(email.as_str().to_owned());
    Ok(account::ActiveModel { email, ..account.into_active_model() }.update(&tx.db).await?)
}
