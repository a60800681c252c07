//! Reading a Kita and its boards.

use async_graphql::{Context, Guard, ID, Object};
use async_trait::async_trait;

use crate::budget::Attempts;
use crate::graphql::guards::{Anyone, FREE, Parent, Valid, Verdict};
use crate::graphql::model::instance::Instance;
use crate::graphql::model::kita::Kita;
use crate::graphql::model::note::{Category, Note};
use crate::graphql::model::overview::Overview;
use crate::graphql::model::page::NoteConnection;
use crate::graphql::model::translation::Translation;
use crate::graphql::scalars::{board_address, cursor, uuid};
use crate::graphql::scope::Scoped;
use crate::kitas::boards;
use crate::kitas::link::Link;
use crate::platform::error::Result;
use crate::posts::budgets::LISTING;
use crate::posts::{feed, search};
use crate::translation;

#[derive(Default)]
pub struct Query;

#[Object(name = "ParentsReadingQuery")]
impl Query {
    /// What the operator has set for this installation.
    #[graphql(guard = "Anyone(FREE)")]
    async fn instance(&self, ctx: &Context<'_>) -> Instance {
        if !ctx.look_ahead().field("signUpOpen").exists() {
            ctx.same_for_everyone(None);
        }
        Instance::of(ctx.app())
    }

    /// The Kita behind a link.
    #[graphql(guard = "Parent(&link, FREE)")]
    async fn kita(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The part of the Kita's address after `/k/`.")] link: String,
    ) -> Result<Kita> {
        Kita::behind(ctx, &link).await
    }

    /// What matters now on several boards, in a fixed number of queries.
    #[graphql(guard = "Parent(&link, FREE)")]
    async fn overview(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita's link.")] link: String,
        #[graphql(desc = "Topics are added, and ones that are gone ignored. Null for all.")] board_ids: Option<Vec<ID>>,
    ) -> Result<Overview> {
        let board_ids =
            board_ids.map(|ids| boards::parse_ids("boardIds", ids.iter().map(|id| id.as_str()))).transpose()?;
        Ok(Overview { kita: Kita::behind(ctx, &link).await?, board_ids })
    }

    /// A page of a board's notes.
    #[graphql(guard = "Valid(|| cursor(after.clone())).and(Parent(&link, listing(&after, category)))")]
    async fn notes(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita's link.")] link: String,
        #[graphql(desc = "One of its boards.")] board_id: ID,
        #[graphql(desc = "The `endCursor` of the page before.")] after: Option<String>,
        #[graphql(desc = "Only the notes of this category.")] category: Option<Category>,
    ) -> Result<NoteConnection> {
        let (after, board) = (cursor(after)?, board_address(&link, &board_id)?);
        if after.is_none() && category.is_none() {
            ctx.same_for_everyone(Some(&board.link));
        }
        let page = feed::for_parents(ctx.app(), &board, category.map(Into::into), after).await?;
        Ok(NoteConnection::behind(ctx, &board.link, page))
    }

    /// The team's notices on a board, newest first. They are never among its `notes`.
    #[graphql(guard = "Parent(&link, FREE)")]
    async fn notices(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita's link.")] link: String,
        #[graphql(desc = "One of its boards.")] board_id: ID,
    ) -> Result<Vec<Note>> {
        let board = board_address(&link, &board_id)?;
        ctx.same_for_everyone(Some(&board.link));
        Ok(Note::all_behind(ctx, &board.link, feed::notices_for_parents(ctx.app(), &board).await?))
    }

    /// The Kita's notes and notices whose title or text has every word, newest first. Case and accents don't matter,
    /// and a part of a word is enough. A page may be short, or even empty, before the last.
    #[graphql(guard = "Valid(|| search::Words::typed(&text)).and(Parent(&link, LISTING))")]
    async fn search(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita's link.")] link: String,
        #[graphql(desc = "Up to 100 characters.")] text: String,
        #[graphql(desc = "The `endCursor` of the page before.")] after: Option<String>,
    ) -> Result<NoteConnection> {
        let after = cursor(after)?;
        let (link, words) = (Link::parse(&link)?, search::Words::typed(&text)?);
        Ok(NoteConnection::behind(ctx, &link, search::run(ctx.app(), ctx.caller(), &link, words, after).await?))
    }

    /// Those of some notes and notices that are still shown, as they are now, newest first.
    #[graphql(guard = "Parent(&link, FREE)")]
    async fn notes_by_ids(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita's link.")] link: String,
        #[graphql(desc = "Up to 200.")] ids: Vec<ID>,
    ) -> Result<Vec<Note>> {
        // What is no id names nothing. It still counts towards the limit.
        let ids: Vec<_> = ids.iter().map(|id| uuid(id).unwrap_or_default()).collect();
        let link = Link::parse(&link)?;
        Ok(Note::all_behind(ctx, &link, feed::by_ids(ctx.app(), &link, &ids).await?))
    }

    /// A post in the language of the request. Null where there is no service, or nothing to translate. If the service
    /// fails or takes too long, that is `UNAVAILABLE`, and a later try may find it done.
    #[graphql(guard = "Parent(&link, FREE).and(Translating)")]
    async fn translation(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita's link.")] link: String,
        #[graphql(desc = "A note or a notice.")] note_id: ID,
        #[graphql(desc = "Up to 8, to open a notice for cards only.")] cards: Option<Vec<String>>,
    ) -> Result<Option<Translation>> {
        let (link, cards) = (Link::parse(&link)?, ctx.cards(&cards).await?);
        let translated = translation::of_post(ctx.app(), ctx.caller(), &link, &cards, uuid(&note_id)?).await?;
        Ok(translated.map(|post| Translation::of(&post, ctx.caller().language)))
    }
}

/// A board's first page is the same for everyone, and costs nothing.
fn listing(after: &Option<String>, category: Option<Category>) -> Attempts {
    if after.is_none() && category.is_none() { FREE } else { LISTING }
}

/// The same tiers as for a page of translated notices.
struct Translating;

#[async_trait]
impl Guard for Translating {
    async fn check(&self, ctx: &Context<'_>) -> Verdict {
        Ok(translation::charge(ctx.app(), ctx.caller()).await?)
    }
}
