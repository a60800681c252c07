//! A note while it is being written.

use kibo_web::dates::Date;
use kibo_web::note::{Category, Note};
use kibo_web::ui::{EventDraft, TabDraft};
use serde::{Deserialize, Serialize};

/// The part of a note that an edit replaces.
#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
pub struct Content {
    pub category: Category,
    pub title: String,
    pub text: String,
    pub author: String,
    pub contact: String,
    pub event: EventDraft,
}

impl Content {
    pub fn of(note: &Note) -> Self {
        let Note { category, title, text, author, contact, event, .. } = note.clone();
        let (author, contact) = (author.unwrap_or_default(), contact.unwrap_or_default());
        Self { category, title, text, author, contact, event: event.map(EventDraft::from).unwrap_or_default() }
    }
}

#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Draft {
    pub content: Content,
    pub tabs: Vec<TabDraft>,
    /// Unset until the author picks a day.
    pub expires_on: Option<Date>,
    /// Made for the first try and sent with each, so that one whose reply was lost pins no second note.
    pub author_key: Option<String>,
    /// What the first try without a reply held. It may have been stored.
    pub unanswered: Option<Content>,
}
