//! From a request's credentials to an [`Identity`]. Nothing here is cached beyond a request.

use super::identity::{HalfSignedIn, Identity, Reauthenticated, SignedIn, Staff};
use super::password::{Password, charge_and_reserve};
use super::{api_tokens, sessions};
use crate::platform::app::App;
use crate::platform::caller::Caller;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;

pub async fn identify(app: &App, caller: &Caller) -> Result<Identity> {
    if let Some(token) = &caller.api_token {
        let holder = api_tokens::holder(app, token).await?;
        return Ok(holder.map_or(Identity::Nobody, Identity::ApiToken));
    }
    Ok(match sessions::resume(app, caller).await? {
        None => Identity::Nobody,
        Some((session, account)) if session.awaits_second_factor => {
            Identity::HalfSignedIn(HalfSignedIn { account, session_id: session.id })
        }
        Some((session, account)) => {
            Identity::SignedIn(SignedIn { staff: Staff { account, with_children: true }, session })
        }
    })
}

pub async fn reauthenticate(
    app: &App,
    caller: &Caller,
    signed_in: &SignedIn,
    password: &str,
) -> Result<Reauthenticated> {
    let ticket = charge_and_reserve(app, caller.network).await?;
    let right = Password::typed(password).matches(ticket, Some(&signed_in.password_hash)).await?;
    if right { Ok(Reauthenticated(signed_in.clone())) } else { Err(Error::InvalidCredentials(texts::wrong_password())) }
}
