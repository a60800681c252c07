//! An account's credentials, as their owner sees them.

use async_graphql::{Context, ID, Object, SimpleObject};
use base64::prelude::*;

use super::invitation::MailDelivery;
use crate::auth::identity::SignedIn;
use crate::auth::{api_tokens, backup_codes, email_change, mail_links, passkeys, sessions, trusted_devices};
use crate::entity::{api_token, passkey, session, trusted_device};
use crate::graphql::scalars::DateTime;
use crate::graphql::scope::Scoped;
use crate::platform::app::App;
use crate::platform::error::{Error, Result};

pub struct Security(pub SignedIn);

/// An account's credentials.
#[Object]
impl Security {
    /// Whether a sign-in with the password also takes a code.
    async fn totp_enabled(&self) -> bool {
        self.0.has_totp()
    }

    /// Whether this session has used a passkey or a code, as the console demands. `confirmTotp` makes it one.
    async fn used_second_factor(&self) -> bool {
        self.0.used_second_factor()
    }

    /// How many backup codes are unused.
    async fn backup_codes_left(&self, ctx: &Context<'_>) -> Result<u64> {
        backup_codes::left(ctx.app(), &self.0).await
    }

    /// The browsers that are signed in, the last used first. There are at most 50.
    async fn sessions(&self, ctx: &Context<'_>) -> Result<Vec<Session>> {
        let session = |row: session::Model| Session {
            id: row.id.into(),
            device: row.device,
            passkey_id: row.passkey_id.map(Into::into),
            current: row.id == self.0.session_id(),
            created_at: DateTime(row.created_at),
            last_used_at: DateTime(row.last_used_at),
        };
        Ok(sessions::list(ctx.app(), &self.0).await?.into_iter().map(session).collect())
    }

    /// The browsers that may skip the second factor, newest first. There are at most 20.
    async fn trusted_devices(&self, ctx: &Context<'_>) -> Result<Vec<TrustedDevice>> {
        let callers = trusted_devices::callers_hash(ctx.caller(), self.0.id);
        let device = |row: trusted_device::Model| TrustedDevice {
            id: BASE64_URL_SAFE_NO_PAD.encode(&row.token_hash).into(),
            device: row.device,
            current: callers == Some(row.token_hash),
            expires_at: DateTime(row.expires_at),
        };
        Ok(trusted_devices::list(ctx.app(), &self.0).await?.into_iter().map(device).collect())
    }

    /// The change of address that is under way.
    async fn pending_email_change(&self, ctx: &Context<'_>) -> Result<Option<PendingEmailChange>> {
        PendingEmailChange::of(ctx.app(), &self.0).await
    }

    /// Its passkeys, oldest first.
    async fn passkeys(&self, ctx: &Context<'_>) -> Result<Vec<Passkey>> {
        let passkey =
            |row: passkey::Model| Passkey { id: row.id.into(), name: row.name, created_at: DateTime(row.created_at) };
        Ok(passkeys::list(ctx.app().db.reader(), &self.0).await?.into_iter().map(passkey).collect())
    }

    /// Its valid API tokens, oldest first.
    async fn api_tokens(&self, ctx: &Context<'_>) -> Result<Vec<ApiToken>> {
        Ok(api_tokens::list(ctx.app(), &self.0).await?.into_iter().map(Into::into).collect())
    }
}

/// A browser that is signed in.
#[derive(SimpleObject)]
struct Session {
    /// Its id.
    id: ID,
    /// Browser and system, such as `Firefox, Android`. Empty if unknown.
    device: String,
    /// Whether it is the caller's.
    current: bool,
    /// The passkey that it has used or added. If the device is lost, that must be removed too.
    passkey_id: Option<ID>,
    /// When it signed in.
    created_at: DateTime,
    /// When it was last used, to the minute.
    last_used_at: DateTime,
}

/// A browser that may skip the second factor.
#[derive(SimpleObject)]
pub struct TrustedDevice {
    /// Its id.
    id: ID,
    /// Browser and system, such as `Firefox, Android`. Empty if unknown.
    device: String,
    /// Whether it is the caller's.
    current: bool,
    /// When the trust ends.
    expires_at: DateTime,
}

impl TrustedDevice {
    /// The id is the hash of the device's token, which is of no use in the token's place.
    pub fn token_hash(id: &ID) -> Result<Vec<u8>> {
        BASE64_URL_SAFE_NO_PAD.decode(id.as_str()).map_err(|_| Error::NotFound)
    }
}

/// A passkey.
#[derive(SimpleObject)]
struct Passkey {
    /// Its id.
    id: ID,
    /// The name that its owner gave it.
    name: String,
    /// When it was added.
    created_at: DateTime,
}

/// The first half of a passkey ceremony. It works once, within five minutes.
#[derive(SimpleObject)]
pub struct PasskeyChallenge {
    /// Pass it as `challengeId`.
    id: ID,
    /// The `publicKey` options as JSON, with binary values in base64url.
    options: String,
}

impl From<passkeys::Challenge> for PasskeyChallenge {
    fn from(challenge: passkeys::Challenge) -> Self {
        Self { id: challenge.id.into(), options: challenge.options.to_string() }
    }
}

/// An API token, without its secret.
#[derive(SimpleObject)]
pub struct ApiToken {
    /// Its id.
    id: ID,
    /// What it is for.
    name: String,
    /// Whether it sees children.
    with_children: bool,
    /// When it was made.
    created_at: DateTime,
    /// When it stops working.
    expires_at: DateTime,
}

impl From<api_token::Model> for ApiToken {
    fn from(row: api_token::Model) -> Self {
        Self {
            id: row.id.into(),
            name: row.name,
            with_children: row.with_children,
            created_at: DateTime(row.created_at),
            expires_at: DateTime(row.expires_at),
        }
    }
}

/// A change of address that is waiting for a link to be used.
#[derive(SimpleObject)]
pub struct PendingEmailChange {
    /// The address that the account is to get.
    new_email: String,
    /// Where the link went: first to the old address, then to the new one.
    sent_to: String,
    /// What has become of that mail.
    delivery: MailDelivery,
    /// When the link stops working.
    expires_at: DateTime,
}

impl PendingEmailChange {
    pub async fn of(app: &App, signed_in: &SignedIn) -> Result<Option<Self>> {
        Ok(email_change::pending(app.db.reader(), signed_in, app.now()).await?.map(|change| Self {
            sent_to: mail_links::recipient(change.step, Some(&change.new_email), signed_in).to_owned(),
            delivery: change.delivery.into(),
            expires_at: DateTime(change.expires_at),
            new_email: change.new_email,
        }))
    }
}
