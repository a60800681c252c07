//! A board's notes, page by page.

use sea_orm::prelude::*;
use sea_orm::sea_query::Query;
use sea_orm::{ExprTrait, QueryOrder, QuerySelect};

use super::budgets;
use super::cursor::Cursor;
use crate::budget::Bill;
use crate::entity::note::{self, Column};
use crate::entity::{board, link};
use crate::kitas::access::BoardAddress;
use crate::kitas::link::Link;
use crate::kitas::team::TeamBoard;
use crate::platform::app::App;
use crate::platform::caller::Caller;
use crate::platform::clock::Instant;
use crate::platform::error::Result;

const PAGE_SIZE: usize = 40;

pub struct Page {
    pub notes: Vec<note::Model>,
    pub has_more: bool,
}

pub async fn for_parents(app: &App, caller: &Caller, board: &BoardAddress, after: Option<Cursor>) -> Result<Page> {
    if after.is_some() {
        Bill::default().tier(budgets::LISTING, caller.network).charge(app).await?;
    }
    // One query checks the link and reads the notes. Only an empty answer leaves open which it was.
    let notes = hanging(app.now()).filter(Column::BoardId.eq(board.board_id)).filter(reached_by(&board.link));
    let page = page(app, notes, after).await?;
    if page.notes.is_empty() {
        board.open(app).await?;
    }
    Ok(page)
}

pub async fn for_team(app: &App, board: &TeamBoard, after: Option<Cursor>) -> Result<Page> {
    page(app, hanging(app.now()).filter(Column::BoardId.eq(board.id)), after).await
}

/// An expired note is never shown, whether or not it has been purged.
pub fn hanging(now: Instant) -> Select<note::Entity> {
    note::Entity::find().filter(Column::ExpiresAt.gt(now))
}

/// Holds for the notes on the boards of the link's Kita.
pub fn reached_by(link: &Link) -> Expr {
    let boards = Query::select()
        .column((board::Entity, board::Column::Id))
        .from(board::Entity)
        .inner_join(link::Entity, link::Column::KitaId.into_expr().equals((board::Entity, board::Column::KitaId)))
        .and_where(link::Column::Token.eq(link.as_str()))
        .take();
    Column::BoardId.in_subquery(boards)
}

async fn page(app: &App, mut notes: Select<note::Entity>, after: Option<Cursor>) -> Result<Page> {
    if let Some(cursor) = after {
        let place = Expr::tuple([Column::CreatedAt.into_expr(), Column::Id.into_expr()]);
        notes = notes.filter(place.lt(Expr::tuple([Expr::val(cursor.created_at), Expr::val(cursor.id)])));
    }
    let newest_first = notes.order_by_desc(Column::CreatedAt).order_by_desc(Column::Id);
    let mut notes = newest_first.limit(PAGE_SIZE as u64 + 1).all(app.db.reader()).await?;
    let has_more = notes.len() > PAGE_SIZE;
    notes.truncate(PAGE_SIZE);
    Ok(Page { notes, has_more })
}
