//! Posts in the reader's language.

use async_graphql::{Context, ID, Object, SimpleObject};

use super::Scoped;
use super::managed::ManagedKita;
use super::rules::Gate;
use super::scalars::uuid;
use crate::entity::post;
use crate::kitas::link::Link;
use crate::platform::error::Result;
use crate::platform::language::Language;
use crate::{ready_made, translation};

#[derive(Default)]
pub struct Query;

#[Object(name = "TranslationQuery", guard = "Gate")]
impl Query {
    /// A post in the language of the request. Null where there is no service, or nothing to translate. If the service
    /// fails or takes too long, that is `UNAVAILABLE`, and a later try may find it done.
    async fn translation(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita's link.")] link: String,
        #[graphql(desc = "A note or a notice.")] note_id: ID,
    ) -> Result<Option<Translation>> {
        let translated = translation::of_post(ctx.app(), ctx.caller(), &Link::parse(&link)?, uuid(&note_id)?).await?;
        Ok(translated.map(|post| Translation::of(&post, ctx.caller().language)))
    }
}

#[derive(Default)]
pub struct Mutation;

#[Object(name = "TranslationMutation", guard = "Gate")]
impl Mutation {
    /// Lets the Kita's posts go to `instance.translationService`, or ends that and deletes their translations. For its
    /// owner. If the operator changes the service, it is off until the owner agrees anew.
    async fn set_kita_translation(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita.")] kita_id: ID,
        #[graphql(desc = "True switches it on.")] enabled: bool,
    ) -> Result<ManagedKita> {
        let owner = ctx.owner(&kita_id).await?;
        Ok(ManagedKita { member: *owner, kita: translation::allow(ctx.app(), &owner, enabled).await? })
    }
}

/// Made by a machine. All of it is plain text.
#[derive(SimpleObject)]
pub struct Translation {
    /// The post.
    note_id: ID,
    /// The post's version that was translated.
    version: i32,
    /// In place of the post's `title`.
    title: String,
    /// In place of its `text`.
    text: String,
    /// In place of its `addition`.
    addition: Option<String>,
    /// The labels of its `tabs`, in their order.
    tabs: Vec<String>,
    /// The labels of its poll's `options`, in their order.
    options: Vec<String>,
}

impl Translation {
    pub fn of(post: &post::Model, language: Language) -> Self {
        Self {
            note_id: post.id.into(),
            version: post.version,
            title: ready_made::title(post, language).into(),
            text: ready_made::text(post, language).into(),
            addition: post.ready_made.as_ref().and_then(|choice| choice.addition.clone()),
            tabs: post.tabs().iter().map(|tab| tab.label.clone()).collect(),
            options: post.poll.iter().flat_map(|poll| &poll.options).map(|option| option.label.clone()).collect(),
        }
    }
}
