//! One's own account.

use async_graphql::{Context, ID, Object};

use super::invitation::ReceivedInvitation;
use super::managed_kita::{DeletedKita, ManagedKita};
use super::security::Security;
use crate::graphql::scope::Scoped;
use crate::invitations::answer;
use crate::kitas::team::Member;
use crate::platform::error::Result;
use crate::{deletion, entity};

pub struct Account(pub entity::account::Model);

/// The caller's own account.
#[Object]
impl Account {
    /// Its id.
    async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// The person's name.
    async fn name(&self) -> &str {
        &self.0.name
    }

    /// Its confirmed address.
    async fn email(&self) -> &str {
        &self.0.email
    }

    /// Whether it is an operator's.
    async fn operator(&self) -> bool {
        self.0.operator
    }

    /// The Kitas in whose team it is, oldest first. It can join at most 50.
    async fn kitas(&self, ctx: &Context<'_>) -> Result<Vec<ManagedKita>> {
        let memberships = Member::everywhere(ctx.app(), ctx.staff().await?).await?;
        Ok(memberships.into_iter().map(|(member, kita)| ManagedKita::new(member, kita)).collect())
    }

    /// The last 50 Kitas that it has deleted and can still restore.
    async fn deleted_kitas(&self, ctx: &Context<'_>) -> Result<Vec<DeletedKita>> {
        Ok(deletion::kita::of_owner(ctx.app(), ctx.staff().await?).await?.into_iter().map(Into::into).collect())
    }

    /// The newest 20 open invitations to its address. Empty for an API token, which can't answer them.
    async fn invitations(&self, ctx: &Context<'_>) -> Result<Vec<ReceivedInvitation>> {
        let Ok(signed_in) = ctx.identity().await?.signed_in() else { return Ok(Vec::new()) };
        Ok(answer::inviting(ctx.app(), signed_in).await?.into_iter().map(Into::into).collect())
    }

    /// The newest 20 invitations to own a Kita that have expired, and that the operator can send again. Empty for an API token.
    async fn expired_invitations(&self, ctx: &Context<'_>) -> Result<Vec<ReceivedInvitation>> {
        let Ok(signed_in) = ctx.identity().await?.signed_in() else { return Ok(Vec::new()) };
        Ok(answer::missed(ctx.app(), signed_in).await?.into_iter().map(Into::into).collect())
    }

    /// Its credentials. Null for an API token.
    async fn security(&self, ctx: &Context<'_>) -> Option<Security> {
        ctx.signed_in().await.ok().cloned().map(Security)
    }
}
