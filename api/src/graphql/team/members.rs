//! Who is in the team.

use async_graphql::{Context, Guard, ID, Object};
use async_trait::async_trait;

use crate::graphql::budgets;
use crate::graphql::guards::{Session, Staff, Verdict, counted};
use crate::graphql::model::invitation::{Invitation, Role};
use crate::graphql::model::managed_kita::ManagedKita;
use crate::graphql::scalars::{uuid, uuids};
use crate::graphql::scope::Scoped;
use crate::invitations::invite;
use crate::kitas::{members, roles};
use crate::platform::error::Result;

#[derive(Default)]
pub struct Mutation;

#[Object(name = "TeamMembersMutation")]
impl Mutation {
    /// Mails an invitation, in place of an earlier one to the same address. It holds a place in the team: one of ten for
    /// owner and admins, or of 50 for the others. For the owner.
    #[graphql(guard = "Inviting { kita_id: &kita_id, email: &email, role }")]
    async fn invite_member(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita.")] kita_id: ID,
        #[graphql(desc = "Whom to invite.")] email: String,
        #[graphql(desc = "Any but `OWNER`.", default_with = "Role::Admin")] role: Role,
        #[graphql(desc = "An educator's groups.")] board_ids: Option<Vec<ID>>,
    ) -> Result<Invitation> {
        let (app, staff) = (ctx.app(), ctx.staff().await?);
        let board_ids = uuids(&board_ids.unwrap_or_default())?;
        let invited = invite::invite(app, ctx.caller(), staff, uuid(&kita_id)?, &email, role.into(), board_ids).await;
        invited.inspect_err(|error| app.metrics.count_refusal("invite", error)).map(Into::into)
    }

    /// Ends an open invitation. For the owner.
    #[graphql(guard = "Staff(budgets::WITHDRAW_INVITATION)")]
    async fn withdraw_invitation(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita.")] kita_id: ID,
        #[graphql(desc = "The invited address.")] email: String,
    ) -> Result<bool> {
        invite::withdraw(ctx.app(), &ctx.owner(&kita_id).await?, &email).await.map(|()| true)
    }

    /// Makes another member the owner, and mails them. For the owner's session. The owner stays as an admin.
    #[graphql(guard = "Session(budgets::HAND_OVER_KITA)")]
    async fn hand_over_kita(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita.")] kita_id: ID,
        #[graphql(desc = "The new owner.")] member_id: ID,
    ) -> Result<ManagedKita> {
        members::hand_over(ctx.app(), &ctx.owner(&kita_id).await?, uuid(&member_id)?).await?;
        ManagedKita::load(ctx, &kita_id).await
    }

    /// Gives a member another role or other groups, from their next request on. For the owner.
    #[graphql(guard = "Staff(budgets::SET_MEMBER_ROLE)")]
    async fn set_member_role(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita.")] kita_id: ID,
        #[graphql(desc = "The member.")] member_id: ID,
        #[graphql(desc = "Any but `OWNER`.")] role: Role,
        #[graphql(desc = "An educator's groups. Without it, they stay as they are.")] board_ids: Option<Vec<ID>>,
    ) -> Result<ManagedKita> {
        let (owner, board_ids) = (ctx.owner(&kita_id).await?, board_ids.as_deref().map(uuids).transpose()?);
        roles::change(ctx.app(), &owner, uuid(&member_id)?, role.into(), board_ids.as_deref()).await?;
        ManagedKita::load(ctx, &kita_id).await
    }

    /// Removes a member from the team. For the owner.
    #[graphql(guard = "Staff(budgets::REMOVE_MEMBER)")]
    async fn remove_member(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita.")] kita_id: ID,
        #[graphql(desc = "The member.")] member_id: ID,
    ) -> Result<ManagedKita> {
        members::remove(ctx.app(), &ctx.owner(&kita_id).await?, uuid(&member_id)?).await?;
        ManagedKita::load(ctx, &kita_id).await
    }

    /// Leaves a team. The owner must hand the Kita over first.
    #[graphql(guard = "Staff(budgets::LEAVE_KITA)")]
    async fn leave_kita(&self, ctx: &Context<'_>, #[graphql(desc = "The Kita.")] kita_id: ID) -> Result<bool> {
        members::leave(ctx.app(), ctx.staff().await?, &ctx.member(&kita_id).await?).await.map(|()| true)
    }
}

/// A session or an API token, and then the network's tier.
struct Inviting<'a> {
    kita_id: &'a ID,
    email: &'a str,
    role: Role,
}

#[async_trait]
impl Guard for Inviting<'_> {
    async fn check(&self, ctx: &Context<'_>) -> Verdict {
        let (staff, kita_id) = (ctx.staff().await?, uuid(self.kita_id)?);
        counted(
            ctx,
            "invite",
            invite::charge_network(ctx.app(), ctx.caller(), staff, kita_id, self.email, self.role.into()),
        )
        .await
    }
}
