//! What the team does about absences.

use async_graphql::{Context, ID, InputObject, Object};

use crate::children::absences;
use crate::children::access::{Caregiver, Guardian};
use crate::graphql::budgets;
use crate::graphql::guards::Staff;
use crate::graphql::inputs::AbsenceFields;
use crate::graphql::model::absence::Absence;
use crate::graphql::scalars::uuid;
use crate::graphql::scope::Scoped;
use crate::platform::error::Result;

#[derive(Default)]
pub struct Mutation;

#[Object(name = "TeamAbsencesMutation")]
impl Mutation {
    /// Shows the family that the team has seen an absence.
    #[graphql(guard = "Staff(budgets::ACKNOWLEDGE_ABSENCE)")]
    async fn acknowledge_absence(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The absence.")] id: ID,
        #[graphql(desc = "The `version` that was seen. Another is `CONFLICT`.")] version: Option<i32>,
    ) -> Result<Absence> {
        let (app, id) = (ctx.app(), uuid(&id)?);
        absences::acknowledge(app, Caregiver::for_absence(app, ctx.staff().await?, id).await?, id, version)
            .await
            .map(Into::into)
    }

    /// Like `reportAbsence`, for a family that has phoned. The child's cards see it, with its message.
    #[graphql(guard = "Staff(budgets::REPORT_ABSENCE_AS_TEAM)")]
    async fn report_absence_as_team(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The report.")] input: TeamAbsenceInput,
    ) -> Result<Absence> {
        let child_id = uuid(&input.child_id)?;
        let team = Guardian::Team(Caregiver::for_child(ctx.app(), ctx.staff().await?, child_id).await?);
        let (target, report) = input.absence.parse()?;
        absences::report(ctx.app(), team, child_id, target, report).await.map(Into::into)
    }

    /// Like `withdrawAbsence`.
    #[graphql(guard = "Staff(budgets::WITHDRAW_ABSENCE_AS_TEAM)")]
    async fn withdraw_absence_as_team(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The absence.")] id: ID,
    ) -> Result<bool> {
        let (app, id) = (ctx.app(), uuid(&id)?);
        let team = Guardian::Team(Caregiver::for_absence(app, ctx.staff().await?, id).await?);
        absences::withdraw(app, team, id).await.map(|()| true)
    }
}

/// An absence, as the team enters it.
#[derive(InputObject)]
struct TeamAbsenceInput {
    /// A child of the caller's groups.
    child_id: ID,
    #[graphql(flatten)]
    absence: AbsenceFields,
}
