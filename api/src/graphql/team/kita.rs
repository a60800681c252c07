//! What the team does with its Kita.

use async_graphql::{Context, ID, Object};

use crate::graphql::budgets;
use crate::graphql::guards::{Session, Staff};
use crate::graphql::model::managed_kita::ManagedKita;
use crate::graphql::scalars::{Date, DateTime, uuid};
use crate::graphql::scope::Scoped;
use crate::kitas::{create, evening, manage, new_year};
use crate::platform::client_key::ClientKey;
use crate::platform::error::Result;
use crate::{children, deletion, translation};

#[derive(Default)]
pub struct Query;

#[Object(name = "TeamKitaQuery")]
impl Query {
    /// A Kita in whose team the caller is.
    #[graphql(guard = "Staff(budgets::MANAGED_KITA)")]
    async fn managed_kita(&self, ctx: &Context<'_>, #[graphql(desc = "The Kita.")] id: ID) -> Result<ManagedKita> {
        ManagedKita::load(ctx, &id).await
    }
}

#[derive(Default)]
pub struct Mutation;

#[Object(name = "TeamKitaMutation")]
impl Mutation {
    /// Creates a Kita that the caller owns. An account owns at most three, unless it is an operator's.
    #[graphql(guard = "Staff(budgets::CREATE_KITA)")]
    async fn create_kita(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Up to 80 characters that don't read like a web address.")] name: String,
        #[graphql(desc = "The name of a board to start with. It is a topic.")] first_board: Option<String>,
        #[graphql(desc = "A random key of 22 to 256 characters. Creating with it again returns the stored Kita.")]
        retry_key: Option<String>,
    ) -> Result<ManagedKita> {
        let (first_board, key) = (first_board.as_deref(), ClientKey::for_retries(retry_key)?);
        let kita = create::by_staff(ctx.app(), ctx.staff().await?, &name, first_board.as_slice(), key).await?;
        ManagedKita::load(ctx, &kita.id.into()).await
    }

    /// Renames a Kita. For its owner.
    #[graphql(guard = "Staff(budgets::RENAME_KITA)")]
    async fn rename_kita(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita.")] kita_id: ID,
        #[graphql(desc = "Up to 80 characters that don't read like a web address.")] name: String,
    ) -> Result<ManagedKita> {
        manage::rename(ctx.app(), &ctx.owner(&kita_id).await?, &name).await?;
        ManagedKita::load(ctx, &kita_id).await
    }

    /// Chooses how the German of ready-made notices addresses parents, for those that are written or edited from now on.
    #[graphql(guard = "Staff(budgets::SET_KITA_FORMAL)")]
    async fn set_kita_formal(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita.")] kita_id: ID,
        #[graphql(desc = "True for “Sie”, false for “ihr”.")] formal: bool,
    ) -> Result<ManagedKita> {
        let member = ctx.admin(&kita_id).await?;
        Ok(ManagedKita::new(*member, manage::set_formal(ctx.app(), member, formal).await?))
    }

    /// Lets the Kita's posts go to `instance.translationService`, or ends that and deletes their translations. For its
    /// owner. If the operator changes the service, it is off until the owner agrees anew.
    #[graphql(guard = "Staff(budgets::SET_KITA_TRANSLATION)")]
    async fn set_kita_translation(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita.")] kita_id: ID,
        #[graphql(desc = "True switches it on.")] enabled: bool,
    ) -> Result<ManagedKita> {
        let owner = ctx.owner(&kita_id).await?;
        Ok(ManagedKita::new(*owner, translation::allow(ctx.app(), &owner, enabled).await?))
    }

    /// Switches children, cards and absences on or off. Off ends every card for good, and deletes the children after 30
    /// days, unless it is switched on again by then. For its owner's session.
    #[graphql(guard = "Session(budgets::SET_KITA_CARDS)")]
    async fn set_kita_cards(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita.")] kita_id: ID,
        #[graphql(desc = "True switches them on.")] enabled: bool,
    ) -> Result<ManagedKita> {
        let owner = ctx.owner(&kita_id).await?;
        Ok(ManagedKita::new(*owner, children::switch::set(ctx.app(), &owner, enabled).await?))
    }

    /// Stops a Kita at once, and mails the rest of its team. It can be restored for 30 days. For its owner.
    #[graphql(guard = "Session(budgets::DELETE_KITA)")]
    async fn delete_kita(&self, ctx: &Context<'_>, #[graphql(desc = "The Kita.")] kita_id: ID) -> Result<bool> {
        deletion::kita::delete(ctx.app(), &ctx.owner(&kita_id).await?).await.map(|_| true)
    }

    /// Brings a deleted Kita back with its link and all but its invitations, and mails the rest of its team. One that is
    /// back already is returned as it is. For its owner, unless the operator has deleted it.
    #[graphql(guard = "Staff(budgets::RESTORE_KITA)")]
    async fn restore_kita(&self, ctx: &Context<'_>, #[graphql(desc = "The Kita.")] kita_id: ID) -> Result<ManagedKita> {
        deletion::kita::restore(ctx.app(), ctx.staff().await?, uuid(&kita_id)?).await?;
        ManagedKita::load(ctx, &kita_id).await
    }

    /// Erases a deleted Kita with everything in it. One that isn't deleted is `CONFLICT`. For the owner who has deleted it.
    #[graphql(guard = "Session(budgets::DELETE_KITA_FOR_GOOD)")]
    async fn delete_kita_for_good(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita.")] kita_id: ID,
        #[graphql(desc = "The current password.")] password: String,
    ) -> Result<bool> {
        deletion::kita::erase(ctx.app(), &ctx.reauthenticated(&password).await?, uuid(&kita_id)?).await.map(|_| true)
    }

    /// Replaces the link. The old one dies at once, and last year's too, all bells go off but those with a card, and the quotas start afresh.
    #[graphql(guard = "Staff(budgets::RENEW_LINK)")]
    async fn renew_link(&self, ctx: &Context<'_>, #[graphql(desc = "The Kita.")] kita_id: ID) -> Result<ManagedKita> {
        let member = ctx.admin(&kita_id).await?;
        Ok(ManagedKita::new(*member, manage::renew_link(ctx.app(), &member).await?))
    }

    /// Makes a new link, and lets the old one work on. While it does, the same day again changes nothing, and another
    /// is `CONFLICT`.
    #[graphql(guard = "Staff(budgets::START_NEW_YEAR)")]
    async fn start_new_year(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita.")] kita_id: ID,
        #[graphql(desc = "The old link's last day: from today to 60 days ahead.")] old_link_until: Date,
    ) -> Result<ManagedKita> {
        let member = ctx.admin(&kita_id).await?;
        Ok(ManagedKita::new(*member, new_year::start(ctx.app(), member, old_link_until.0).await?))
    }

    /// Gives last year's link another last day. Once it has ended, that is `CONFLICT`.
    #[graphql(guard = "Staff(budgets::MOVE_OLD_LINK_END)")]
    async fn move_old_link_end(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita.")] kita_id: ID,
        #[graphql(desc = "From today to 60 days ahead. Without it, the old link ends now.")] old_link_until: Option<
            Date,
        >,
    ) -> Result<ManagedKita> {
        let member = ctx.admin(&kita_id).await?;
        Ok(ManagedKita::new(*member, new_year::move_end(ctx.app(), member, old_link_until.map(|day| day.0)).await?))
    }

    /// Gives the caller's network five times the attempts at pinning notes and pictures in this Kita, and says until when.
    #[graphql(guard = "Staff(budgets::START_PARENTS_EVENING)")]
    async fn start_parents_evening(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The Kita.")] kita_id: ID,
    ) -> Result<DateTime> {
        evening::start(ctx.app(), ctx.caller(), &ctx.admin(&kita_id).await?).await.map(DateTime)
    }
}
