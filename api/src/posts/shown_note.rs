//! Reading published notes for parents with only some of a post's columns. Each value that the driver hands over costs
//! more than the database takes to find it.

use std::sync::LazyLock;

use anyhow::anyhow;
use sea_orm::prelude::*;
use sea_orm::{QuerySelect, QueryTrait};

use super::feed::ROWS_PER_PAGE;
use crate::entity::post::{self, Column};
use crate::platform::app::App;
use crate::platform::db::Pool;
use crate::platform::error::{Error, Result};
use crate::visibility::Reader;

/// A note's place in its list.
const ALWAYS: &[Column] = &[Column::Id, Column::CreatedAt];

/// [`Reader::posts`] without the list of all columns, which takes longer to build than the rest of the statement.
pub(super) fn posts(app: &App, reader: Reader<'_>) -> Select<post::Entity> {
    static NO_COLUMNS: LazyLock<Select<post::Entity>> = LazyLock::new(|| post::Entity::find().select_only());
    NO_COLUMNS.clone().filter(reader.may_see(app.now()))
}

/// `notes` must select only parents' notes that are published. What it returns has defaults in the other columns, so it
/// is for showing, and must not be stored.
pub(super) async fn page(db: &Pool, notes: Select<post::Entity>, columns: &[Column]) -> Result<Vec<post::Model>> {
    let columns = [ALWAYS, columns].concat();
    let query = notes.select_only().columns(columns.iter().copied()).limit(ROWS_PER_PAGE).into_query();
    let rows = db.query_all(&query).await?;
    let mut notes = vec![post::Model::default(); rows.len()];
    for (note, row) in notes.iter_mut().zip(rows) {
        for (index, column) in columns.iter().enumerate() {
            read(note, *column, &row, index)?;
        }
        // Only notices are scheduled.
        note.publish_at = note.created_at;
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
        Column::ExpiresAt => note.expires_at = row.try_get_by_index(index)?,
        other => return Err(Error::unavailable(anyhow!("a page of notes doesn't read {other:?}"))),
    }
    Ok(())
}
