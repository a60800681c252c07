//! Tear-off tabs: the strip at a note's foot, taking a place and giving it back, and the author's list of names.

mod lost;
pub mod places;
mod take;
mod takers;

use kibo_web::dates;
use kibo_web::note::{Note, Tab};
use kibo_web::texts::Texts;
use kibo_web::ui::Icon;
pub use lost::LostPlaces;
pub use take::{GiveBackDialog, TakeDialog};
pub use takers::TakersDialog;
use yew::prelude::*;

use crate::board::{BoardContext, Task};

/// One tab of a note.
#[derive(Clone, PartialEq)]
pub struct Picked {
    note: Note,
    tab: Tab,
}

impl Picked {
    /// The appointment that this one would replace.
    fn swapped(&self) -> Option<&Tab> {
        self.tab.event.as_ref().and(held_appointment(&self.note))
    }

    /// The note after a place was taken or given back. A refresh would not reach it on an older page.
    fn note_with_free_places(mut self, change: i64) -> Note {
        for tab in self.note.tabs.iter_mut().filter(|tab| tab.id == self.tab.id) {
            tab.free = (tab.free + change).max(0).min(tab.places);
        }
        self.note
    }
}

fn held_appointment(note: &Note) -> Option<&Tab> {
    note.tabs.iter().find(|tab| tab.event.is_some() && places::key_of(&tab.id).is_some())
}

pub fn strip(note: &Note, context: &BoardContext, on_task: &Callback<Task>, texts: &Texts) -> Html {
    let button = |tab: &Tab| {
        let is_held = places::key_of(&tab.id).is_some();
        let state = match usize::try_from(tab.free) {
            _ if is_held => Icon::CHECK.with(texts.your_place()),
            Ok(1) if tab.event.is_some() => texts.appointment_free().into(),
            Ok(free @ 1..) => texts.places_free(free).into(),
            _ => texts.tab_full().into(),
        };
        let picked = Picked { note: note.clone(), tab: tab.clone() };
        let task = if is_held { Task::GiveBack } else { Task::Take };
        html! {
            <button
                class={classes!(is_held.then_some("held"))}
                disabled={!is_held && (tab.free == 0 || !context.is_open || tab.event.as_ref().is_some_and(|event| event.date < context.today))}
                onclick={on_task.reform(move |_| task(picked.clone()))}
            >
                <strong dir="auto">{ tab.event.as_ref().and_then(|event| event.time.as_ref()).unwrap_or(&tab.label) }</strong>{ " " }<small>{ state }</small>
            </button>
        }
    };
    let day_of = |tab: &Tab| tab.event.as_ref().map(|event| event.date.clone());
    let day = |tabs: &[&Tab]| {
        let name = dates::weekday(&day_of(tabs[0]).unwrap_or_default(), texts);
        html! { <fieldset class="appointments"><legend>{ name }</legend><div>{ for tabs.iter().copied().map(button) }</div></fieldset> }
    };
    let (appointments, list): (Vec<_>, Vec<_>) = note.tabs.iter().partition(|tab| tab.event.is_some());
    html! {
        <>
            if let Some(held) = held_appointment(note) {
                <p class="note-when">
                    <span>{ Icon::CHECK.with(&texts.your_appointment(held.name(texts))) }</span>
                    <a href={context.calendar(&held.id, texts)} download="">{ texts.add_to_calendar() }</a>
                </p>
            }
            { for appointments.chunk_by(|one, next| day_of(one) == day_of(next)).map(day) }
            if !list.is_empty() {
                <div class="tear-off">{ Icon::SCISSORS.view() }{ for list.into_iter().map(button) }</div>
            }
        </>
    }
}
