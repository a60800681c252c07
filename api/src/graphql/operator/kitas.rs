//! The console, and what the operator does to Kitas and accounts.

use async_graphql::{Context, ID, Object};

use crate::auth::{account, reset};
use crate::console::import;
use crate::graphql::budgets;
use crate::graphql::guards::Console;
use crate::graphql::model::operator::Operator;
use crate::graphql::scalars::uuid;
use crate::graphql::scope::Scoped;
use crate::invitations::head;
use crate::kitas::manage;
use crate::platform::address::Address;
use crate::platform::client_key::ClientKey;
use crate::platform::error::Result;
use crate::{address_change, deletion};

#[derive(Default)]
pub struct Query;

#[Object(name = "OperatorKitasQuery")]
impl Query {
    /// For an operator's session that has used a passkey or a code.
    #[graphql(guard = "Console(budgets::OPERATOR)")]
    async fn operator(&self) -> Operator {
        Operator
    }
}

#[derive(Default)]
pub struct Mutation;

#[Object(name = "OperatorKitasMutation")]
impl Mutation {
    /// Creates a Kita and invites its head as the owner. False if it is there already, with that head. For the operator.
    #[graphql(guard = "Console(budgets::CREATE_KITA_FOR_HEAD)")]
    async fn create_kita_for_head(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Up to 80 characters. No Kita with another head may have it.")] name: String,
        #[graphql(desc = "The head's address.")] email: String,
        #[graphql(desc = "Without any, it gets one board.", default)] boards: Vec<String>,
        #[graphql(desc = "As for `createKita`. With it again, the answer is true, or `CONFLICT` if the rest differs.")]
        retry_key: Option<String>,
    ) -> Result<bool> {
        let key = ClientKey::for_retries(retry_key)?;
        import::one(ctx.app(), ctx.operator().await?, &name, &email, &boards, key, ctx.caller().language).await
    }

    /// Keeps a Kita readable but lets nothing new in, or ends that. For the operator.
    #[graphql(guard = "Console(budgets::SET_KITA_PAUSED)")]
    async fn set_kita_paused(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita.")] kita_id: ID,
        #[graphql(desc = "False resumes it.")] paused: bool,
    ) -> Result<bool> {
        manage::set_paused(ctx.app(), ctx.operator().await?, uuid(&kita_id)?, paused).await.map(|_| true)
    }

    /// Stops any Kita at once, and mails its team. Only the operator can restore it, for 30 days. For the operator.
    #[graphql(guard = "Console(budgets::DELETE_KITA_AS_OPERATOR)")]
    async fn delete_kita_as_operator(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita.")] kita_id: ID,
    ) -> Result<bool> {
        deletion::kita::delete_as_operator(ctx.app(), ctx.operator().await?, uuid(&kita_id)?).await.map(|_| true)
    }

    /// Brings any deleted Kita back, and mails its team. One that is back already passes. For the operator.
    #[graphql(guard = "Console(budgets::RESTORE_KITA_AS_OPERATOR)")]
    async fn restore_kita_as_operator(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita.")] kita_id: ID,
    ) -> Result<bool> {
        deletion::kita::restore_as_operator(ctx.app(), ctx.operator().await?, uuid(&kita_id)?).await.map(|_| true)
    }

    /// Erases any deleted Kita with everything in it. One that isn't deleted is `CONFLICT`. For the operator.
    #[graphql(guard = "Console(budgets::DELETE_KITA_FOR_GOOD_AS_OPERATOR)")]
    async fn delete_kita_for_good_as_operator(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita.")] kita_id: ID,
        #[graphql(desc = "The operator's password.")] password: String,
    ) -> Result<bool> {
        ctx.reauthenticated(&password).await?;
        deletion::kita::erase_as_operator(ctx.app(), ctx.operator().await?, uuid(&kita_id)?).await.map(|_| true)
    }

    /// Invites someone to own a Kita, in place of an earlier such invitation. Once it is accepted, the former owner is
    /// an admin. For the operator.
    #[graphql(guard = "Console(budgets::INVITE_HEAD)")]
    async fn invite_head(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita.")] kita_id: ID,
        #[graphql(desc = "The head's address.")] email: String,
    ) -> Result<bool> {
        let language = ctx.caller().language;
        head::invite(ctx.app(), ctx.operator().await?, uuid(&kita_id)?, &email, language).await.map(|()| true)
    }

    /// Sends every expired invitation of a head again, with a new link, and returns how many. For the operator.
    #[graphql(guard = "Console(budgets::RESEND_HEAD_INVITATIONS)")]
    async fn resend_head_invitations(&self, ctx: &Context<'_>) -> Result<u64> {
        head::resend_expired(ctx.app(), ctx.operator().await?, ctx.caller().language).await
    }

    /// Removes an account's authenticator app, backup codes and passkeys, and signs it out. For the operator.
    #[graphql(guard = "Console(budgets::RESET_SECOND_FACTOR)")]
    async fn reset_second_factor(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The account's address.")] email: String,
    ) -> Result<bool> {
        let (app, operator) = (ctx.app(), ctx.operator().await?);
        reset::second_factors(app, operator, account::named_by_operator(app, operator, &email).await?.id)
            .await
            .map(|()| true)
    }

    /// Gives an account another address, and mails both. For the operator.
    #[graphql(guard = "Console(budgets::SET_ACCOUNT_EMAIL)")]
    async fn set_account_email(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The account's address.")] email: String,
        #[graphql(desc = "The address to sign in with from now on.")] new_email: String,
    ) -> Result<bool> {
        let (app, operator) = (ctx.app(), ctx.operator().await?);
        let account = account::named_by_operator(app, operator, &email).await?;
        address_change::force(app, operator, account.id, &Address::parse_new("newEmail", &new_email)?)
            .await
            .map(|()| true)
    }
}
