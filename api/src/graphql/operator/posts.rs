//! The provider's notices to its Kitas, and decisions about illegal content.

use async_graphql::{Context, ID, InputObject, Object};

use crate::console::legal_notices;
use crate::entity::post::Kind;
use crate::graphql::budgets;
use crate::graphql::guards::Console;
use crate::graphql::inputs::{EventInput, wanted_files};
use crate::graphql::model::note::Placement;
use crate::graphql::scalars::{Date, uuid};
use crate::graphql::scope::Scoped;
use crate::platform::error::{Error, Result};
use crate::posts::notices::broadcast::{self, Wording};

#[derive(Default)]
pub struct Mutation;

#[Object(name = "OperatorPostsMutation")]
impl Mutation {
    /// Posts a notice in several Kitas under the provider's name, and returns its id. Paused Kitas are left out. For the
    /// operator.
    #[graphql(guard = "Console(budgets::CREATE_BROADCAST)")]
    async fn create_broadcast(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Leave it out for all Kitas that there are now.")] kita_ids: Option<Vec<ID>>,
        #[graphql(desc = "What it says.")] notice: BroadcastDraft,
        #[graphql(
            desc = "As for `createNotice`. With it, a second try completes the first, in the first one's words."
        )]
        retry_key: Option<String>,
    ) -> Result<ID> {
        let kita_ids = kita_ids.map(|ids| ids.iter().map(uuid).collect()).transpose()?;
        broadcast::create(ctx.app(), ctx.operator().await?, kita_ids, notice.try_into()?, retry_key)
            .await
            .map(Into::into)
    }

    /// Changes it in all its Kitas, with no new push. If it has been changed since, that is `CONFLICT`. For the operator.
    #[graphql(guard = "Console(budgets::EDIT_BROADCAST)")]
    async fn edit_broadcast(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The broadcast.")] id: ID,
        #[graphql(desc = "The `version` of its notice that was edited.")] version: i32,
        #[graphql(desc = "The whole new content.")] notice: BroadcastDraft,
    ) -> Result<bool> {
        broadcast::edit(ctx.app(), ctx.operator().await?, uuid(&id)?, version, notice.try_into()?).await.map(|()| true)
    }

    /// Takes it down in all its Kitas. For the operator.
    #[graphql(guard = "Console(budgets::REMOVE_BROADCAST)")]
    async fn remove_broadcast(&self, ctx: &Context<'_>, #[graphql(desc = "The broadcast.")] id: ID) -> Result<bool> {
        broadcast::remove(ctx.app(), ctx.operator().await?, uuid(&id)?).await.map(|()| true)
    }

    /// Decides every open notice about the note. Keeping one that was removed is `CONFLICT`. For the operator.
    #[graphql(guard = "Console(budgets::DECIDE_LEGAL_NOTICE)")]
    async fn decide_legal_notice(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The notice.")] id: ID,
        #[graphql(desc = "True removes the note, false keeps it.")] remove_note: bool,
    ) -> Result<bool> {
        legal_notices::decide(ctx.app(), ctx.operator().await?, uuid(&id)?, remove_note).await.map(|()| true)
    }
}

/// All of a provider's notice.
#[derive(InputObject)]
struct BroadcastDraft {
    /// The provider's name, as parents see it: up to 60 characters.
    sender: String,
    /// Where parents see it.
    #[graphql(default_with = "Placement::News")]
    placement: Placement,
    /// One line of up to 100 characters.
    title: String,
    /// Up to 2,000 characters.
    #[graphql(default)]
    text: String,
    /// The date that it is about.
    event: Option<EventInput>,
    /// The last day shown. `placement` has the defaults.
    expires_on: Option<Date>,
    /// Up to 6 PDFs from `POST /upload/broadcast`, or of its `notice`. Each Kita gets a copy. In an edit, one that is
    /// left out is deleted.
    attachment_ids: Option<Vec<ID>>,
    /// The title of each of `attachmentIds`, in the same order: one line of up to 200 characters, or empty.
    attachment_descriptions: Option<Vec<String>>,
}

impl TryFrom<BroadcastDraft> for Wording {
    type Error = Error;

    fn try_from(draft: BroadcastDraft) -> Result<Self> {
        Ok(Self {
            sender: draft.sender,
            placement: draft.placement.into(),
            title: draft.title,
            text: draft.text,
            event: draft.event.map(Into::into),
            expires_on: draft.expires_on.map(|day| day.0),
            files: wanted_files(Kind::Notice, draft.attachment_ids, draft.attachment_descriptions)?,
        })
    }
}
