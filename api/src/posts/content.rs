//! The rules for what an author writes.

use super::tabs;
use crate::entity::content::Content;
use crate::platform::error::Result;
use crate::platform::text::Field;

const TITLE: Field = Field::line("title", 100);
const TEXT: Field = Field::paragraphs("text", 2000);
const AUTHOR: Field = Field::line("author", 60);
const CONTACT: Field = Field::line("contact", 120);

impl Content {
    pub fn cleaned(self) -> Result<Self> {
        Ok(Self {
            title: TITLE.required(&self.title)?,
            text: TEXT.optional(Some(&self.text))?.unwrap_or_default(),
            author: AUTHOR.optional(self.author.as_deref())?,
            contact: CONTACT.optional(self.contact.as_deref())?,
            tabs: tabs::cleaned(&self.tabs)?,
            ..self
        })
    }
}
