//! A board as the team sees it.

use async_graphql::{Context, ID, Object, SimpleObject};

use super::kita::{Approval, BoardKind};
use super::managed_child::PastedName;
use super::note::Note;
use super::page::NoteConnection;
use super::responses::{Reply, TakenTab};
use crate::budget;
use crate::children::access::Caregiver;
use crate::children::{appointments, roster};
use crate::graphql::scalars::{DateTime, cursor, uuid};
use crate::graphql::scope::Scoped;
use crate::kitas::team::TeamBoard;
use crate::platform::error::Result;
use crate::posts::responses::replies;
use crate::posts::{feed, tabs};
use crate::reports::quotas;

pub struct ManagedBoard(pub TeamBoard);

/// A board, as the team sees it.
#[Object]
impl ManagedBoard {
    /// Its id.
    async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// Its name.
    async fn name(&self) -> &str {
        &self.0.name
    }

    /// Whom it is for.
    async fn kind(&self) -> BoardKind {
        self.0.kind.into()
    }

    /// On a read-only board, parents can't pin, edit or take tabs.
    async fn read_only(&self) -> bool {
        self.0.read_only
    }

    /// Whether parents can switch on its bell.
    async fn notifications(&self) -> bool {
        self.0.notifications
    }

    /// Whether parents may add pictures to their notes.
    async fn photos(&self) -> bool {
        self.0.photos
    }

    /// Which of the parents' notes wait for the team.
    async fn approval(&self) -> Approval {
        self.0.approval.into()
    }

    /// A page of the parents' notes, the pending ones too.
    async fn notes(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The `endCursor` of the page before.")] after: Option<String>,
    ) -> Result<NoteConnection> {
        feed::for_team(ctx.app(), &self.0, cursor(after)?).await.map(|page| NoteConnection::for_team(ctx, page))
    }

    /// The team's notices, newest first.
    async fn notices(&self, ctx: &Context<'_>) -> Result<Vec<Note>> {
        feed::notices_for_team(ctx.app(), &self.0).await.map(|posts| Note::all_for_team(ctx, posts))
    }

    /// Who has taken the tabs of a note or notice.
    async fn taken_tabs(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The note or notice.")] note_id: ID,
    ) -> Result<Vec<TakenTab>> {
        let takers = tabs::takers_for_team(ctx.app(), &self.0, uuid(&note_id)?).await?;
        Ok(appointments::with_names(ctx.app(), self.0.member(), takers).await?.into_iter().map(Into::into).collect())
    }

    /// The replies to a note, oldest first.
    async fn replies(&self, ctx: &Context<'_>, #[graphql(desc = "The note.")] note_id: ID) -> Result<Vec<Reply>> {
        replies::for_team(ctx.app(), &self.0, uuid(&note_id)?).await.map(Reply::all)
    }

    /// How many of the parents' notes it shows.
    async fn note_count(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Counts only those that `removeNotesSince` would remove.")] since: Option<DateTime>,
    ) -> Result<u64> {
        feed::count_for_team(ctx.app(), &self.0, since.map(|since| since.0)).await
    }

    /// The names in a pasted list, for `addChildren`. Numbers, bullets, headings and birthdays are left out.
    async fn preview_children(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "One name a line, a row of names, or a table with a header.")] text: String,
    ) -> Result<Vec<PastedName>> {
        let names = roster::preview(ctx.app(), Caregiver::of(self.0.member())?, self.0.id, &text).await?;
        Ok(names.into_iter().map(|(name, status)| PastedName { name, status: status.into() }).collect())
    }

    /// How many notes and reports it has taken this hour and this day.
    async fn quotas(&self, ctx: &Context<'_>) -> Result<Vec<QuotaUse>> {
        Ok(quotas::of_boards(ctx.app(), self.0.member(), &[self.0.id]).await?.iter().map(Into::into).collect())
    }
}

/// How much of a quota is used. A new link starts it afresh.
#[derive(SimpleObject)]
pub struct QuotaUse {
    /// The budget, such as `note:board-hour`.
    name: &'static str,
    /// What has been stored in the current window.
    used: i64,
    /// What a window allows.
    limit: i64,
    /// When the window ends.
    resets_at: DateTime,
}

impl From<&budget::QuotaUse> for QuotaUse {
    fn from(&budget::QuotaUse { name, used, limit, resets_at }: &budget::QuotaUse) -> Self {
        Self { name, used, limit, resets_at: DateTime(resets_at) }
    }
}
