//! Switching bells on and off.

use std::collections::HashSet;

use sea_orm::prelude::*;
use sea_orm::{ExprTrait, IntoActiveModel, QueryOrder, QuerySelect, QueryTrait, Set};

use super::author::Earlier;
use super::endpoint::{Browser, Endpoint};
use super::state::{self, State};
use super::vapid::Vapid;
use super::{batches, budgets};
use crate::budget::Limits;
use crate::entity::push_subscription::{ActiveModel, Column, Entity, Model};
use crate::entity::{board, link};
use crate::kitas::access::{self, BoardAddress};
use crate::kitas::boards;
use crate::kitas::ended_links;
use crate::kitas::link::Link;
use crate::kitas::team::{AdminBoard, TeamBoard, lock_kita};
use crate::platform::app::{App, Tx};
use crate::platform::caller::Caller;
use crate::platform::clock::{DAY, new_id};
use crate::platform::db::{insert, insert_all};
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;

const MAX_PER_BOARD: u64 = 1000;
const MAX_OWN_NOTES: usize = 20;

pub async fn subscribe(
    app: &App,
    caller: &Caller,
    board: &BoardAddress,
    browser: Browser,
    own_notes: &[Earlier],
) -> Result<State> {
    if own_notes.len() > MAX_OWN_NOTES {
        return Err(Error::invalid("ownNotes", texts::too_many_own_notes(MAX_OWN_NOTES)));
    }
    let limits = requests(caller).quota(budgets::SUBSCRIBING, caller.network);
    let vapid = &*Vapid::of(app).await?;
    move_to_new_link(app, &board.link, &browser.endpoint).await?;
    let (tx, access) = board.begin(app).await?;
    if !access.notifications {
        return Err(Error::NotFound);
    }
    let known = Entity::find().filter(bell(board, &browser.endpoint)).one(&tx.db).await?;
    if let Some(known) = &known {
        let visited = ActiveModel { visited_at: Set(tx.now), ..refreshed(known, &browser, caller) };
        visited.update(&tx.db).await?;
    } else {
        if room_on(&tx, board.board_id).await? == 0 {
            app.metrics.count("push", "board-full");
            return Err(Error::LimitReached(texts::too_many_subscribers()));
        }
        limits.reserve(&tx).await.inspect_err(|error| count_if_limited(app, error, "subscribe-limited"))?;
        let subscription = Model {
            id: new_id(tx.now),
            link: board.link.as_str().to_owned(),
            board_id: board.board_id,
            endpoint: browser.endpoint.as_str().to_owned(),
            p256dh: browser.p256dh,
            auth: browser.auth,
            language: caller.language.tag().to_owned(),
            seen_at: tx.now,
            visited_at: tx.now,
            delivered_at: tx.now,
            failures: 0,
        };
        insert(&tx.db, subscription).await?;
    }
    for note in own_notes {
        note.mark(&tx, vapid, board, &browser.endpoint).await?;
    }
    tx.commit().await?;
    if known.is_none() {
        app.metrics.count("push", "subscribed");
    }
    state::of(app, board.link.as_str(), browser.endpoint.as_str()).await
}

pub async fn unsubscribe(app: &App, board: &BoardAddress, endpoint: Endpoint) -> Result<State> {
    let (tx, _) = board.begin(app).await?;
    Entity::delete_many().filter(bell(board, &endpoint)).exec(&tx.db).await?;
    tx.commit().await?;
    state::of(app, board.link.as_str(), endpoint.as_str()).await
}

/// Creates nothing, and writes only what has changed: the app calls it at every start.
pub async fn sync(app: &App, caller: &Caller, link: &Link, browser: Browser, seen: Option<Uuid>) -> Result<State> {
    if let Some(board_id) = seen {
        BoardAddress { link: link.clone(), board_id }.open(app).await?;
    }
    move_to_new_link(app, link, &browser.endpoint).await?;
    for bell in &state::bells_of(app, link.as_str(), browser.endpoint.as_str()).await? {
        let mut change = refreshed(bell, &browser, caller);
        if bell.visited_at + DAY <= app.now() {
            change.visited_at = Set(app.now());
        }
        if seen == Some(bell.board_id) && state::unseen(app, std::slice::from_ref(bell)).await? > 0 {
            change.seen_at = Set(app.now());
        }
        if change.is_changed() {
            Entity::update_many().set(change).filter(Column::Id.eq(bell.id)).exec(app.db.unsynced()).await?;
        }
    }
    state::of(app, link.as_str(), browser.endpoint.as_str()).await
}

pub async fn allow(app: &App, board: &AdminBoard, enabled: bool) -> Result<TeamBoard> {
    let tx = app.begin_for(board.kita_id).await?;
    let board = boards::change_in(&tx, board, |board| board.notifications = Set(enabled)).await?;
    if !enabled {
        end_on(&tx, &board).await?;
    }
    tx.commit().await?;
    Ok(board)
}

/// Deletes a board's subscriptions, and with them all that is on its way. A browser that has no other in the Kita gets
/// one on a topic, or it would miss what is for everyone until its app is opened.
pub async fn end_on(tx: &Tx, board: &TeamBoard) -> Result<()> {
    let mut ended = Entity::delete_many().filter(Column::BoardId.eq(board.id)).exec_with_returning(&tx.db).await?;
    batches::discard(tx, board.id).await?;
    let topics = boards::ringing_topics(board.kita_id).filter(board::Column::Id.ne(board.id));
    let Some(topic) = topics.order_by_asc(board::Column::Position).one(&tx.db).await? else { return Ok(()) };
    let others = Entity::find().filter(in_kita(board.kita_id)).select_only().column(Column::Endpoint);
    let others = others.filter(Column::Endpoint.is_in(ended.iter().map(|bell| &bell.endpoint)));
    let still_ringing: HashSet<String> = others.into_tuple::<String>().all(&tx.db).await?.into_iter().collect();
    ended.retain(|bell| !still_ringing.contains(&bell.endpoint));
    ended.truncate(room_on(tx, topic.id).await? as usize);
    let moved = |bell| Model { id: new_id(tx.now), board_id: topic.id, seen_at: tx.now, ..bell };
    insert_all(&tx.db, ended.into_iter().map(moved).collect()).await
}

async fn room_on(tx: &Tx, board_id: Uuid) -> Result<u64> {
    Ok(MAX_PER_BOARD.saturating_sub(Entity::find().filter(Column::BoardId.eq(board_id)).count(&tx.db).await?))
}

pub(super) fn in_kita(kita_id: Uuid) -> Expr {
    let boards = board::Entity::find().filter(board::Column::KitaId.eq(kita_id));
    Column::BoardId.in_subquery(boards.select_only().column(board::Column::Id).into_query())
}

/// A browser that comes with this year's link takes its bells along from last year's.
async fn move_to_new_link(app: &App, link: &Link, endpoint: &Endpoint) -> Result<()> {
    let (found, kita) = access::look_up(app, link).await?;
    let old = link::Entity::find().filter(link::Column::KitaId.eq(kita.id)).filter(link::Column::EndsAt.is_not_null());
    let old = old.select_only().column(link::Column::Token).into_query();
    let left_behind = Column::Endpoint.eq(endpoint.as_str()).and(Column::Link.in_subquery(old));
    if found.ends_at.is_some() || Entity::find().filter(left_behind.clone()).count(app.db.reader()).await? == 0 {
        return Ok(());
    }
    let tx = app.begin_for(kita.id).await?;
    lock_kita(&tx, kita.id).await?;
    link::Entity::find_by_id(link.as_str()).one(&tx.db).await?.ok_or(Error::NotFound)?;
    // The bells of a link that has ended are gone, whether or not the clean-up has come by.
    ended_links::delete(&tx, kita.id, link::Column::EndsAt.lte(tx.now)).await?;
    Entity::update_many().col_expr(Column::Link, Expr::val(link.as_str())).filter(left_behind).exec(&tx.db).await?;
    tx.commit().await
}

/// For the guard of each field that comes here.
pub async fn charge(app: &App, caller: &Caller) -> Result<()> {
    requests(caller).charge(app).await.inspect_err(|error| count_if_limited(app, error, "request-limited"))
}

fn requests(caller: &Caller) -> Limits {
    Limits::default().tier(budgets::REQUESTS, caller.network)
}

fn count_if_limited(app: &App, error: &Error, outcome: &'static str) {
    if matches!(error, Error::OverBudget { .. }) {
        app.metrics.count("push", outcome);
    }
}

fn bell(board: &BoardAddress, endpoint: &Endpoint) -> Expr {
    Column::Endpoint.eq(endpoint.as_str()).and(Column::BoardId.eq(board.board_id))
}

fn refreshed(bell: &Model, browser: &Browser, caller: &Caller) -> ActiveModel {
    let mut bell = bell.clone().into_active_model();
    bell.p256dh.set_if_not_equals(browser.p256dh.clone());
    bell.auth.set_if_not_equals(browser.auth.clone());
    bell.language.set_if_not_equals(caller.language.tag().to_owned());
    bell
}
