//! An account's credentials, as their owner sees them.

use async_graphql::{Context, ID, Object, SimpleObject};

use super::Scoped;
use super::scalars::DateTime;
use crate::auth::identity::SignedIn;
use crate::auth::{api_tokens, backup_codes, passkeys, sessions};
use crate::entity::{api_token, passkey, session};
use crate::platform::error::Result;

pub struct Security(pub SignedIn);

/// An account's credentials.
#[Object]
impl Security {
    /// Whether a sign-in with the password also takes a code.
    async fn totp_enabled(&self) -> bool {
        self.0.has_totp()
    }

    /// How many backup codes are unused.
    async fn backup_codes_left(&self, ctx: &Context<'_>) -> Result<u64> {
        backup_codes::left(ctx.app(), &self.0).await
    }

    /// The browsers that are signed in, the last used first.
    async fn sessions(&self, ctx: &Context<'_>) -> Result<Vec<Session>> {
        let session = |row: session::Model| Session {
            id: row.id.into(),
            device: row.device,
            current: row.id == self.0.session_id(),
            created_at: DateTime(row.created_at),
            last_used_at: DateTime(row.last_used_at),
        };
        Ok(sessions::list(ctx.app(), &self.0).await?.into_iter().map(session).collect())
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
    /// When it signed in.
    created_at: DateTime,
    /// When it was last used, to the minute.
    last_used_at: DateTime,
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

/// An API token, without its secret.
#[derive(SimpleObject)]
pub struct ApiToken {
    /// Its id.
    id: ID,
    /// What it is for.
    name: String,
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
            created_at: DateTime(row.created_at),
            expires_at: DateTime(row.expires_at),
        }
    }
}
