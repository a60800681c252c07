//! The team's list of children. An educator keeps that of her groups.

use async_graphql::{Context, ID, Object};
use uuid::Uuid;

use crate::children::access::Caregiver;
use crate::children::{former, roster};
use crate::graphql::budgets;
use crate::graphql::guards::{Session, Staff};
use crate::graphql::model::managed_child::ManagedChild;
use crate::graphql::scalars::{Date, uuid, uuids};
use crate::graphql::scope::Scoped;
use crate::platform::error::Result;

#[derive(Default)]
pub struct Mutation;

#[Object(name = "TeamChildrenMutation")]
impl Mutation {
    /// One child for each name, in their order. A name that the group has, in any letter case, is that child. A Kita has
    /// up to 400.
    #[graphql(guard = "Staff(budgets::ADD_CHILDREN)")]
    async fn add_children(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "A group.")] board_id: ID,
        #[graphql(desc = "Each of up to 60 characters.")] names: Vec<String>,
    ) -> Result<Vec<ManagedChild>> {
        let (caregiver, board_id) = group(ctx, &board_id).await?;
        Ok(ManagedChild::all(caregiver, roster::add(ctx.app(), caregiver, board_id, &names).await?))
    }

    /// Renames a child. A name that another in its group has is `CONFLICT`.
    #[graphql(guard = "Staff(budgets::RENAME_CHILD)")]
    async fn rename_child(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The child.")] id: ID,
        #[graphql(desc = "Up to 60 characters.")] name: String,
    ) -> Result<ManagedChild> {
        let (caregiver, id) = child(ctx, &id).await?;
        Ok(ManagedChild::new(caregiver, roster::rename(ctx.app(), caregiver, id, &name).await?))
    }

    /// Moves children to another group, all or none. Two of one name in it are `CONFLICT`.
    #[graphql(guard = "Staff(budgets::MOVE_CHILDREN)")]
    async fn move_children(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The children.")] ids: Vec<ID>,
        #[graphql(desc = "Their new group.")] board_id: ID,
    ) -> Result<Vec<ManagedChild>> {
        let (caregiver, board_id) = group(ctx, &board_id).await?;
        Ok(ManagedChild::all(caregiver, roster::move_to(ctx.app(), caregiver, &uuids(&ids)?, board_id).await?))
    }

    /// Gives children their last day. Do so before `startNewYear`, or their cards learn the new link.
    #[graphql(guard = "Staff(budgets::SET_CHILDREN_LAST_DAY)")]
    async fn set_children_last_day(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Children of one Kita.")] ids: Vec<ID>,
        #[graphql(desc = "From today to two years ahead. Without it, they stay.")] last_day: Option<Date>,
    ) -> Result<Vec<ManagedChild>> {
        let Some(first) = ids.first() else { return Ok(Vec::new()) };
        let (caregiver, _) = child(ctx, first).await?;
        let changed = roster::set_last_day(ctx.app(), caregiver, &uuids(&ids)?, last_day.map(|day| day.0)).await?;
        Ok(ManagedChild::all(caregiver, changed))
    }

    /// Notes whether children's photos may be shown.
    #[graphql(guard = "Staff(budgets::SET_CHILDREN_PHOTOS)")]
    async fn set_children_photos(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Children of one Kita.")] ids: Vec<ID>,
        #[graphql(desc = "Without it, that is not known.")] allowed: Option<bool>,
    ) -> Result<Vec<ManagedChild>> {
        let Some(first) = ids.first() else { return Ok(Vec::new()) };
        let (caregiver, _) = child(ctx, first).await?;
        Ok(ManagedChild::all(caregiver, roster::allow_photos(ctx.app(), caregiver, &uuids(&ids)?, allowed).await?))
    }

    /// Ends a child's cards at once. It can be brought back for 30 days, and is then deleted.
    #[graphql(guard = "Staff(budgets::REMOVE_CHILD)")]
    async fn remove_child(&self, ctx: &Context<'_>, #[graphql(desc = "The child.")] id: ID) -> Result<bool> {
        let (caregiver, id) = child(ctx, &id).await?;
        former::remove(ctx.app(), caregiver, id).await.map(|()| true)
    }

    /// Brings a former child back, with its cards and absences.
    #[graphql(guard = "Staff(budgets::RESTORE_CHILD)")]
    async fn restore_child(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The child.")] id: ID,
        #[graphql(desc = "Its group. Required if the one that it had is gone.")] board_id: Option<ID>,
    ) -> Result<ManagedChild> {
        let ((caregiver, id), board_id) = (child(ctx, &id).await?, board_id.as_ref().map(uuid).transpose()?);
        Ok(ManagedChild::new(caregiver, former::restore(ctx.app(), caregiver, id, board_id).await?))
    }

    /// Deletes a present or former child with all that is stored about it. For the owner's session.
    #[graphql(guard = "Session(budgets::DELETE_CHILD_FOR_GOOD)")]
    async fn delete_child_for_good(&self, ctx: &Context<'_>, #[graphql(desc = "The child.")] id: ID) -> Result<bool> {
        let (caregiver, id) = child(ctx, &id).await?;
        former::erase(ctx.app(), caregiver, id).await.map(|()| true)
    }
}

async fn group(ctx: &Context<'_>, id: &ID) -> Result<(Caregiver, Uuid)> {
    let id = uuid(id)?;
    Ok((Caregiver::for_group(ctx.app(), ctx.staff().await?, id).await?, id))
}

pub(super) async fn child(ctx: &Context<'_>, id: &ID) -> Result<(Caregiver, Uuid)> {
    let id = uuid(id)?;
    Ok((Caregiver::for_child(ctx.app(), ctx.staff().await?, id).await?, id))
}
