//! A child as its cards see it.

use async_graphql::{Context, ID, Object};

use super::absence::Absence;
use crate::children::absences;
use crate::children::access::Guardian;
use crate::graphql::scalars::Date;
use crate::graphql::scope::Scoped;
use crate::kitas::card::CardHolder;
use crate::kitas::view_key;
use crate::platform::error::Result;

pub struct Child(pub CardHolder);

/// A child, as its cards see it.
#[Object]
impl Child {
    /// The same for all its cards.
    async fn id(&self) -> ID {
        self.0.child().id.into()
    }

    /// As the team writes it.
    async fn name(&self) -> &str {
        &self.0.child().name
    }

    /// Its Kita.
    async fn kita_id(&self) -> ID {
        self.0.child().kita_id.into()
    }

    /// Its group.
    async fn board_id(&self) -> ID {
        self.0.child().board_id.unwrap_or_default().into()
    }

    /// After it, its cards end.
    async fn last_day(&self, ctx: &Context<'_>) -> Option<Date> {
        self.0.child().leaves_at.map(|end| Date(ctx.app().config.calendar.last_day_before(end)))
    }

    /// The Kita's newest link. With a `lastDay`, it is last year's for as long as that works.
    async fn link(&self, ctx: &Context<'_>) -> Result<String> {
        Ok(self.0.link(ctx.app()).await?.as_str().to_owned())
    }

    /// Its group's dates, for as long as this card works. It takes `?boards=` and `?lang=`.
    async fn calendar_url(&self, ctx: &Context<'_>) -> String {
        view_key::calendar_url_of_card(&ctx.app().config, &self.0)
    }

    /// Those that haven't ended, soonest first.
    async fn absences(&self, ctx: &Context<'_>) -> Result<Vec<Absence>> {
        let child = self.0.child();
        Ok(Absence::all_of(child, absences::open(ctx.app(), Guardian::Family(&self.0), child.id).await?))
    }
}
