//! The notes that wait for the team.

use kibo_web::api::{Error, request};
use kibo_web::dates::moment;
use kibo_web::language::use_texts;
use kibo_web::note::Note;
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, NoteCard, placard};
use yew::prelude::*;

use super::KitaProps;
use crate::changes::use_data;
use crate::operations::{ApproveNote, PendingNotes, RefuseNote, approve_note, pending_notes, refuse_note};
use crate::task::{Task, use_outdated};
use crate::ui::{Ask, Button, Sheet, failure};

#[component]
pub fn Approvals(KitaProps { kita }: &KitaProps) -> Html {
    let (texts, (outdated, on_outdated)) = (use_texts(), use_outdated());
    let card = |note: &Note| {
        let board = kita.boards.iter().find(|board| note.shows_on(&board.id)).map_or("", |board| &board.name);
        let tabs = note.tabs.iter().map(|tab| html! { <p class="note-detail">{ Icon::SCISSORS.with(&tab.label) }</p> });
        // The page says once that they all wait.
        let unmarked = Note { pending: false, ..note.clone() };
        html! {
            <li key={&*note.id}>
                <NoteCard note={unmarked} pinned={format!("{board} · {}", moment(&note.created_at, texts))}>
                    <>{ for tabs }</>
                    { decisions(note, &on_outdated, texts) }
                </NoteCard>
            </li>
        }
    };
    let notes = use_data::<PendingNotes>(pending_notes::Variables { kita_id: kita.id.clone() }).view(|data| {
        if data.managed_kita.pending_notes.is_empty() {
            return placard(Icon::CHECK, texts.nothing_waits(), texts.nothing_waits_help(), Html::default());
        }
        html! {
            <>
                <Sheet icon={Icon::CLOCK} title={texts.notes_waiting(kita.pending_note_count)} class="decisions-head">
                    <p>{ texts.approvals_help() }</p>
                </Sheet>
                <ul class="notes">{ for data.managed_kita.pending_notes.iter().map(card) }</ul>
            </>
        }
    });
    html! { <><div>{ failure(outdated) }</div>{ notes }</> }
}

/// If a colleague or the author was first, the card goes or changes. `on_outdated` is for saying why beside it.
pub fn decisions(note: &Note, on_outdated: &Callback<Option<Error>>, texts: &'static Texts) -> Html {
    let decide = |approves: bool| {
        let (id, version) = (note.id.clone(), note.version);
        Task::new(move |_| async move {
            let outcome = match approves {
                true => request::<ApproveNote>(approve_note::Variables { id, version }).await.map(drop),
                false => request::<RefuseNote>(refuse_note::Variables { id, version }).await.map(drop),
            };
            let explained = |error: Error| {
                if error.has_code("NOT_FOUND") { Error::conflict(texts.waiting_note_is_gone()) } else { error }
            };
            outcome.map_err(explained)
        })
        .report_outdated(on_outdated)
    };
    // Parents see them only in the full view, so they would be approved unread.
    let descriptions = note.attachments.iter().filter_map(|file| file.description.as_ref());
    // Keyed, so that an open question ends with the version that it was about.
    let buttons = html! {
        <div key={note.version} class="actions decisions">
            <Button class="button primary" icon={Icon::CHECK} label={texts.approve()} about={note.title.clone()} task={decide(true).with_toast(texts.note_approved())} />
            <Ask label={texts.refuse()} about={note.title.clone()} dangerous=true task={decide(false).with_toast(texts.note_refused())}>
                <p>{ texts.refuse_warning() }</p>
                if !note.attachments.is_empty() {
                    <p>{ texts.refusal_deletes_photos() }</p>
                }
            </Ask>
        </div>
    };
    html! { <><>{ for descriptions.map(|words| html! { <p class="note-detail">{ Icon::CAMERA.with(words) }</p> }) }</><>{ buttons }</></> }
}
