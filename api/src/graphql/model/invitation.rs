//! Invitations to a team, from both sides.

use async_graphql::{Context, Enum, ID, Object, SimpleObject};

use crate::entity::{invitation, kita, member};
use crate::graphql::scalars::DateTime;
use crate::graphql::scope::Scoped;

/// What a member may do.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "member::Role")]
pub enum Role {
    /// Everything, including the team and the Kita itself.
    Owner,
    /// Boards, notes, reports, the link and the export.
    Admin,
}

pub struct Invitation(invitation::Model);

/// An invitation, as the team and the operator see it.
#[Object]
impl Invitation {
    /// The invited address.
    async fn email(&self) -> &str {
        &self.0.email
    }

    /// `OWNER` if the operator has invited a new head.
    async fn role(&self) -> Role {
        self.0.role.into()
    }

    /// When its link stops working: seven days after its mail has gone.
    async fn expires_at(&self) -> DateTime {
        DateTime(self.0.expires_at)
    }

    /// Whether that time has passed. Only the operator is shown such an invitation.
    async fn expired(&self, ctx: &Context<'_>) -> bool {
        self.0.expires_at <= ctx.app().now()
    }

    /// What has become of its mail.
    async fn delivery(&self) -> MailDelivery {
        self.0.delivery.into()
    }
}

impl From<invitation::Model> for Invitation {
    fn from(row: invitation::Model) -> Self {
        Self(row)
    }
}

/// An invitation, as the invited account sees it.
#[derive(SimpleObject)]
pub struct ReceivedInvitation {
    /// For `acceptInvitation` and `rejectInvitation`. It works for this account alone.
    id: ID,
    /// The Kita that invites.
    kita_name: String,
}

impl From<kita::Model> for ReceivedInvitation {
    fn from(kita: kita::Model) -> Self {
        Self { id: kita.id.into(), kita_name: kita.name }
    }
}

/// What has become of a mail.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "invitation::Delivery")]
pub enum MailDelivery {
    /// It is queued, or on its first try.
    Sending,
    /// The mail server has taken it. Kibo doesn't learn of a later bounce.
    Sent,
    /// The mail server has refused it, or could not be reached. Kibo keeps trying for five days.
    Failed,
}
