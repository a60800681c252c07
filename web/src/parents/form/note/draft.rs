//! A note while it is being written.

use kibo_web::dates::Date;
use kibo_web::files::{FileDraft, Uploaded};
use kibo_web::form::ListRow;
use kibo_web::note::{Category, Note};
use kibo_web::ui::EventDraft;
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

impl Content {
    pub fn trimmed(mut self) -> Self {
        for text in [&mut self.title, &mut self.text, &mut self.author, &mut self.contact] {
            *text = text.trim().to_owned();
        }
        self
    }
}

#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Draft {
    pub content: Content,
    pub tabs: Vec<ListRow>,
    pub files: Vec<FileDraft>,
    /// Unset until the author picks a day.
    pub expires_on: Option<Date>,
    pub refuses_replies: bool,
    /// That of the note that it edits. Apps without a start page stored none, and no tabs for an edit.
    pub version: i64,
}

impl Draft {
    pub fn of(note: &Note) -> Self {
        let Note { category, title, text, author, contact, event, .. } = note.clone();
        let (author, contact) = (author.unwrap_or_default(), contact.unwrap_or_default());
        Self {
            content: Content {
                category,
                title,
                text,
                author,
                contact,
                event: event.map(EventDraft::from).unwrap_or_default(),
            },
            tabs: note.tabs.iter().map(ListRow::from).collect(),
            files: note.attachments.iter().map(FileDraft::of).collect(),
            refuses_replies: !note.takes_replies,
            version: note.version,
            expires_on: None,
        }
    }

    /// As an edit of the note's present version. `earlier` are the tries that may have made it.
    pub fn rebased(mut self, note: &Note, earlier: &[Self]) -> Self {
        let sent: Vec<_> = earlier.iter().flat_map(|draft| draft.tabs.clone()).collect();
        ListRow::adopt_ids(&mut self.tabs, &Self::of(note).tabs, &sent);
        Self { version: note.version, ..self }
    }

    /// Whether saving it would change nothing.
    pub fn is_stored_as(&self, note: &Note) -> bool {
        self.has_content_of(note)
            && self.expires_on.as_ref().is_none_or(|day| day.is_empty() || *day == note.expires_on)
    }

    /// Whether saving it would at most move the last day, which needs no approval.
    pub fn has_content_of(&self, note: &Note) -> bool {
        let (stored, files) = (Self::of(note), |files| Uploaded::of(files, &note.attachments));
        let lines = self.tabs.iter().map(|tab| (tab.label.trim(), tab.places())).filter(|(label, _)| !label.is_empty());
        self.content.clone().trimmed() == stored.content
            && lines.eq(note.tabs.iter().map(|tab| (&*tab.label, tab.places)))
            && files(&self.files) == files(&stored.files)
            && self.refuses_replies == stored.refuses_replies
    }
}
