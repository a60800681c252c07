//! Making a place free again. It works in a paused Kita and on a read-only board too.

use sea_orm::prelude::*;
use sea_orm::{ExprTrait, QuerySelect, QueryTrait};

use super::book;
use crate::entity::{place, post};
use crate::kitas::card::CardHolder;
use crate::kitas::link::Link;
use crate::kitas::team::{TeamBoard, lock_kita};
use crate::platform::app::{App, Tx};
use crate::platform::client_key;
use crate::platform::clock::Instant;
use crate::platform::error::{Error, Result};
use crate::posts::notes::own::OwnNote;
use crate::posts::team_post::check_may_change;
use crate::visibility::{Reader, shown_on};

pub async fn as_taker(app: &App, link: &Link, cards: &[CardHolder], key: &str) -> Result<()> {
    let reader = Reader::WithCards { link, cards };
    let (place, post) = held_by(app.db.reader(), reader, key, app.now()).await?.ok_or(Error::NotFound)?;
    let tx = app.begin_for(post.kita_id).await?;
    lock_kita(&tx, post.kita_id).await?;
    let visible = reader.may_see(tx.now);
    free(tx, place.id, visible).await
}

pub async fn as_author(app: &App, own: &OwnNote, place_id: Uuid) -> Result<()> {
    let (tx, _, note) = own.begin_change(app).await?;
    free(tx, place_id, place::Column::NoteId.eq(note.id)).await
}

pub async fn as_team(app: &App, board: &TeamBoard, place_id: Uuid) -> Result<()> {
    let tx = app.begin_for(board.kita_id).await?;
    board.lock(&tx).await?;
    let of_place = place::Entity::find_by_id(place_id).select_only().column(place::Column::NoteId).into_query();
    let post = Reader::Team(board.member()).posts(tx.now).filter(post::Column::Id.in_subquery(of_place));
    check_may_change(&tx, board.member(), post).await?;
    let visible = Reader::Team(board.member()).may_see(tx.now).and(shown_on(board.id));
    free(tx, place_id, visible).await
}

pub(super) async fn held_by(
    db: &impl ConnectionTrait,
    reader: Reader<'_>,
    key: &str,
    now: Instant,
) -> Result<Option<(place::Model, post::Model)>> {
    let places = place::Entity::find().filter(place::Column::KeyHash.eq(client_key::hash(key)));
    Ok(places.find_both_related(post::Entity).filter(reader.may_see(now)).one(db).await?)
}

async fn free(tx: Tx, place_id: Uuid, visible: Expr) -> Result<()> {
    let found = place::Entity::find_by_id(place_id).find_both_related(post::Entity).filter(visible);
    let (place, post) = found.one(&tx.db).await?.ok_or(Error::NotFound)?;
    book(&tx, post, place.tab, -1).await?;
    place.delete(&tx.db).await?;
    tx.commit().await
}
