//! Invitations, from both sides.

use async_graphql::{Context, ID, Object, SimpleObject};

use super::Scoped;
use super::managed::{ManagedKita, Role};
use super::rules::Gate;
use super::scalars::{DateTime, uuid};
use crate::entity::invitation;
use crate::invitations::{answer, invite};
use crate::platform::error::Result;

#[derive(Default)]
pub struct Query;

#[Object(name = "InvitationQuery", guard = "Gate")]
impl Query {
    /// What anyone with an invitation's link may know of it.
    async fn invitation(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "From the mail's link.")] id: ID,
    ) -> Result<InvitationPreview> {
        let (invitation, kita) = answer::find(ctx.app(), &id).await?;
        let for_viewer = ctx.identity().await?.signed_in().is_ok_and(|viewer| viewer.email == invitation.email);
        Ok(InvitationPreview { kita_name: kita.name, for_viewer })
    }
}

#[derive(Default)]
pub struct Mutation;

#[Object(name = "InvitationMutation", guard = "Gate")]
impl Mutation {
    /// Mails an invitation, in place of an earlier one to the same address. For the owner.
    async fn invite_member(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita.")] kita_id: ID,
        #[graphql(desc = "Whom to invite.")] email: String,
        #[graphql(desc = "Only `ADMIN` is on offer.", default_with = "Role::Admin")] role: Role,
    ) -> Result<Invitation> {
        let (app, staff) = (ctx.app(), ctx.staff().await?);
        let invited = invite::invite(app, ctx.caller(), staff, uuid(&kita_id)?, &email, role.into()).await;
        invited.inspect_err(|error| app.metrics.count_refusal("invite", error)).map(Into::into)
    }

    /// Ends an open invitation. For the owner.
    async fn withdraw_invitation(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita.")] kita_id: ID,
        #[graphql(desc = "The invited address.")] email: String,
    ) -> Result<bool> {
        invite::withdraw(ctx.app(), &ctx.owner(&kita_id).await?, &email).await.map(|()| true)
    }

    /// Joins a team. For the account with the invited address.
    async fn accept_invitation(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "From the mail's link.")] id: ID,
    ) -> Result<ManagedKita> {
        let kita_id = answer::accept(ctx.app(), ctx.signed_in().await?, &id).await?;
        ManagedKita::load(ctx, &kita_id.into()).await
    }

    /// Declines an invitation. For the account with the invited address.
    async fn reject_invitation(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "From the mail's link.")] id: ID,
    ) -> Result<bool> {
        answer::reject(ctx.app(), ctx.signed_in().await?, &id).await.map(|()| true)
    }
}

/// An open invitation, as the team sees it.
#[derive(SimpleObject)]
pub struct Invitation {
    /// The invited address.
    email: String,
    /// When its link stops working.
    expires_at: DateTime,
}

impl From<invitation::Model> for Invitation {
    fn from(row: invitation::Model) -> Self {
        Self { email: row.email, expires_at: DateTime(row.expires_at) }
    }
}

/// An open invitation, as the holder of its link sees it.
#[derive(SimpleObject)]
struct InvitationPreview {
    /// The Kita that invites.
    kita_name: String,
    /// Whether the caller is signed in with the invited address.
    for_viewer: bool,
}
