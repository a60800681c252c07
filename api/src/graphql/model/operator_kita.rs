//! The operator's list of Kitas.

use async_graphql::{Context, Enum, ID, Object, SimpleObject};

use super::files::Storage;
use super::invitation::Invitation;
use super::page::PageInfo;
use crate::console::kitas::Listed;
use crate::console::{Page, closures};
use crate::graphql::scalars::DateTime;
use crate::graphql::scope::Scoped;
use crate::platform::error::Result;

/// Up to 40 Kitas.
#[derive(SimpleObject)]
pub struct OperatorKitaConnection {
    /// The Kitas.
    nodes: Vec<OperatorKita>,
    /// How to go on.
    page_info: PageInfo,
    /// How many there are on all pages.
    total_count: usize,
}

impl OperatorKitaConnection {
    pub fn new(page: Page<Listed>, total_count: usize) -> Self {
        let page_info = PageInfo::of_console(&page, Listed::cursor);
        Self { nodes: page.items.into_iter().map(OperatorKita).collect(), page_info, total_count }
    }
}

struct OperatorKita(Listed);

/// A Kita, as the operator sees it.
#[Object]
impl OperatorKita {
    /// Its id.
    async fn id(&self) -> ID {
        self.0.kita.id.into()
    }

    /// Its name.
    async fn name(&self) -> &str {
        &self.0.kita.name
    }

    /// Whether the operator has paused it.
    async fn paused(&self) -> bool {
        self.0.kita.paused
    }

    /// Null until a head has accepted.
    async fn owner(&self) -> Option<Head<'_>> {
        self.0.owner.as_ref().map(|owner| Head { name: &owner.name, email: &owner.email })
    }

    /// The invitation to own it. An expired one stays for a year, or for 30 days if the Kita has an owner.
    async fn invited_head(&self) -> Option<Invitation> {
        self.0.invitation.clone().map(Into::into)
    }

    /// When the newest of its stored notes and notices was written. The provider's own don't count.
    async fn last_activity(&self, ctx: &Context<'_>) -> Result<Option<DateTime>> {
        Ok(self.0.last_activity(ctx.app()).await?.map(DateTime))
    }

    /// How many reported notes wait for its team.
    async fn open_cases(&self, ctx: &Context<'_>) -> Result<u64> {
        self.0.open_cases(ctx.app()).await
    }

    /// The budgets that are used up in it or on one of its boards, such as `note:board-hour`.
    async fn full_quotas(&self, ctx: &Context<'_>) -> Result<Vec<&'static str>> {
        self.0.full_quotas(ctx.app()).await
    }

    /// How much of its room for files it uses.
    async fn storage(&self, ctx: &Context<'_>) -> Result<Storage> {
        self.0.storage(ctx.app()).await.map(Into::into)
    }
}

/// A Kita's owner.
#[derive(SimpleObject)]
struct Head<'a> {
    /// Their name.
    name: &'a str,
    /// Their address.
    email: &'a str,
}

/// A Kita that doesn't take all its children today.
#[derive(SimpleObject)]
pub struct Closure {
    /// The Kita.
    kita_id: ID,
    /// Its name.
    kita_name: String,
    /// What it has announced. A Kita that has announced both is listed twice.
    kind: ClosureKind,
    /// The names of the groups that it concerns. Null for the whole Kita.
    groups: Option<Vec<String>>,
}

/// Whether any child can come.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "closures::Kind")]
enum ClosureKind {
    /// There is no care.
    Closed,
    /// There are only some places.
    EmergencyCare,
}

impl From<closures::Closure> for Closure {
    fn from(closures::Closure { kita, kind, groups }: closures::Closure) -> Self {
        Self { kita_id: kita.id.into(), kita_name: kita.name, kind: kind.into(), groups }
    }
}
