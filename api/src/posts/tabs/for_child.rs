//! An appointment that is a child's, and not a browser's. The caller holds the Kita's lock, and has proved the right to
//! act for the child.

use sea_orm::prelude::*;

use super::{book, bookable_until, find};
use crate::entity::place::{Column, Entity, Model};
use crate::entity::post;
use crate::platform::app::Tx;
use crate::platform::clock::new_id;
use crate::platform::db::insert;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::platform::secret;

/// What whoever may not see the child gets for its name, and what stays once the child is deleted.
const NO_NAME: &str = "–";

/// Gives the child this appointment of the notice in place of any other, or none.
pub async fn set(tx: &Tx, mut notice: post::Model, child_id: Uuid, wanted: Option<i32>) -> Result<()> {
    let held = Entity::find().filter(Column::NoteId.eq(notice.id)).filter(Column::ChildId.eq(child_id));
    let held = held.one(&tx.db).await?;
    if held.as_ref().map(|place| place.tab) == wanted {
        return Ok(());
    }
    if let Some(held) = held {
        // If the other appointment is full, this is rolled back.
        notice = book(tx, notice, held.tab, -1).await?;
        held.delete(&tx.db).await?;
    }
    let Some(tab) = wanted else { return Ok(()) };
    let event = find(&notice, tab).and_then(|tab| tab.event).ok_or(Error::NotFound)?;
    if bookable_until(event, tx.config.calendar) <= tx.now {
        return Err(Error::Conflict(texts::appointment_has_passed()));
    }
    let note_id = book(tx, notice, tab, 1).await?.id;
    // Nobody has this key, so no link frees the place.
    let (key_hash, child_id) = (secret::hash(&secret::token()), Some(child_id));
    insert(&tx.db, Model { id: new_id(tx.now), note_id, tab, name: NO_NAME.into(), message: None, key_hash, child_id })
        .await
}
