//! Reading published notes for parents with only some of a post's columns. Each value that the driver hands over costs
//! more than the database takes to find it.

use anyhow::anyhow;
use sea_orm::prelude::*;
use sea_orm::{QuerySelect, QueryTrait};

use crate::entity::post::{self, Column};
use crate::platform::error::{Error, Result};

/// A note's place in its list.
const ALWAYS: &[Column] = &[Column::Id, Column::CreatedAt];

/// `notes` must select only parents' notes that are published. What it returns has defaults in the other columns, so it
/// is for showing, and must not be stored.
pub(super) async fn all(
    db: &impl ConnectionTrait,
    notes: Select<post::Entity>,
    limit: u64,
    columns: &[Column],
) -> Result<Vec<post::Model>> {
    let columns = [ALWAYS, columns].concat();
    let mut statement = notes.select_only().columns(columns.iter().copied()).build(db.get_database_backend());
    // If PostgreSQL could see the limit, it would plan each run anew, which takes longer than the run.
    statement.sql += &format!(" LIMIT (SELECT {limit})");
    let rows = db.query_all_raw(statement).await?;
    let mut notes = vec![post::Model::default(); rows.len()];
    for (note, row) in notes.iter_mut().zip(rows) {
        for (index, column) in columns.iter().enumerate() {
            read(note, *column, &row, index)?;
        }
    }
    Ok(notes)
}

fn read(note: &mut post::Model, column: Column, row: &QueryResult, index: usize) -> Result<()> {
    match column {
        Column::Id => note.id = row.try_get_by_index(index)?,
        Column::BoardId => note.board_id = row.try_get_by_index(index)?,
        Column::Category => note.category = row.try_get_by_index(index)?,
        Column::Title => note.title = row.try_get_by_index(index)?,
        Column::Text => note.text = row.try_get_by_index(index)?,
        Column::Author => note.author = row.try_get_by_index(index)?,
        Column::Contact => note.contact = row.try_get_by_index(index)?,
        Column::EventDate => note.event_date = row.try_get_by_index(index)?,
        Column::EventTime => note.event_time = row.try_get_by_index(index)?,
        Column::EventLastDay => note.event_last_day = row.try_get_by_index(index)?,
        Column::EventEndTime => note.event_end_time = row.try_get_by_index(index)?,
        Column::Tabs => note.tabs = row.try_get_by_index(index)?,
        Column::TakesReplies => note.takes_replies = row.try_get_by_index(index)?,
        Column::Attachments => note.attachments = row.try_get_by_index(index)?,
        Column::Language => note.language = row.try_get_by_index(index)?,
        Column::Version => note.version = row.try_get_by_index(index)?,
        Column::CreatedAt => note.created_at = row.try_get_by_index(index)?,
        Column::PublishAt => note.publish_at = row.try_get_by_index(index)?,
        Column::ExpiresAt => note.expires_at = row.try_get_by_index(index)?,
        other => return Err(Error::unavailable(anyhow!("a page of notes doesn't read {other:?}"))),
    }
    Ok(())
}
