//! Replies to a note: one way, and read only by its author and the team.

use sea_orm::prelude::*;
use sea_orm::{IntoActiveModel, QueryOrder, QuerySelect};

use super::{MAX_RESPONSES, Response};
use crate::entity::reply::{Column, Entity, Model};
use crate::entity::{board, post};
use crate::kitas::access::BoardAddress;
use crate::kitas::team::TeamBoard;
use crate::platform::app::App;
use crate::platform::clock::new_id;
use crate::platform::db::insert;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::platform::text::Field;
use crate::push;
use crate::visibility::{Reader, shown_on};

const NAME: Field = Field::line("name", 60);
const MESSAGE: Field = Field::paragraphs("message", 500);
/// So that a note's replies fit into one answer. A thousand of full length in Latin letters do.
const MAX_BYTES: i64 = 1 << 20;

pub struct NewReply {
    name: String,
    message: String,
}

impl NewReply {
    pub fn new(name: &str, message: &str) -> Result<Self> {
        Ok(Self { name: NAME.required(name)?, message: MESSAGE.required(message)? })
    }
}

/// With the key of an earlier reply to the note, it replaces that one and rings no bell.
pub async fn send(app: &App, response: Response, NewReply { name, message }: NewReply) -> Result<()> {
    let link = response.link.clone();
    let (tx, note, key_hash) = response.begin(app, &[]).await?;
    let Some(board_id) = note.board_id.filter(|_| note.takes_replies) else {
        return Err(Error::invalid("noteId", texts::note_takes_no_replies()));
    };
    let replies = Entity::find().filter(Column::NoteId.eq(note.id));
    match replies.clone().filter(Column::KeyHash.eq(&*key_hash)).one(&tx.db).await? {
        Some(earlier) => drop(Model { name, message, ..earlier }.into_active_model().reset_all().update(&tx.db).await?),
        None => {
            insert(&tx.db, Model { id: new_id(tx.now), note_id: note.id, name, message, key_hash }).await?;
            if board::Entity::find_by_id(board_id).one(&tx.db).await?.is_some_and(|board| board.notifications) {
                push::batches::add_response(&tx, &BoardAddress { link, board_id }, &note).await?;
            }
        }
    }
    let totals = replies.select_only().expr(Column::Id.count()).expr(Expr::cust("sum(octet_length(name || message))"));
    let (count, bytes): (i64, i64) = totals.into_tuple().one(&tx.db).await?.unwrap_or_default();
    // Sign-ups don't count the replies, so these leave room for every place.
    let places: i32 = note.tabs().iter().map(|tab| tab.places).sum();
    if count > (MAX_RESPONSES - places).into() || bytes > MAX_BYTES {
        return Err(Error::LimitReached(texts::too_many_responses()));
    }
    tx.commit().await
}

/// Oldest first. The caller has proved the right to read them.
pub async fn of(app: &App, note: &post::Model) -> Result<Vec<Model>> {
    Ok(Entity::find().filter(Column::NoteId.eq(note.id)).order_by_asc(Column::Id).all(app.db.reader()).await?)
}

pub async fn for_team(app: &App, board: &TeamBoard, note_id: Uuid) -> Result<Vec<Model>> {
    let note = Reader::Records(board.member()).post(note_id, app.now()).filter(shown_on(board.id));
    of(app, &note.one(app.db.reader()).await?.ok_or(Error::NotFound)?).await
}
