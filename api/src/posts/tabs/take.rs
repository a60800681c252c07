//! Taking a place.

use sea_orm::IntoActiveModel;
use sea_orm::prelude::*;

use super::{TabId, book, bookable_until, find};
use crate::entity::place;
use crate::kitas::access::BoardAddress;
use crate::kitas::card::CardHolder;
use crate::platform::app::App;
use crate::platform::client_key::ClientKey;
use crate::platform::clock::new_id;
use crate::platform::db::insert;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::platform::text::Field;
use crate::push;
use crate::visibility::{Reader, shown_on};

const NAME: Field = Field::line("name", 60);
const MESSAGE: Field = Field::paragraphs("message", 200);

pub struct Taker {
    name: String,
    message: Option<String>,
    key: ClientKey,
}

impl Taker {
    pub fn new(name: &str, message: Option<&str>, key: Option<String>) -> Result<Self> {
        Ok(Self {
            name: NAME.required(name)?,
            message: MESSAGE.optional(message)?,
            key: ClientKey::chosen_or_random("key", key)?,
        })
    }
}

/// Returns the key that gives the place back.
pub async fn take(app: &App, board: &BoardAddress, cards: &[CardHolder], tab: TabId, taker: Taker) -> Result<String> {
    let Taker { name, message, key } = taker;
    let (key_hash, key) = (key.hash(), key.secret);
    let (tx, access) = board.begin(app).await?;
    let access = access.writable()?;
    let reader = Reader::WithCards { link: &board.link, cards };
    let note = reader.post(tab.note_id, tx.now).filter(shown_on(board.board_id));
    let mut note = note.one(&tx.db).await?.ok_or(Error::NotFound)?;
    if let Some((held, _)) = super::free::held_by(&tx.db, reader, &key, tx.now).await? {
        if TabId::of(&held) == tab {
            // The client never got the answer, and is trying again, perhaps with a correction.
            place::Model { name, message, ..held }.into_active_model().reset_all().update(&tx.db).await?;
            return tx.commit().await.map(|()| key);
        }
        let is_appointment = |number| find(&note, number).is_some_and(|tab| tab.event.is_some());
        if held.note_id != note.id || !is_appointment(held.tab) || !is_appointment(tab.index) {
            return Err(Error::invalid("key", texts::key_in_use()));
        }
        // If the other appointment is full, this is rolled back.
        note = book(&tx, note, held.tab, -1).await?;
        held.delete(&tx.db).await?;
    }
    let appointment = find(&note, tab.index).and_then(|tab| tab.event);
    if appointment.is_some_and(|event| bookable_until(event, tx.config.calendar) <= tx.now) {
        return Err(Error::Conflict(texts::appointment_has_passed()));
    }
    let note = book(&tx, note, tab.index, 1).await?;
    insert(
        &tx.db,
        place::Model { id: new_id(tx.now), note_id: note.id, tab: tab.index, name, message, key_hash, child_id: None },
    )
    .await?;
    if access.notifications {
        push::batches::add_response(&tx, board, &note).await?;
    }
    tx.commit().await?;
    Ok(key)
}
