//! Parents' notes that wait for a decision, and how many more a Kita takes.

use async_graphql::{Context, Object};

use crate::graphql::model::managed_board::QuotaUse;
use crate::graphql::model::note::Note;
use crate::graphql::model::report_case::ReportCase;
use crate::graphql::scalars::{DateTime, cursor};
use crate::graphql::scope::Scoped;
use crate::kitas::team::Member;
use crate::kitas::{evening, manage};
use crate::platform::error::Result;
use crate::posts::notes::approval;
use crate::reports::{open_cases, quotas};

pub struct Moderation(pub Member);

#[Object(name = "ManagedKitaModeration")]
impl Moderation {
    /// The 40 notes that have waited longest for approval.
    async fn pending_notes(&self, ctx: &Context<'_>) -> Result<Vec<Note>> {
        approval::waiting(ctx.app(), self.0).await.map(|posts| Note::all_for_team(ctx, posts))
    }

    /// How many notes wait for approval.
    async fn pending_note_count(&self, ctx: &Context<'_>) -> Result<u64> {
        approval::count(ctx.app(), self.0).await
    }

    /// The reported notes on which the team has yet to decide, oldest first. Up to 40, and fewer if their texts are long.
    async fn open_cases(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The `cursor` of the last case on the page before.")] after: Option<String>,
    ) -> Result<Vec<ReportCase>> {
        Ok(open_cases::page(ctx.app(), &self.0, cursor(after)?).await?.into_iter().map(ReportCase).collect())
    }

    /// How many open cases there are, on all pages.
    async fn open_case_count(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Counts only those after the case with this `cursor`.")] after: Option<String>,
    ) -> Result<u64> {
        open_cases::count(ctx.app(), &self.0, cursor(after)?).await
    }

    /// The end of the parents' evening that is running on the caller's network.
    async fn parents_evening_until(&self, ctx: &Context<'_>) -> Result<Option<DateTime>> {
        let link = manage::link_of(ctx.app().db.reader(), self.0.kita_id()).await?;
        Ok(evening::running_until(ctx.app(), ctx.caller(), &link).await?.map(DateTime))
    }

    /// How many notes all its boards have taken this hour and this day.
    async fn quotas(&self, ctx: &Context<'_>) -> Result<Vec<QuotaUse>> {
        Ok(quotas::of_kita(ctx.app(), self.0).await?.iter().map(Into::into).collect())
    }
}
