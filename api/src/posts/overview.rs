//! What several boards show together. Each list takes a fixed number of queries, however much the Kita holds.

use chrono::Days;
use sea_orm::prelude::*;
use sea_orm::sea_query::{Asterisk, SelectStatement, UnionType};
use sea_orm::{ExprTrait, FromQueryResult, QueryOrder, QuerySelect, QueryTrait};

use super::feed::{self, PAGE_SIZE, Page, ROWS_PER_PAGE};
use crate::closed_days;
use crate::entity::board::BoardKind;
use crate::entity::content::Event;
use crate::entity::kita;
use crate::entity::post::{self, Column, Kind, Placement};
use crate::kitas::access::BoardAddress;
use crate::kitas::boards;
use crate::kitas::link::Link;
use crate::platform::app::App;
use crate::platform::clock::Instant;
use crate::platform::error::Result;
use crate::visibility::{Reader, shown_to_groups};

const CALENDAR_LEAD: Days = Days::new(14);
const LATEST_PER_BOARD: u64 = 20;

#[derive(Clone, Copy)]
pub struct Boards<'a> {
    pub kita_id: Uuid,
    pub link: &'a Link,
    /// The topics come with them. None for all.
    pub ids: Option<&'a [Uuid]>,
}

impl Boards<'_> {
    pub fn posts(self, app: &App, kind: Kind) -> Select<post::Entity> {
        let posts = Reader::Parent(self.link).posts(app.now()).filter(Column::Kind.eq(kind));
        posts.apply_if(self.ids, |posts, ids| posts.filter(shown_to_groups(self.kita_id, ids)))
    }
}

/// Those that matter now, newest first.
pub async fn notices(app: &App, boards: Boards<'_>) -> Result<Vec<post::Model>> {
    let today = app.config.calendar.day_of(app.now());
    let soon = today + CALENDAR_LEAD;
    let matters = Column::Placement.ne(Placement::Calendar).or(Column::EventDate.lte(soon));
    let notices = boards.posts(app, Kind::Notice).filter(matters);
    let notices = notices.order_by_desc(Column::PublishAt).order_by_desc(Column::Id).all(app.db.reader()).await?;
    let mut notices = closed_days::left_out_of(app, notices).await?;
    // The database knows only the first of several dates.
    let is_far = |notice: &post::Model| notice.event_as_of(today).is_some_and(|next| next.date > soon);
    notices.retain(|notice| notice.placement != Some(Placement::Calendar) || !is_far(notice));
    Ok(notices)
}

pub async fn notes(app: &App, boards: Boards<'_>) -> Result<Page> {
    // A note that has waited for approval is newer than its id.
    let notes = boards.posts(app, Kind::Note).order_by_desc(Column::CreatedAt).order_by_desc(Column::Id);
    Ok(notes.limit(ROWS_PER_PAGE).all(app.db.reader()).await?.into())
}

/// Soonest first. Only notes are limited, so that a flood of them hides no date of the team's.
pub async fn calendar(app: &App, boards: Boards<'_>) -> Result<Vec<post::Model>> {
    let today = app.config.calendar.day_of(app.now());
    let dated = |kind| feed::dated(boards.posts(app, kind), today);
    let mut posts = closed_days::left_out_of(app, dated(Kind::Notice).all(app.db.reader()).await?).await?;
    posts.extend(dated(Kind::Note).limit(PAGE_SIZE as u64).all(app.db.reader()).await?);
    posts.retain(|post| post.dates_from(today).next().is_some());
    posts.sort_by_cached_key(|post| post.event_as_of(today).map(Event::start));
    Ok(posts)
}

/// Besides what is written, time alone changes what parents see: a day begins, or a scheduled notice appears.
pub async fn change_tag(app: &App, kita: &kita::Model, link: &Link) -> Result<String> {
    let notices = Boards { kita_id: kita.id, link, ids: None }.posts(app, Kind::Notice).count(app.db.reader()).await?;
    Ok(format!("{}.{}.{notices}", kita.revision, app.config.calendar.day_of(app.now())))
}

#[derive(FromQueryResult)]
pub struct Latest {
    pub id: Uuid,
    pub board_id: Uuid,
    pub publish_at: Instant,
}

/// Each board has its own limit, so that a busy one hides no other's news.
pub async fn latest(app: &App, chosen: Boards<'_>) -> Result<Vec<Latest>> {
    let mut boards = boards::of_kita(app.db.reader(), chosen.kita_id).await?;
    boards.retain(|board| board.kind == BoardKind::Topic || chosen.ids.is_none_or(|ids| ids.contains(&board.id)));
    let of_board = |board_id| {
        let board = BoardAddress { link: chosen.link.clone(), board_id };
        let notes = feed::notes_newest_first(Reader::ParentAt(&board).posts(app.now()), None).limit(LATEST_PER_BOARD);
        let notes = notes.select_only().columns([Column::Id, Column::BoardId, Column::PublishAt]).into_query();
        SelectStatement::new().column(Asterisk).from_subquery(notes, "latest").take()
    };
    let all =
        boards.iter().map(|board| of_board(board.id)).reduce(|mut all, next| all.union(UnionType::All, next).take());
    let Some(all) = all else { return Ok(Vec::new()) };
    let db = app.db.reader();
    Ok(Latest::find_by_statement(db.get_database_backend().build(&all)).all(db).await?)
}
