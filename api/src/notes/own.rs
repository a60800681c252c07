//! What the author key allows.

use chrono::NaiveDate;
use sea_orm::prelude::*;
use sea_orm::{IntoActiveModel, Set};

use super::content::Content;
use super::event::{self, Event};
use super::{author_key, budgets, duplicate, expiry, read};
use crate::entity::note::{self, Column};
use crate::kitas::access::{BoardAccess, BoardAddress};
use crate::kitas::evening;
use crate::kitas::link::Link;
use crate::platform::app::{App, Tx};
use crate::platform::caller::Caller;
use crate::platform::clock::Instant;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;

pub const MAX_EDITS: i32 = 10;

/// A note that someone says is theirs.
pub struct OwnNote {
    pub link: Link,
    pub note_id: Uuid,
    pub author_key: String,
}

impl OwnNote {
    pub async fn read(&self, app: &App) -> Result<note::Model> {
        self.find(app.db.reader(), app.now()).await
    }

    pub async fn edit(&self, app: &App, caller: &Caller, content: Content) -> Result<note::Model> {
        let Content { category, title, text, author, contact, event } = content.cleaned()?;
        let (tx, board, before) = self.begin_change(app, caller).await?;
        board.writable()?;
        let (calendar, mut expires_at) = (tx.config.calendar, before.expires_at);
        if let Some(moved) = event.filter(|_| event != Event::of(&before)) {
            event::check(event, calendar.day_of(tx.now))?;
            // Like a new note, it waits for its date as long as it may.
            let last_day = moved.date.min(expiry::latest_day(calendar, before.created_at));
            expires_at = expires_at.max(calendar.end_of(last_day));
        }
        let (event_date, event_time) = (event.map(|event| event.date), event.and_then(|event| event.time));
        let after = note::Model {
            category,
            title,
            text,
            author,
            contact,
            event_date,
            event_time,
            expires_at,
            ..before.clone()
        };
        // Sending an edit again after a lost answer uses up none.
        if after == before {
            return Ok(after);
        }
        if before.edits >= MAX_EDITS {
            return Err(Error::LimitReached(texts::too_many_edits(MAX_EDITS)));
        }
        let after = note::Model { edits: before.edits + 1, ..after };
        let after = after.into_active_model().reset_all().update(&tx.db).await?;
        duplicate::follow_edit(&tx, &before, &after).await?;
        tx.commit().await?;
        Ok(after)
    }

    pub async fn extend(&self, app: &App, caller: &Caller, last_day: NaiveDate) -> Result<note::Model> {
        let (tx, board, note) = self.begin_change(app, caller).await?;
        board.writable()?;
        let expires_at = expiry::after(last_day, tx.config.calendar, note.created_at, tx.now)?;
        let note = note::ActiveModel { expires_at: Set(expires_at), ..note.into_active_model() }.update(&tx.db).await?;
        tx.commit().await?;
        Ok(note)
    }

    /// Works in a paused Kita and on a read-only board too.
    pub async fn remove(&self, app: &App, caller: &Caller) -> Result<()> {
        let (tx, _, note) = self.begin_change(app, caller).await?;
        note.delete(&tx.db).await?;
        tx.commit().await
    }

    pub(super) async fn begin_change(&self, app: &App, caller: &Caller) -> Result<(Tx, BoardAccess, note::Model)> {
        evening::bill(app, caller, &self.link).await?.tier(budgets::CHANGING, caller.network).charge(app).await?;
        let board = BoardAddress { link: self.link.clone(), board_id: self.read(app).await?.board_id };
        let (tx, board) = board.begin(app).await?;
        let note = self.find(&tx.db, tx.now).await?;
        Ok((tx, board, note))
    }

    async fn find(&self, db: &impl ConnectionTrait, now: Instant) -> Result<note::Model> {
        let note = note::hanging(now)
            .filter(Column::Id.eq(self.note_id))
            .filter(Column::AuthorKeyHash.eq(author_key::hash(&self.author_key)))
            .filter(read::reached_by(&self.link));
        note.one(db).await?.ok_or(Error::NotFound)
    }
}

