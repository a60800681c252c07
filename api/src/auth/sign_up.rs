//! Signing up, and confirming the address.

use sea_orm::prelude::*;
use sea_orm::{IntoActiveModel, Set};

use super::account::Applicant;
use super::hashing_pool::HashingPool;
use super::password::{Password, charge_and_reserve, with_hashing_tiers};
use super::requested_mail::{self, Request};
use super::{budgets, demo, mail_links, sign_in};
use crate::budget::Limits;
use crate::entity::mail_token::Purpose;
use crate::entity::{account, invitation};
use crate::platform::address::Address;
use crate::platform::app::App;
use crate::platform::caller::Caller;
use crate::platform::config::{Config, SignUpMode};
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::platform::last_event::{self, Event};
use crate::platform::secret;

pub struct Form {
    pub name: String,
    pub email: String,
    pub password: String,
    pub invitation_id: Option<String>,
}

/// For the guard of [`sign_up`]: whether this address may sign up, and the networks' tiers.
pub async fn admit(app: &App, caller: &Caller, form: &Form) -> Result<()> {
    let email = Address::parse_new("email", &form.email)?;
    let is_invited = is_invited(app, &email, form.invitation_id.as_deref()).await?;
    if !is_invited && !is_open(app).await? {
        return Err(Error::SignUpClosed);
    }
    check_domain(&app.config, &email)?;
    Applicant::check(&email, &form.name, &form.password)?;

    // Only now, so that looking for a password that is good enough uses up no tries.
    let limits = match is_invited {
        true => Limits::default().tier(budgets::SIGN_UP_INVITED, &email),
        false => Limits::default().tier(budgets::SIGN_UP, caller.network),
    };
    with_hashing_tiers(limits, caller.network).charge(app).await
}

pub async fn sign_up(app: &App, caller: &Caller, form: Form) -> Result<()> {
    let email = Address::parse_new("email", &form.email)?;
    let (name, password) = Applicant::check(&email, &form.name, &form.password)?;
    let password_hash = password.hash(HashingPool::of(app).reserve(caller.network)?).await?;
    let tx = app.begin().await?;
    let applicant = Applicant { email: email.clone(), name, password_hash, language: caller.language };
    applicant.register(&tx, false).await?;
    requested_mail::add(&tx, caller, Request::SignUp, email.as_str()).await?;
    tx.commit().await
}

/// Whether anyone may sign up, or only the invited.
pub async fn is_open(app: &App) -> Result<bool> {
    Ok(match app.config.sign_up_mode {
        SignUpMode::Open => true,
        SignUpMode::Closed => false,
        SignUpMode::FirstAccount => {
            let confirmed = account::Entity::find().filter(account::Column::Confirmed.eq(true));
            confirmed.filter(account::Column::Email.ne(demo::EMAIL)).one(app.db.reader()).await?.is_none()
                && last_event::time_of(&app.db, Event::AccountDeleted).await?.is_none()
        }
    })
}

/// A stranger who has signed up just in time must not get in once sign-up has closed.
pub(super) async fn check_may_confirm(app: &App, account: &account::Model) -> Result<()> {
    let invitations = invitation::Entity::find().filter(invitation::Column::Email.eq(&account.email));
    let may_confirm = account.confirmed || is_open(app).await? || invitations.count(app.db.reader()).await? > 0;
    if may_confirm { Ok(()) } else { Err(Error::SignUpClosed) }
}

pub async fn resend(app: &App, caller: &Caller, email: &str) -> Result<()> {
    let tx = app.begin().await?;
    requested_mail::add(&tx, caller, Request::Verification, email).await?;
    tx.commit().await
}

/// Takes the password too, so that nobody is tricked into confirming a stranger's sign-up. It then signs in.
pub async fn confirm(app: &App, caller: &Caller, token: &str, password: &str) -> Result<()> {
    let (link, seen) = mail_links::find(app, token, &[Purpose::Verification]).await?;
    check_may_confirm(app, &seen).await?;
    let ticket = charge_and_reserve(app, caller.network).await?;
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
    let invitation = invitation::Entity::find_by_link(secret::hash(id.trim())).one(app.db.reader()).await?;
    Ok(invitation.is_some_and(|invitation| invitation.expires_at > app.now() && invitation.email == email.as_str()))
}
