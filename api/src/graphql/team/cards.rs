//! Making and revoking cards.

use async_graphql::{Context, ID, Object};

use crate::children::access::Caregiver;
use crate::children::cards;
use crate::graphql::budgets;
use crate::graphql::guards::Staff;
use crate::graphql::model::managed_child::CreatedCard;
use crate::graphql::scalars::{uuid, uuids};
use crate::graphql::scope::Scoped;
use crate::platform::client_key::ClientKey;
use crate::platform::error::Result;

#[derive(Default)]
pub struct Mutation;

#[Object(name = "TeamCardsMutation")]
impl Mutation {
    /// Gives a child one more card, of up to six. For the owner and admins.
    #[graphql(guard = "Staff(budgets::CREATE_CARD)")]
    async fn create_card(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The child.")] child_id: ID,
        #[graphql(desc = "A random key of 22 to 256 characters. With it again, the same card gets a new code.")]
        retry_key: Option<String>,
    ) -> Result<CreatedCard> {
        let (app, id) = (ctx.app(), uuid(&child_id)?);
        let caregiver = Caregiver::for_child(app, ctx.staff().await?, id).await?;
        cards::add(app, caregiver, id, ClientKey::for_retries(retry_key)?).await.map(CreatedCard)
    }

    /// Gives each child a card, in place of those of its cards that were never used. For the owner and admins.
    #[graphql(guard = "Staff(budgets::CREATE_CARDS)")]
    async fn create_cards(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Children of one Kita.")] child_ids: Vec<ID>,
    ) -> Result<Vec<CreatedCard>> {
        let ids = uuids(&child_ids)?;
        let Some(&first) = ids.first() else { return Ok(Vec::new()) };
        let caregiver = Caregiver::for_child(ctx.app(), ctx.staff().await?, first).await?;
        Ok(cards::make_sheet(ctx.app(), caregiver, &ids).await?.into_iter().map(CreatedCard).collect())
    }

    /// Ends a card with its bells and its calendar. Its holder still knows the link. For the owner and admins.
    #[graphql(guard = "Staff(budgets::REVOKE_CARD)")]
    async fn revoke_card(&self, ctx: &Context<'_>, #[graphql(desc = "The card's id.")] id: ID) -> Result<bool> {
        let (app, id) = (ctx.app(), uuid(&id)?);
        cards::revoke(app, Caregiver::for_card(app, ctx.staff().await?, id).await?, id).await.map(|()| true)
    }
}
