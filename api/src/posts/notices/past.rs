//! Notices that have ended. The team keeps them for a while without their responses, to copy last year's.

use chrono::TimeDelta;
use sea_orm::prelude::*;
use sea_orm::{ExprTrait, QueryOrder, QuerySelect, QueryTrait};

use crate::entity::post::{self, Audience, Column, Entity};
use crate::entity::{place, response};
use crate::kitas::team::Member;
use crate::platform::app::{App, Tx};
use crate::platform::clock::Instant;
use crate::platform::error::Result;
use crate::posts::remove;
use crate::visibility::Reader;

const KEPT_FOR: TimeDelta = TimeDelta::days(400);
const MAX_KEPT: u64 = 100;

/// The one that ended last comes first.
pub async fn of_team(app: &App, member: Member) -> Result<Vec<post::Model>> {
    Ok(latest(member, app.now()).all(app.db.reader()).await?)
}

/// Deletes those beyond the limit. The caller holds the Kita's lock.
pub(super) async fn trim(tx: &Tx, member: Member) -> Result<()> {
    let listed = latest(member, tx.now).select_only().column(Column::Id).into_query();
    remove::delete(tx, Reader::Archive(member).may_see(tx.now).and(Column::Id.not_in_subquery(listed))).await.map(drop)
}

/// Deletes all that has expired, but for the notices that are kept.
pub async fn purge(app: &App) -> Result<()> {
    let is_expired = Column::ExpiresAt.lte(app.now());
    app.db.purge(Entity, is_expired.clone().and(is_kept(app.now()).not())).await?;
    let kept = || Entity::find().filter(is_expired.clone()).select_only().column(Column::Id).into_query();
    app.db.purge(place::Entity, place::Column::NoteId.in_subquery(kept())).await?;
    app.db.purge(response::Entity, response::Column::NoteId.in_subquery(kept())).await
}

fn latest(member: Member, now: Instant) -> Select<Entity> {
    let kept = Reader::Archive(member).posts(now).filter(is_kept(now));
    kept.order_by_desc(Column::ExpiresAt).order_by_desc(Column::Id).limit(MAX_KEPT)
}

/// The copies of `postNotice` go when they end, as notes do.
fn is_kept(now: Instant) -> Expr {
    Column::Audience.ne(Audience::Board).and(Column::ExpiresAt.gt(now - KEPT_FOR))
}
