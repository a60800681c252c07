//! Signing up, and confirming the address.

use sea_orm::prelude::*;
use sea_orm::{IntoActiveModel, Set};

use super::account::{self as accounts, Applicant};
use super::mail_links::{self, Requester};
use super::password::{Password, charge_and_reserve};
use super::{budgets, letters, sign_in};
use crate::budget::Limits;
use crate::entity::mail_token::Purpose;
use crate::entity::{account, invitation};
use crate::mail::{self, Kind};
use crate::platform::address::Address;
use crate::platform::app::App;
use crate::platform::caller::Caller;
use crate::platform::config::Config;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::platform::secret;

pub struct Form {
    pub name: String,
    pub email: String,
    pub password: String,
    pub invitation_id: Option<String>,
}

pub async fn sign_up(app: &App, caller: &Caller, form: Form) -> Result<()> {
    let email = Address::parse_new("email", &form.email)?;
    let is_invited = is_invited(app, &email, form.invitation_id.as_deref()).await?;
    if !app.config.sign_up_open && !is_invited {
        return Err(Error::SignUpClosed);
    }
    check_domain(&app.config, &email)?;
    let (name, password) = Applicant::check(&email, &form.name, &form.password)?;

    // Only now, so that looking for a password that is good enough uses up no tries.
    let limits = match is_invited {
        true => Limits::default().tier(budgets::SIGN_UP_INVITED, &email),
        false => Limits::default().tier(budgets::SIGN_UP, caller.network),
    };
    let password_hash = password.hash(charge_and_reserve(app, limits, caller.network).await?).await?;
    let applicant = Applicant { email: email.clone(), name, password_hash, language: caller.language };
    let requester = Requester::from(caller);
    mail::after_answer(app, |app| async move {
        match applicant.register(&app, false).await? {
            Some(account) => mail_links::send(&app, requester, &account, Purpose::Verification).await,
            None => {
                let letter = letters::already_signed_up(requester.language, &app.config);
                mail::charge_and_send(&app, Kind::Verification, &email, requester.network, letter).await
            }
        }
    });
    Ok(())
}

pub fn resend(app: &App, caller: &Caller, email: &str) -> Result<()> {
    let (email, requester) = (Address::parse("email", email)?, Requester::from(caller));
    mail::after_answer(app, |app| async move {
        match accounts::find(app.db.reader(), &email).await?.filter(|account| !account.confirmed) {
            Some(account) => mail_links::send(&app, requester, &account, Purpose::Verification).await,
            None => Ok(()),
        }
    });
    Ok(())
}

/// Takes the password too, so that nobody is tricked into confirming a stranger's sign-up. It then signs in.
pub async fn confirm(app: &App, caller: &Caller, token: &str, password: &str) -> Result<()> {
    let (link, seen) = mail_links::find(app, token, &[Purpose::Verification]).await?;
    let ticket = charge_and_reserve(app, Limits::default(), caller.network).await?;
    let right = Password::typed(password).matches(ticket, Some(&seen.password_hash)).await?;
    let tx = app.begin_for(link.account_id).await?;
    let account = mail_links::spend(&tx, &link).await?;
    if !right || account.password_hash != seen.password_hash {
        return Err(Error::InvalidCredentials(texts::wrong_password()));
    }
    let account = account::ActiveModel { confirmed: Set(true), ..account.into_active_model() }.update(&tx.db).await?;
    sign_in::with_password_proved(tx, caller, account).await.map(drop)
}

pub fn check_domain(config: &Config, email: &Address) -> Result<()> {
    let allowed = config.sign_up_domains.is_empty() || config.sign_up_domains.iter().any(|each| each == email.domain());
    if allowed { Ok(()) } else { Err(Error::EmailDomainNotAllowed) }
}

async fn is_invited(app: &App, email: &Address, invitation_id: Option<&str>) -> Result<bool> {
    let Some(id) = invitation_id else { return Ok(false) };
    let invitation = invitation::Entity::find_by_id(secret::hash(id.trim())).one(app.db.reader()).await?;
    Ok(invitation.is_some_and(|invitation| invitation.expires_at > app.now() && invitation.email == email.as_str()))
}
