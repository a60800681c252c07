//! What the team does with its boards.

use async_graphql::{Context, ID, Object};

use crate::deletion;
use crate::graphql::budgets;
use crate::graphql::guards::Staff;
use crate::graphql::model::kita::{Approval, BoardKind};
use crate::graphql::model::managed_board::ManagedBoard;
use crate::graphql::model::managed_kita::ManagedKita;
use crate::graphql::scalars::uuids;
use crate::graphql::scope::Scoped;
use crate::kitas::boards;
use crate::platform::client_key::ClientKey;
use crate::platform::error::Result;
use crate::posts::notices::group_name;
use crate::push::subscriptions::allow;

#[derive(Default)]
pub struct Query;

#[Object(name = "TeamBoardsQuery")]
impl Query {
    /// A board of such a Kita.
    #[graphql(guard = "Staff(budgets::MANAGED_BOARD)")]
    async fn managed_board(&self, ctx: &Context<'_>, #[graphql(desc = "The board.")] id: ID) -> Result<ManagedBoard> {
        ctx.team_board(&id).await.map(ManagedBoard)
    }
}

#[derive(Default)]
pub struct Mutation;

#[Object(name = "TeamBoardsMutation")]
impl Mutation {
    /// Adds a board behind the others. A Kita has at most 20.
    #[graphql(guard = "Staff(budgets::CREATE_BOARD)")]
    async fn create_board(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita.")] kita_id: ID,
        #[graphql(desc = "Up to 60 characters.")] name: String,
        #[graphql(desc = "Whom it is for.", default_with = "BoardKind::Group")] kind: BoardKind,
        #[graphql(desc = "Returns the board that already has this name, if any.", default)] reuse_existing: bool,
        #[graphql(desc = "A random key of 22 to 256 characters. Creating with it again returns the stored board.")]
        retry_key: Option<String>,
    ) -> Result<ManagedBoard> {
        let (member, key) = (ctx.admin(&kita_id).await?, ClientKey::for_retries(retry_key)?);
        boards::create(ctx.app(), member, &name, kind.into(), reuse_existing, key).await.map(ManagedBoard)
    }

    /// Renames a board.
    #[graphql(guard = "Staff(budgets::RENAME_BOARD)")]
    async fn rename_board(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The board.")] board_id: ID,
        #[graphql(desc = "Up to 60 characters.")] name: String,
    ) -> Result<ManagedBoard> {
        group_name::rename_board(ctx.app(), &ctx.admin_board(&board_id).await?, &name).await.map(ManagedBoard)
    }

    /// Puts a Kita's boards in order.
    #[graphql(guard = "Staff(budgets::ORDER_BOARDS)")]
    async fn order_boards(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita.")] kita_id: ID,
        #[graphql(desc = "The new order. Boards that are left out follow behind.")] board_ids: Vec<ID>,
    ) -> Result<ManagedKita> {
        let board_ids = uuids(&board_ids)?;
        boards::order(ctx.app(), &ctx.admin(&kita_id).await?, &board_ids).await?;
        ManagedKita::load(ctx, &kita_id).await
    }

    /// Deletes a board with its notes, and takes down the notices that show only there. For the last board it is `CONFLICT`
    /// while a case about a notice to the whole Kita is open.
    #[graphql(guard = "Staff(budgets::DELETE_BOARD)")]
    async fn delete_board(&self, ctx: &Context<'_>, #[graphql(desc = "The board.")] board_id: ID) -> Result<bool> {
        deletion::board::delete(ctx.app(), &ctx.admin_board(&board_id).await?).await.map(|()| true)
    }

    /// Makes a board a group or a topic. Its posts stay. A group with children is `CONFLICT`, as it is for `deleteBoard`.
    #[graphql(guard = "Staff(budgets::SET_BOARD_KIND)")]
    async fn set_board_kind(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The board.")] board_id: ID,
        #[graphql(desc = "Whom it is for.")] kind: BoardKind,
    ) -> Result<ManagedBoard> {
        boards::set_kind(ctx.app(), &ctx.admin_board(&board_id).await?, kind.into()).await.map(ManagedBoard)
    }

    /// Closes a board to parents' writing, or opens it again. They can still read, report and take down their own.
    #[graphql(guard = "Staff(budgets::SET_BOARD_READ_ONLY)")]
    async fn set_board_read_only(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The board.")] board_id: ID,
        #[graphql(desc = "True closes it.")] read_only: bool,
    ) -> Result<ManagedBoard> {
        boards::set_read_only(ctx.app(), &ctx.admin_board(&board_id).await?, read_only).await.map(ManagedBoard)
    }

    /// Offers a board's bell to parents, or withdraws it.
    #[graphql(guard = "Staff(budgets::SET_BOARD_NOTIFICATIONS)")]
    async fn set_board_notifications(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The board.")] board_id: ID,
        #[graphql(desc = "False deletes its subscriptions. A browser's last one moves to a topic.")] enabled: bool,
    ) -> Result<ManagedBoard> {
        allow(ctx.app(), &ctx.admin_board(&board_id).await?, enabled).await.map(ManagedBoard)
    }

    /// Lets parents add pictures to their notes on a board, or ends that. Those that are up stay.
    #[graphql(guard = "Staff(budgets::SET_BOARD_PHOTOS)")]
    async fn set_board_photos(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The board.")] board_id: ID,
        #[graphql(desc = "True allows them.")] enabled: bool,
    ) -> Result<ManagedBoard> {
        boards::set_photos(ctx.app(), &ctx.admin_board(&board_id).await?, enabled).await.map(ManagedBoard)
    }

    /// Says which of a board's new and edited notes wait for the team. Those that wait already go on waiting.
    #[graphql(guard = "Staff(budgets::SET_BOARD_APPROVAL)")]
    async fn set_board_approval(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The board.")] board_id: ID,
        #[graphql(desc = "Which notes wait.")] approval: Approval,
    ) -> Result<ManagedBoard> {
        boards::set_approval(ctx.app(), &ctx.admin_board(&board_id).await?, approval.into()).await.map(ManagedBoard)
    }
}
