//! A note or a notice, the same for parents and staff.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::Arc;

use async_graphql::{Context, Enum, ID, Object, SimpleObject};
use tokio::sync::OnceCell;
use uuid::Uuid;

use super::files::Attachment;
use super::question::Question;
use super::ready_made::ReadyMade;
use super::responses::{Poll, Tab};
use crate::entity::{content, post};
use crate::graphql::scalars::{Date, DateTime, Time};
use crate::graphql::scope::Scoped;
use crate::kitas::card::CardHolder;
use crate::kitas::link::Link;
use crate::kitas::view_key;
use crate::platform::error::Result;
use crate::posts::expiry;
use crate::posts::notes::own;
use crate::posts::notices::kept;
use crate::ready_made;
use crate::visibility::chosen_boards;

/// What a note is about.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "content::Category")]
pub enum Category {
    /// Something to know.
    Info,
    /// Something to give away, lend or sell.
    Offer,
    /// Something that is looked for.
    Wanted,
    /// Something lost or found.
    LostAndFound,
    /// Something to go to.
    Event,
    /// Help that is needed or offered.
    Help,
}

/// Where parents see a notice.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "post::Placement")]
pub enum Placement {
    /// First, and pushed at once. By default it ends with its date, else after 3 days.
    Urgent,
    /// Among what is new. By default it ends with its date, else after 30 days.
    News,
    /// In the calendar, and in the overview from 14 days before. It needs a date, and ends with it.
    Calendar,
    /// Standing information. By default it stays until it is removed.
    Info,
}

pub struct Note {
    post: post::Model,
    /// What opens its files: the link, or a card's file key. The team needs neither.
    file_access: Option<Arc<str>>,
    chosen_boards: ChosenBoards,
}

/// Those of each of a Kita's notices. A list shares one, so that it takes one query.
type ChosenBoards = Arc<OnceCell<HashMap<Uuid, Vec<Uuid>>>>;

impl Note {
    pub fn for_team(post: post::Model) -> Self {
        Self { post, file_access: None, chosen_boards: Arc::default() }
    }

    /// A copy of the provider's notice.
    pub fn for_operator(post: post::Model) -> Self {
        Self { file_access: Some("broadcast".into()), ..Self::for_team(post) }
    }

    pub fn behind(link: &Link, post: post::Model) -> Self {
        Self { file_access: Some(link.as_str().into()), ..Self::for_team(post) }
    }

    pub fn all_for_team(ctx: &Context<'_>, posts: Vec<post::Model>) -> Vec<Self> {
        Self::all(ctx, None, posts)
    }

    pub fn all_behind(ctx: &Context<'_>, link: &Link, posts: Vec<post::Model>) -> Vec<Self> {
        Self::all(ctx, Some(link.as_str().into()), posts)
    }

    pub fn all_for_card(ctx: &Context<'_>, holder: &CardHolder, posts: Vec<post::Model>) -> Vec<Self> {
        Self::all(ctx, Some(view_key::file_key(holder).into()), posts)
    }

    fn all(ctx: &Context<'_>, file_access: Option<Arc<str>>, posts: Vec<post::Model>) -> Vec<Self> {
        ctx.scope().size.count_read(&posts);
        let chosen_boards = ChosenBoards::default();
        posts
            .into_iter()
            .map(|post| Self { post, file_access: file_access.clone(), chosen_boards: chosen_boards.clone() })
            .collect()
    }
}

/// A note or a notice on a board. All of its texts are plain text.
#[Object]
impl Note {
    /// Its id.
    async fn id(&self) -> ID {
        self.post.id.into()
    }

    /// What it is about.
    async fn category(&self) -> Category {
        self.post.category.into()
    }

    /// One line. A ready-made notice's follows `Accept-Language`, as its text does.
    async fn title(&self, ctx: &Context<'_>) -> Cow<'_, str> {
        ready_made::title(&self.post, ctx.caller().language)
    }

    /// May be empty, and may hold line breaks.
    async fn text(&self, ctx: &Context<'_>) -> Cow<'_, str> {
        ready_made::text(&self.post, ctx.caller().language)
    }

    /// The language that its own words seem to be in, as a tag such as `de`, or `und`. Null if it has none.
    async fn language(&self) -> Option<&str> {
        self.post.language.as_deref()
    }

    /// The name that its author gave. Nobody has checked it.
    async fn author(&self) -> Option<&str> {
        self.post.author.as_deref()
    }

    /// How to reach its author.
    async fn contact(&self) -> Option<&str> {
        self.post.contact.as_deref()
    }

    /// The date that it is about. If it repeats, the next that is not over, or else the last.
    /// `/calendar/<link>/<id>.ics` has it as a file, with its later repetitions.
    async fn event(&self, ctx: &Context<'_>) -> Option<Event> {
        self.post.event_as_of(today(ctx)).map(Into::into)
    }

    /// How its date comes again. Null if it doesn't.
    async fn repeat(&self) -> Option<Repeat> {
        Repeat::of(self.post.event(), self.post.repeat.as_ref())
    }

    /// Each day on which it takes place, past ones too, at the times of `event`. Null unless it repeats.
    async fn repeat_days(&self) -> Option<Vec<Date>> {
        self.post.repeat.as_ref().map(|_| self.post.dates().map(|event| Date(event.date)).collect())
    }

    /// The notice that a scheduled one takes down when it appears. Null from then on.
    async fn replaces_id(&self) -> Option<ID> {
        self.post.replaces_id.map(Into::into)
    }

    /// Its tear-off tabs.
    async fn tabs(&self, ctx: &Context<'_>) -> Vec<Tab> {
        Tab::all_of(&self.post, ctx.app())
    }

    /// The free places of all its tabs that are no appointments. Null if it has no such tab.
    async fn free_places(&self) -> Option<i32> {
        let list = self.post.tabs().iter().filter(|tab| tab.event.is_none());
        list.map(|tab| tab.places - tab.taken).reduce(|sum, free| sum + free)
    }

    /// True only for a notice, which a signed-in member of the team or the provider has posted.
    #[graphql(name = "fromTeam")]
    async fn is_from_team(&self) -> bool {
        self.post.kind == post::Kind::Notice
    }

    /// Whether the provider has sent this notice to its Kitas. `author` is then the provider's name.
    #[graphql(name = "fromProvider")]
    async fn is_from_provider(&self) -> bool {
        self.post.broadcast_id.is_some()
    }

    /// Whether this notice is from the parents' council.
    #[graphql(name = "fromCouncil")]
    async fn is_from_council(&self) -> bool {
        self.post.council_author.is_some()
    }

    /// Set for a ready-made notice.
    async fn ready_made(&self) -> Option<ReadyMade> {
        self.post.ready_made.as_ref().map(Into::into)
    }

    /// When it was pinned, or when a scheduled notice appears.
    async fn created_at(&self) -> DateTime {
        DateTime(self.post.publish_at)
    }

    /// When it disappears: the midnight after `expiresOn`.
    async fn expires_at(&self) -> DateTime {
        DateTime(self.post.expires_at)
    }

    /// The last day on which it is shown: 9999-12-31 for a notice that stays.
    async fn expires_on(&self, ctx: &Context<'_>) -> Date {
        Date(expiry::last_day(self.post.expires_at, ctx.app().config.calendar))
    }

    /// The latest day that `extendNote` accepts.
    async fn extendable_until(&self, ctx: &Context<'_>) -> Date {
        let calendar = ctx.app().config.calendar;
        Date(expiry::latest_day(calendar, self.post.created_at).max(expiry::last_day(self.post.expires_at, calendar)))
    }

    /// Whether it has been changed since.
    async fn edited(&self) -> bool {
        self.post.edits() > 0
    }

    /// How often its author can still change it.
    async fn edits_left(&self) -> i32 {
        (own::MAX_EDITS - self.post.edits()).max(0)
    }

    /// The boards that show it. Null for a notice to the whole Kita.
    async fn board_ids(&self, ctx: &Context<'_>) -> Result<Option<Vec<ID>>> {
        let ids = match self.post.audience {
            post::Audience::Kita => return Ok(None),
            post::Audience::Board => self.post.board_id.into_iter().collect(),
            post::Audience::Boards => {
                // Boxed, since every field's future is as large as the largest.
                let load = || chosen_boards(ctx.app().db.reader(), self.post.kita_id);
                Box::pin(self.chosen_boards.get_or_try_init(load))
                    .await?
                    .get(&self.post.id)
                    .cloned()
                    .unwrap_or_default()
            }
        };
        Ok(Some(ids.into_iter().map(Into::into).collect()))
    }

    /// Null for a parent's note.
    async fn placement(&self) -> Option<Placement> {
        self.post.placement.map(Into::into)
    }

    /// It starts at 1, and rises with each edit. Responses don't change it.
    async fn version(&self) -> i32 {
        self.post.version
    }

    /// Whether parents can't see it yet. Only the team gets such a notice.
    async fn scheduled(&self, ctx: &Context<'_>) -> bool {
        self.post.publish_at > ctx.app().now()
    }

    /// Whether a scheduled notice will be pushed when it appears.
    async fn announcing(&self) -> bool {
        self.post.announce_at.is_some()
    }

    /// The team's own words in a ready-made notice. They end its `text`, and are the `text` of its draft.
    async fn addition(&self) -> Option<&str> {
        self.post.ready_made.as_ref()?.addition.as_deref()
    }

    /// Whether it takes a `reply`.
    async fn takes_replies(&self) -> bool {
        self.post.takes_replies
    }

    /// Whether it waits for the team's approval. Only its author and the team get such a note.
    async fn pending(&self) -> bool {
        self.post.pending && !self.post.refused
    }

    /// Whether the team has refused it. Only its author gets such a note.
    async fn refused(&self) -> bool {
        self.post.refused
    }

    /// When a pending or refused note goes, unless it is approved by then. One that has been shown waits until it expires.
    async fn pending_until(&self) -> Option<DateTime> {
        let deadline = self.post.pending_until?.min(self.post.expires_at);
        Some(DateTime(if self.post.never_shown { deadline } else { self.post.expires_at }))
    }

    /// When a notice that was taken down is deleted, unless it is restored by then. Only the team gets such a notice.
    async fn restorable_until(&self) -> Option<DateTime> {
        kept::restorable_until(&self.post).map(DateTime)
    }

    /// When a notice that has ended loses its files and the names on its lists, or has lost them. Null for any other.
    async fn responses_kept_until(&self, ctx: &Context<'_>) -> Option<DateTime> {
        kept::responses_until(&self.post, ctx.app().now()).map(DateTime)
    }

    /// Its pictures and PDFs. A notice has none after `responsesKeptUntil`.
    async fn attachments(&self, ctx: &Context<'_>) -> Vec<Attachment<'_>> {
        match &self.file_access {
            _ if kept::has_only_counts(&self.post, ctx.app().now()) => Vec::new(),
            Some(access) => Attachment::all(self.post.attachments(), access),
            None => Attachment::all(self.post.attachments(), &self.post.kita_id.to_string()),
        }
    }

    /// Its poll.
    async fn poll(&self, ctx: &Context<'_>) -> Option<Poll> {
        Poll::of(&self.post, ctx.app())
    }

    /// What it asks for each child.
    async fn question(&self) -> Option<Question<'_>> {
        Question::of(&self.post)
    }

    /// Whether only the cards of its groups and the team get it.
    async fn cards_only(&self) -> bool {
        self.post.cards_only
    }

    /// How many have said with `markSeen` that they have seen it. Null if it doesn't ask.
    async fn seen_count(&self) -> Option<i32> {
        self.post.seen_count
    }
}

fn today(ctx: &Context<'_>) -> chrono::NaiveDate {
    ctx.app().config.calendar.day_of(ctx.app().now())
}

/// How a notice's date comes again.
#[derive(SimpleObject)]
pub struct Repeat {
    /// The day from which it counts: the `event.date` of its draft.
    first_day: Date,
    /// 1 for each week.
    every_weeks: u8,
    /// It has no date after this day.
    until: Date,
    /// The days that are left out, soonest first. Parents also get those on which a `CLOSED` notice closes all its groups.
    except: Vec<Date>,
}

impl Repeat {
    pub fn of(first: Option<content::Event>, rule: Option<&content::Repeat>) -> Option<Self> {
        let content::Repeat { every_weeks, until, except } = rule?.clone();
        let (first_day, except) = (Date(first?.date), except.into_iter().map(Date).collect());
        Some(Self { first_day, every_weeks, until: Date(until), except })
    }
}

/// When something takes place.
#[derive(SimpleObject)]
pub struct Event {
    /// The day.
    date: Date,
    /// Null for the whole day.
    time: Option<Time>,
    /// The last of several days.
    last_day: Option<Date>,
    /// When it ends, on its last day.
    end_time: Option<Time>,
}

impl From<content::Event> for Event {
    fn from(event: content::Event) -> Self {
        Self {
            date: Date(event.date),
            time: event.time.map(Time),
            last_day: event.last_day.map(Date),
            end_time: event.end_time.map(Time),
        }
    }
}
