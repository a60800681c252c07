//! A place in a board's order of notes.

use base64::prelude::*;
use chrono::Datelike;
use uuid::Uuid;

use crate::entity::post;
use crate::platform::clock::Instant;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cursor {
    pub created_at: Instant,
    pub id: Uuid,
}

impl Cursor {
    pub fn at(note: &post::Model) -> Self {
        Self { created_at: note.created_at, id: note.id }
    }

    pub fn encode(self) -> String {
        BASE64_URL_SAFE_NO_PAD
            .encode([&self.created_at.timestamp_micros().to_be_bytes()[..], self.id.as_bytes()].concat())
    }

    pub fn decode(text: &str) -> Result<Self> {
        let read = || {
            let bytes = BASE64_URL_SAFE_NO_PAD.decode(text.trim()).ok()?;
            let (micros, id) = bytes.split_first_chunk()?;
            let created_at = Instant::from_timestamp_micros(i64::from_be_bytes(*micros))?;
            // Beyond these years the databases fail or sort differently.
            (1970..=9999).contains(&created_at.year()).then_some(Self { created_at, id: Uuid::from_slice(id).ok()? })
        };
        read().ok_or_else(|| Error::invalid("after", texts::cursor_unreadable()))
    }
}
