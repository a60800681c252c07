//! What a family says to a notice for its child.

use async_graphql::{Context, ID, InputObject, Object};

use crate::children::access::Guardian;
use crate::children::questions::answers;
use crate::children::{appointments, seen};
use crate::graphql::guards::{Family, Valid};
use crate::graphql::inputs::AnswerFields;
use crate::graphql::model::question::Answer;
use crate::graphql::scalars::uuid;
use crate::graphql::scope::Scoped;
use crate::platform::error::Result;
use crate::posts::tabs::TabId;

#[derive(Default)]
pub struct Mutation;

#[Object(name = "FamiliesResponsesMutation")]
impl Mutation {
    /// Answers a notice's question, in place of the child's earlier answer. After the deadline it is `CONFLICT`.
    #[graphql(guard = "Valid(|| input.answer.parse()).and(Family(&input.card))")]
    async fn answer_question(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The answer.")] input: AnswerInput,
    ) -> Result<Answer> {
        let holder = ctx.card_holder(&input.card).await?;
        answers::give(ctx.app(), Guardian::Family(holder), holder.child().id, input.answer.parse()?)
            .await
            .map(Into::into)
    }

    /// Says that the child's family has seen a notice that asks for it. Doing so again passes.
    #[graphql(guard = "Family(&card)")]
    async fn mark_seen_for_child(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Any of the child's cards.")] card: String,
        #[graphql(desc = "The notice.")] note_id: ID,
    ) -> Result<bool> {
        let holder = ctx.card_holder(&card).await?;
        seen::mark(ctx.app(), Guardian::Family(holder), holder.child().id, uuid(&note_id)?).await.map(|()| true)
    }

    /// Books an appointment for the child, in place of its other one in that notice. A full one is `LIMIT_REACHED`. The
    /// council's notices take only `takeTab` and `markSeen`.
    #[graphql(guard = "Family(&card)")]
    async fn book_appointment(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Any of the child's cards.")] card: String,
        #[graphql(desc = "A tab with an `event`.")] tab_id: ID,
    ) -> Result<bool> {
        let TabId { note_id, index } = TabId::parse(&tab_id)?;
        appointments::set(ctx.app(), ctx.card_holder(&card).await?, note_id, Some(index)).await.map(|()| true)
    }

    /// Frees the child's appointment in a notice. Doing so again passes.
    #[graphql(guard = "Family(&card)")]
    async fn cancel_appointment(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Any of the child's cards.")] card: String,
        #[graphql(desc = "The notice.")] note_id: ID,
    ) -> Result<bool> {
        appointments::set(ctx.app(), ctx.card_holder(&card).await?, uuid(&note_id)?, None).await.map(|()| true)
    }
}

/// An answer, as a family gives it.
#[derive(InputObject)]
struct AnswerInput {
    /// Any of the child's cards.
    card: String,
    #[graphql(flatten)]
    answer: AnswerFields,
}
