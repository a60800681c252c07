//! What the team does about the families' answers.

use async_graphql::{Context, ID, InputObject, Object};

use super::children::child;
use crate::children::access::{Caregiver, Guardian};
use crate::children::questions::{answers, emergency_care, tally};
use crate::children::{reminders, seen};
use crate::graphql::budgets;
use crate::graphql::guards::Staff;
use crate::graphql::inputs::AnswerFields;
use crate::graphql::model::managed_child::ManagedChild;
use crate::graphql::model::question::{Answer, Reminded};
use crate::graphql::scalars::{uuid, uuids};
use crate::graphql::scope::Scoped;
use crate::platform::error::Result;

#[derive(Default)]
pub struct Mutation;

#[Object(name = "TeamQuestionsMutation")]
impl Mutation {
    /// Like `answerQuestion`, for a family that has answered on paper or by phone, even after the deadline.
    #[graphql(guard = "Staff(budgets::ANSWER_QUESTION_AS_TEAM)")]
    async fn answer_question_as_team(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The answer.")] input: TeamAnswerInput,
    ) -> Result<Answer> {
        let (caregiver, child_id) = child(ctx, &input.child_id).await?;
        answers::give(ctx.app(), Guardian::Team(caregiver), child_id, input.answer.parse()?).await.map(Into::into)
    }

    /// Like `markSeenForChild`, for a family that the team has told.
    #[graphql(guard = "Staff(budgets::MARK_SEEN_AS_TEAM)")]
    async fn mark_seen_as_team(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "A child of the caller's groups.")] child_id: ID,
        #[graphql(desc = "The notice.")] note_id: ID,
    ) -> Result<bool> {
        let (caregiver, child_id) = child(ctx, &child_id).await?;
        seen::mark(ctx.app(), Guardian::Team(caregiver), child_id, uuid(&note_id)?).await.map(|()| true)
    }

    /// Rings the families of the caller's groups that have not answered a notice's question, or without one not seen it.
    /// Each rings at most once a day.
    #[graphql(guard = "Staff(budgets::REMIND_FAMILIES)")]
    async fn remind_families(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The notice.")] note_id: ID,
    ) -> Result<Reminded> {
        let (app, id) = (ctx.app(), uuid(&note_id)?);
        let caregiver = Caregiver::for_notice(app, ctx.staff().await?, id).await?;
        let reminders::Reminded { rung, without_bell } = reminders::send(app, caregiver, id).await?;
        Ok(Reminded {
            rung: ManagedChild::all(caregiver, rung),
            without_bell: ManagedChild::all(caregiver, without_bell),
        })
    }

    /// Gives out places in emergency care, all or none, and rings each family whose result is new. A child that asks for no
    /// place is `CONFLICT`, and so is a notice that parents don't see. Returns the answers as they are then.
    #[graphql(guard = "Staff(budgets::GIVE_OUT_PLACES)")]
    async fn give_out_places(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The notice.")] note_id: ID,
        #[graphql(desc = "The notice's, as it was read.")] version: i32,
        #[graphql(desc = "The children who get a place.")] with_place: Vec<ID>,
        #[graphql(desc = "Those who get none. Children in neither list stay as they are.")] without_place: Vec<ID>,
    ) -> Result<Vec<Answer>> {
        let (app, id) = (ctx.app(), uuid(&note_id)?);
        let caregiver = Caregiver::for_notice(app, ctx.staff().await?, id).await?;
        emergency_care::decide(app, caregiver, id, version, &uuids(&with_place)?, &uuids(&without_place)?).await?;
        Ok(Answer::all(tally::of(app, caregiver, id).await?.answered))
    }
}

/// An answer, as the team enters it.
#[derive(InputObject)]
struct TeamAnswerInput {
    /// A child of the caller's groups.
    child_id: ID,
    #[graphql(flatten)]
    answer: AnswerFields,
}
