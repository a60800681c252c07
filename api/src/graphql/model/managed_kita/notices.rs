//! A Kita's notices: those that are up, past or removed.

use async_graphql::{Context, ID, InputObject, Object};

use crate::children::appointments;
use crate::graphql::model::note::Note;
use crate::graphql::model::responses::TakenTab;
use crate::graphql::scalars::uuid;
use crate::graphql::scope::Scoped;
use crate::kitas::team::Member;
use crate::platform::error::Result;
use crate::posts::notices::filter::Filter;
use crate::posts::notices::{kept, past, removed};
use crate::posts::search::Words;
use crate::posts::{feed, tabs};

pub struct Notices(pub Member);

#[Object(name = "ManagedKitaNotices")]
impl Notices {
    /// Its notices, each once and newest first, the scheduled ones too.
    async fn notices(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Leaves out those that don't match.")] filter: Option<NoticeFilter>,
    ) -> Result<Vec<Note>> {
        feed::all_notices(ctx.app(), self.0, &NoticeFilter::parse(filter, ctx)?)
            .await
            .map(|posts| Note::all_for_team(ctx, posts))
    }

    /// Up to 100 of its notices that have ended within 400 days, the latest first. They have their files and the names
    /// on their lists for 90 days, and then their counts.
    async fn past_notices(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "How many to leave out, for the next page.", default)] skip: u32,
        #[graphql(desc = "Leaves out those that don't match.")] filter: Option<NoticeFilter>,
    ) -> Result<Vec<Note>> {
        let filter = NoticeFilter::parse(filter, ctx)?;
        past::page(ctx.app(), self.0, &filter, skip.into()).await.map(|posts| Note::all_for_team(ctx, posts))
    }

    /// Up to 100 of its notices that were taken down within 30 days, the latest first.
    async fn removed_notices(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "How many to leave out, for the next page.", default)] skip: u32,
        #[graphql(desc = "Leaves out those that don't match.")] filter: Option<NoticeFilter>,
    ) -> Result<Vec<Note>> {
        let filter = NoticeFilter::parse(filter, ctx)?;
        removed::page(ctx.app(), self.0, &filter, skip.into()).await.map(|posts| Note::all_for_team(ctx, posts))
    }

    /// One of its notices, whether it is up, past or removed. Null for one that is gone for good.
    async fn notice(&self, ctx: &Context<'_>, #[graphql(desc = "The notice.")] id: ID) -> Result<Option<Note>> {
        Ok(kept::find(ctx.app(), self.0, uuid(&id)?).await?.map(Note::for_team))
    }

    /// Who has taken the tabs of a note or notice, also of a past or removed one that still has its responses.
    async fn taken_tabs(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The note or notice.")] note_id: ID,
    ) -> Result<Vec<TakenTab>> {
        let takers = tabs::takers_in_kita(ctx.app(), self.0, uuid(&note_id)?).await?;
        Ok(appointments::with_names(ctx.app(), self.0, takers).await?.into_iter().map(Into::into).collect())
    }
}

/// Which of its notices the team is looking for.
#[derive(Default, InputObject)]
struct NoticeFilter {
    /// Words that it must all have, as for `search`. Of a list with megabytes of text, only the first part is searched.
    text: Option<String>,
    /// A group whose parents get it. They also get what is on a topic or for the whole Kita.
    group_id: Option<ID>,
}

impl NoticeFilter {
    fn parse(given: Option<Self>, ctx: &Context<'_>) -> Result<Filter> {
        let Self { text, group_id } = given.unwrap_or_default();
        Ok(Filter {
            words: text.as_deref().map(Words::typed).transpose()?,
            language: ctx.caller().language,
            group_id: group_id.as_ref().map(uuid).transpose()?,
        })
    }
}
