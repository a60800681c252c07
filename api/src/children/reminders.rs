//! Reminding the families that have not answered a notice, or not seen it.

use std::collections::HashSet;

use sea_orm::prelude::*;

use super::access::{Caregiver, Guardian};
use super::questions::answers;
use super::{notices, seen};
use crate::entity::child;
use crate::entity::reminder::{Column, Entity, Model};
use crate::platform::app::App;
use crate::platform::db::insert_all;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::push;

/// The children that are missing, by name.
pub struct Reminded {
    /// Today, now or earlier.
    pub rung: Vec<child::Model>,
    pub without_bell: Vec<child::Model>,
}

/// A child's bells ring once a day for a notice, however often and by whomever this is asked for.
pub async fn send(app: &App, caregiver: Caregiver, note_id: Uuid) -> Result<Reminded> {
    let (tx, kita, notice) = notices::begin(app, Guardian::Team(caregiver), note_id).await?;
    let today = tx.config.calendar.day_of(tx.now);
    notices::check_is_shown(&notice, tx.now)?;
    let done = match &notice.question {
        Some(question) if question.is_closed(today) => return Err(Error::Conflict(texts::question_closed())),
        Some(_) => answers::children_who_have(&tx.db, &notice, tx.now).await?,
        None => seen::children_who_have(&tx.db, &notice).await?,
    };
    let mut missing = notices::asked_children(&tx.db, caregiver, &notice, tx.now).await?;
    missing.retain(|child| !done.contains(&child.id));

    Entity::delete_many().filter(Column::NoteId.eq(note_id)).filter(Column::Day.ne(today)).exec(&tx.db).await?;
    let earlier = Entity::find().filter(Column::NoteId.eq(note_id)).all(&tx.db).await?;
    let earlier: HashSet<_> = earlier.iter().map(|row| row.child_id).collect();
    let due = child::Column::Id.is_in(missing.iter().map(|child| child.id).filter(|id| !earlier.contains(id)));
    let now = push::families::ring(&tx, &kita, due, texts::push_reminder()).await?;
    insert_all(&tx.db, now.iter().map(|&child_id| Model { note_id, child_id, day: today }).collect()).await?;

    let was_rung = |child: &child::Model| earlier.contains(&child.id) || now.contains(&child.id);
    let (rung, without_bell) = missing.into_iter().partition(was_rung);
    tx.commit().await.map(|()| Reminded { rung, without_bell })
}

pub(super) async fn purge(app: &App) -> Result<()> {
    app.db.purge(Entity, Column::Day.lt(app.config.calendar.day_of(app.now()))).await
}
