//! The bell of a browser that holds a card. It outlasts the link, and ends with the browser's last card in that Kita.

use std::collections::BTreeSet;

use sea_orm::prelude::*;
use sea_orm::sea_query::SelectStatement;
use sea_orm::{ExprTrait, QuerySelect, QueryTrait};

use super::access;
use super::card::CardHolder;
use super::link::Link;
use super::team::lock_kita_keeping_revision;
use crate::entity::card_bell::{Column, Entity, Model};
use crate::entity::{card, child, link, push_subscription as subscription};
use crate::platform::app::{App, Tx};
use crate::platform::clock::Instant;
use crate::platform::db::insert_all;
use crate::platform::error::Result;

/// Records which of the cards that a browser holds are this Kita's. It writes only what has changed.
pub async fn register(app: &App, link: &Link, endpoint: &str, holders: &[CardHolder]) -> Result<()> {
    let kita_id = access::kita_behind(app, link).await?.id;

    let held: BTreeSet<_> =
        holders.iter().filter(|holder| holder.child().kita_id == kita_id).map(CardHolder::card_id).collect();
    let of_browser = Column::KitaId.eq(kita_id).and(Column::Endpoint.eq(endpoint));
    let stored = Entity::find().filter(of_browser.clone()).all(app.db.reader()).await?;
    if held == stored.iter().map(|row| row.card_id).collect() {
        return Ok(());
    }
    let tx = app.begin_for(kita_id).await?;
    lock_kita_keeping_revision(&tx, kita_id).await?;
    Entity::delete_many().filter(of_browser).exec(&tx.db).await?;
    let row = |card_id| Model { kita_id, endpoint: endpoint.to_owned(), card_id };
    insert_all(&tx.db, held.into_iter().map(row).collect()).await?;
    tx.commit().await
}

/// Moves the bells under an old link whose browsers hold the card of a child that meets a condition.
pub(super) async fn move_to_newest_link(
    db: &impl ConnectionTrait,
    old: &link::Model,
    children: Expr,
    now: Instant,
) -> Result<()> {
    let newest =
        link::Entity::find().filter(link::Column::KitaId.eq(old.kita_id)).filter(link::Column::EndsAt.is_null());
    let holding = Column::CardId.in_subquery(working_cards(old.kita_id, children, now));
    subscription::Entity::update_many()
        .col_expr(subscription::Column::Link, newest.select_only().column(link::Column::Token).into_query().into())
        .filter(subscription::Column::Link.eq(&old.token))
        .filter(subscription::Column::Endpoint.in_subquery(endpoints(old.kita_id, holding)))
        .exec(db)
        .await?;
    Ok(())
}

/// Ends the bells of the browsers whose cards have all ended. The caller holds the Kita's lock.
pub async fn end_without_card(tx: &Tx, kita_id: Uuid) -> Result<()> {
    let works = Column::CardId.in_subquery(working_cards(kita_id, Expr::val(true), tx.now));
    let links = link::Entity::find().filter(link::Column::KitaId.eq(kita_id)).select_only().column(link::Column::Token);
    subscription::Entity::delete_many()
        .filter(subscription::Column::Link.in_subquery(links.into_query()))
        .filter(subscription::Column::Endpoint.in_subquery(endpoints(kita_id, works.clone().not())))
        .filter(subscription::Column::Endpoint.not_in_subquery(endpoints(kita_id, works.clone())))
        .exec(&tx.db)
        .await?;
    Entity::delete_many().filter(Column::KitaId.eq(kita_id)).filter(works.not()).exec(&tx.db).await?;
    Ok(())
}

/// Makes them bells like any other, for a Kita that goes on without cards. The caller holds its lock.
pub async fn forget(tx: &Tx, kita_id: Uuid) -> Result<()> {
    Entity::delete_many().filter(Column::KitaId.eq(kita_id)).exec(&tx.db).await?;
    Ok(())
}

/// Deletes the rows of browsers that have no bell any more.
pub async fn purge(app: &App) -> Result<()> {
    let same_browser = subscription::Column::Endpoint.into_expr().equals(Column::Endpoint.as_column_ref());
    let bells = subscription::Entity::find().filter(same_browser).select_only().column(subscription::Column::Id);
    app.db.purge(Entity, Expr::exists(bells.into_query()).not()).await
}

fn working_cards(kita_id: Uuid, children: Expr, now: Instant) -> SelectStatement {
    let cards = card::Entity::working(now).filter(child::Column::KitaId.eq(kita_id)).filter(children);
    cards.select_only().column(card::Column::Id).into_query()
}

fn endpoints(kita_id: Uuid, rows: Expr) -> SelectStatement {
    Entity::find().filter(Column::KitaId.eq(kita_id)).filter(rows).select_only().column(Column::Endpoint).into_query()
}
