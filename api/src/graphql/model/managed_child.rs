//! Children and their cards as the team sees them.

use std::collections::HashMap;
use std::sync::Arc;

use async_graphql::{Context, Enum, ID, Object, SimpleObject};
use tokio::sync::OnceCell;
use uuid::Uuid;

use super::absence::Absence;
use super::message::Message;
use crate::children::access::{Caregiver, Guardian};
use crate::children::cards::{self, NewCard};
use crate::children::{absences, former, messages, roster};
use crate::entity::{card, child};
use crate::graphql::scalars::{Date, DateTime};
use crate::graphql::scope::Scoped;
use crate::platform::error::Result;

pub struct ManagedChild {
    caregiver: Caregiver,
    row: child::Model,
    /// Those of each of the Kita's children. A list shares one, so that it takes one query.
    cards: Arc<OnceCell<HashMap<Uuid, Vec<card::Model>>>>,
}

impl ManagedChild {
    pub fn new(caregiver: Caregiver, row: child::Model) -> Self {
        Self { caregiver, row, cards: Arc::default() }
    }

    pub fn all(caregiver: Caregiver, rows: Vec<child::Model>) -> Vec<Self> {
        let cards = Arc::default();
        rows.into_iter().map(|row| Self { caregiver, row, cards: Arc::clone(&cards) }).collect()
    }
}

/// A child, as the team sees it.
#[Object]
impl ManagedChild {
    /// Its id.
    async fn id(&self) -> ID {
        self.row.id.into()
    }

    /// No other child in its group has it.
    async fn name(&self) -> &str {
        &self.row.name
    }

    /// Its group.
    async fn board_id(&self) -> ID {
        self.row.board_id.unwrap_or_default().into()
    }

    /// After it, its cards end.
    async fn last_day(&self, ctx: &Context<'_>) -> Option<Date> {
        self.row.leaves_at.map(|end| Date(ctx.app().config.calendar.last_day_before(end)))
    }

    /// Whether its photos may be shown. Null until the team has noted it.
    async fn photos_allowed(&self) -> Option<bool> {
        self.row.photos_allowed
    }

    /// The latest 100, oldest first.
    async fn messages(&self, ctx: &Context<'_>) -> Result<Vec<Message>> {
        let thread = Box::pin(messages::thread(ctx.app(), Guardian::Team(self.caregiver), self.row.id));
        Ok(Message::all_of(&self.row, thread.await?))
    }

    /// Oldest first. Null for an educator.
    async fn cards(&self, ctx: &Context<'_>) -> Result<Option<Vec<ManagedCard>>> {
        if !self.caregiver.role().is_admin() {
            return Ok(None);
        }
        let by_child = Box::pin(self.cards.get_or_try_init(|| cards::of_kita(ctx.app(), self.caregiver))).await?;
        let card = |row: &card::Model| ManagedCard {
            id: row.id.into(),
            created_at: DateTime(row.created_at),
            last_used_on: row.last_used_on.map(Date),
        };
        Ok(Some(by_child.get(&self.row.id).into_iter().flatten().map(card).collect()))
    }

    /// Those that haven't ended, soonest first.
    async fn absences(&self, ctx: &Context<'_>) -> Result<Vec<Absence>> {
        let open = Box::pin(absences::open(ctx.app(), Guardian::Team(self.caregiver), self.row.id));
        Ok(Absence::all_of(&self.row, open.await?))
    }
}

pub struct FormerChild(pub child::Model);

/// A child that was removed or has left, and can still be brought back.
#[Object]
impl FormerChild {
    /// Its id.
    async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// Its name.
    async fn name(&self) -> &str {
        &self.0.name
    }

    /// Null if its group is gone.
    async fn board_id(&self) -> Option<ID> {
        self.0.board_id.map(Into::into)
    }

    /// When it is deleted, with all that is stored about it.
    async fn restorable_until(&self) -> DateTime {
        DateTime(self.0.gone_at().unwrap_or_default() + former::KEPT_FOR)
    }
}

/// A card, without its code.
#[derive(SimpleObject)]
struct ManagedCard {
    /// Its id.
    id: ID,
    /// When it was made.
    created_at: DateTime,
    /// Null if it has never been used.
    last_used_on: Option<Date>,
}

pub struct CreatedCard(pub NewCard);

/// A new card. Kibo keeps only its hash.
#[Object]
impl CreatedCard {
    /// Its id.
    async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// The child.
    async fn child_id(&self) -> ID {
        self.0.child.id.into()
    }

    /// Shown once. Fields take it as `card`, in any letter case, with spaces or hyphens.
    async fn code(&self) -> String {
        self.0.card.code()
    }

    /// What the QR code holds. Fields take it as `card` too.
    async fn url(&self, ctx: &Context<'_>) -> String {
        self.0.card.url(&ctx.app().config)
    }
}

/// A name in a pasted list.
#[derive(SimpleObject)]
pub struct PastedName {
    /// As it would be stored.
    pub name: String,
    /// What saving it would do.
    pub status: NameStatus,
}

/// What saving a pasted name would do.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "roster::NameStatus")]
pub enum NameStatus {
    /// It adds a child.
    New,
    /// The group has this child already.
    Known,
    /// It stands in the list a second time. Two children need different names.
    Repeated,
}
