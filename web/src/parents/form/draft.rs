//! What has been typed. Every keystroke is stored, so that nothing is lost to a refusal, a reload or a slip.

use std::cell::RefCell;
use std::rc::Rc;

use kibo_web::browser::{random_key, storage};
use kibo_web::dates::Date;
use kibo_web::note::{Category, Note};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

/// The part of a note that an edit replaces.
#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
pub struct Content {
    pub category: Category,
    pub title: String,
    pub text: String,
    pub author: String,
    pub contact: String,
}

impl Content {
    pub fn of(note: &Note) -> Self {
        let Note { category, title, text, author, contact, .. } = note.clone();
        Self { category, title, text, author: author.unwrap_or_default(), contact: contact.unwrap_or_default() }
    }
}

#[derive(Clone, Deserialize, Serialize)]
pub struct Draft {
    pub content: Content,
    /// Unset until the author picks a day.
    pub expires_on: Option<Date>,
    /// Made here and sent with every try, so that a try whose reply was lost pins no second note.
    pub author_key: String,
    /// What the first try without a reply held. It may be hanging.
    pub unanswered: Option<Content>,
}

impl Draft {
    fn new(content: Content) -> Self {
        Self { content, expires_on: None, author_key: random_key(), unanswered: None }
    }
}

#[derive(Clone)]
pub struct DraftHandle {
    state: Rc<State>,
    redraw: UseForceUpdateHandle,
}

struct State {
    slot: String,
    pristine: Content,
    draft: RefCell<Draft>,
    /// What was found in storage.
    restored: RefCell<Option<Content>>,
}

/// The draft for a board or a note, by its id. With none stored, it starts from `pristine`.
#[hook]
pub fn use_draft(id: &str, pristine: Content) -> DraftHandle {
    let slot = format!("kibo:draft:{id}");
    let state = use_memo((), |()| {
        let stored = storage::get_json::<Draft>(&slot);
        let restored = stored.as_ref().map(|draft| draft.content.clone()).into();
        let draft = stored.unwrap_or_else(|| Draft::new(pristine.clone())).into();
        State { slot, pristine, draft, restored }
    });
    DraftHandle { state, redraw: use_force_update() }
}

impl DraftHandle {
    pub fn get(&self) -> Draft {
        self.state.draft.borrow().clone()
    }

    /// Whether the form opened with words from an earlier time.
    pub fn is_restored(&self) -> bool {
        self.state.restored.borrow().as_ref().is_some_and(|restored| *restored != self.state.pristine)
    }

    pub fn change(&self, change: impl FnOnce(&mut Draft)) {
        change(&mut self.state.draft.borrow_mut());
        storage::set_json(&self.state.slot, &self.get());
        self.redraw.force_update();
    }

    pub fn discard(&self) {
        storage::remove(&self.state.slot);
        self.state.draft.replace(Draft::new(self.state.pristine.clone()));
        self.state.restored.take();
        self.redraw.force_update();
    }
}
