//! What a board shows: its notes page by page, and its notices.

use std::collections::BTreeSet;

use sea_orm::prelude::*;
use sea_orm::sea_query::NullOrdering;
use sea_orm::{ExprTrait, Order, QueryOrder, QuerySelect, QueryTrait};

use super::cursor::Cursor;
use super::notices::filter::Filter;
use crate::closed_days;
use crate::entity::content::Category;
use crate::entity::post::{self, Column, Kind};
use crate::kitas::access::{self, BoardAddress};
use crate::kitas::link::Link;
use crate::kitas::team::{Member, TeamBoard};
use crate::platform::app::App;
use crate::platform::clock::Instant;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::visibility::{Reader, shown_on};

pub(super) const PAGE_SIZE: usize = 40;
/// One more tells whether the page is the last.
pub(super) const ROWS_PER_PAGE: u64 = PAGE_SIZE as u64 + 1;
const MAX_IDS: usize = 200;
const MAX_TEXT_MIB: usize = 4;

type Posts = Select<post::Entity>;

pub struct Page {
    pub notes: Vec<post::Model>,
    pub has_more: bool,
    pub end: Option<Cursor>,
}

pub async fn for_parents(
    app: &App,
    board: &BoardAddress,
    category: Option<Category>,
    after: Option<Cursor>,
) -> Result<Page> {
    let posts = Reader::ParentAt(board).posts(app.now());
    let posts = posts.apply_if(category, |posts, category| posts.filter(Column::Category.eq(category)));
    let notes = notes_newest_first(posts, after).limit(ROWS_PER_PAGE).all(app.db.reader()).await?;
    unless_board_is_gone(app, board, notes).await.map(Page::from)
}

/// Those that are still shown. They are read a page at a time, so that too much text is refused before all of it is in memory.
pub async fn by_ids(app: &App, link: &Link, ids: &[Uuid]) -> Result<Vec<post::Model>> {
    if ids.len() > MAX_IDS {
        return Err(Error::invalid("ids", texts::too_many_ids(MAX_IDS)));
    }
    access::kita_behind(app, link).await?;
    let newest_first = Vec::from_iter(BTreeSet::from_iter(ids.iter().copied()).into_iter().rev());
    let mut posts: Vec<post::Model> = Vec::new();
    for some in newest_first.chunks(PAGE_SIZE) {
        if posts.iter().map(|post| post.text.len()).sum::<usize>() > MAX_TEXT_MIB << 20 {
            return Err(Error::invalid("ids", texts::answer_too_large(MAX_TEXT_MIB)));
        }
        let found = Reader::Parent(link).posts(app.now()).filter(Column::Id.is_in(some.iter().copied()));
        posts.extend(found.order_by_desc(Column::Id).all(app.db.reader()).await?);
    }
    closed_days::left_out_of(app, posts).await
}

pub async fn notices_for_parents(app: &App, board: &BoardAddress) -> Result<Vec<post::Model>> {
    let notices = notices(Reader::Parent(&board.link).posts(app.now()), board.board_id).all(app.db.reader()).await?;
    closed_days::left_out_of(app, unless_board_is_gone(app, board, notices).await?).await
}

pub async fn for_team(app: &App, board: &TeamBoard, after: Option<Cursor>) -> Result<Page> {
    let notes = notes_newest_first(Reader::TeamAt(board).posts(app.now()), after).limit(ROWS_PER_PAGE);
    Ok(notes.all(app.db.reader()).await?.into())
}

pub async fn notices_for_team(app: &App, board: &TeamBoard) -> Result<Vec<post::Model>> {
    Ok(notices(Reader::Team(board.member()).posts(app.now()), board.id).all(app.db.reader()).await?)
}

/// Every notice of the member's Kita once, newest first.
pub async fn all_notices(app: &App, member: Member, filter: &Filter) -> Result<Vec<post::Model>> {
    let notices = Reader::Team(member).posts(app.now()).filter(Column::Kind.eq(Kind::Notice));
    Ok(filter.apply(app, member, notices.order_by_desc(Column::Id)).await?.all(app.db.reader()).await?)
}

/// Newest first, from before the notice with this id.
pub async fn page_of_notices(app: &App, reader: Reader<'_>, before: Option<Uuid>) -> Result<Vec<post::Model>> {
    let notices = reader.posts(app.now()).filter(Column::Kind.eq(Kind::Notice));
    let notices = notices.apply_if(before, |notices, id| notices.filter(Column::Id.lt(id)));
    Ok(notices.order_by_desc(Column::Id).limit(PAGE_SIZE as u64).all(app.db.reader()).await?)
}

/// How many notes parents have pinned on a board, perhaps since a moment.
pub async fn count_for_team(app: &App, board: &TeamBoard, since: Option<Instant>) -> Result<u64> {
    let notes = Reader::TeamAt(board).posts(app.now()).filter(Column::Kind.eq(Kind::Note));
    Ok(notes.apply_if(since, |notes, since| notes.filter(Column::CreatedAt.gte(since))).count(app.db.reader()).await?)
}

/// One query checks the link and reads the posts. Only an empty answer leaves open whether the link holds.
async fn unless_board_is_gone(app: &App, board: &BoardAddress, posts: Vec<post::Model>) -> Result<Vec<post::Model>> {
    if posts.is_empty() {
        board.open(app).await?;
    }
    Ok(posts)
}

/// Newest first.
pub(super) fn notices(posts: Posts, board_id: Uuid) -> Posts {
    posts.filter(Column::Kind.eq(Kind::Notice)).filter(shown_on(board_id)).order_by_desc(Column::Id)
}

/// Those whose date has not passed or repeats, soonest first.
pub(super) fn dated(posts: Posts, today: Date) -> Posts {
    posts
        .filter(Column::EventDate.is_not_null())
        .filter(Column::EventDate.gte(today).or(Column::EventLastDay.gte(today)).or(Column::Repeat.is_not_null()))
        .order_by_asc(Column::EventDate)
        .order_by_with_nulls(Column::EventTime, Order::Asc, NullOrdering::First)
        .order_by_asc(Column::Id)
}

/// The reader must fix the board. A note always belongs to one, so these are one range of an index.
pub(super) fn notes_newest_first(posts: Posts, after: Option<Cursor>) -> Posts {
    let notes = posts.filter(Column::Kind.eq(Kind::Note)).apply_if(after, |notes, cursor| {
        let position = Expr::tuple([Column::CreatedAt.into_expr(), Column::Id.into_expr()]);
        notes.filter(position.lt(Expr::tuple([Expr::val(cursor.created_at), Expr::val(cursor.id)])))
    });
    notes.order_by_desc(Column::CreatedAt).order_by_desc(Column::Id)
}

impl From<Vec<post::Model>> for Page {
    fn from(mut notes: Vec<post::Model>) -> Self {
        let has_more = notes.len() > PAGE_SIZE;
        notes.truncate(PAGE_SIZE);
        Self { end: notes.last().map(Cursor::at), notes, has_more }
    }
}
