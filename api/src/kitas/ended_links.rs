//! Deleting links. A calendar app hides a feed's errors, so the feeds of a link are known for a while after it, to say that
//! they have ended.

use chrono::TimeDelta;
use sea_orm::prelude::*;
use sea_orm::sea_query::OnConflict;
use sea_orm::{ExprTrait, IntoActiveModel};

use super::{card_bells, view_key};
use crate::entity::{ended_feed, link};
use crate::platform::app::{App, Tx};
use crate::platform::clock::Instant;
use crate::platform::error::Result;

const KNOWN_FOR: TimeDelta = TimeDelta::days(60);

/// Those of the Kita's links that meet a condition. Whatever must end with one cascades from its row.
pub async fn delete(tx: &Tx, kita_id: Uuid, which: Expr) -> Result<()> {
    let which = link::Column::KitaId.eq(kita_id).and(which);
    keep_what_outlasts(&tx.db, which.clone(), tx.now).await?;
    link::Entity::delete_many().filter(which).exec(&tx.db).await?;
    Ok(())
}

pub async fn purge(app: &App) -> Result<()> {
    let ended = link::Column::EndsAt.lte(app.now());
    keep_what_outlasts(app.db.unsynced(), ended.clone(), app.now()).await?;
    app.db.purge(link::Entity, ended).await?;
    app.db.purge(ended_feed::Entity, ended_feed::Column::EndedAt.lte(app.now() - KNOWN_FOR)).await
}

/// Whether this calendar key or view key has ended lately.
pub async fn has_ended(app: &App, typed: &str) -> Result<bool> {
    let (kita_id, hash) = view_key::parse(typed)?;
    let lately = |ended_at: Expr| ended_at.clone().gt(app.now() - KNOWN_FOR).and(ended_at.lte(app.now()));
    // The links first: one that the clean-up takes in between has left its feeds.
    let links = link::Entity::find().filter(link::Column::KitaId.eq(kita_id));
    let links = links.filter(lately(link::Column::EndsAt.into_expr())).all(app.db.reader()).await?;
    if links.iter().any(|link| view_key::hashes(link).contains(&hash)) {
        return Ok(true);
    }
    let feed = ended_feed::Entity::find_by_id(hash).filter(lately(ended_feed::Column::EndedAt.into_expr()));
    Ok(feed.count(app.db.reader()).await? > 0)
}

/// The hashes of their feeds' keys, and the bells of browsers with a card.
async fn keep_what_outlasts(db: &impl ConnectionTrait, links: Expr, now: Instant) -> Result<()> {
    for link in link::Entity::find().filter(links).all(db).await? {
        let ended_at = link.ends_at.map_or(now, |end| Ord::min(end, now));
        let rows = view_key::hashes(&link).map(|key_hash| ended_feed::Model { key_hash, ended_at }.into_active_model());
        let once = OnConflict::column(ended_feed::Column::KeyHash).do_nothing().to_owned();
        ended_feed::Entity::insert_many(rows).on_conflict(once).exec_without_returning(db).await?;
        card_bells::move_to_newest_link(db, &link, Expr::val(true), now).await?;
    }
    Ok(())
}
