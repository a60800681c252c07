//! Signing up, voting, "seen" and replies.

use async_graphql::{Context, Guard, ID, InputObject, Object, SimpleObject};
use async_trait::async_trait;

use crate::form_token::FormProof;
use crate::graphql::guards::{FREE, Parent, Valid, Verdict, counted};
use crate::graphql::model::responses::Poll;
use crate::graphql::scalars::{board_address, uuid};
use crate::graphql::scope::Scoped;
use crate::kitas::access::BoardAddress;
use crate::kitas::link::Link;
use crate::platform::client_key::ClientKey;
use crate::platform::error::{Error, Result};
use crate::posts;
use crate::posts::budgets::CHANGING;
use crate::posts::responses::replies::{self, NewReply};
use crate::posts::responses::{Response, held, votes};
use crate::posts::tabs::take::{Taker, take};
use crate::posts::tabs::{TabId, free};

#[derive(Default)]
pub struct Query;

#[Object(name = "ParentsResponsesQuery")]
impl Query {
    /// The responses that these keys have given in a Kita, as far as they still count.
    #[graphql(guard = "Parent(&link, FREE)")]
    async fn own_responses(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita's link.")] link: String,
        #[graphql(desc = "Up to 100 keys from `takeTab`, `vote` and `markSeen`.")] keys: Vec<String>,
        #[graphql(desc = "Up to 8, to open a notice for cards only.")] cards: Option<Vec<String>>,
    ) -> Result<OwnResponses> {
        let held = held::by_keys(ctx.app(), &Link::parse(&link)?, &ctx.cards(&cards).await?, &keys).await?;
        Ok(OwnResponses {
            tab_ids: held.tabs.into_iter().map(Into::into).collect(),
            option_ids: held.options.into_iter().map(Into::into).collect(),
            seen_ids: held.seen.into_iter().map(Into::into).collect(),
        })
    }
}

#[derive(Default)]
pub struct Mutation;

#[Object(name = "ParentsResponsesMutation")]
impl Mutation {
    /// Takes one place on a tab. A full tab is `LIMIT_REACHED`.
    #[graphql(guard = "Taking(&input)")]
    async fn take_tab(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The tab, and who takes it.")] input: TakeTabInput,
    ) -> Result<TabReceipt> {
        let (cards, (board, tab, taker)) = (ctx.cards(&input.cards).await?, input.parsed()?);
        let taken = take(ctx.app(), &board, &cards, tab, taker).await;
        ctx.app().metrics.count_result("tab", &taken);
        taken.map(|key| TabReceipt { key })
    }

    /// Gives one's place back.
    #[graphql(guard = "Parent(&link, CHANGING)")]
    async fn give_back_tab(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita's link.")] link: String,
        #[graphql(desc = "The key from `takeTab`.")] key: String,
        #[graphql(desc = "Up to 8, to open a notice for cards only.")] cards: Option<Vec<String>>,
    ) -> Result<bool> {
        free::as_taker(ctx.app(), &Link::parse(&link)?, &ctx.cards(&cards).await?, &key).await.map(|()| true)
    }

    /// Votes. The same key again replaces its vote. A closed poll is `CONFLICT`.
    #[graphql(guard = "Valid(|| input.clone().parsed()).and(Responding)")]
    async fn vote(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poll and the choice.")] input: VoteInput,
    ) -> Result<Poll> {
        let (cards, (response, option_ids)) = (ctx.cards(&input.cards).await?, input.parsed()?);
        let voted = votes::vote(ctx.app(), response, &cards, &option_ids).await;
        ctx.app().metrics.count_result("tab", &voted);
        Poll::of(&voted?, ctx.app()).ok_or(Error::NotFound)
    }

    /// Says that one has seen a notice that asks for it. The same key again counts once.
    #[graphql(guard = "Parent(&link, FREE).and(Responding)")]
    async fn mark_seen(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita's link.")] link: String,
        #[graphql(desc = "The notice.")] note_id: ID,
        #[graphql(desc = "A random key of 22 to 256 characters.")] key: String,
        #[graphql(desc = "From `formToken`, for any board of the Kita.")] form_token: Option<String>,
        #[graphql(desc = "Up to 8, to open a notice for cards only.")] cards: Option<Vec<String>>,
    ) -> Result<bool> {
        let response = response(&link, &note_id, Some(key), FormProof { token: form_token, trap: None })?;
        let marked = votes::mark_seen(ctx.app(), response, &ctx.cards(&cards).await?).await;
        ctx.app().metrics.count_result("tab", &marked);
        marked.map(|()| true)
    }

    /// Sends a message to a note's author. Only they and the team can read it.
    #[graphql(guard = "Valid(|| input.clone().parsed()).and(Responding)")]
    async fn reply(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The note and the message.")] input: ReplyInput,
    ) -> Result<bool> {
        let (response, reply) = input.parsed()?;
        let sent = replies::send(ctx.app(), response, reply).await;
        ctx.app().metrics.count_result("tab", &sent);
        sent.map(|()| true)
    }
}

/// The tiers that all responses share.
struct Responding;

#[async_trait]
impl Guard for Responding {
    async fn check(&self, ctx: &Context<'_>) -> Verdict {
        counted(ctx, "tab", posts::budgets::responding(ctx.caller().network).charge(ctx.app())).await
    }
}

/// The input and the form token, whose failure costs no try, and then those tiers.
struct Taking<'a>(&'a TakeTabInput);

#[async_trait]
impl Guard for Taking<'_> {
    async fn check(&self, ctx: &Context<'_>) -> Verdict {
        let (board, ..) = self.0.clone().parsed()?;
        let proof = FormProof { token: self.0.form_token.clone(), trap: self.0.trap.clone() };
        counted(ctx, "tab", proof.check(ctx.app(), &[board.board_id])).await?;
        Responding.check(ctx).await
    }
}

fn response(link: &str, note_id: &ID, key: Option<String>, proof: FormProof) -> Result<Response> {
    Ok(Response {
        link: Link::parse(link)?,
        note_id: uuid(note_id)?,
        key: ClientKey::chosen_or_random("key", key)?,
        proof,
    })
}

/// What one browser has answered.
#[derive(SimpleObject)]
struct OwnResponses {
    /// The tabs on which it holds a place.
    tab_ids: Vec<ID>,
    /// The options that it has voted for.
    option_ids: Vec<ID>,
    /// The notices that it has marked as seen.
    seen_ids: Vec<ID>,
}

/// Someone's wish for a place. Only the author and the team will see name and message.
#[derive(Clone, InputObject)]
struct TakeTabInput {
    /// The Kita's link.
    link: String,
    /// The board that shows the note.
    board_id: ID,
    /// The tab.
    tab_id: ID,
    /// Up to 8, to open a notice for cards only. They sign nothing.
    cards: Option<Vec<String>>,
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

impl TakeTabInput {
    fn parsed(self) -> Result<(BoardAddress, TabId, Taker)> {
        let (board, tab) = (board_address(&self.link, &self.board_id)?, TabId::parse(&self.tab_id)?);
        Ok((board, tab, Taker::new(&self.name, self.message.as_deref(), self.key)?))
    }
}

/// A place that is now taken.
#[derive(SimpleObject)]
struct TabReceipt {
    /// Gives the place back. Kibo keeps only its hash.
    key: String,
}

/// One browser's vote.
#[derive(Clone, InputObject)]
struct VoteInput {
    /// The Kita's link.
    link: String,
    /// The notice.
    note_id: ID,
    /// Up to 8, to open a notice for cards only. They sign nothing.
    cards: Option<Vec<String>>,
    /// One option, or several where the poll allows it. None takes the vote back.
    option_ids: Vec<ID>,
    /// A random key of 22 to 256 characters. Keep it to change the vote.
    key: String,
    /// From `formToken`, for any board of the Kita.
    form_token: Option<String>,
    /// The honeypot: leave it empty.
    trap: Option<String>,
}

impl VoteInput {
    fn parsed(self) -> Result<(Response, Vec<TabId>)> {
        let option_ids = self.option_ids.iter().map(|id| TabId::parse(id)).collect::<Result<_>>()?;
        let proof = FormProof { token: self.form_token, trap: self.trap };
        Ok((response(&self.link, &self.note_id, Some(self.key), proof)?, option_ids))
    }
}

/// A message to a note's author.
#[derive(Clone, InputObject)]
struct ReplyInput {
    /// The Kita's link.
    link: String,
    /// A note that takes replies.
    note_id: ID,
    /// One line of up to 60 characters.
    name: String,
    /// Up to 500 characters.
    message: String,
    /// A random key of 22 to 256 characters. Replying with it again replaces the reply, so retrying is safe.
    key: Option<String>,
    /// From `formToken`, for any board of the Kita.
    form_token: Option<String>,
    /// The honeypot: leave it empty.
    trap: Option<String>,
}

impl ReplyInput {
    fn parsed(self) -> Result<(Response, NewReply)> {
        let proof = FormProof { token: self.form_token, trap: self.trap };
        Ok((response(&self.link, &self.note_id, self.key, proof)?, NewReply::new(&self.name, &self.message)?))
    }
}
