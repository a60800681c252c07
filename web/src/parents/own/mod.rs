//! One's own notes: those whose author key this browser has.

mod change;
mod link;

pub use change::{ExtendDialog, RemoveDialog};
use kibo_web::browser::storage;
use kibo_web::note::Note;
use kibo_web::texts::Texts;
use kibo_web::ui::Icon;
pub use link::{ClaimDialog, LinkDialog};
use yew::prelude::*;

use crate::board::{BoardContext, Task};

#[derive(Clone, PartialEq)]
pub struct Owned {
    pub note: Note,
    pub author_key: String,
}

/// Keys are stored by note alone, so they outlast a new link.
impl Owned {
    pub fn recall(note: &Note) -> Option<Self> {
        storage::get(&slot(note)).map(|author_key| Self { note: note.clone(), author_key })
    }

    pub fn remember(&self) {
        storage::set(&slot(&self.note), &self.author_key);
    }

    fn forget(&self) {
        storage::remove(&slot(&self.note));
    }
}

fn slot(note: &Note) -> String {
    format!("kibo:key:{}", note.id)
}

/// What each dialog that changes an own note gets.
#[derive(Clone, PartialEq, Properties)]
pub struct ChangeProps {
    pub context: BoardContext,
    pub owned: Owned,
    pub on_done: Callback<Note>,
    pub on_close: Callback<()>,
}

/// A button for all that can still be done with the note.
pub fn actions(owned: &Owned, context: &BoardContext, on_task: &Callback<Task>, texts: &Texts) -> Html {
    let button = |icon: Icon, word: &str, task: fn(Owned) -> Task| {
        let owned = owned.clone();
        html! { <button onclick={on_task.reform(move |_| task(owned.clone()))}>{ icon.with(word) }</button> }
    };
    let note = &owned.note;
    html! {
        <div class="note-actions">
            { (context.is_open && note.edits_left > 0).then(|| button(Icon::PENCIL, texts.edit(), Task::Edit)) }
            { (context.is_open && note.expires_on < note.extendable_until)
                .then(|| button(Icon::CLOCK, texts.extend(), Task::Extend)) }
            { button(Icon::CHAIN, texts.private_link(), Task::ShowLink) }
            { button(Icon::TRASH, texts.remove(), Task::Remove) }
            if !note.tabs.is_empty() {
                <div class="wide">{ button(Icon::PERSON, texts.takers(), Task::ShowTakers) }</div>
            }
        </div>
    }
}
