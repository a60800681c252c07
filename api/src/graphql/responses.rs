//! Polls, "seen", and which of one's responses still count.

use async_graphql::{Context, ID, InputObject, Object, SimpleObject};

use super::Scoped;
use super::rules::Gate;
use super::scalars::{Date, uuid};
use crate::entity::post;
use crate::form_token::FormProof;
use crate::kitas::link::Link;
use crate::platform::app::App;
use crate::platform::error::{Error, Result};
use crate::posts::responses::held;
use crate::posts::responses::{Response, nameless};
use crate::posts::tabs::TabId;

#[derive(Default)]
pub struct Query;

#[Object(name = "ResponseQuery", guard = "Gate")]
impl Query {
    /// The responses that these keys have given in a Kita, as far as they still count.
    async fn own_responses(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita's link.")] link: String,
        #[graphql(desc = "Up to 100 keys from `takeTab`, `vote` and `markSeen`.")] keys: Vec<String>,
    ) -> Result<OwnResponses> {
        let held = held::by_keys(ctx.app(), &Link::parse(&link)?, &keys).await?;
        Ok(OwnResponses {
            tab_ids: held.tabs.into_iter().map(Into::into).collect(),
            option_ids: held.options.into_iter().map(Into::into).collect(),
            seen_ids: held.seen.into_iter().map(Into::into).collect(),
        })
    }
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

#[derive(Default)]
pub struct Mutation;

#[Object(name = "ResponseMutation", guard = "Gate")]
impl Mutation {
    /// Votes. The same key again replaces its vote. A closed poll is `CONFLICT`.
    async fn vote(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poll and the choice.")] input: VoteInput,
    ) -> Result<Poll> {
        let VoteInput { link, note_id, option_ids, key, form_token: token, trap } = input;
        let option_ids: Vec<_> = option_ids.iter().map(|id| TabId::parse(id)).collect::<Result<_>>()?;
        let response = Response {
            link: Link::parse(&link)?,
            note_id: uuid(&note_id)?,
            key: Some(key),
            proof: FormProof { token, trap },
        };
        let voted = nameless::vote(ctx.app(), ctx.caller(), response, &option_ids).await;
        ctx.app().metrics.count_result("tab", &voted);
        Poll::of(&voted?, ctx.app()).ok_or(Error::NotFound)
    }

    /// Says that one has seen a notice that asks for it. The same key again counts once.
    async fn mark_seen(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita's link.")] link: String,
        #[graphql(desc = "The notice.")] note_id: ID,
        #[graphql(desc = "A random key of 22 to 256 characters.")] key: String,
        #[graphql(desc = "From `formToken`, for any board of the Kita.")] form_token: Option<String>,
    ) -> Result<bool> {
        let proof = FormProof { token: form_token, trap: None };
        let response = Response { link: Link::parse(&link)?, note_id: uuid(&note_id)?, key: Some(key), proof };
        let marked = nameless::mark_seen(ctx.app(), ctx.caller(), response).await;
        ctx.app().metrics.count_result("tab", &marked);
        marked.map(|()| true)
    }
}

/// An opinion poll. Nobody is identified, so nothing keeps one person from voting with two keys.
#[derive(SimpleObject)]
pub struct Poll {
    /// What can be chosen.
    options: Vec<PollOption>,
    /// How many keys have voted.
    voters: i32,
    /// Whether a vote can name several options.
    multiple: bool,
    /// The last day for voting. Without one, it is open for as long as the notice shows.
    closes_on: Option<Date>,
    /// Whether that day has passed.
    closed: bool,
}

/// One answer of a poll.
#[derive(SimpleObject)]
struct PollOption {
    /// Pass it in `optionIds`.
    id: ID,
    /// The answer.
    label: String,
    /// How many have chosen it.
    votes: i32,
}

impl Poll {
    pub fn of(post: &post::Model, app: &App) -> Option<Self> {
        let poll = post.poll.as_ref()?;
        let options = poll.options.iter().map(|option| PollOption {
            id: TabId { note_id: post.id, index: option.number }.into(),
            label: option.label.clone(),
            votes: option.votes,
        });
        Some(Self {
            options: options.collect(),
            voters: poll.voters,
            multiple: poll.multiple,
            closes_on: poll.closes_on.map(Date),
            closed: poll.is_closed(app.config.calendar.day_of(app.now())),
        })
    }
}

/// One browser's vote.
#[derive(InputObject)]
struct VoteInput {
    /// The Kita's link.
    link: String,
    /// The notice.
    note_id: ID,
    /// One option, or several where the poll allows it. None takes the vote back.
    option_ids: Vec<ID>,
    /// A random key of 22 to 256 characters. Keep it to change the vote.
    key: String,
    /// From `formToken`, for any board of the Kita.
    form_token: Option<String>,
    /// The honeypot: leave it empty.
    trap: Option<String>,
}
