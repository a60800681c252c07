//! A Kita as parents see it.

use async_graphql::{Context, ID, Object};

use super::Scoped;
use super::rules::Gate;
use crate::entity::{board, kita};
use crate::kitas::link::Link;
use crate::kitas::{access, boards};
use crate::platform::error::Result;

#[derive(Default)]
pub struct Query;

#[Object(name = "KitaQuery", guard = "Gate")]
impl Query {
    /// The Kita behind a link.
    async fn kita(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The part of the Kita's address after `/k/`.")] link: String,
    ) -> Result<Kita> {
        access::kita_behind(ctx.app(), &Link::parse(&link)?).await.map(Kita)
    }
}

struct Kita(kita::Model);

/// A daycare centre, as parents see it.
#[Object]
impl Kita {
    /// Its name.
    async fn name(&self) -> &str {
        &self.0.name
    }

    /// A paused Kita stays readable, but takes nothing new.
    async fn paused(&self) -> bool {
        self.0.paused
    }

    /// Its boards, in the team's order.
    async fn boards(&self, ctx: &Context<'_>) -> Result<Vec<Board>> {
        Ok(boards::of_kita(ctx.app().db.reader(), self.0.id).await?.into_iter().map(Board).collect())
    }
}

struct Board(board::Model);

/// A board, as parents see it.
#[Object]
impl Board {
    /// Its id.
    async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// Its name.
    async fn name(&self) -> &str {
        &self.0.name
    }

    /// On a read-only board, parents can't pin, edit or take tabs.
    async fn read_only(&self) -> bool {
        self.0.read_only
    }

    /// Whether it has a bell.
    async fn notifications(&self) -> bool {
        self.0.notifications
    }
}
