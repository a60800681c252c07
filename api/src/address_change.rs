//! The last step of a change of address, in which the account's invitations move with it.

use uuid::Uuid;

use crate::auth::email_change::{self, Moved};
use crate::auth::operator::Operator;
use crate::invitations::readdress::readdress;
use crate::platform::address::Address;
use crate::platform::app::App;
use crate::platform::caller::Caller;
use crate::platform::error::Result;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    SentToNewAddress,
    Changed,
}

pub async fn confirm(app: &App, caller: &Caller, token: &str) -> Result<Status> {
    match email_change::confirm(app, caller, token).await? {
        None => Ok(Status::SentToNewAddress),
        Some(moved) => complete(moved).await.map(|()| Status::Changed),
    }
}

pub async fn force(app: &App, operator: &Operator, account_id: Uuid, new_email: &Address) -> Result<()> {
    complete(email_change::force(app, operator, account_id, new_email).await?).await
}

async fn complete(moved: Moved<'_>) -> Result<()> {
    // An unconfirmed account has never shown that the old address, and so its invitations, were its own.
    if moved.before.confirmed {
        readdress(&moved.tx, &moved.before.email, &Address::stored(&moved.after.email)?).await?;
    }
    moved.commit().await
}
