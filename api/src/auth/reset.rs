//! A forgotten password.

use super::mail_links::{self, Requester};
use super::password::Password;
use super::{account, api_tokens};
use crate::entity::mail_token::Purpose;
use crate::mail;
use crate::platform::address::Address;
use crate::platform::app::App;
use crate::platform::caller::Caller;
use crate::platform::error::Result;

pub fn request(app: &App, caller: &Caller, email: &str) -> Result<()> {
    let (email, requester) = (Address::parse("email", email)?, Requester::from(caller));
    mail::after_answer(app, |app| async move {
        match account::find(app.db.reader(), &email).await? {
            Some(account) => mail_links::send(&app, requester, &account, Purpose::Reset, None).await,
            None => Ok(()),
        }
    });
    Ok(())
}

/// Confirms the address too. It signs nobody in, so the second factor is still due.
pub async fn finish(app: &App, token: &str, new_password: &str) -> Result<()> {
    let password = Password::chosen("newPassword", new_password)?;
    let (link, _) = mail_links::find(app, token, &[Purpose::Reset]).await?;
    let hash = password.hash(app).await?;
    let tx = app.begin().await?;
    let account = mail_links::spend(&tx, &link).await?;
    // A reset may be how someone takes their account back, and the intruder may have made tokens.
    api_tokens::revoke_all(&tx, account.id).await?;
    account::replace_password(&tx, account, hash, None).await?;
    tx.commit().await
}
