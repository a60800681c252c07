//! Tear-off tabs: the strip at a note's foot, taking a place and giving it back, and the author's list of names.

mod places;
mod take;
mod takers;

use kibo_web::note::{Note, Tab};
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, banner};
pub use places::settle_places;
pub use take::{GiveBackDialog, TakeDialog};
pub use takers::TakersDialog;
use yew::prelude::*;

use crate::board::Task;

/// One tab of a note.
#[derive(Clone, PartialEq)]
pub struct Picked {
    note: Note,
    tab: Tab,
}

impl Picked {
    /// The note after a place was taken or given back. A refresh would not reach it on an older page.
    fn note_with_free_places(mut self, change: i64) -> Note {
        for tab in self.note.tabs.iter_mut().filter(|tab| tab.id == self.tab.id) {
            tab.free = (tab.free + change).max(0).min(tab.places);
        }
        self.note
    }
}

pub fn strip(note: &Note, is_open: bool, on_task: &Callback<Task>, texts: &Texts) -> Html {
    let button = |tab: &Tab| {
        let is_held = places::key_of(tab).is_some();
        let state = match usize::try_from(tab.free) {
            _ if is_held => Icon::CHECK.with(texts.your_place()),
            Ok(free @ 1..) => texts.places_free(free).into(),
            _ => texts.tab_full().into(),
        };
        let picked = Picked { note: note.clone(), tab: tab.clone() };
        let task = if is_held { Task::GiveBack } else { Task::Take };
        html! {
            <button
                class={classes!(is_held.then_some("held"))}
                disabled={!is_held && (tab.free == 0 || !is_open)}
                onclick={on_task.reform(move |_| task(picked.clone()))}
            >
                <strong dir="auto">{ &tab.label }</strong>{ " " }<small>{ state }</small>
            </button>
        }
    };
    html! {
        if !note.tabs.is_empty() {
            { note.tabs.iter().any(places::was_freed).then(|| banner(Icon::INFO, texts.place_freed())) }
            <div class="tear-off">{ Icon::SCISSORS.view() }{ for note.tabs.iter().map(button) }</div>
        }
    }
}
