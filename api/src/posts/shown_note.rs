//! Reading published notes for parents with half of a post's columns. Each value that the driver hands over costs more
//! than the database takes to find it.

use sea_orm::DerivePartialModel;
use sea_orm::prelude::*;

use crate::entity::content::Category;
use crate::entity::post::{self, Attachments, Tabs};
use crate::platform::error::Result;

/// All that parents can ask of such a note. Its other columns are empty, or are secrets, or serve the search.
#[derive(DerivePartialModel)]
#[sea_orm(entity = "post::Entity")]
struct ShownNote {
    id: Uuid,
    board_id: Option<Uuid>,
    category: Category,
    title: String,
    text: String,
    author: Option<String>,
    contact: Option<String>,
    event_date: Option<Date>,
    event_time: Option<Time>,
    event_last_day: Option<Date>,
    event_end_time: Option<Time>,
    tabs: Option<Tabs>,
    takes_replies: bool,
    attachments: Option<Attachments>,
    language: Option<String>,
    version: i32,
    created_at: DateTimeUtc,
    publish_at: DateTimeUtc,
    expires_at: DateTimeUtc,
}

/// `notes` must select only parents' notes that are published. What it returns is for showing, and must not be stored.
pub(super) async fn all(db: &impl ConnectionTrait, notes: Select<post::Entity>) -> Result<Vec<post::Model>> {
    Ok(notes.into_partial_model::<ShownNote>().all(db).await?.into_iter().map(Into::into).collect())
}

impl From<ShownNote> for post::Model {
    fn from(note: ShownNote) -> Self {
        Self {
            id: note.id,
            board_id: note.board_id,
            category: note.category,
            title: note.title,
            text: note.text,
            author: note.author,
            contact: note.contact,
            event_date: note.event_date,
            event_time: note.event_time,
            event_last_day: note.event_last_day,
            event_end_time: note.event_end_time,
            tabs: note.tabs,
            takes_replies: note.takes_replies,
            attachments: note.attachments,
            language: note.language,
            version: note.version,
            created_at: note.created_at,
            publish_at: note.publish_at,
            expires_at: note.expires_at,
            ..Self::default()
        }
    }
}
