//! Pinning a note.

use chrono::NaiveDate;
use sea_orm::prelude::*;

use super::author_key::AuthorKey;
use super::content::Content;
use super::form_token::FormProof;
use super::tabs::{self, NewTab};
use super::{budgets, duplicate, event, expiry};
use crate::entity::note;
use crate::kitas::access::BoardAddress;
use crate::kitas::evening;
use crate::platform::app::{App, Tx};
use crate::platform::caller::Caller;
use crate::platform::db::insert;
use crate::platform::error::Result;
use crate::push;

pub struct Draft {
    pub content: Content,
    pub expires_on: Option<NaiveDate>,
    pub tabs: Vec<NewTab>,
    pub author_key: Option<String>,
    pub push_endpoint: Option<String>,
    pub proof: FormProof,
}

pub struct Pinned {
    pub note: note::Model,
    pub author_key: String,
}

pub async fn pin(app: &App, caller: &Caller, board: &BoardAddress, draft: Draft) -> Result<Pinned> {
    let (calendar, now) = (app.config.calendar, app.now());
    let content = draft.content.cleaned()?;
    event::check(content.event, calendar.day_of(now))?;
    let last_day = draft.expires_on.unwrap_or_else(|| expiry::default_day(content.event, calendar, now));
    let expires_at = expiry::after(last_day, calendar, now, now)?;
    let key = AuthorKey::chosen_or_random("authorKey", draft.author_key)?;
    let mut note = content.into_note(board.board_id, &key.secret, now, expires_at);
    note.tabs = tabs::cleaned(&draft.tabs)?;
    draft.proof.check(app, board.board_id).await?;

    let bill = budgets::pinning(evening::bill(app, caller, &board.link).await?, caller.network, board);
    // Before the look-up, so that invented links pay too.
    bill.charge(app).await?;
    let access = board.open(app).await?.writable()?;
    bill.charge_after_look_up(app).await?;
    note.author_endpoint = push::author::mark(app, note.id, draft.push_endpoint.as_deref()).await?;

    let tx = app.begin_for(access.kita_id).await?;
    // The link may have been replaced since the look-up.
    let access = access.lock(&tx).await?.writable()?;
    if key.chosen_by_client
        && let Some(note) = earlier_try(&tx, &note).await?
    {
        // The first try may still be on its way to the disk, and this answer promises that it is there.
        tx.commit().await?;
        return Ok(Pinned { note, author_key: key.secret });
    }
    bill.reserve(&tx).await?;
    insert(&tx.db, note.clone()).await?;
    duplicate::claim(&tx, &note).await?;
    if access.has_bells {
        push::batches::add_note(&tx, &board.link, &note).await?;
    }
    tx.commit().await?;
    Ok(Pinned { note, author_key: key.secret })
}

/// The note that this one's key already names: its client never got the answer, and is trying again.
async fn earlier_try(tx: &Tx, note: &note::Model) -> Result<Option<note::Model>> {
    match note::Entity::find().filter(note.same_key()).one(&tx.db).await? {
        Some(expired) if expired.expires_at <= tx.now => {
            // It only waits for the clean-up, and gives up its key.
            expired.delete(&tx.db).await?;
            Ok(None)
        }
        found => Ok(found),
    }
}
