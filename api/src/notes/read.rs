//! A board's notes, page by page.

use sea_orm::prelude::*;
use sea_orm::sea_query::{NullOrdering, Query};
use sea_orm::{ExprTrait, Order, QueryOrder, QuerySelect};

use super::budgets;
use super::cursor::Cursor;
use crate::entity::note::{self, Column};
use crate::entity::{board, link};
use crate::kitas::access::BoardAddress;
use crate::kitas::evening;
use crate::kitas::link::Link;
use crate::kitas::team::TeamBoard;
use crate::platform::app::App;
use crate::platform::caller::Caller;
use crate::platform::clock::Instant;
use crate::platform::error::Result;

const PAGE_SIZE: usize = 40;
const MAX_UPCOMING: u64 = 10;

pub struct Page {
    pub notes: Vec<note::Model>,
    pub has_more: bool,
}

pub async fn for_parents(app: &App, caller: &Caller, board: &BoardAddress, after: Option<Cursor>) -> Result<Page> {
    if after.is_some() {
        let bill = evening::bill(app, caller, &board.link).await?.for_reading();
        bill.tier(budgets::LISTING, caller.network).charge(app).await?;
    }
    through_link(app, board, page(on_board(board.board_id, app.now()), after)).await.map(Page::from)
}

pub async fn notices_for_parents(app: &App, board: &BoardAddress) -> Result<Vec<note::Model>> {
    through_link(app, board, notices(board.board_id, app.now())).await
}

/// Notes and notices with a date from today on, soonest first.
pub async fn upcoming(app: &App, board: &BoardAddress) -> Result<Vec<note::Model>> {
    let dated =
        on_board(board.board_id, app.now()).filter(Column::EventDate.gte(app.config.calendar.day_of(app.now())));
    let soonest_first = dated
        .order_by_asc(Column::EventDate)
        .order_by_with_nulls(Column::EventTime, Order::Asc, NullOrdering::First)
        .order_by_asc(Column::Id);
    through_link(app, board, soonest_first.limit(MAX_UPCOMING)).await
}

pub async fn for_team(app: &App, board: &TeamBoard, after: Option<Cursor>) -> Result<Page> {
    Ok(page(on_board(board.id, app.now()), after).all(app.db.reader()).await?.into())
}

pub async fn notices_for_team(app: &App, board: &TeamBoard) -> Result<Vec<note::Model>> {
    Ok(notices(board.id, app.now()).all(app.db.reader()).await?)
}

pub fn on_board(board_id: Uuid, now: Instant) -> Select<note::Entity> {
    note::hanging(now).filter(Column::BoardId.eq(board_id))
}

pub(super) fn notices(board_id: Uuid, now: Instant) -> Select<note::Entity> {
    // The bare column, as in the partial index. Sorting by id keeps the planner off the index of all notes.
    on_board(board_id, now).filter(Column::FromTeam.into_expr()).order_by_desc(Column::Id)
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

/// One query checks the link and reads the notes. Only an empty answer leaves open which it was.
async fn through_link(app: &App, board: &BoardAddress, notes: Select<note::Entity>) -> Result<Vec<note::Model>> {
    let notes = notes.filter(reached_by(&board.link)).all(app.db.reader()).await?;
    if notes.is_empty() {
        board.open(app).await?;
    }
    Ok(notes)
}

/// The parents' notes of one page, and one more to tell whether it is the last.
fn page(notes: Select<note::Entity>, after: Option<Cursor>) -> Select<note::Entity> {
    let mut notes = notes.filter(Column::FromTeam.into_expr().not());
    if let Some(cursor) = after {
        let place = Expr::tuple([Column::CreatedAt.into_expr(), Column::Id.into_expr()]);
        notes = notes.filter(place.lt(Expr::tuple([Expr::val(cursor.created_at), Expr::val(cursor.id)])));
    }
    notes.order_by_desc(Column::CreatedAt).order_by_desc(Column::Id).limit(PAGE_SIZE as u64 + 1)
}

impl From<Vec<note::Model>> for Page {
    fn from(mut notes: Vec<note::Model>) -> Self {
        let has_more = notes.len() > PAGE_SIZE;
        notes.truncate(PAGE_SIZE);
        Self { notes, has_more }
    }
}
