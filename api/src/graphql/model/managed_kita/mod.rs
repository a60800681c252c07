//! A Kita as its team sees it. Each file has the fields of one job.

mod children;
mod moderation;
mod notices;
mod settings;
mod team;

use async_graphql::{Context, ID, MergedObject, SimpleObject};

use self::children::Children;
use self::moderation::Moderation;
use self::notices::Notices;
use self::settings::Settings;
use self::team::Team;
use crate::deletion::kita::Deleted;
use crate::entity::kita;
use crate::graphql::scalars::DateTime;
use crate::graphql::scope::Scoped;
use crate::kitas::team::Member;
use crate::platform::error::Result;

/// A Kita, as its team sees it. Its posts and cases are those that the caller's role covers.
#[derive(MergedObject)]
pub struct ManagedKita(Settings, Team, Notices, Moderation, Children);

impl ManagedKita {
    pub fn new(member: Member, kita: kita::Model) -> Self {
        Self(Settings { member, kita }, Team(member), Notices(member), Moderation(member), Children(member))
    }

    pub async fn load(ctx: &Context<'_>, id: &ID) -> Result<Self> {
        let member = ctx.member(id).await?;
        Ok(Self::new(member, member.kita(ctx.app()).await?))
    }
}

/// A Kita that has been deleted, and can still be restored.
#[derive(SimpleObject)]
pub struct DeletedKita {
    /// Its id.
    id: ID,
    /// Its name.
    name: String,
    /// When it is erased.
    restorable_until: DateTime,
}

impl From<Deleted> for DeletedKita {
    fn from(Deleted { id, name, restorable_until }: Deleted) -> Self {
        Self { id: id.into(), name, restorable_until: DateTime(restorable_until) }
    }
}
