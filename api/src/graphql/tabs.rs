//! Tear-off tabs.

use async_graphql::{Context, ID, InputObject, Object, SimpleObject};

use super::Scoped;
use super::note::Event;
use super::notes::own_note;
use super::rules::Gate;
use super::scalars::{board_address, uuid};
use crate::entity::{content, post};
use crate::form_token::FormProof;
use crate::kitas::link::Link;
use crate::platform::error::Result;
use crate::posts::tabs::take::{Taker, take};
use crate::posts::tabs::{self, TabId, Taken, free};

#[derive(Default)]
pub struct Query;

#[Object(name = "TabQuery", guard = "Gate")]
impl Query {
    /// Who has taken the tabs of one's own note.
    async fn taken_tabs(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita's link.")] link: String,
        #[graphql(desc = "The note.")] note_id: ID,
        #[graphql(desc = "The key from `createNote`.")] author_key: String,
    ) -> Result<Vec<TakenTab>> {
        let note = own_note(&link, &note_id, author_key)?.read(ctx.app()).await?;
        Ok(tabs::takers(ctx.app(), &note).await?.into_iter().map(Into::into).collect())
    }

    /// The tabs of a board on which these keys still hold a place. The author or the team may have freed it.
    async fn held_tabs(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita's link.")] link: String,
        #[graphql(desc = "The board.")] board_id: ID,
        #[graphql(desc = "Up to 100 keys from `takeTab`.")] keys: Vec<String>,
    ) -> Result<Vec<ID>> {
        let held = tabs::held(ctx.app(), &board_address(&link, &board_id)?, &keys).await?;
        Ok(held.into_iter().map(Into::into).collect())
    }
}

#[derive(Default)]
pub struct Mutation;

#[Object(name = "TabMutation", guard = "Gate")]
impl Mutation {
    /// Takes one place on a tab. A full tab is `LIMIT_REACHED`.
    async fn take_tab(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The tab, and who takes it.")] input: TakeTabInput,
    ) -> Result<TabReceipt> {
        let (board, tab) = (board_address(&input.link, &input.board_id)?, TabId::parse(&input.tab_id)?);
        let proof = FormProof { token: input.form_token, trap: input.trap };
        let taker = Taker { name: input.name, message: input.message, key: input.key, proof };
        let taken = take(ctx.app(), ctx.caller(), &board, tab, taker).await;
        ctx.app().metrics.count_result("tab", &taken);
        taken.map(|key| TabReceipt { key })
    }

    /// Gives one's place back.
    async fn give_back_tab(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita's link.")] link: String,
        #[graphql(desc = "The key from `takeTab`.")] key: String,
    ) -> Result<bool> {
        free::as_taker(ctx.app(), ctx.caller(), Link::parse(&link)?, &key).await.map(|()| true)
    }

    /// Frees a place on one's own note.
    async fn free_tab(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita's link.")] link: String,
        #[graphql(desc = "The note.")] note_id: ID,
        #[graphql(desc = "The key from `createNote`.")] author_key: String,
        #[graphql(desc = "The `id` of a `TakenTab`.")] place_id: ID,
    ) -> Result<bool> {
        let own = own_note(&link, &note_id, author_key)?;
        free::as_author(ctx.app(), ctx.caller(), &own, uuid(&place_id)?).await.map(|()| true)
    }

    /// Frees a place on any note or notice of a board.
    async fn free_tab_as_team(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The board.")] board_id: ID,
        #[graphql(desc = "The `id` of a `TakenTab`.")] place_id: ID,
    ) -> Result<bool> {
        free::as_team(ctx.app(), &ctx.team_board(&board_id).await?, uuid(&place_id)?).await.map(|()| true)
    }
}

/// A tear-off tab. It tells how many places are free, and never who took the others.
#[derive(SimpleObject)]
pub struct Tab {
    /// Pass it as `tabId`.
    id: ID,
    /// What a place stands for.
    label: String,
    /// How many places it has.
    places: i32,
    /// How many of them can still be taken.
    free: i32,
    /// Set for an appointment. `/calendar/<link>/<id>.ics` has it as a file.
    event: Option<Event>,
}

impl Tab {
    pub fn all_of(note: &post::Model) -> Vec<Self> {
        let tab = |(index, tab): (i32, &content::Tab)| Self {
            id: TabId { note_id: note.id, index }.into(),
            label: tab.label.clone(),
            places: tab.places,
            free: tab.places - tab.taken,
            event: tab.event.map(Into::into),
        };
        tabs::numbered(note.tabs()).map(tab).collect()
    }
}

/// A tab for a new note or notice.
#[derive(InputObject)]
pub struct TabInput {
    /// One line of up to 60 characters.
    label: String,
    /// From 1 to 50.
    places: i32,
}

pub fn new_tabs(inputs: Option<Vec<TabInput>>) -> Vec<content::Tab> {
    inputs.into_iter().flatten().map(|TabInput { label, places }| content::Tab::new(label, places)).collect()
}

/// Someone's wish for a place. Only the author and the team will see name and message.
#[derive(InputObject)]
struct TakeTabInput {
    /// The Kita's link.
    link: String,
    /// The board that shows the note.
    board_id: ID,
    /// The tab.
    tab_id: ID,
    /// From `formToken`. Leaving it out fails like a bad one.
    form_token: Option<String>,
    /// The honeypot: leave it empty.
    trap: Option<String>,
    /// Up to 60 characters.
    name: String,
    /// Up to 200 characters.
    message: Option<String>,
    /// A random key of 22 to 256 characters. Taking the tab with it again takes no second place, so retrying is safe.
    /// With the key of another appointment of the notice, it swaps.
    key: Option<String>,
}

/// A place that is now taken.
#[derive(SimpleObject)]
struct TabReceipt {
    /// Gives the place back. Kibo keeps only its hash.
    key: String,
}

/// A taken place, as the author and the team see it.
#[derive(SimpleObject)]
pub struct TakenTab {
    /// Pass it as `placeId` to free it.
    id: ID,
    /// Its tab.
    tab_id: ID,
    /// The label of its tab.
    label: String,
    /// The name that its taker gave.
    name: String,
    /// What its taker wrote.
    message: Option<String>,
}

impl From<Taken> for TakenTab {
    fn from(Taken { label, place }: Taken) -> Self {
        Self {
            id: place.id.into(),
            tab_id: TabId { note_id: place.note_id, index: place.tab }.into(),
            label,
            name: place.name,
            message: place.message,
        }
    }
}
