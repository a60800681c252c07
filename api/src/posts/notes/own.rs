//! What the author key allows.

use chrono::NaiveDate;
use sea_orm::prelude::*;
use sea_orm::{IntoActiveModel, QueryOrder, QuerySelect, Set};

use super::approval;
use crate::entity::content::Content;
use crate::entity::post::{self, Column};
use crate::files::attach::{self, Wanted};
use crate::kitas::access::{BoardAccess, BoardAddress};
use crate::kitas::link::Link;
use crate::kitas::{access, boards};
use crate::platform::app::{App, Tx};
use crate::platform::caller::Caller;
use crate::platform::clock::Instant;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::posts::stable_ids::Revision;
use crate::posts::tabs::{self, TabId};
use crate::posts::{duplicate, event, expiry, responses, search};
use crate::visibility::Reader;

pub const MAX_EDITS: i32 = 10;
const MAX_PENDING_LISTED: u64 = 20;

/// What is `None` stays as it is.
pub struct Edit {
    /// Cleaned. But for its pictures and its replies, and without `tab_ids` for its tabs.
    pub content: Content,
    /// For each tab, the one that it continues.
    pub tab_ids: Option<Vec<Option<TabId>>>,
    pub files: Option<Wanted>,
    pub takes_replies: Option<bool>,
    pub expires_on: Option<NaiveDate>,
    /// The version that was edited.
    pub seen: Option<i32>,
}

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

    pub async fn edit(&self, app: &App, caller: &Caller, edit: Edit) -> Result<post::Model> {
        let Edit { content, tab_ids, .. } = edit;
        let (tx, board, before) = self.begin_change(app).await?;
        let adds_pictures = edit.files.as_ref().is_some_and(|files| files.adds_to(&before));
        let board = if adds_pictures { board.taking_photos() } else { board.writable() }?;
        let attachments = match &edit.files {
            Some(files) => files.found(&tx, &before).await,
            None => Ok(before.attachments().to_vec()),
        };
        let (calendar, mut expires_at) = (tx.config.calendar, before.expires_at);
        let today = calendar.day_of(tx.now);
        if let Some(moved) = content.event.filter(|_| content.event != before.event()) {
            event::check(content.event, today)?;
            // Like a new note, it waits for its date as long as it may.
            let last_day = moved.ends_on().min(expiry::latest_day(calendar, before.created_at));
            expires_at = expires_at.max(calendar.end_of(last_day));
        }
        if let Some(last_day) = edit.expires_on {
            expires_at = expiry::after(last_day, calendar, before.created_at, tx.now)?;
        }

        // From an older version, it can only be the edit that has led to the stored one, whose answer was lost.
        let is_stale = edit.seen.is_some_and(|seen| seen != before.version);
        let revision = Revision { before: &before, version: before.version + i32::from(!is_stale), today };
        let tabs = tab_ids.map_or_else(|| Ok(before.tabs().to_vec()), |ids| revision.tabs(content.tabs.clone(), &ids));
        let content = tabs.and_then(|tabs| {
            Ok(Content {
                tabs,
                takes_replies: edit.takes_replies.unwrap_or(before.takes_replies),
                attachments: attachments?,
                ..content
            })
        });
        let is_unchanged = content.as_ref().is_ok_and(|content| *content == before.content());
        if is_stale && !is_unchanged {
            return Err(Error::Conflict(texts::note_changed_meanwhile()));
        }

        let mut after = post::Model { expires_at, ..before.clone() };
        // Saving a refused note is another try, also as it is: the refusal may have taken its picture.
        if !is_unchanged || (before.refused && !is_stale) {
            if before.edits() >= MAX_EDITS {
                return Err(Error::LimitReached(texts::too_many_edits(MAX_EDITS)));
            }
            after = search::indexed(post::Model { version: revision.version, ..after }, content?, caller.language);
            after = approval::held_or_shown(after, Some(&before), board.approval, tx.now);
            responses::drop_orphans(&tx, &mut after).await?;
            attach::follow(&tx, &after).await?;
            approval::announce_change(&tx, &before, &after).await?;
        }
        let after = after.into_active_model().reset_all().update(&tx.db).await?;
        duplicate::follow_edit(&tx, &before, &after).await?;
        tx.commit().await?;
        Ok(after)
    }

    pub async fn extend(&self, app: &App, last_day: NaiveDate) -> Result<post::Model> {
        let (tx, board, note) = self.begin_change(app).await?;
        board.writable()?;
        let expires_at = expiry::after(last_day, tx.config.calendar, note.created_at, tx.now)?;
        let note = post::ActiveModel { expires_at: Set(expires_at), ..note.into_active_model() }.update(&tx.db).await?;
        tx.commit().await?;
        Ok(note)
    }

    /// Works in a paused Kita and on a read-only board too.
    pub async fn remove(&self, app: &App) -> Result<()> {
        let (tx, _, note) = self.begin_change(app).await?;
        note.delete(&tx.db).await?;
        tx.commit().await
    }

    pub(in crate::posts) async fn begin_change(&self, app: &App) -> Result<(Tx, BoardAccess, post::Model)> {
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

pub struct Authorship {
    pub key_index: usize,
    pub note_id: Uuid,
    pub reply_count: i64,
    pub last_response_id: Option<Uuid>,
}

/// The notes that these keys have pinned in the link's Kita, oldest first.
pub async fn by_keys(app: &App, link: &Link, keys: &[String]) -> Result<Vec<Authorship>> {
    let hashes = tabs::key_hashes("authorKeys", keys)?;
    let kita = access::kita_behind(app, link).await?;
    if keys.is_empty() {
        return Ok(Vec::new());
    }
    // Keys are indexed by board.
    let boards = boards::of_kita(app.db.reader(), kita.id).await?;
    let notes = Reader::Authors { link, keys }
        .posts(app.now())
        .filter(Column::BoardId.is_in(boards.iter().map(|board| board.id)));
    let newest =
        |table| Expr::cust(format!("(SELECT id FROM {table} WHERE note_id = note.id ORDER BY id DESC LIMIT 1)"));
    let replies = Expr::cust("(SELECT count(*) FROM reply WHERE note_id = note.id)");
    let notes = notes.select_only().columns([Column::Id, Column::AuthorKeyHash]);
    let notes = notes.exprs([replies, newest("reply"), newest("place")]).into_tuple().all(app.db.reader()).await?;
    let authorship = |(note_id, hash, reply_count, reply_id, place_id): (_, Vec<u8>, _, Option<Uuid>, _)| {
        let key_index = hashes.iter().position(|each| *each == hash)?;
        Some(Authorship { key_index, note_id, reply_count, last_response_id: reply_id.max(place_id) })
    };
    let mut found: Vec<_> = notes.into_iter().filter_map(authorship).collect();
    found.sort_by_key(|own| own.note_id);
    Ok(found)
}

/// The newest of these keys' notes that wait for approval or have been refused.
pub async fn pending_by_keys(app: &App, link: &Link, keys: &[String]) -> Result<Vec<post::Model>> {
    tabs::key_hashes("authorKeys", keys)?;
    access::kita_behind(app, link).await?;
    if keys.is_empty() {
        return Ok(Vec::new());
    }
    let notes = Reader::Authors { link, keys }.posts(app.now()).filter(Column::PendingUntil.is_not_null());
    Ok(notes.order_by_desc(Column::Id).limit(MAX_PENDING_LISTED).all(app.db.reader()).await?)
}
