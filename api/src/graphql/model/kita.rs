//! A Kita and its boards as parents see them.

use async_graphql::{Context, Enum, ID, Object};

use crate::entity::{board, kita};
use crate::graphql::scalars::Date;
use crate::graphql::scope::Scoped;
use crate::kitas::link::Link;
use crate::kitas::{access, boards, view_key};
use crate::platform::clock::Instant;
use crate::platform::error::Result;
use crate::posts::overview;
use crate::translation;

pub struct Kita {
    pub row: kita::Model,
    pub link: Link,
    link_ends_at: Option<Instant>,
}

impl Kita {
    pub async fn behind(ctx: &Context<'_>, link: &str) -> Result<Self> {
        let link = Link::parse(link)?;
        ctx.same_for_everyone(Some(&link));
        let (found, kita) = access::look_up(ctx.app(), &link).await?;
        Ok(Self { row: kita, link, link_ends_at: found.ends_at })
    }
}

/// A daycare centre, as parents see it.
#[Object]
impl Kita {
    /// It outlasts a new link, and opens nothing.
    async fn id(&self) -> ID {
        self.row.id.into()
    }

    /// Its name.
    async fn name(&self) -> &str {
        &self.row.name
    }

    /// A paused Kita stays readable, but takes nothing new.
    async fn paused(&self) -> bool {
        self.row.paused
    }

    /// Whether its families have cards.
    async fn cards(&self) -> bool {
        self.row.cards
    }

    /// Opaque. It differs once anything may have changed for the link's readers, so a client can poll it alone.
    async fn change_tag(&self, ctx: &Context<'_>) -> Result<String> {
        overview::change_tag(ctx.app(), &self.row, &self.link).await
    }

    /// An address without the link, which shows only what the team has published.
    async fn view_url(&self, ctx: &Context<'_>) -> String {
        view_key::url(&ctx.app().config, self.row.id, &self.link)
    }

    /// The whole address of the team's dates, with a key that opens nothing else. It takes `?boards=` and `?lang=`.
    async fn calendar_url(&self, ctx: &Context<'_>) -> String {
        view_key::calendar_url(&ctx.app().config, self.row.id, &self.link)
    }

    /// The last day of this link, once the Kita has a newer one. Only its poster has that.
    async fn link_ends_on(&self, ctx: &Context<'_>) -> Option<Date> {
        self.link_ends_at.map(|end| Date(ctx.app().config.calendar.last_day_before(end)))
    }

    /// Whether `translation` works here.
    async fn translation(&self, ctx: &Context<'_>) -> bool {
        translation::translator_of(&ctx.app().config, &self.row).is_some()
    }

    /// Its boards, in the team's order.
    async fn boards(&self, ctx: &Context<'_>) -> Result<Vec<Board>> {
        Ok(boards::of_kita(ctx.app().db.reader(), self.row.id).await?.into_iter().map(Board).collect())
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

    /// Whom it is for.
    async fn kind(&self) -> BoardKind {
        self.0.kind.into()
    }

    /// On a read-only board, parents can't pin, edit or take tabs.
    async fn read_only(&self) -> bool {
        self.0.read_only
    }

    /// Whether it has a bell.
    async fn notifications(&self) -> bool {
        self.0.notifications
    }

    /// Whether parents may add pictures to their notes.
    async fn photos(&self) -> bool {
        self.0.photos
    }

    /// Which of the parents' notes wait for the team.
    async fn approval(&self) -> Approval {
        self.0.approval.into()
    }
}

/// Whom a board is for.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "board::BoardKind")]
pub enum BoardKind {
    /// Parents choose theirs.
    Group,
    /// For everyone, whatever groups they have chosen.
    Topic,
}

/// Which of the parents' notes a board holds back until the team approves them.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "board::Approval")]
pub enum Approval {
    /// None.
    Never,
    /// Those with a picture.
    WithPhoto,
    /// All.
    Always,
}
