//! Answering an invitation.

use async_graphql::{Context, ID, Object, SimpleObject};

use crate::graphql::budgets;
use crate::graphql::guards::{Anyone, Session};
use crate::graphql::model::invitation::Role;
use crate::graphql::model::managed_kita::ManagedKita;
use crate::graphql::scope::Scoped;
use crate::invitations::answer;
use crate::platform::error::Result;

#[derive(Default)]
pub struct Query;

#[Object(name = "AccountInvitationsQuery")]
impl Query {
    /// What anyone with an invitation's link may know of it.
    #[graphql(guard = "Anyone(budgets::INVITATION)")]
    async fn invitation(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "From the mail's link, or from `Account.invitations`.")] id: ID,
        #[graphql(desc = "Also finds an invitation to own a Kita that has expired.", default)] include_expired: bool,
    ) -> Result<InvitationPreview> {
        let viewer = ctx.identity().await?.signed_in().ok();
        let (invitation, kita) = match include_expired {
            true => answer::find_kept(ctx.app(), viewer, &id).await?,
            false => answer::find(ctx.app(), viewer, &id).await?,
        };
        let expired = invitation.expires_at <= ctx.app().now();
        let for_viewer = viewer.is_some_and(|viewer| viewer.email == invitation.email);
        Ok(InvitationPreview { kita_name: kita.name, role: invitation.role.into(), for_viewer, expired })
    }
}

#[derive(Default)]
pub struct Mutation;

#[Object(name = "AccountInvitationsMutation")]
impl Mutation {
    /// Joins a team. For the account with the invited address.
    #[graphql(guard = "Session(budgets::ACCEPT_INVITATION)")]
    async fn accept_invitation(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "From the mail's link, or from `Account.invitations`.")] id: ID,
    ) -> Result<ManagedKita> {
        let kita_id = answer::accept(ctx.app(), ctx.signed_in().await?, &id).await?;
        ManagedKita::load(ctx, &kita_id.into()).await
    }

    /// Declines an invitation. For the account with the invited address.
    #[graphql(guard = "Session(budgets::REJECT_INVITATION)")]
    async fn reject_invitation(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "From the mail's link, or from `Account.invitations`.")] id: ID,
    ) -> Result<bool> {
        answer::reject(ctx.app(), ctx.signed_in().await?, &id).await.map(|()| true)
    }
}

/// An invitation, as the holder of its link sees it.
#[derive(SimpleObject)]
struct InvitationPreview {
    /// The Kita that invites.
    kita_name: String,
    /// What accepting makes of the invited.
    role: Role,
    /// Whether the caller is signed in with the invited address.
    for_viewer: bool,
    /// Then it can't be answered, until the operator sends it again.
    expired: bool,
}
