//! What an author writes.

use uuid::Uuid;

use super::author_key;
use super::event::Event;
use crate::entity::note::{self, Category};
use crate::platform::clock::{Instant, new_id};
use crate::platform::error::Result;
use crate::platform::text::Field;

const TITLE: Field = Field::line("title", 100);
const TEXT: Field = Field::paragraphs("text", 2000);
const AUTHOR: Field = Field::line("author", 60);
const CONTACT: Field = Field::line("contact", 120);

pub struct Content {
    pub category: Category,
    pub title: String,
    pub text: String,
    pub author: Option<String>,
    pub contact: Option<String>,
    pub event: Option<Event>,
}

impl Content {
    pub fn cleaned(self) -> Result<Self> {
        Ok(Self {
            category: self.category,
            title: TITLE.required(&self.title)?,
            text: TEXT.optional(Some(&self.text))?.unwrap_or_default(),
            author: AUTHOR.optional(self.author.as_deref())?,
            contact: CONTACT.optional(self.contact.as_deref())?,
            event: self.event,
        })
    }

    pub fn into_note(self, board_id: Uuid, author_key: &str, created_at: Instant, expires_at: Instant) -> note::Model {
        note::Model {
            id: new_id(created_at),
            board_id,
            category: self.category,
            title: self.title,
            text: self.text,
            author: self.author,
            contact: self.contact,
            author_key_hash: author_key::hash(author_key),
            author_endpoint: None,
            event_date: self.event.map(|event| event.date),
            event_time: self.event.and_then(|event| event.time),
            tabs: None,
            from_team: false,
            ready_made: None,
            edits: 0,
            created_at,
            expires_at,
        }
    }
}
