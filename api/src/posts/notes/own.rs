//! What the author key allows.

use chrono::NaiveDate;
use sea_orm::prelude::*;
use sea_orm::{IntoActiveModel, Set};

use crate::entity::content::Content;
use crate::entity::post;
use crate::kitas::access::{BoardAccess, BoardAddress};
use crate::kitas::evening;
use crate::kitas::link::Link;
use crate::platform::app::{App, Tx};
use crate::platform::caller::Caller;
use crate::platform::clock::Instant;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::posts::tabs::TabLimits;
use crate::posts::{budgets, duplicate, event, expiry};
use crate::visibility::Reader;

pub const MAX_EDITS: i32 = 10;

/// A note that someone says is theirs.
pub struct OwnNote {
    pub link: Link,
    pub note_id: Uuid,
    pub author_key: String,
}

impl OwnNote {
    pub async fn read(&self, app: &App) -> Result<post::Model> {
        self.find(app.db.reader(), app.now()).await
    }

    /// The tabs stay as they are.
    pub async fn edit(&self, app: &App, caller: &Caller, content: Content) -> Result<post::Model> {
        let content = content.cleaned(TabLimits::NOTE)?;
        let (tx, board, before) = self.begin_change(app, caller).await?;
        board.writable()?;
        let (calendar, mut expires_at) = (tx.config.calendar, before.expires_at);
        if let Some(moved) = content.event.filter(|_| content.event != before.event()) {
            event::check(content.event, calendar.day_of(tx.now))?;
            // Like a new note, it waits for its date as long as it may.
            let last_day = moved.ends_on().min(expiry::latest_day(calendar, before.created_at));
            expires_at = expires_at.max(calendar.end_of(last_day));
        }
        let content = Content { tabs: before.tabs().to_vec(), ..content };
        let after = post::Model { expires_at, ..before.clone() }.with_content(content);
        // Sending an edit again after a lost answer uses up none.
        if after == before {
            return Ok(after);
        }
        if before.edits() >= MAX_EDITS {
            return Err(Error::LimitReached(texts::too_many_edits(MAX_EDITS)));
        }
        let after = post::Model { version: before.version + 1, ..after };
        let after = after.into_active_model().reset_all().update(&tx.db).await?;
        duplicate::follow_edit(&tx, &before, &after).await?;
        tx.commit().await?;
        Ok(after)
    }

    pub async fn extend(&self, app: &App, caller: &Caller, last_day: NaiveDate) -> Result<post::Model> {
        let (tx, board, note) = self.begin_change(app, caller).await?;
        board.writable()?;
        let expires_at = expiry::after(last_day, tx.config.calendar, note.created_at, tx.now)?;
        let note = post::ActiveModel { expires_at: Set(expires_at), ..note.into_active_model() }.update(&tx.db).await?;
        tx.commit().await?;
        Ok(note)
    }

    /// Works in a paused Kita and on a read-only board too.
    pub async fn remove(&self, app: &App, caller: &Caller) -> Result<()> {
        let (tx, _, note) = self.begin_change(app, caller).await?;
        note.delete(&tx.db).await?;
        tx.commit().await
    }

    pub(in crate::posts) async fn begin_change(
        &self,
        app: &App,
        caller: &Caller,
    ) -> Result<(Tx, BoardAccess, post::Model)> {
        evening::limits_for_parent(app, caller, &self.link)
            .await?
            .tier(budgets::CHANGING, caller.network)
            .charge(app)
            .await?;
        let board =
            BoardAddress { link: self.link.clone(), board_id: self.read(app).await?.board_id.ok_or(Error::NotFound)? };
        let (tx, board) = board.begin(app).await?;
        let note = self.find(&tx.db, tx.now).await?;
        Ok((tx, board, note))
    }

    async fn find(&self, db: &impl ConnectionTrait, now: Instant) -> Result<post::Model> {
        let author = Reader::Author { link: &self.link, key: &self.author_key };
        author.post(self.note_id, now).one(db).await?.ok_or(Error::NotFound)
    }
}
