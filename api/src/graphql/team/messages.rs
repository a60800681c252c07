//! The team's messages to a family, and its bell for theirs.

use async_graphql::{Context, ID, Object};

use super::children::child;
use crate::children::access::{Caregiver, Guardian};
use crate::children::messages::{self, Draft};
use crate::graphql::budgets;
use crate::graphql::guards::{Session, Staff};
use crate::graphql::inputs::PushSubscriptionInput;
use crate::graphql::model::managed_kita::ManagedKita;
use crate::graphql::model::message::{Message, ReadyMadeMessage};
use crate::graphql::scope::Scoped;
use crate::platform::error::Result;
use crate::push;

#[derive(Default)]
pub struct Mutation;

#[Object(name = "TeamMessagesMutation")]
impl Mutation {
    /// Writes to all of a child's cards, and rings their bells. The same key again replaces it.
    #[graphql(guard = "Staff(budgets::SEND_MESSAGE_AS_TEAM)")]
    async fn send_message_as_team(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "A child of the caller's groups.")] child_id: ID,
        #[graphql(desc = "A random key of 22 to 256 characters, which names the message.")] key: String,
        #[graphql(desc = "Up to 1,000 characters. With `readyMade` it may be empty.")] text: String,
        #[graphql(desc = "The sentence that begins it.")] ready_made: Option<ReadyMadeMessage>,
    ) -> Result<Message> {
        let (caregiver, child_id) = child(ctx, &child_id).await?;
        let draft = Draft::new(&key, ready_made.map(Into::into), &text)?;
        messages::send(ctx.app(), Guardian::Team(caregiver), child_id, draft).await.map(Into::into)
    }

    /// Shows a family that the team has read its messages.
    #[graphql(guard = "Staff(budgets::MARK_MESSAGES_READ_AS_TEAM)")]
    async fn mark_messages_read_as_team(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "A child of the caller's groups.")] child_id: ID,
        #[graphql(desc = "The `number` of the last one that was shown.")] up_to: i32,
    ) -> Result<bool> {
        let (caregiver, child_id) = child(ctx, &child_id).await?;
        messages::mark_read(ctx.app(), Guardian::Team(caregiver), child_id, up_to).await.map(|()| true)
    }

    /// Sets how families can write. For the owner and admins.
    #[graphql(guard = "Staff(budgets::SET_KITA_MESSAGES)")]
    async fn set_kita_messages(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita.")] kita_id: ID,
        #[graphql(desc = "When the team reads messages, in up to 200 characters.")] hint: Option<String>,
        #[graphql(desc = "Whether a family can only write within 14 days of the team's message.")] team_starts_threads: bool,
    ) -> Result<ManagedKita> {
        let admin = ctx.admin(&kita_id).await?;
        let kita = messages::configure(ctx.app(), admin, hint.as_deref(), team_starts_threads).await?;
        Ok(ManagedKita::new(*admin, kita))
    }

    /// Switches this session's bell for the families' messages, and returns whether it is on. Whoever has one gets no mail
    /// about them.
    #[graphql(guard = "Session(budgets::SET_MESSAGE_BELL)")]
    async fn set_message_bell(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita.")] kita_id: ID,
        #[graphql(desc = "The browser's subscription. Without it, the bell is off.")] subscription: Option<
            PushSubscriptionInput,
        >,
    ) -> Result<bool> {
        let caregiver = Caregiver::of(ctx.member(&kita_id).await?)?;
        let browser = subscription.as_ref().map(PushSubscriptionInput::parse).transpose()?;
        push::staff::set(ctx.app(), ctx.signed_in().await?, *caregiver, browser, ctx.caller().language).await?;
        Ok(subscription.is_some())
    }
}
