//! Notices that have ended. The team keeps their responses for a while, and the rest for longer, to copy last year's.

use sea_orm::prelude::*;
use sea_orm::{ExprTrait, QueryOrder, QuerySelect, QueryTrait};

use super::filter::Filter;
use super::kept::PAGE_SIZE;
use crate::entity::post::{self, Column, Entity, Kind};
use crate::entity::{place, response};
use crate::kitas::team::Member;
use crate::platform::app::{App, Tx};
use crate::platform::clock::Instant;
use crate::platform::error::Result;
use crate::posts::remove;
use crate::visibility::{PAST_KEPT_FOR, RESPONSES_KEPT_FOR, Reader, keeps_records};

/// More only while they have their responses.
const MAX_KEPT: u64 = 100;

/// The one that ended last comes first.
pub async fn page(app: &App, member: Member, filter: &Filter, skip: u64) -> Result<Vec<post::Model>> {
    let notices = filter.apply(app, member, latest(member, app.now())).await?;
    Ok(notices.offset(skip).limit(PAGE_SIZE).all(app.db.reader()).await?)
}

/// Deletes those beyond the limit. The caller holds the Kita's lock.
pub(super) async fn trim(tx: &Tx, member: Member) -> Result<()> {
    let within_limit = latest(member, tx.now).limit(MAX_KEPT).select_only().column(Column::Id).into_query();
    let old = Reader::Archive(member).may_see(tx.now).and(keeps_records(tx.now).not());
    remove::delete(tx, old.and(Column::Id.not_in_subquery(within_limit))).await.map(drop)
}

/// Deletes all that has expired, but for what is kept of notices.
pub async fn purge(app: &App) -> Result<()> {
    let expired = |ago| Column::ExpiresAt.lte(app.now() - ago);
    app.db.purge(Entity, Column::ExpiresAt.lte(app.now()).and(Column::Kind.eq(Kind::Note))).await?;
    app.db.purge(Entity, expired(PAST_KEPT_FOR)).await?;
    let old = || Entity::find().filter(expired(RESPONSES_KEPT_FOR)).select_only().column(Column::Id).into_query();
    app.db.purge(place::Entity, place::Column::NoteId.in_subquery(old())).await?;
    app.db.purge(response::Entity, response::Column::NoteId.in_subquery(old())).await
}

fn latest(member: Member, now: Instant) -> Select<Entity> {
    Reader::Archive(member).posts(now).order_by_desc(Column::ExpiresAt).order_by_desc(Column::Id)
}
