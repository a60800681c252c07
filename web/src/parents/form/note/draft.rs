//! A note while it is being written.

use kibo_web::browser::storage;
use kibo_web::dates::Date;
use kibo_web::files::FileDraft;
use kibo_web::note::{Category, Note, Tab};
use kibo_web::ui::{EventDraft, TabDraft};
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
pub struct Content {
    pub category: Category,
    pub title: String,
    pub text: String,
    pub author: String,
    pub contact: String,
    pub event: EventDraft,
}

#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Draft {
    pub content: Content,
    pub tabs: Vec<TabDraft>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub files: Vec<FileDraft>,
    /// Unset until the author picks a day.
    pub expires_on: Option<Date>,
    pub refuses_replies: bool,
    /// That of the note that it edits. Apps without a start page stored none, and no tabs for an edit.
    pub version: i64,
    /// That of the last try to pin it, which may have arrived.
    pub author_key: Option<String>,
    /// All that this try has held.
    pub sent: String,
}

impl Draft {
    pub fn of(note: &Note) -> Self {
        let Note { category, title, text, author, contact, event, .. } = note.clone();
        let (author, contact) = (author.unwrap_or_default(), contact.unwrap_or_default());
        let tab = |Tab { id, label, places, .. }: &Tab| TabDraft {
            id: Some(id.clone()),
            label: label.clone(),
            places: places.to_string(),
        };
        Self {
            content: Content {
                category,
                title,
                text,
                author,
                contact,
                event: event.map(EventDraft::from).unwrap_or_default(),
            },
            tabs: note.tabs.iter().map(tab).collect(),
            files: note.attachments.iter().map(FileDraft::of).collect(),
            refuses_replies: !note.takes_replies,
            version: note.version,
            ..Self::default()
        }
    }

    /// All that was entered, as one text.
    pub fn entries(&self) -> String {
        storage::to_json(&Self { author_key: None, sent: String::new(), ..self.clone() })
    }

    /// Only then may it be sent under the same key again. Otherwise the server would answer with the earlier note.
    pub fn is_as_sent(&self) -> bool {
        self.sent == self.entries()
    }
}
