//! The transaction that stores pins: one, or under load several at once.

use sea_orm::prelude::*;
use sea_orm::sea_query::OnConflict;
use sea_orm::{Condition, IntoActiveModel};

use super::duplicate;
use crate::budget::Bill;
use crate::entity::note;
use crate::kitas::access::{self, BoardAccess, BoardAddress};
use crate::platform::app::{App, Tx};
use crate::platform::error::{Error, Result};
use crate::platform::together::{self, Job};
use crate::push;

/// A note whose attempts are paid.
#[derive(Clone)]
pub struct Pin {
    pub board: BoardAddress,
    pub bill: Bill,
    pub note: note::Model,
    /// Only a key that the client chose can come a second time.
    pub may_be_repeated: bool,
}

impl Pin {
    /// Returns the note as it hangs.
    pub async fn store(self, app: &App) -> Result<note::Model> {
        match together::run(app, self.clone()).await? {
            Some(outcome) => outcome,
            // Some pin of its group was refused or repeated. Alone, each learns whether it was the one.
            None => self.store_alone(app).await,
        }
    }

    async fn store_alone(&self, app: &App) -> Result<note::Model> {
        Ok(store_all(app, std::slice::from_ref(self)).await?.unwrap_or_else(|| self.note.clone()))
    }
}

impl Job for Pin {
    /// None if its group could not be stored as a whole.
    type Outcome = Option<Result<note::Model>>;

    async fn run_all(app: &App, pins: Vec<Self>) -> Result<Vec<Self::Outcome>> {
        if let [pin] = &pins[..] {
            return Ok(vec![Some(pin.store_alone(app).await)]);
        }
        match store_all(app, &pins).await {
            Ok(None) => Ok(pins.into_iter().map(|pin| Some(Ok(pin.note))).collect()),
            Err(error @ Error::Unavailable(_)) => Err(error),
            Ok(Some(_)) | Err(_) => Ok(pins.iter().map(|_| None).collect()),
        }
    }
}

/// Stores all or none. If a key already names a note, that note is returned instead.
async fn store_all(app: &App, pins: &[Pin]) -> Result<Option<note::Model>> {
    let tx = app.begin().await?;
    // A link may have been replaced since the look-up.
    let boards = access::lock_all(&tx, &pins.iter().map(|pin| pin.board.clone()).collect::<Vec<_>>()).await?;
    let boards = boards.into_iter().map(BoardAccess::writable).collect::<Result<Vec<_>>>()?;
    if let Some(note) = pinned_before(&tx, pins).await? {
        // The first try may still be on its way to the disk, and this answer promises that it is there.
        tx.commit().await?;
        return Ok(Some(note));
    }
    pins.iter().map(|pin| &pin.bill).collect::<Bill>().reserve(&tx).await?;
    insert(&tx, &pins.iter().map(|pin| &pin.note).collect::<Vec<_>>()).await?;
    for (pin, _) in pins.iter().zip(boards).filter(|(_, board)| board.has_bells) {
        push::batches::add_note(&tx, &pin.board.link, &pin.note).await?;
    }
    tx.commit().await?;
    Ok(None)
}

/// Inserts the notes and claims their texts.
pub async fn insert(tx: &Tx, notes: &[&note::Model]) -> Result<()> {
    let rows = note::Entity::insert_many(notes.iter().map(|&note| note.clone().into_active_model()));
    // A pin and its repetition may meet in one group.
    let inserted = rows.on_conflict(OnConflict::new().do_nothing().to_owned()).exec_without_returning(&tx.db).await?;
    if inserted == notes.len() as u64 { duplicate::claim(tx, notes).await } else { Err(Error::DuplicateNote) }
}

/// A note that one of the keys already names: its client never got the answer, and is trying again.
async fn pinned_before(tx: &Tx, pins: &[Pin]) -> Result<Option<note::Model>> {
    let repeatable = pins.iter().filter(|pin| pin.may_be_repeated);
    let same_keys = repeatable.map(|pin| pin.note.same_key()).fold(Condition::any(), Condition::add);
    if same_keys.is_empty() {
        return Ok(None);
    }
    for note in note::Entity::find().filter(same_keys).all(&tx.db).await? {
        if note.expires_at > tx.now {
            return Ok(Some(note));
        }
        // It only waits for the clean-up, and gives up its key.
        note.delete(&tx.db).await?;
    }
    Ok(None)
}
