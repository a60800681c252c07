//! A family's absences.

use async_graphql::{Context, ID, InputObject, Object};

use crate::children::absences;
use crate::children::access::Guardian;
use crate::graphql::guards::{Family, Valid};
use crate::graphql::inputs::AbsenceFields;
use crate::graphql::model::absence::Absence;
use crate::graphql::scalars::uuid;
use crate::graphql::scope::Scoped;
use crate::platform::error::Result;

#[derive(Default)]
pub struct Mutation;

#[Object(name = "FamiliesAbsencesMutation")]
impl Mutation {
    /// Tells the team that a child stays away. The same key again replaces it, unless it has been withdrawn.
    #[graphql(guard = "Valid(|| input.absence.parse()).and(Family(&input.card))")]
    async fn report_absence(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The report.")] input: AbsenceInput,
    ) -> Result<Absence> {
        let (holder, (target, report)) = (ctx.card_holder(&input.card).await?, input.absence.parse()?);
        absences::report(ctx.app(), Guardian::Family(holder), holder.child().id, target, report).await.map(Into::into)
    }

    /// Takes an absence back, whoever has reported it. Doing so again passes.
    #[graphql(guard = "Family(&card)")]
    async fn withdraw_absence(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Any of the child's cards.")] card: String,
        #[graphql(desc = "The absence.")] id: ID,
    ) -> Result<bool> {
        absences::withdraw(ctx.app(), Guardian::Family(ctx.card_holder(&card).await?), uuid(&id)?).await.map(|()| true)
    }
}

/// An absence, as a family reports it.
#[derive(InputObject)]
struct AbsenceInput {
    /// Any of the child's cards.
    card: String,
    #[graphql(flatten)]
    absence: AbsenceFields,
}
