//! Taking a place.

use sea_orm::prelude::*;

use super::{TabId, book};
use crate::entity::place;
use crate::kitas::access::BoardAddress;
use crate::kitas::evening;
use crate::platform::app::App;
use crate::platform::caller::Caller;
use crate::platform::clock::new_id;
use crate::platform::db::insert;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::platform::text::Field;
use crate::posts::author_key::{self, AuthorKey};
use crate::posts::budgets::{TAB_NETWORK, TAB_NETWORK_48, TAB_NETWORK_56};
use crate::posts::form_token::FormProof;
use crate::push;
use crate::visibility::{Reader, shown_on};

const NAME: Field = Field::line("name", 60);
const MESSAGE: Field = Field::paragraphs("message", 200);

pub struct Taker {
    pub name: String,
    pub message: Option<String>,
    pub key: Option<String>,
    pub proof: FormProof,
}

/// Returns the key that gives the place back.
pub async fn take(app: &App, caller: &Caller, board: &BoardAddress, tab: TabId, taker: Taker) -> Result<String> {
    let (name, message) = (NAME.required(&taker.name)?, MESSAGE.optional(taker.message.as_deref())?);
    let key = AuthorKey::chosen_or_random("key", taker.key)?.secret;
    taker.proof.check(app, board.board_id).await?;
    let limits = evening::limits_for_parent(app, caller, &board.link).await?;
    limits.network_tiers([TAB_NETWORK, TAB_NETWORK_56, TAB_NETWORK_48], caller.network).charge(app).await?;

    let (tx, access) = board.begin(app).await?;
    let access = access.writable()?;
    let note = Reader::Parent(&board.link).post(tab.note_id, tx.now).filter(shown_on(board.board_id));
    let note = note.one(&tx.db).await?.ok_or(Error::NotFound)?;
    match super::free::held_by(&tx.db, &board.link, &key, tx.now).await? {
        // The client never got the answer, and is trying again.
        Some((place, _)) if TabId::of(&place) == tab => {}
        Some(_) => return Err(Error::invalid("key", texts::key_in_use())),
        None => {
            book(&tx, &note, tab.index, 1).await?;
            let key_hash = author_key::hash(&key);
            let place = place::Model { id: new_id(tx.now), note_id: note.id, tab: tab.index, name, message, key_hash };
            insert(&tx.db, place).await?;
            if access.notifications {
                push::batches::add_taken_tab(&tx, board, &note).await?;
            }
        }
    }
    tx.commit().await?;
    Ok(key)
}
