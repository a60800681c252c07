//! The whole instance as its operator sees it. No field of it yields a Kita's link.

use async_graphql::{Context, ID, Object};

use super::health::Health;
use super::legal_notice::LegalNoticeConnection;
use super::managed_kita::DeletedKita;
use super::note::Note;
use super::operator_kita::{Closure, OperatorKitaConnection};
use super::operator_log::OperatorLogConnection;
use crate::graphql::scalars::cursor;
use crate::graphql::scope::Scoped;
use crate::platform::error::Result;
use crate::posts::notices::broadcast;
use crate::{console, deletion};

pub struct Operator;

/// The whole instance, as its operator sees it.
#[Object]
impl Operator {
    /// A page of Kitas, by name.
    async fn kitas(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The `endCursor` of the page before.")] after: Option<String>,
        #[graphql(desc = "A part of a Kita's name, or of its head's name or address.")] search: Option<String>,
    ) -> Result<OperatorKitaConnection> {
        let found = console::kitas::page(ctx.app(), ctx.operator().await?, search.as_deref(), after.as_deref());
        found.await.map(|(page, total)| OperatorKitaConnection::new(page, total))
    }

    /// The Kitas that are closed today or offer only emergency care, by name. It goes by their ready-made notices and
    /// their questions about emergency care, once parents see them.
    async fn closures_today(&self, ctx: &Context<'_>) -> Result<Vec<Closure>> {
        Ok(console::closures::today(ctx.app(), ctx.operator().await?).await?.into_iter().map(Into::into).collect())
    }

    /// How many invitations of heads have expired, in all Kitas.
    async fn expired_invitation_count(&self, ctx: &Context<'_>) -> Result<u64> {
        console::kitas::expired_invitation_count(ctx.app(), ctx.operator().await?).await
    }

    /// Up to 50 of the Kitas that can still be restored, the one that was deleted last first.
    async fn deleted_kitas(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "How many to leave out, for the next page.", default)] skip: u32,
    ) -> Result<Vec<DeletedKita>> {
        let kitas = deletion::kita::of_instance(ctx.app(), ctx.operator().await?, Some(skip.into())).await?;
        Ok(kitas.into_iter().map(Into::into).collect())
    }

    /// The provider's notices that have not ended, newest first.
    async fn broadcasts(&self, ctx: &Context<'_>) -> Result<Vec<Broadcast>> {
        Ok(broadcast::running(ctx.app(), ctx.operator().await?).await?.into_iter().map(Broadcast).collect())
    }

    /// A page of the notices of illegal content.
    async fn legal_notices(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "False gives the open ones, oldest first, and true the others, newest first.", default)]
        decided: bool,
        #[graphql(desc = "The `endCursor` of the page before.")] after: Option<String>,
    ) -> Result<LegalNoticeConnection> {
        console::legal_notices::page(ctx.app(), ctx.operator().await?, decided, cursor(after)?).await.map(Into::into)
    }

    /// How many of them are open.
    async fn open_legal_notice_count(&self, ctx: &Context<'_>) -> Result<u64> {
        console::legal_notices::open_count(ctx.app(), ctx.operator().await?).await
    }

    /// What works, and what doesn't.
    async fn health(&self, ctx: &Context<'_>) -> Result<Health> {
        console::health::of_instance(ctx.app(), ctx.operator().await?).await.map(Health)
    }

    /// A page of what operators have done within a year, newest first.
    async fn log(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The `endCursor` of the page before.")] after: Option<String>,
    ) -> Result<OperatorLogConnection> {
        console::log::all(ctx.app(), ctx.operator().await?, cursor(after)?).await.map(Into::into)
    }
}

struct Broadcast(broadcast::Broadcast);

/// A provider's notice, across its Kitas.
#[Object]
impl Broadcast {
    /// Its id.
    async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// One Kita's copy of it.
    async fn notice(&self) -> Note {
        Note::for_operator(self.0.notice.clone())
    }

    /// How many Kitas show it. A team can take its own copy down.
    async fn kita_count(&self) -> i64 {
        self.0.kita_count
    }

    /// The names of those Kitas: the first 100, by the alphabet.
    async fn kita_names(&self, ctx: &Context<'_>) -> Result<Vec<String>> {
        broadcast::kita_names(ctx.app(), ctx.operator().await?, self.0.id).await
    }
}
