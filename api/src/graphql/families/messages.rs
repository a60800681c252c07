//! A family's messages.

use async_graphql::{Context, Object};

use crate::children::access::Guardian;
use crate::children::messages::{self, Draft};
use crate::graphql::guards::{Family, Valid};
use crate::graphql::model::message::{Message, ReadyMadeMessage};
use crate::graphql::scope::Scoped;
use crate::platform::error::Result;

#[derive(Default)]
pub struct Mutation;

#[Object(name = "FamiliesMessagesMutation")]
impl Mutation {
    /// Writes to the staff of the child's group. All its cards read it. The same key again replaces it.
    #[graphql(guard = "Valid(|| Draft::new(&key, ready_made.map(Into::into), &text)).and(Family(&card))")]
    async fn send_message(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Any of the child's cards.")] card: String,
        #[graphql(desc = "A random key of 22 to 256 characters, which names the message.")] key: String,
        #[graphql(desc = "Up to 1,000 characters. With `readyMade` it may be empty.")] text: String,
        #[graphql(desc = "The sentence that begins it.")] ready_made: Option<ReadyMadeMessage>,
    ) -> Result<Message> {
        let (holder, draft) = (ctx.card_holder(&card).await?, Draft::new(&key, ready_made.map(Into::into), &text)?);
        messages::send(ctx.app(), Guardian::Family(holder), holder.child().id, draft).await.map(Into::into)
    }

    /// Marks the team's messages as read on this card, and shows the team that the family has read them.
    #[graphql(guard = "Family(&card)")]
    async fn mark_messages_read(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The card that has read them.")] card: String,
        #[graphql(desc = "The `number` of the last one that was shown.")] up_to: i32,
    ) -> Result<bool> {
        let holder = ctx.card_holder(&card).await?;
        messages::mark_read(ctx.app(), Guardian::Family(holder), holder.child().id, up_to).await.map(|()| true)
    }
}
