//! The bell.

use async_graphql::{Context, Guard, ID, InputObject, Object, SimpleObject};
use async_trait::async_trait;

use crate::children::access;
use crate::graphql::guards::{Anyone, FREE, Parent, Valid, Verdict};
use crate::graphql::inputs::PushSubscriptionInput;
use crate::graphql::scalars::{board_address, uuid};
use crate::graphql::scope::Scoped;
use crate::kitas::card::CardHolder;
use crate::kitas::card_bells;
use crate::kitas::link::Link;
use crate::platform::error::{Error, Result};
use crate::push::author::Earlier;
use crate::push::endpoint::Endpoint;
use crate::push::state::State;
use crate::push::subscriptions::{charge, subscribe, sync, unsubscribe};
use crate::push::vapid::Vapid;

#[derive(Default)]
pub struct Query;

#[Object(name = "ParentsPushQuery")]
impl Query {
    /// The `applicationServerKey` with which a browser subscribes, in base64url.
    #[graphql(guard = "Anyone(FREE)")]
    async fn vapid_public_key(&self, ctx: &Context<'_>) -> Result<String> {
        Ok(Vapid::of(ctx.app()).await?.public_key.clone())
    }
}

#[derive(Default)]
pub struct Mutation;

#[Object(name = "ParentsPushMutation")]
impl Mutation {
    /// Switches a board's bell on. Pushes come in the language of the request.
    #[graphql(guard = "Parent(&link, FREE).and(Valid(|| subscription.parse())).and(Pushing)")]
    async fn push_subscribe(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita's link.")] link: String,
        #[graphql(desc = "One of its boards.")] board_id: ID,
        #[graphql(desc = "The browser's subscription.")] subscription: PushSubscriptionInput,
        #[graphql(desc = "Up to 20 notes that are already up, on any board, whose responses should ring this bell.")]
        own_notes: Option<Vec<OwnNoteInput>>,
        #[graphql(
            desc = "Up to 8 cards that the browser holds. With one, its bells outlast the link and end with the card."
        )]
        cards: Option<Vec<String>>,
    ) -> Result<PushState> {
        let board = board_address(&link, &board_id)?;
        let own_notes: Vec<_> = own_notes.into_iter().flatten().map(OwnNoteInput::parse).collect::<Result<_>>()?;
        let holders = holders(ctx, cards).await?;
        let state = answer(ctx, subscribe(ctx.app(), ctx.caller(), &board, subscription.parse()?, &own_notes).await)?;
        with_cards(ctx, state, &board.link, &subscription, holders).await
    }

    /// Switches a board's bell off.
    #[graphql(guard = "Parent(&link, FREE).and(Valid(|| Endpoint::parse(&endpoint))).and(Pushing)")]
    async fn push_unsubscribe(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita's link.")] link: String,
        #[graphql(desc = "One of its boards.")] board_id: ID,
        #[graphql(desc = "The browser's endpoint.")] endpoint: String,
    ) -> Result<PushState> {
        let board = board_address(&link, &board_id)?;
        answer(ctx, unsubscribe(ctx.app(), &board, Endpoint::parse(&endpoint)?).await)
    }

    /// Tells which bells are on, refreshes their keys and language, and keeps them from being cleaned up.
    #[graphql(guard = "Parent(&link, FREE).and(Valid(|| subscription.parse())).and(Pushing)")]
    async fn push_sync(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita's link.")] link: String,
        #[graphql(desc = "The browser's subscription.")] subscription: PushSubscriptionInput,
        #[graphql(desc = "A board whose notes have just been shown.")] seen_board_id: Option<ID>,
        #[graphql(
            desc = "Up to 8 cards that the browser holds. With one, its bells outlast the link and end with the card."
        )]
        cards: Option<Vec<String>>,
    ) -> Result<PushState> {
        let (link, seen) = (Link::parse(&link)?, seen_board_id.as_ref().map(uuid).transpose()?);
        let holders = holders(ctx, cards).await?;
        let state = answer(ctx, sync(ctx.app(), ctx.caller(), &link, subscription.parse()?, seen).await)?;
        with_cards(ctx, state, &link, &subscription, holders).await
    }
}

/// The tier that all of these share.
struct Pushing;

#[async_trait]
impl Guard for Pushing {
    async fn check(&self, ctx: &Context<'_>) -> Verdict {
        Ok(charge(ctx.app(), ctx.caller()).await.inspect_err(|error| count_if_unavailable(ctx, error))?)
    }
}

fn count_if_unavailable(ctx: &Context<'_>, error: &Error) {
    if let Error::Unavailable(_) = error {
        ctx.app().metrics.count("push", "unavailable");
    }
}

/// Those of the cards that work.
async fn holders(ctx: &Context<'_>, cards: Option<Vec<String>>) -> Result<Option<Vec<CardHolder>>> {
    let Some(cards) = cards else { return Ok(None) };
    Ok(Some(access::holders(ctx.app(), ctx.caller(), &cards).await?.into_iter().flatten().collect()))
}

/// Without `holders`, nothing changes.
async fn with_cards(
    ctx: &Context<'_>,
    state: PushState,
    link: &Link,
    subscription: &PushSubscriptionInput,
    holders: Option<Vec<CardHolder>>,
) -> Result<PushState> {
    if let Some(holders) = holders.filter(|_| !state.board_ids.is_empty()) {
        card_bells::register(ctx.app(), link, subscription.parse()?.endpoint.as_str(), &holders).await?;
    }
    Ok(state)
}

fn answer(ctx: &Context<'_>, outcome: Result<State>) -> Result<PushState> {
    let State { board_ids, unseen, remaining } = outcome.inspect_err(|error| count_if_unavailable(ctx, error))?;
    Ok(PushState { board_ids: board_ids.into_iter().map(ID::from).collect(), unseen, remaining })
}

/// A note, with the proof that it is one's own.
#[derive(InputObject)]
struct OwnNoteInput {
    /// The note.
    note_id: ID,
    /// The key from `createNote`.
    author_key: String,
}

impl OwnNoteInput {
    fn parse(self) -> Result<Earlier> {
        Ok(Earlier { note_id: uuid(&self.note_id)?, author_key: self.author_key })
    }
}

/// A browser's bells in one Kita.
#[derive(SimpleObject)]
struct PushState {
    /// The boards whose bell is on.
    board_ids: Vec<ID>,
    /// The number for the app icon: others' notes on those boards since the last look, at most 99.
    unseen: usize,
    /// Whether the endpoint has a bell in any Kita. If not, the browser should unsubscribe from its push service.
    remaining: bool,
}
