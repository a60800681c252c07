//! "Seen" for each child, so that the team knows whom to phone. It is counted apart from the nameless one.

use std::collections::HashSet;

use sea_orm::QuerySelect;
use sea_orm::prelude::*;

use super::access::{Caregiver, Guardian};
use super::notices;
use crate::entity::child_seen::{Column, Entity, Model};
use crate::entity::{child, post};
use crate::kitas::card::CardHolder;
use crate::platform::app::App;
use crate::platform::db::insert;
use crate::platform::error::{Error, Result};

/// The team does it for a family that it has phoned. Doing so again passes.
pub async fn mark(app: &App, guardian: Guardian<'_>, child_id: Uuid, note_id: Uuid) -> Result<()> {
    let (tx, _, notice) = notices::begin(app, guardian, note_id).await?;
    notice.seen_count.ok_or(Error::NotFound)?;
    notices::asked_child(&tx, guardian, &notice, child_id).await?;
    if Entity::find_by_id((note_id, child_id)).count(&tx.db).await? == 0 {
        insert(&tx.db, Model { note_id, child_id, seen_at: tx.now }).await?;
    }
    tx.commit().await
}

/// The notices, of those that the card gets now.
pub async fn by_family(app: &App, holder: &CardHolder) -> Result<Vec<Uuid>> {
    let rows = Entity::find().filter(Column::ChildId.eq(holder.child().id));
    let rows = rows.filter(notices::is_shown_to(Column::NoteId, holder, app.now()));
    Ok(rows.select_only().column(Column::NoteId).into_tuple().all(app.db.reader()).await?)
}

/// The children that a notice is for, by name: those whose family has seen it, and the others.
pub async fn by_child(
    app: &App,
    caregiver: Caregiver,
    note_id: Uuid,
) -> Result<(Vec<child::Model>, Vec<child::Model>)> {
    let notice = notices::for_team(app, caregiver, note_id).await?;
    let seen = children_who_have(app.db.reader(), &notice).await?;
    let children = notices::asked_children(app.db.reader(), caregiver, &notice, app.now()).await?;
    Ok(children.into_iter().partition(|child| seen.contains(&child.id)))
}

pub(super) async fn children_who_have(db: &impl ConnectionTrait, notice: &post::Model) -> Result<HashSet<Uuid>> {
    notice.seen_count.ok_or(Error::NotFound)?;
    Ok(Entity::find().filter(Column::NoteId.eq(notice.id)).all(db).await?.iter().map(|row| row.child_id).collect())
}
