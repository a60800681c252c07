//! A note or notice, with all that this browser can do with it.

use kibo_web::dates;
use kibo_web::note::Note;
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, NoteCard};
use yew::prelude::*;

use crate::board::{BoardContext, Task};
use crate::own::{self, Owned};
use crate::responses::{PollForm, Response, SeenButton};
use crate::tabs;

pub struct Cards<'a> {
    pub context: &'a BoardContext,
    /// What came after it is marked as new.
    pub last_visit: Option<f64>,
    pub on_task: &'a Callback<Task>,
    pub texts: &'static Texts,
}

impl Cards<'_> {
    pub fn item(&self, note: &Note) -> Html {
        html! { <li key={note.id.clone()}>{ self.card(note, Owned::recall(note)) }</li> }
    }

    pub fn card(&self, note: &Note, owned: Option<Owned>) -> Html {
        let Self { context, last_visit, on_task, texts } = *self;
        let is_new = last_visit.is_some_and(|visit| dates::milliseconds(&note.created_at) > visit);
        let badge = if owned.is_some() { Some(texts.yours()) } else { is_new.then_some(texts.new_mark()) };
        let on_change = on_task.reform(|()| Task::Refresh);
        let reported = note.clone();
        let aside = html! {
            if owned.is_none() {
                <button class="report" onclick={on_task.reform(move |_| Task::Report(reported.clone()))}>
                    { Icon::FLAG.with(texts.report()) }
                </button>
            }
        };
        html! {
            <NoteCard note={note.clone()} {badge} calendar={context.calendar(&note.id, texts)} {aside}>
                { owned.map(|owned| own::actions(&owned, context, on_task, texts)) }
                if note.poll.is_some() {
                    <PollForm context={context.clone()} note={note.clone()} response={Response::of(note)} on_change={&on_change} />
                }
                if note.seen_count.is_some() {
                    <SeenButton context={context.clone()} note={note.clone()} response={Response::of(note)} {on_change} />
                }
                { tabs::strip(note, context, on_task, texts) }
            </NoteCard>
        }
    }
}
