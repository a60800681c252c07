//! A new password in place of the old one.

use sea_orm::prelude::*;
use sea_orm::{IntoActiveModel, Set};

use super::identity::SignedIn;
use super::password::{Password, charge_and_reserve};
use super::{letters, mail_links, sessions, trusted_devices};
use crate::budget::Limits;
use crate::entity::account::{ActiveModel, Model};
use crate::mail::{self, Topic};
use crate::platform::app::{App, Tx};
use crate::platform::caller::Caller;
use crate::platform::error::{Error, Result};

/// It can be repeated after a lost answer: the new password then proves what the old one no longer can.
pub async fn change(app: &App, caller: &Caller, signed_in: &SignedIn, current: &str, new: &str) -> Result<()> {
    let (owner, is_repeat) = match signed_in.reauthenticate(app, caller, current).await {
        Err(Error::InvalidCredentials(_)) => (signed_in.reauthenticate(app, caller, new).await?, true),
        proof => (proof?, false),
    };
    let password = Password::chosen("newPassword", new)?.unlike("newPassword", &owner.email)?;
    let hash = password.hash(charge_and_reserve(app, Limits::default(), caller.network).await?).await?;
    let tx = app.begin_for(owner.id).await?;
    let account = replace(&tx, owner.lock(&tx).await?, hash, Some(owner.session_id)).await?;
    tx.commit().await?;
    if !is_repeat {
        announce(app, &account);
    }
    Ok(())
}

/// Whoever knew the old password loses what it got them.
pub(super) async fn replace(tx: &Tx, account: Model, hash: String, kept_session: Option<Uuid>) -> Result<Model> {
    sessions::end_all(tx, account.id, kept_session).await?;
    trusted_devices::forget_all(tx, account.id).await?;
    mail_links::void_all(tx, account.id).await?;
    // The key of a set-up that was never confirmed would be shown again.
    let totp_secret = Set(account.totp_secret.clone().filter(|_| account.has_totp()));
    let account = account.into_active_model();
    Ok(ActiveModel { password_hash: Set(hash), confirmed: Set(true), totp_secret, ..account }.update(&tx.db).await?)
}

pub(super) fn announce(app: &App, account: &Model) {
    mail::notify(app, Topic::Account, account, |language| letters::password_changed(language, &app.config));
}
