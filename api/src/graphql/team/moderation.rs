//! What the team does about what parents write.

use async_graphql::{Context, ID, Object};

use crate::entity::post::Kind;
use crate::graphql::budgets;
use crate::graphql::guards::Staff;
use crate::graphql::model::note::Note;
use crate::graphql::scalars::{DateTime, uuid};
use crate::graphql::scope::Scoped;
use crate::platform::error::Result;
use crate::posts::notes::approval;
use crate::posts::remove::Selection;
use crate::posts::responses;
use crate::posts::tabs::free;
use crate::reports::cases::{self, Decision};

#[derive(Default)]
pub struct Mutation;

#[Object(name = "TeamModerationMutation")]
impl Mutation {
    /// Shows a pending note. If it has been edited or refused since, that is `CONFLICT`.
    #[graphql(guard = "Staff(budgets::APPROVE_NOTE)")]
    async fn approve_note(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The note.")] id: ID,
        #[graphql(desc = "The `version` that was seen.")] version: i32,
    ) -> Result<Note> {
        approval::approve(ctx.app(), &ctx.team_post(&id, Some(Kind::Note)).await?, version).await.map(Note::for_team)
    }

    /// Refuses a pending note: its pictures are deleted, and its author sees it as `refused` for seven days. If it has
    /// been edited or approved since, that is `CONFLICT`.
    #[graphql(guard = "Staff(budgets::REFUSE_NOTE)")]
    async fn refuse_note(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The note.")] id: ID,
        #[graphql(desc = "The `version` that was seen.")] version: i32,
    ) -> Result<bool> {
        approval::refuse(ctx.app(), &ctx.team_post(&id, Some(Kind::Note)).await?, version).await.map(|()| true)
    }

    /// Removes notes and notices from a board, closes their cases, and says how many there were. Notices can be restored.
    #[graphql(guard = "Staff(budgets::REMOVE_NOTES)")]
    async fn remove_notes(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The board.")] board_id: ID,
        #[graphql(desc = "Ids that are not on this board are ignored.")] note_ids: Vec<ID>,
    ) -> Result<u64> {
        let selection = Selection::Of(note_ids.iter().flat_map(uuid).collect());
        cases::remove_notes(ctx.app(), &ctx.team_board(&board_id).await?, selection, None).await
    }

    /// Removes all that parents have pinned on a board since a moment, and says how many notes that was.
    #[graphql(guard = "Staff(budgets::REMOVE_NOTES_SINCE)")]
    async fn remove_notes_since(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The board.")] board_id: ID,
        #[graphql(desc = "Notes from this very moment go too.")] since: DateTime,
        #[graphql(
            desc = "The `noteCount` that was confirmed. With more notes than that, it is `CONFLICT` and none goes."
        )]
        at_most: Option<u64>,
    ) -> Result<u64> {
        let selection = Selection::ByParents { since: since.0 };
        cases::remove_notes(ctx.app(), &ctx.team_board(&board_id).await?, selection, at_most).await
    }

    /// Closes an open case.
    #[graphql(guard = "Staff(budgets::CLOSE_REPORT_CASE)")]
    async fn close_report_case(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The case.")] id: ID,
        #[graphql(desc = "True removes the note, false keeps it.")] remove_note: bool,
        #[graphql(
            desc = "The `version` that was decided on. It is `CONFLICT` if the case has changed since, or was decided the \
                    other way. With it, retrying is safe; without it, a closed case is `NOT_FOUND`."
        )]
        version: Option<i32>,
    ) -> Result<bool> {
        let decision = Decision { remove_note, seen: version };
        cases::close(ctx.app(), ctx.staff().await?, uuid(&id)?, decision).await.map(|()| true)
    }

    /// Deletes all sign-ups, votes, "seen" and replies of a notice or a note, as after a flood. A child's answer and its
    /// "seen" stay.
    #[graphql(guard = "Staff(budgets::CLEAR_RESPONSES)")]
    async fn clear_responses(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The notice or note.")] id: ID,
    ) -> Result<Note> {
        responses::clear(ctx.app(), &ctx.team_post(&id, None).await?).await.map(Note::for_team)
    }

    /// Frees a place on any note or notice of a board.
    #[graphql(guard = "Staff(budgets::FREE_TAB_AS_TEAM)")]
    async fn free_tab_as_team(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The board.")] board_id: ID,
        #[graphql(desc = "The `id` of a `TakenTab`.")] place_id: ID,
    ) -> Result<bool> {
        free::as_team(ctx.app(), &ctx.team_board(&board_id).await?, uuid(&place_id)?).await.map(|()| true)
    }
}
