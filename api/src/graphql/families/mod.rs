//! The root fields for whoever has a child's card.

mod absences;
mod messages;
mod responses;

use async_graphql::{Context, MergedObject, Object};

use super::guards::{Anyone, FREE};
use super::model::child::Child;
use super::scope::Scoped;
use crate::children::access;
use crate::platform::error::Result;

#[derive(Default)]
pub struct Query;

#[Object(name = "FamiliesQuery")]
impl Query {
    /// For each card its child, or null if the card doesn't work.
    #[graphql(guard = "Anyone(FREE)")]
    async fn children(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Up to 8, of any Kitas.")] cards: Vec<String>,
    ) -> Result<Vec<Option<Child>>> {
        Ok(access::holders(ctx.app(), ctx.caller(), &cards)
            .await?
            .into_iter()
            .map(|holder| holder.map(Child))
            .collect())
    }
}

#[derive(Default, MergedObject)]
#[graphql(name = "FamiliesMutation")]
pub struct Mutation(messages::Mutation, responses::Mutation, absences::Mutation);
