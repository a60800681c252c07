//! The notes on screen: the first page, which refreshes, and the older pages that were loaded below it.

use std::rc::Rc;

use kibo_web::note::Note;
use yew::Reducible;

use crate::operations::notes::NotesNotes as Page;

#[derive(Clone, Default, PartialEq)]
pub struct Feed {
    pub is_loaded: bool,
    /// Newest first.
    pub notes: Vec<Note>,
    /// The cursor of the next older page, if there is one.
    pub older: Option<String>,
}

pub enum Change {
    FirstPage(Page),
    OlderPage { after: String, page: Page },
    Pinned(Note),
    Updated(Note),
    Removed(Note),
}

impl Reducible for Feed {
    type Action = Change;

    fn reduce(self: Rc<Self>, change: Change) -> Rc<Self> {
        let mut feed = Rc::unwrap_or_clone(self);
        match change {
            Change::FirstPage(page) => feed.refresh(page.into()),
            Change::OlderPage { after, page } if feed.older.as_ref() == Some(&after) => feed.append(page.into()),
            // A refresh has started the feed anew meanwhile, so this page would leave a gap.
            Change::OlderPage { .. } => {}
            Change::Pinned(note) if feed.position(&note).is_none() => feed.notes.insert(0, note),
            Change::Pinned(note) | Change::Updated(note) => {
                if let Some(position) = feed.position(&note) {
                    feed.notes[position] = note;
                }
            }
            Change::Removed(note) => feed.notes.retain(|other| other.id != note.id),
        }
        feed.into()
    }
}

impl Feed {
    /// Older notes stay where they follow on from the fresh page. If they don't, notes would be missing in between.
    fn refresh(&mut self, fresh: Self) {
        let seam = fresh.older.as_ref().and(fresh.notes.last()).and_then(|last| self.position(last));
        let mut stale = std::mem::replace(self, fresh);
        if let Some(seam) = seam {
            stale.notes.drain(..=seam);
            if !stale.notes.is_empty() {
                self.append(stale);
            }
        }
    }

    fn append(&mut self, older: Self) {
        self.notes.extend(older.notes);
        self.older = older.older;
    }

    fn position(&self, note: &Note) -> Option<usize> {
        self.notes.iter().position(|other| other.id == note.id)
    }
}

impl From<Page> for Feed {
    fn from(Page { nodes, page_info }: Page) -> Self {
        let older = page_info.end_cursor.filter(|_| page_info.has_next_page);
        Self { is_loaded: true, notes: nodes.into_iter().map(Note::from).collect(), older }
    }
}
