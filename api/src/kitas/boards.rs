//! A Kita's boards.

use sea_orm::prelude::*;
use sea_orm::{ExprTrait, IntoActiveModel, QueryOrder, Set};

use super::team::{Admin, AdminBoard, Member, TeamBoard};
use crate::entity::board::{self, BoardKind};
use crate::entity::{child, member_board};
use crate::platform::app::{App, Tx};
use crate::platform::client_key::ClientKey;
use crate::platform::clock::{Instant, new_id};
use crate::platform::db::insert;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::platform::text::Field;

const MAX_BOARDS: usize = 20;
const NAME: Field = Field::line("name", 60);

pub async fn of_kita(db: &impl ConnectionTrait, kita_id: Uuid) -> Result<Vec<board::Model>> {
    let boards = board::Entity::find().filter(board::Column::KitaId.eq(kita_id));
    Ok(boards.order_by_asc(board::Column::Position).all(db).await?)
}

/// The topics whose notices ring every bell in the Kita.
pub fn ringing_topics(kita_id: impl Into<Expr>) -> Select<board::Entity> {
    let topics = board::Entity::find().filter(board::Column::Kind.eq(BoardKind::Topic));
    topics.filter(board::Column::KitaId.into_expr().eq(kita_id)).filter(board::Column::Notifications.eq(true))
}

/// A reader's choice of boards. It may name ones that have been deleted since.
pub fn parse_ids<'a>(field: &'static str, ids: impl Iterator<Item = &'a str>) -> Result<Vec<Uuid>> {
    let parse = |(index, id): (usize, &str)| match id.trim().parse() {
        _ if index == MAX_BOARDS => Err(Error::invalid(field, texts::too_many_boards(MAX_BOARDS))),
        id => id.map_err(|_| Error::NotFound),
    };
    ids.enumerate().map(parse).collect()
}

pub async fn of_team(app: &App, member: Member) -> Result<Vec<TeamBoard>> {
    Ok(of_kita(app.db.reader(), member.kita_id()).await?.into_iter().map(|board| member.on(board)).collect())
}

/// With `reuse_existing`, a board that already has this name, in any letter case, stands in for the new one.
pub async fn create(
    app: &App,
    member: Admin,
    name: &str,
    kind: BoardKind,
    reuse_existing: bool,
    key: ClientKey,
) -> Result<TeamBoard> {
    let tx = app.begin_for(member.kita_id()).await?;
    let kita = member.lock(&tx).await?;
    let boards = of_kita(&tx.db, kita.id).await?;
    let (id, wanted) = (key.row_id(kita.id, tx.now), NAME.required(name)?.to_lowercase());
    let is_it = |board: &&board::Model| board.id == id || (reuse_existing && board.name.to_lowercase() == wanted);
    if let Some(existing) = boards.iter().find(is_it) {
        // The first try may still be on its way to the disk.
        return tx.commit().await.map(|()| member.on(existing.clone()));
    }
    let board = board::Model { id, kind, ..following(&boards, kita.id, name, tx.now)? };
    insert(&tx.db, board.clone()).await?;
    tx.commit().await?;
    Ok(member.on(board))
}

pub async fn rename(tx: &Tx, board: &AdminBoard, name: &str) -> Result<TeamBoard> {
    let name = NAME.required(name)?;
    change_in(tx, board, |board| board.name = Set(name)).await
}

pub async fn set_kind(app: &App, board: &AdminBoard, kind: BoardKind) -> Result<TeamBoard> {
    let tx = app.begin_for(board.kita_id).await?;
    let board = change_in(&tx, board, |board| board.kind = Set(kind)).await?;
    if kind == BoardKind::Topic {
        dissolve_group(&tx, &board).await?;
    }
    tx.commit().await.map(|()| board)
}

/// For a board that stops being a group. It is refused while it has children.
pub async fn dissolve_group(tx: &Tx, board: &TeamBoard) -> Result<()> {
    let in_group = child::Column::BoardId.eq(board.id);
    if child::Entity::find().filter(in_group.clone().and(child::is_present(tx.now))).count(&tx.db).await? > 0 {
        return Err(Error::Conflict(texts::group_has_children()));
    }
    let former = child::Entity::update_many().filter(in_group);
    former.col_expr(child::Column::BoardId, Expr::val(None::<Uuid>)).exec(&tx.db).await?;
    member_board::Entity::delete_many().filter(member_board::Column::BoardId.eq(board.id)).exec(&tx.db).await?;
    Ok(())
}

pub async fn set_read_only(app: &App, board: &AdminBoard, read_only: bool) -> Result<TeamBoard> {
    change(app, board, |board| board.read_only = Set(read_only)).await
}

pub async fn set_photos(app: &App, board: &AdminBoard, photos: bool) -> Result<TeamBoard> {
    change(app, board, |board| board.photos = Set(photos)).await
}

pub async fn set_approval(app: &App, board: &AdminBoard, approval: board::Approval) -> Result<TeamBoard> {
    change(app, board, |board| board.approval = Set(approval)).await
}

/// Boards that aren't named, perhaps because a colleague has just added them, keep their order behind the others.
pub async fn order(app: &App, member: &Admin, board_ids: &[Uuid]) -> Result<()> {
    let tx = app.begin_for(member.kita_id()).await?;
    let mut boards = of_kita(&tx.db, member.lock(&tx).await?.id).await?;
    if !board_ids.iter().all(|id| boards.iter().any(|board| board.id == *id)) {
        return Err(Error::NotFound);
    }
    boards.sort_by_key(|board| board_ids.iter().position(|id| *id == board.id).unwrap_or(usize::MAX));
    for (position, board) in (0..).zip(boards) {
        board::ActiveModel { position: Set(position), ..board.into_active_model() }.update(&tx.db).await?;
    }
    tx.commit().await
}

async fn change(app: &App, board: &AdminBoard, edit: impl FnOnce(&mut board::ActiveModel)) -> Result<TeamBoard> {
    let tx = app.begin_for(board.kita_id).await?;
    let changed = change_in(&tx, board, edit).await?;
    tx.commit().await?;
    Ok(changed)
}

pub async fn change_in(tx: &Tx, board: &AdminBoard, edit: impl FnOnce(&mut board::ActiveModel)) -> Result<TeamBoard> {
    let mut row = board.lock(tx).await?.into_active_model();
    edit(&mut row);
    Ok(board.member().on(row.update(&tx.db).await?))
}

/// A group to stand after these.
pub(super) fn following(boards: &[board::Model], kita_id: Uuid, name: &str, now: Instant) -> Result<board::Model> {
    let name = NAME.required(name)?;
    if boards.len() >= MAX_BOARDS {
        return Err(Error::LimitReached(texts::too_many_boards(MAX_BOARDS)));
    }
    Ok(board::Model {
        id: new_id(now),
        kita_id,
        name,
        kind: BoardKind::Group,
        position: boards.last().map_or(0, |last| last.position + 1),
        read_only: false,
        notifications: true,
        photos: false,
        approval: board::Approval::default(),
    })
}
