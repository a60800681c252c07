//! The Kitas as the operator sees them: with no link, and nothing that a parent has written.

use std::collections::HashMap;

use sea_orm::prelude::*;
use sea_orm::{QueryOrder, QuerySelect};

use super::{PAGE_SIZE, Page};
use crate::auth::operator::Operator;
use crate::entity::member::Role;
use crate::entity::{account, invitation, kita, member, post};
use crate::invitations::head;
use crate::kitas::boards;
use crate::kitas::manage;
use crate::kitas::team::Owner;
use crate::platform::app::App;
use crate::platform::clock::Instant;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::platform::text::{Field, fold_for_search};
use crate::reports::{open_cases, quotas};
use crate::visibility::Reader;

const SEARCH: Field = Field::line("search", 100);

pub struct Listed {
    pub kita: kita::Model,
    pub owner: Option<Head>,
    /// The invitation to own it, which may have expired.
    pub invitation: Option<invitation::Model>,
    folded_name: String,
    access: Owner,
}

pub struct Head {
    pub name: String,
    pub email: String,
}

/// By name. `search` is a part of a name or of a head's address. Also returns how many match on all pages.
///
/// It compares in memory, since the databases fold letters differently and an instance has some thousand Kitas at most.
pub async fn page(
    app: &App,
    operator: &Operator,
    search: Option<&str>,
    after: Option<&str>,
) -> Result<(Page<Listed>, usize)> {
    let wanted = fold_for_search(&SEARCH.optional(search)?.unwrap_or_default());
    let after = after.map(position).transpose()?;
    let mut found: Vec<_> = all(app, operator).await?.into_iter().filter(|listed| listed.matches(&wanted)).collect();
    found.sort_by(|one, other| one.position().cmp(&other.position()));
    let total = found.len();
    let rest = found.into_iter().filter(|listed| after.is_none_or(|after| listed.position() > after));
    Ok((Page::of(rest.take(PAGE_SIZE + 1).collect()), total))
}

pub async fn expired_invitation_count(app: &App, _: &Operator) -> Result<u64> {
    Ok(head::expired(app.now()).count(app.db.reader()).await?)
}

async fn all(app: &App, operator: &Operator) -> Result<Vec<Listed>> {
    let owners = member::Entity::find().filter(member::Column::Role.eq(Role::Owner)).inner_join(account::Entity);
    let owners = owners.select_only().column(member::Column::KitaId);
    let owners = owners.columns([account::Column::Name, account::Column::Email]).into_tuple::<(Uuid, String, String)>();
    let owners = owners.all(app.db.reader()).await?.into_iter();
    let mut owners: HashMap<_, _> = owners.map(|(id, name, email)| (id, Head { name, email })).collect();
    let invited = invitation::Entity::find().filter(head::is_kept(app.now())).all(app.db.reader()).await?;
    let mut invited: HashMap<_, _> = invited.into_iter().map(|invitation| (invitation.kita_id, invitation)).collect();
    let listed = |kita: kita::Model| Listed {
        owner: owners.remove(&kita.id),
        invitation: invited.remove(&kita.id),
        folded_name: fold_for_search(&kita.name),
        access: Owner::from_operator(operator, kita.id),
        kita,
    };
    Ok(manage::all(app, operator).await?.into_iter().map(listed).collect())
}

fn position(cursor: &str) -> Result<(&str, Uuid)> {
    let parts = cursor.rsplit_once(' ').and_then(|(name, id)| Some((name, id.parse().ok()?)));
    parts.ok_or_else(|| Error::invalid("after", texts::cursor_unreadable()))
}

impl Listed {
    pub fn cursor(&self) -> String {
        format!("{} {}", self.folded_name, self.kita.id)
    }

    /// When its newest note or notice was written. The provider's own don't count.
    pub async fn last_activity(&self, app: &App) -> Result<Option<Instant>> {
        let mut newest = None;
        for posts in [Reader::Team(*self.access), Reader::Archive(*self.access)].map(|reader| reader.posts(app.now())) {
            let times = posts.filter(post::Column::BroadcastId.is_null()).select_only().column(post::Column::CreatedAt);
            let time =
                times.order_by_desc(post::Column::CreatedAt).into_tuple::<Instant>().one(app.db.reader()).await?;
            newest = Ord::max(newest, time);
        }
        Ok(newest)
    }

    pub async fn open_cases(&self, app: &App) -> Result<u64> {
        open_cases::count(app, &self.access, None).await
    }

    /// The names of those that are used up, in the Kita or on any of its boards.
    pub async fn full_quotas(&self, app: &App) -> Result<Vec<&'static str>> {
        let board_ids =
            Vec::from_iter(boards::of_kita(app.db.reader(), self.kita.id).await?.iter().map(|board| board.id));
        let (of_kita, of_boards) =
            (quotas::of_kita(app, *self.access).await?, quotas::of_boards(app, *self.access, &board_ids).await?);
        let mut full: Vec<_> = of_kita
            .iter()
            .chain(&of_boards)
            .filter(|quota| quota.used >= quota.limit)
            .map(|quota| quota.name)
            .collect();
        full.sort_unstable();
        full.dedup();
        Ok(full)
    }

    pub async fn storage(&self, app: &App) -> Result<crate::files::quotas::KitaUse> {
        crate::files::quotas::of_kita(app, *self.access).await
    }

    fn position(&self) -> (&str, Uuid) {
        (&self.folded_name, self.kita.id)
    }

    fn matches(&self, wanted: &str) -> bool {
        let of_owner = self.owner.iter().flat_map(|owner| [&owner.name, &owner.email]);
        let mut of_heads = of_owner.chain(self.invitation.iter().map(|invitation| &invitation.email));
        self.folded_name.contains(wanted) || of_heads.any(|text| fold_for_search(text).contains(wanted))
    }
}
