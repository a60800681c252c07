//! A new link for the families who stay, while the old one works on for a while.

use chrono::{Days, NaiveDate};
use sea_orm::ExprTrait;
use sea_orm::prelude::*;

use super::{card_bells, create, ended_links};

use super::team::Admin;
use crate::entity::link::{Column, Entity};
use crate::entity::{child, kita, push_pending};
use crate::platform::app::{App, Tx};
use crate::platform::clock::Instant;
use crate::platform::db::insert;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;

const MAX_DAYS: u64 = 60;

/// A second call never makes a third link, which would lock out all who haven't moved. With the same day, it passes.
pub async fn start(app: &App, member: Admin, last_day: NaiveDate) -> Result<kita::Model> {
    let tx = app.begin_for(member.kita_id()).await?;
    let (kita, end) = (member.lock(&tx).await?, checked_end(&tx, last_day)?);
    match end_of_old_link(&tx.db, kita.id, tx.now).await? {
        // The first try may still be on its way to the disk.
        Some(running) if running == end => return tx.commit().await.map(|()| kita),
        Some(_) => return Err(Error::Conflict(texts::new_year_has_begun())),
        None => {}
    }
    succeed(&tx, kita.id, end).await?;
    tx.commit().await.map(|()| kita)
}

/// Adds a new link, and gives the present one an end. The caller holds the Kita's lock.
pub(super) async fn succeed(tx: &Tx, kita_id: Uuid, end: Instant) -> Result<()> {
    ended_links::delete(tx, kita_id, Column::EndsAt.is_not_null()).await?;
    let ending = Entity::update_many().col_expr(Column::EndsAt, Expr::val(end)).filter(Column::KitaId.eq(kita_id));
    let old = ending.exec_with_returning(&tx.db).await?.pop().ok_or(Error::NotFound)?;
    let new = create::new_link(kita_id);
    insert(&tx.db, new.clone()).await?;
    // What waits to be pushed must outlast the old link, for the bells that move.
    let waiting = push_pending::Entity::update_many().filter(push_pending::Column::Link.eq(&old.token));
    waiting.col_expr(push_pending::Column::Link, Expr::val(new.token)).exec(&tx.db).await?;
    card_bells::move_to_newest_link(&tx.db, &old, child::Column::LeavesAt.is_null(), tx.now).await
}

/// Without a day, the old link ends now.
pub async fn move_end(app: &App, member: Admin, last_day: Option<NaiveDate>) -> Result<kita::Model> {
    let tx = app.begin_for(member.kita_id()).await?;
    let kita = member.lock(&tx).await?;
    let old = Column::KitaId.eq(kita.id).and(Column::EndsAt.gt(tx.now));
    match last_day {
        None => ended_links::delete(&tx, kita.id, old).await?,
        Some(day) => {
            let moving = Entity::update_many().col_expr(Column::EndsAt, Expr::val(checked_end(&tx, day)?));
            if moving.filter(old).exec(&tx.db).await?.rows_affected == 0 {
                return Err(Error::Conflict(texts::old_link_has_ended()));
            }
        }
    }
    tx.commit().await.map(|()| kita)
}

/// None unless an old link still works.
pub async fn end_of_old_link(db: &impl ConnectionTrait, kita_id: Uuid, now: Instant) -> Result<Option<Instant>> {
    let old = Entity::find().filter(Column::KitaId.eq(kita_id)).filter(Column::EndsAt.gt(now));
    Ok(old.one(db).await?.and_then(|link| link.ends_at))
}

fn checked_end(tx: &Tx, last_day: NaiveDate) -> Result<Instant> {
    let today = tx.config.calendar.day_of(tx.now);
    if !(today..=today + Days::new(MAX_DAYS)).contains(&last_day) {
        return Err(Error::invalid("oldLinkUntil", texts::old_link_day_out_of_range(MAX_DAYS)));
    }
    Ok(tx.config.calendar.end_of(last_day))
}
