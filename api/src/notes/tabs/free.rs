//! Making a place free again. It works in a paused Kita and on a read-only board too.

use sea_orm::prelude::*;

use super::book;
use crate::entity::{note, place};
use crate::kitas::access::BoardAddress;
use crate::kitas::evening;
use crate::kitas::link::Link;
use crate::kitas::team::TeamBoard;
use crate::notes::own::OwnNote;
use crate::notes::{author_key, budgets, read};
use crate::platform::app::{App, Tx};
use crate::platform::caller::Caller;
use crate::platform::clock::Instant;
use crate::platform::error::{Error, Result};

type PlaceOnNote = (place::Model, note::Model);

pub async fn as_taker(app: &App, caller: &Caller, link: Link, key: &str) -> Result<()> {
    evening::bill(app, caller, &link).await?.tier(budgets::CHANGING, caller.network).charge(app).await?;
    let (place, note) = held_by(app.db.reader(), &link, key, app.now()).await?.ok_or(Error::NotFound)?;
    let (tx, _) = BoardAddress { link, board_id: note.board_id }.begin(app).await?;
    free(tx, place.id, place::Column::NoteId.eq(note.id)).await
}

pub async fn as_author(app: &App, caller: &Caller, own: &OwnNote, place_id: Uuid) -> Result<()> {
    let (tx, _, note) = own.begin_change(app, caller).await?;
    free(tx, place_id, place::Column::NoteId.eq(note.id)).await
}

pub async fn as_team(app: &App, board: &TeamBoard, place_id: Uuid) -> Result<()> {
    let tx = app.begin_for(board.kita_id).await?;
    board.lock(&tx).await?;
    free(tx, place_id, note::Column::BoardId.eq(board.id)).await
}

pub(super) async fn held_by(
    db: &impl ConnectionTrait,
    link: &Link,
    key: &str,
    now: Instant,
) -> Result<Option<PlaceOnNote>> {
    let places = place::Entity::find().filter(place::Column::KeyHash.eq(author_key::hash(key)));
    with_note(db, places.filter(read::reached_by(link)), now).await
}

async fn free(tx: Tx, place_id: Uuid, within_reach: Expr) -> Result<()> {
    let found = with_note(&tx.db, place::Entity::find_by_id(place_id).filter(within_reach), tx.now).await?;
    let (place, note) = found.ok_or(Error::NotFound)?;
    book(&tx, &note, place.tab, -1).await?;
    place.delete(&tx.db).await?;
    tx.commit().await
}

async fn with_note(
    db: &impl ConnectionTrait,
    places: Select<place::Entity>,
    now: Instant,
) -> Result<Option<PlaceOnNote>> {
    Ok(places.find_both_related(note::Entity).filter(note::Column::ExpiresAt.gt(now)).one(db).await?)
}
