//! A message, the same for the family and the team.

use async_graphql::{Context, Enum, ID, Object};

use crate::children::messages;
use crate::entity::{child, message};
use crate::graphql::scalars::DateTime;
use crate::graphql::scope::Scoped;

/// A sentence that each side reads in its own language.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "message::ReadyMade")]
pub enum ReadyMadeMessage {
    /// Someone else picks the child up today.
    PickedUpByAnother,
    /// The child comes later today.
    ComesLater,
    /// Nappies are missing.
    NappiesMissing,
    /// Spare clothes are missing.
    SpareClothesMissing,
    /// Please call.
    PleaseCall,
}

pub struct Message {
    row: message::Model,
    child: child::Model,
}

impl Message {
    pub fn all_of(child: &child::Model, rows: Vec<message::Model>) -> Vec<Self> {
        rows.into_iter().map(|row| Self { row, child: child.clone() }).collect()
    }
}

impl From<(message::Model, child::Model)> for Message {
    fn from((row, child): (message::Model, child::Model)) -> Self {
        Self { row, child }
    }
}

/// A message about a child. Only its cards and its group's staff get it, for 90 days.
#[Object]
impl Message {
    /// Its id.
    async fn id(&self) -> ID {
        self.row.id.into()
    }

    /// The child.
    async fn child_id(&self) -> ID {
        self.child.id.into()
    }

    /// The child's name.
    async fn child_name(&self) -> &str {
        &self.child.name
    }

    /// Its place in the thread. One that is replaced moves to the end.
    async fn number(&self) -> i32 {
        self.row.number
    }

    /// Plain text: its ready-made sentence by `Accept-Language`, and on the next line what was typed.
    async fn text(&self, ctx: &Context<'_>) -> String {
        messages::wording(&self.row, ctx.caller().language)
    }

    /// Whether the team has sent it, and not a card.
    #[graphql(name = "fromTeam")]
    async fn is_from_team(&self) -> bool {
        self.row.from_team
    }

    /// When it arrived.
    async fn sent_at(&self) -> DateTime {
        DateTime(self.row.sent_at)
    }

    /// When the other side first read it.
    async fn read_at(&self) -> Option<DateTime> {
        self.row.read_at.map(DateTime)
    }
}
