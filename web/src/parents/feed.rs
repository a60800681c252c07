//! The notes on screen: the first page, which refreshes, and the older pages that were loaded below it.

use std::rc::Rc;

use kibo_web::note::{Note, Page};
use serde::Deserialize;
use yew::Reducible;

#[derive(Clone, Default, PartialEq)]
pub struct Feed {
    /// How often the first page has come.
    pub loads: u32,
    pub notices: Vec<Note>,
    /// Newest first.
    pub notes: Vec<Note>,
    /// The cursor of the next older page, if there is one.
    pub older: Option<String>,
}

pub enum Change {
    FirstPage(Feed),
    OlderPage { after: String, page: Feed },
    Pinned(Note),
    Updated(Note),
    Removed(Note),
}

impl Reducible for Feed {
    type Action = Change;

    fn reduce(self: Rc<Self>, change: Change) -> Rc<Self> {
        let mut feed = Rc::unwrap_or_clone(self);
        match change {
            Change::FirstPage(page) => feed.refresh(page),
            Change::OlderPage { after, page } if feed.older.as_ref() == Some(&after) => feed.append(page),
            // A refresh has started the feed anew meanwhile, so this page would leave a gap.
            Change::OlderPage { .. } => {}
            Change::Pinned(note) if feed.position(&note).is_none() => feed.notes.insert(0, note),
            Change::Pinned(note) | Change::Updated(note) => {
                if let Some(shown) = feed.notes.iter_mut().chain(&mut feed.notices).find(|shown| shown.id == note.id) {
                    *shown = note;
                }
            }
            Change::Removed(note) => feed.notes.retain(|other| other.id != note.id),
        }
        feed.into()
    }
}

impl Feed {
    pub fn is_loaded(&self) -> bool {
        self.loads > 0
    }

    /// Older notes stay where they follow on from the fresh page. If they don't, notes would be missing in between.
    fn refresh(&mut self, mut fresh: Self) {
        fresh.loads = self.loads + 1;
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

#[derive(PartialEq, Deserialize)]
pub struct Answer {
    notes: Page,
    #[serde(default)]
    notices: Vec<Note>,
    #[serde(default)]
    pub upcoming: Vec<Note>,
}

impl From<&Answer> for Feed {
    fn from(Answer { notes, notices, .. }: &Answer) -> Self {
        Self { loads: 1, notices: notices.clone(), notes: notes.nodes.clone(), older: notes.older() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn note(id: char) -> Note {
        Note { id: id.into(), ..Note::default() }
    }

    fn page(ids: &str, older: Option<&str>) -> Feed {
        Feed { notes: ids.chars().map(note).collect(), older: older.map(Into::into), ..Feed::default() }
    }

    /// The ids and the cursor after a change to a feed of two pages.
    fn after(change: Change) -> (String, Option<String>) {
        let older = Change::OlderPage { after: "after b".into(), page: page("cd", Some("after d")) };
        let changes = [Change::FirstPage(page("ab", Some("after b"))), older, change];
        let feed = changes.into_iter().fold(Rc::default(), Feed::reduce);
        (feed.notes.iter().map(|note| &*note.id).collect(), feed.older.clone())
    }

    #[test]
    fn older_notes_stay_where_they_follow_on_from_a_fresh_page() {
        assert_eq!(after(Change::FirstPage(page("xa", Some("after a")))), ("xabcd".into(), Some("after d".into())));
    }

    #[test]
    fn a_fresh_page_stands_alone_if_notes_may_be_missing_or_it_is_the_last() {
        assert_eq!(after(Change::FirstPage(page("xy", Some("after y")))), ("xy".into(), Some("after y".into())));
        assert_eq!(after(Change::FirstPage(page("a", None))), ("a".into(), None));
    }

    #[test]
    fn an_older_page_that_no_longer_follows_on_is_dropped() {
        assert_eq!(after(Change::OlderPage { after: "after b".into(), page: page("cd", None) }).0, "abcd");
    }

    #[test]
    fn a_pinned_note_comes_first_and_once() {
        assert_eq!(after(Change::Pinned(note('x'))).0, "xabcd");
        assert_eq!(after(Change::Pinned(note('a'))).0, "abcd");
        assert_eq!(after(Change::Removed(note('c'))).0, "abd");
    }
}
