//! Replies to a note, and what its author learns of them.

use async_graphql::{Context, ID, InputObject, Object, SimpleObject};

use super::Scoped;
use super::notes::own_note;
use super::rules::Gate;
use super::scalars::uuid;
use crate::entity::reply;
use crate::form_token::FormProof;
use crate::kitas::link::Link;
use crate::platform::error::Result;
use crate::posts::notes::own;
use crate::posts::responses::{Response, replies};

#[derive(Default)]
pub struct Query;

#[Object(name = "ReplyQuery", guard = "Gate")]
impl Query {
    /// The replies to one's own note, oldest first.
    async fn replies(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita's link.")] link: String,
        #[graphql(desc = "The note.")] note_id: ID,
        #[graphql(desc = "The key from `createNote`.")] author_key: String,
    ) -> Result<Vec<Reply>> {
        let note = own_note(&link, &note_id, author_key)?.read(ctx.app()).await?;
        replies::of(ctx.app(), &note).await.map(Reply::all)
    }

    /// The notes that these keys have pinned in a Kita. After a lost answer, it tells whether a note has arrived.
    async fn own_notes(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita's link.")] link: String,
        #[graphql(desc = "Up to 100 author keys.")] author_keys: Vec<String>,
    ) -> Result<Vec<Authorship>> {
        let found = own::by_keys(ctx.app(), &Link::parse(&link)?, &author_keys).await?;
        let authorship = |own::Authorship { key_index, note_id, reply_count, last_response_id }| Authorship {
            key_index,
            note_id: note_id.into(),
            reply_count,
            last_response_id: last_response_id.map(Into::into),
        };
        Ok(found.into_iter().map(authorship).collect())
    }
}

#[derive(Default)]
pub struct Mutation;

#[Object(name = "ReplyMutation", guard = "Gate")]
impl Mutation {
    /// Sends a message to a note's author. Only they and the team can read it.
    async fn reply(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The note and the message.")] input: ReplyInput,
    ) -> Result<bool> {
        let ReplyInput { link, note_id, name, message, key, form_token: token, trap } = input;
        let response =
            Response { link: Link::parse(&link)?, note_id: uuid(&note_id)?, key, proof: FormProof { token, trap } };
        let sent = replies::send(ctx.app(), ctx.caller(), response, &name, &message).await;
        ctx.app().metrics.count_result("tab", &sent);
        sent.map(|()| true)
    }
}

/// A message to a note's author.
#[derive(InputObject)]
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

/// A reply, as the note's author and the team see it.
#[derive(SimpleObject)]
pub struct Reply {
    /// Pass it to `reportNote` to report it.
    id: ID,
    /// The name that its sender gave.
    name: String,
    /// What they wrote.
    message: String,
}

impl Reply {
    pub fn all(replies: Vec<reply::Model>) -> Vec<Self> {
        replies
            .into_iter()
            .map(|reply::Model { id, name, message, .. }| Self { id: id.into(), name, message })
            .collect()
    }
}

/// A note that one of the keys has pinned.
#[derive(SimpleObject)]
struct Authorship {
    /// The key's position in the list, from 0.
    key_index: usize,
    /// The note.
    note_id: ID,
    /// How many replies it has.
    reply_count: i64,
    /// The id of its newest reply or sign-up. A later one's id sorts after an earlier one's.
    last_response_id: Option<ID>,
}
