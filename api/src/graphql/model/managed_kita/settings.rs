//! A Kita's addresses, switches and boards, and what it uses of its room.

use async_graphql::{Context, ID, Object};

use crate::entity::kita;
use crate::graphql::model::bells::Bells;
use crate::graphql::model::files::Storage;
use crate::graphql::model::managed_board::ManagedBoard;
use crate::graphql::scalars::Date;
use crate::graphql::scope::Scoped;
use crate::kitas::team::Member;
use crate::kitas::{boards, manage, new_year, view_key};
use crate::platform::error::Result;
use crate::{files, push, translation};

pub struct Settings {
    pub member: Member,
    pub kita: kita::Model,
}

#[Object(name = "ManagedKitaSettings")]
impl Settings {
    /// Its id.
    async fn id(&self) -> ID {
        self.kita.id.into()
    }

    /// Its name.
    async fn name(&self) -> &str {
        &self.kita.name
    }

    /// The parents' secret, which their fields take as `link`.
    async fn link(&self, ctx: &Context<'_>) -> Result<String> {
        Ok(manage::link_of(ctx.app().db.reader(), self.kita.id).await?.as_str().to_owned())
    }

    /// The address to hand to parents.
    async fn url(&self, ctx: &Context<'_>) -> Result<String> {
        Ok(manage::link_of(ctx.app().db.reader(), self.kita.id).await?.url(&ctx.app().config))
    }

    /// The address that shows only what the team has published. Add `/week`, `/year`, `/display` or `/notices/<id>`.
    async fn view_url(&self, ctx: &Context<'_>) -> Result<String> {
        let link = manage::link_of(ctx.app().db.reader(), self.kita.id).await?;
        Ok(view_key::url(&ctx.app().config, self.kita.id, &link))
    }

    /// The last day of last year's link, while that still works.
    async fn old_link_until(&self, ctx: &Context<'_>) -> Result<Option<Date>> {
        let end = new_year::end_of_old_link(ctx.app().db.reader(), self.kita.id, ctx.app().now()).await?;
        Ok(end.map(|end| Date(ctx.app().config.calendar.last_day_before(end))))
    }

    /// Whether its posts are translated.
    async fn translation(&self, ctx: &Context<'_>) -> bool {
        translation::translator_of(&ctx.app().config, &self.kita).is_some()
    }

    /// Whether the operator has paused it.
    async fn paused(&self) -> bool {
        self.kita.paused
    }

    /// Whether its German ready-made notices say “Sie”, and not “ihr”.
    async fn formal(&self) -> bool {
        self.kita.formal
    }

    /// Whether it has children with cards.
    async fn cards(&self) -> bool {
        self.kita.cards
    }

    /// Its sentence on when the team reads messages.
    async fn message_hint(&self) -> Option<&str> {
        self.kita.message_hint.as_deref()
    }

    /// Whether a family can only answer the team's messages.
    async fn team_starts_threads(&self) -> bool {
        self.kita.team_starts_threads
    }

    /// Its boards, in the team's order.
    async fn boards(&self, ctx: &Context<'_>) -> Result<Vec<ManagedBoard>> {
        Ok(boards::of_team(ctx.app(), self.member).await?.into_iter().map(ManagedBoard).collect())
    }

    /// How many of its parents' phones have a bell.
    async fn bells(&self, ctx: &Context<'_>) -> Result<Bells> {
        push::reach::of_kita(ctx.app(), self.member).await.map(Into::into)
    }

    /// How much of its room for files it uses.
    async fn storage(&self, ctx: &Context<'_>) -> Result<Storage> {
        files::quotas::of_kita(ctx.app(), self.member).await.map(Into::into)
    }
}
