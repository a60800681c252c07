//! One's own account.

use async_graphql::{Context, ID, Object, SimpleObject};

use crate::auth::{account, api_tokens, password_change, sessions, trusted_devices};
use crate::graphql::budgets;
use crate::graphql::guards::{Anyone, Session};
use crate::graphql::model::account::Account;
use crate::graphql::model::security::{ApiToken, TrustedDevice};
use crate::graphql::scalars::uuid;
use crate::graphql::scope::Scoped;
use crate::platform::client_key::ClientKey;
use crate::platform::error::Result;
use crate::{deletion, entity};

#[derive(Default)]
pub struct Query;

#[Object(name = "AccountProfileQuery")]
impl Query {
    /// The account of this session or API token. Null until a sign-in is complete.
    #[graphql(guard = "Anyone(budgets::VIEWER)")]
    async fn viewer(&self, ctx: &Context<'_>) -> Result<Option<Account>> {
        Ok(ctx.identity().await?.staff().ok().map(|staff| Account(entity::account::Model::clone(staff))))
    }
}

#[derive(Default)]
pub struct Mutation;

#[Object(name = "AccountProfileMutation")]
impl Mutation {
    /// Changes the person's name.
    #[graphql(guard = "Session(budgets::RENAME_ACCOUNT)")]
    async fn rename_account(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Up to 80 characters, with no web address in it.")] name: String,
    ) -> Result<Account> {
        account::rename(ctx.app(), ctx.signed_in().await?, &name).await.map(Account)
    }

    /// Changes the password, and ends all other sessions and all API tokens. After a lost answer, the same call succeeds again.
    #[graphql(guard = "Session(budgets::CHANGE_PASSWORD)")]
    async fn change_password(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The password until now.")] current_password: String,
        #[graphql(desc = "12 to 128 characters, and not a common one.")] new_password: String,
    ) -> Result<bool> {
        let signed_in = ctx.signed_in().await?;
        password_change::change(ctx.app(), ctx.caller(), signed_in, &current_password, &new_password)
            .await
            .map(|()| true)
    }

    /// Deletes the account. It is `CONFLICT` while it owns a Kita that has other members, or that `kitaIds` doesn't name.
    #[graphql(guard = "Session(budgets::DELETE_ACCOUNT)")]
    async fn delete_account(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The current password.")] password: String,
        #[graphql(desc = "The Kitas to delete with it. Only the operator can restore them.")] kita_ids: Option<Vec<ID>>,
    ) -> Result<bool> {
        let kita_ids = kita_ids.iter().flatten().map(uuid).collect::<Result<Vec<_>>>()?;
        deletion::account::delete(ctx.app(), &ctx.reauthenticated(&password).await?, &kita_ids).await?;
        sessions::sign_out(ctx.app(), ctx.caller()).await.map(|()| true)
    }

    /// Signs one of the account's browsers out. It is no longer trusted either.
    #[graphql(guard = "Session(budgets::END_SESSION)")]
    async fn end_session(&self, ctx: &Context<'_>, #[graphql(desc = "The session.")] id: ID) -> Result<bool> {
        sessions::end(ctx.app(), ctx.signed_in().await?, uuid(&id)?).await.map(|()| true)
    }

    /// Makes a browser give the second factor again at its next sign-in.
    #[graphql(guard = "Session(budgets::REVOKE_TRUSTED_DEVICE)")]
    async fn revoke_trusted_device(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The trusted device.")] id: ID,
    ) -> Result<bool> {
        trusted_devices::revoke(ctx.app(), ctx.signed_in().await?, TrustedDevice::token_hash(&id)?).await.map(|()| true)
    }

    /// A token for `Authorization: Bearer`. It can manage and export Kitas, but not delete or hand over one, or change the account.
    #[graphql(guard = "Session(budgets::CREATE_API_TOKEN)")]
    async fn create_api_token(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The current password.")] password: String,
        #[graphql(desc = "Up to 60 characters that say what it is for.")] name: String,
        #[graphql(desc = "How long it lasts, from 1 to 365.", default = 90)] days: i32,
        #[graphql(desc = "Whether it sees the children that the account sees, with their absences.", default)]
        with_children: bool,
        #[graphql(desc = "A random key of 22 to 256 characters. With it again, the same token gets a new secret.")]
        retry_key: Option<String>,
    ) -> Result<CreatedApiToken> {
        let (owner, key) = (ctx.reauthenticated(&password).await?, ClientKey::for_retries(retry_key)?);
        let (row, token) = api_tokens::create(ctx.app(), &owner, &name, days, with_children, key).await?;
        Ok(CreatedApiToken { token, api_token: row.into() })
    }

    /// Ends an API token at once.
    #[graphql(guard = "Session(budgets::REVOKE_API_TOKEN)")]
    async fn revoke_api_token(&self, ctx: &Context<'_>, #[graphql(desc = "The token's id.")] id: ID) -> Result<bool> {
        api_tokens::revoke(ctx.app(), ctx.signed_in().await?, uuid(&id)?).await.map(|()| true)
    }
}

/// A new API token.
#[derive(SimpleObject)]
struct CreatedApiToken {
    /// The secret. It is shown this once.
    token: String,
    /// What is kept of it.
    api_token: ApiToken,
}
