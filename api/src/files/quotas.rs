//! How many bytes a Kita and the instance may store.

use sea_orm::prelude::*;
use sea_orm::{ExprTrait, QuerySelect, QueryTrait};

use super::budgets;
use crate::budget::Limits;
use crate::entity::file::{Column, Entity};
use crate::entity::post;
use crate::kitas::manage;
use crate::kitas::team::Member;
use crate::platform::app::{App, Tx};
use crate::platform::config::{Config, MEGABYTE};
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;

/// A smaller file counts as this much, so that the quotas also limit the number of files.
pub const MIN_CHARGE: i64 = 16 << 10;

/// In bytes.
pub struct Use {
    pub used: i64,
    pub limit: i64,
}

pub struct KitaUse {
    pub team: Use,
    pub parents: Use,
    pub parents_today: Use,
}

pub async fn of_kita(app: &App, member: Member) -> Result<KitaUse> {
    let (db, kita_id) = (app.db.reader(), member.kita_id());
    let today = Limits::default().quota(budgets::LINK, manage::link_of(db, kita_id).await?).quota_use(app).await?;
    Ok(KitaUse {
        team: kita_use(db, &app.config, kita_id, true).await?,
        parents: kita_use(db, &app.config, kita_id, false).await?,
        parents_today: Use { used: today[0].used, limit: today[0].limit },
    })
}

/// Fails unless `more` bytes fit beside those that are stored.
pub(super) async fn check_room(
    db: &impl ConnectionTrait,
    config: &Config,
    kita_id: Uuid,
    from_team: bool,
    more: i64,
) -> Result<()> {
    let Use { used, limit } = kita_use(db, config, kita_id, from_team).await?;
    if used + more > limit {
        let message = if from_team { texts::team_files_full(limit / MEGABYTE) } else { texts::parents_pictures_full() };
        return Err(Error::LimitReached(message));
    }
    check_instance_room(db, config, more).await
}

pub(super) async fn check_instance_room(db: &impl ConnectionTrait, config: &Config, more: i64) -> Result<()> {
    if sum(db, Expr::val(true)).await? + more > config.storage.total {
        return Err(Error::LimitReached(texts::server_files_full()));
    }
    Ok(())
}

/// After a file's row has been written. Uploads of all Kitas take turns from here to their commit, so the total is exact.
pub(super) async fn check_stored(tx: &Tx, kita_id: Uuid, from_team: bool) -> Result<()> {
    tx.db.lock_instance().await?;
    check_room(&tx.db, &tx.config, kita_id, from_team, 0).await
}

async fn kita_use(db: &impl ConnectionTrait, config: &Config, kita_id: Uuid, from_team: bool) -> Result<Use> {
    let stored = sum(db, Column::KitaId.eq(kita_id).and(Column::FromTeam.eq(from_team))).await?;
    if !from_team {
        return Ok(Use { used: stored, limit: config.storage.parents });
    }
    // Taking a notice down makes room at once. What waits to be restored has as much room again, and no more.
    let removed =
        post::Entity::find().filter(post::Column::KitaId.eq(kita_id).and(post::Column::RemovedAt.is_not_null()));
    let removed =
        sum(db, Column::NoteId.in_subquery(removed.select_only().column(post::Column::Id).into_query())).await?;
    Ok(Use { used: stored - Ord::min(removed, config.storage.team), limit: config.storage.team })
}

async fn sum(db: &impl ConnectionTrait, files: Expr) -> Result<i64> {
    let sum = Entity::find().filter(files).select_only().expr(Column::ChargedBytes.sum());
    Ok(sum.into_tuple::<Option<i64>>().one(db).await?.flatten().unwrap_or(0))
}
