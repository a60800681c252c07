//! A forgotten password.

use super::mail_links::{self, Requester};
use super::password::{Password, charge_and_reserve};
use super::{account, api_tokens, budgets, password_change, sessions};
use crate::budget::Limits;
use crate::entity::mail_token::Purpose;
use crate::mail;
use crate::platform::address::Address;
use crate::platform::app::App;
use crate::platform::caller::Caller;
use crate::platform::error::Result;

pub fn request(app: &App, caller: &Caller, email: String) -> Result<()> {
    Address::parse("email", &email)?;
    let requester = Requester::from(caller);
    mail::after_answer(app, |app| async move {
        match account::find_as_typed(app.db.reader(), &email).await? {
            Some(account) => mail_links::send(&app, requester, &account, Purpose::Reset).await,
            None => Ok(()),
        }
    });
    Ok(())
}

/// Confirms the address too. It signs nobody in, so the second factor is still due.
pub async fn finish(app: &App, caller: &Caller, token: &str, new_password: &str) -> Result<()> {
    // Before the budget, so that looking for a password that is good enough uses up no tries.
    let password = Password::chosen("newPassword", new_password)?;
    let ticket =
        charge_and_reserve(app, Limits::default().tier(budgets::RESET_PASSWORD, caller.network), caller.network)
            .await?;
    let (link, seen) = mail_links::find(app, token, &[Purpose::Reset]).await?;
    let hash = password.unlike("newPassword", &seen.email)?.hash(ticket).await?;

    let tx = app.begin_for(link.account_id).await?;
    let account = mail_links::spend(&tx, &link).await?;
    // A reset may be how someone takes their account back, and the intruder may have made tokens.
    api_tokens::revoke_all(&tx, account.id).await?;
    let account = password_change::replace(&tx, account, hash, None).await?;
    // On a shared computer, the next page would be that of the colleague who is signed in.
    sessions::commit_signed_out(tx, caller).await?;
    password_change::announce(app, &account);
    Ok(())
}
