//! Notes that wait for the team.

use chrono::TimeDelta;
use sea_orm::prelude::*;
use sea_orm::{IntoActiveModel, QueryOrder, QuerySelect};

use crate::entity::board::Approval;
use crate::entity::content::Attachment;
use crate::entity::kita;
use crate::entity::post::{Column, Entity, Model};
use crate::files::attach;
use crate::kitas::team::Member;
use crate::platform::app::{App, Tx};
use crate::platform::clock::Instant;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::posts::feed::PAGE_SIZE;
use crate::posts::publish::publish;
use crate::posts::team_post::TeamPost;
use crate::team_mail;
use crate::visibility::Reader;

/// For the team to decide on a new note, and then for the author to learn of a refusal.
const WAITS_FOR: TimeDelta = TimeDelta::days(7);

/// A new or edited note as its board will have it: pending, or shown.
pub(super) fn held_or_shown(note: Model, before: Option<&Model>, approval: Approval, now: Instant) -> Model {
    let was_shown = |id| {
        before.is_some_and(|note| note.attachments().iter().any(|old| old.id == id && (old.was_shown || !note.pending)))
    };
    let marked = |picture: &Attachment| Attachment { was_shown: was_shown(picture.id), ..picture.clone() };
    let pictures = Vec::from_iter(note.attachments().iter().map(marked));
    let must_wait = match approval {
        Approval::Never => false,
        Approval::WithPhoto => pictures.iter().any(|picture| !picture.was_shown),
        Approval::Always => true,
    };
    if must_wait {
        Model { pending: true, refused: false, pending_until: Some(now + WAITS_FOR), ..note.with_attachments(pictures) }
    } else {
        shown(note, now)
    }
}

/// One that parents have never seen counts as pinned now.
fn shown(note: Model, now: Instant) -> Model {
    let note = if note.never_shown { Model { created_at: now, publish_at: now, ..note } } else { note };
    Model { pending: false, refused: false, pending_until: None, never_shown: false, ..note }
}

/// Tells the team of a changed note that waits, or parents of one that shows for the first time.
pub(super) async fn announce_change(tx: &Tx, before: &Model, after: &Model) -> Result<()> {
    if after.pending {
        return team_mail::add_note(tx, after).await;
    }
    if before.never_shown { publish(tx, after).await } else { Ok(()) }
}

/// Passes if this version shows already, so that it can be retried, or done by two colleagues.
pub async fn approve(app: &App, note: &TeamPost, seen: i32) -> Result<Model> {
    let (tx, kita, before) = begin_decision(app, note, seen).await?;
    if before.refused {
        return Err(Error::Conflict(texts::note_already_refused()));
    }
    if kita.paused && before.pending {
        return Err(Error::KitaPaused);
    }
    let after = shown(before.clone(), tx.now).into_active_model().reset_all().update(&tx.db).await?;
    announce_change(&tx, &before, &after).await?;
    tx.commit().await.map(|()| after)
}

/// Its new pictures go at once. The rest stays for its author alone.
pub async fn refuse(app: &App, note: &TeamPost, seen: i32) -> Result<()> {
    let (tx, _, before) = begin_decision(app, note, seen).await?;
    if !before.pending {
        return Err(Error::Conflict(texts::note_already_approved()));
    }
    let kept = before.attachments().iter().filter(|picture| picture.was_shown).cloned().collect();
    let after = Model { refused: true, pending_until: Some(tx.now + WAITS_FOR), ..before.with_attachments(kept) };
    attach::follow(&tx, &after).await?;
    after.into_active_model().reset_all().update(&tx.db).await?;
    tx.commit().await
}

async fn begin_decision(app: &App, note: &TeamPost, seen: i32) -> Result<(Tx, kita::Model, Model)> {
    let tx = app.begin_for(note.member.kita_id()).await?;
    let kita = note.lock(&tx).await?;
    let note = Reader::Decider(note.member).post(note.id, tx.now).one(&tx.db).await?.ok_or(Error::NotFound)?;
    if note.version == seen { Ok((tx, kita, note)) } else { Err(Error::Conflict(texts::pending_note_changed())) }
}

/// The 40 that have waited longest.
pub async fn waiting(app: &App, member: Member) -> Result<Vec<Model>> {
    let notes = pending(app, member).order_by_asc(Column::PendingUntil).order_by_asc(Column::Id);
    Ok(notes.limit(PAGE_SIZE as u64).all(app.db.reader()).await?)
}

pub async fn count(app: &App, member: Member) -> Result<u64> {
    Ok(pending(app, member).count(app.db.reader()).await?)
}

fn pending(app: &App, member: Member) -> Select<Entity> {
    Reader::Team(member).posts(app.now()).filter(Column::PendingUntil.is_not_null())
}
