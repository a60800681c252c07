//! Who works in a Kita, and the caller's own place among them.

use async_graphql::{Context, ID, Object, SimpleObject};

use crate::entity::{account, member};
use crate::graphql::model::invitation::{Invitation, Role};
use crate::graphql::model::operator_log::OperatorLogConnection;
use crate::graphql::scalars::cursor;
use crate::graphql::scope::Scoped;
use crate::kitas::{members, roles, team};
use crate::platform::error::Result;
use crate::{console, invitations, push};

pub struct Team(pub team::Member);

#[Object(name = "ManagedKitaTeam")]
impl Team {
    /// The caller's role in it.
    async fn role(&self) -> Role {
        self.0.role().into()
    }

    /// The groups whose notes and children are in the caller's care. For an admin, all.
    async fn group_ids(&self, ctx: &Context<'_>) -> Result<Vec<ID>> {
        Ok(self.0.groups().all(ctx.app().db.reader()).await?.into_iter().map(|group| group.id.into()).collect())
    }

    /// Whether this session has a bell for its messages.
    async fn message_bell(&self, ctx: &Context<'_>) -> Result<bool> {
        match ctx.identity().await?.signed_in() {
            Ok(session) => push::staff::is_on(ctx.app(), session, self.0).await,
            Err(_) => Ok(false),
        }
    }

    /// Its team by role, the owner first. An educator or a member of the council gets only their own entry.
    async fn members(&self, ctx: &Context<'_>) -> Result<Vec<Member>> {
        let mut team = members::of_kita(ctx.app().db.reader(), self.0.kita_id()).await?;
        team.retain(|(_, account)| self.0.role().is_admin() || self.0.account_id() == Some(account.id));
        let groups = roles::groups_by_member(ctx.app().db.reader(), self.0.kita_id()).await?;
        let member = |(member, account): (member::Model, account::Model)| Member {
            board_ids: groups.get(&account.id).into_iter().flatten().map(Into::into).collect(),
            id: account.id.into(),
            name: account.name,
            email: account.email,
            role: member.role.into(),
        };
        Ok(team.into_iter().map(member).collect())
    }

    /// Its open invitations. Only the owner and admins get any.
    async fn invitations(&self, ctx: &Context<'_>) -> Result<Vec<Invitation>> {
        let open = invitations::open_in(ctx.app().db.reader(), self.0.kita_id(), ctx.app().now()).await?;
        Ok(open.into_iter().filter(|_| self.0.role().is_admin()).map(Into::into).collect())
    }

    /// A page of what operators have done to it and to its team's accounts within a year. For its owner.
    async fn operator_log(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The `endCursor` of the page before.")] after: Option<String>,
    ) -> Result<OperatorLogConnection> {
        console::log::of_kita(ctx.app(), &self.0.as_owner()?, cursor(after)?).await.map(Into::into)
    }
}

/// Someone in a Kita's team.
#[derive(SimpleObject)]
struct Member {
    /// The id of their account.
    id: ID,
    /// Their name.
    name: String,
    /// Their address.
    email: String,
    /// What they may do.
    role: Role,
    /// An educator's groups.
    board_ids: Vec<ID>,
}
