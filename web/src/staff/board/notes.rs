//! A board's notes, with a box on each to choose it for removal.

use kibo_web::api::Error;
use kibo_web::dates::moment;
use kibo_web::language::use_texts;
use kibo_web::note::Note;
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, NoteCard, placard};
use yew::prelude::*;

use super::BoardProps;
use super::flood::RemoveSince;
use super::takers::Takers;
use crate::changes::use_data;
use crate::kita::decisions;
use crate::operations::{Notes, RemoveNotes, notes, remove_notes};
use crate::task::{send, use_outdated};
use crate::ui::{Ask, failure, toggled};

/// The ids of the ticked notes.
type Selection = UseStateHandle<Vec<String>>;

#[component]
pub fn ParentsNotes(BoardProps { board_id }: &BoardProps) -> Html {
    let (selection, (outdated, on_outdated)) = (use_state(Vec::new), use_outdated());
    html! {
        <>
            <div class="outdated">{ failure(outdated) }</div>
            <NotesPage board_id={board_id.clone()} after={None::<String>} {selection} {on_outdated} />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct NotesPageProps {
    board_id: String,
    after: Option<String>,
    selection: Selection,
    /// As for `decisions`.
    on_outdated: Callback<Option<Error>>,
}

/// A page holds the next one, which so follows on without a gap however many notes are removed.
#[component]
fn NotesPage(NotesPageProps { board_id, after, selection, on_outdated }: &NotesPageProps) -> Html {
    let texts = use_texts();
    let shows_older = use_state(|| false);
    use_data::<Notes>(notes::Variables { board_id: board_id.clone(), after: after.clone() }).view(|data| {
        let page = &data.managed_board.notes;
        if page.nodes.is_empty() && after.is_none() {
            let text = texts.parents_notes_will_appear_here();
            return placard(Icon::PIN, texts.no_notes(), text, Html::default());
        }
        html! {
            <>
                if after.is_none() {
                    { toolbar(board_id, selection, texts) }
                }
                <ul class="notes">{ for page.nodes.iter().map(|note| card(board_id, note.clone(), tick_box(note, selection, texts), on_outdated, texts)) }</ul>
                if let Some(older) = page.older() {
                    if *shows_older {
                        <NotesPage board_id={board_id.clone()} after={Some(older)} selection={selection.clone()} on_outdated={on_outdated.clone()} />
                    } else {
                        <button class="button more-notes" onclick={move |_| shows_older.set(true)}>{ texts.older_notes() }</button>
                    }
                }
            </>
        }
    })
}

fn card(board_id: &str, note: Note, tool: Html, on_outdated: &Callback<Option<Error>>, texts: &'static Texts) -> Html {
    html! {
        <li key={&*note.id}>
            <NoteCard note={note.clone()} pinned={moment(&note.created_at, texts)}>
                // Nobody can have answered a note that has never shown.
                if !note.pending || note.is_edited() {
                    <Takers board_id={board_id.to_owned()} note={note.clone()} />
                }
                if note.pending {
                    { decisions(&note, on_outdated, texts) }
                }
                <div class="actions note-tools">{ tool }</div>
            </NoteCard>
        </li>
    }
}

fn tick_box(note: &Note, selection: &Selection, texts: &'static Texts) -> Html {
    let (id, selection, label) = (note.id.clone(), selection.clone(), texts.select_to_remove());
    let checked = selection.contains(&id);
    let onchange = move |_| selection.set(toggled(&selection, &id));
    html! {
        <label class="check">
            <input type="checkbox" aria-label={format!("{label}: {}", note.title)} {checked} {onchange} />{ label }
        </label>
    }
}

fn toolbar(board_id: &str, selection: &Selection, texts: &'static Texts) -> Html {
    let count = texts.note_count(selection.len() as i64);
    let setter = selection.setter();
    let clear = Callback::from(move |()| setter.set(Vec::new()));
    let onclick = clear.reform(drop);
    let removal = remove_notes::Variables { board_id: board_id.to_owned(), note_ids: selection.to_vec() };
    let task = send::<RemoveNotes>(removal).with_toast(texts.selection_removed()).then(move |()| clear.emit(()));
    html! {
        <div class="actions selection">
            if selection.is_empty() {
                <h2>{ texts.notes() }</h2>
                <RemoveSince board_id={board_id.to_owned()} />
            } else {
                <button class="button" {onclick}>{ texts.deselect() }</button>
                <Ask class="button danger" label={texts.remove_selection(&count)} submit={texts.remove_button()} dangerous=true {task}>
                    <p>{ texts.this_cannot_be_undone() }</p>
                </Ask>
            }
        </div>
    }
}
