//! A board's posts, with a box on each note to choose it for removal.

use kibo_web::dates::moment;
use kibo_web::language::use_texts;
use kibo_web::note::Note;
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, NoteCard, placard};
use yew::prelude::*;

use super::flood::RemoveSince;
use super::takers::Takers;
use super::{Board, BoardProps};
use crate::changes::use_data;
use crate::operations::{Notes, RemoveNotes, notes, remove_notes};
use crate::task::{Task, submit};
use crate::ui::{Ask, Check};

/// The ids of the ticked notes.
type Selection = UseStateHandle<Vec<String>>;

pub fn team_notices(board: &Board, has_siblings: bool, texts: &'static Texts) -> Html {
    let board_id = &board.id;
    let card = |note: Note| {
        let task = removal(board_id, vec![note.id.clone()]).saying(texts.notice_is_down());
        let take_down = html! {
            <Ask label={texts.take_down()} about={note.title.clone()} dangerous=true {task}>
                <p>{ texts.take_down_warning(&note.title) }</p>
                if has_siblings {
                    <Check name="withCopies" label={texts.from_all_other_boards_too()} />
                }
            </Ask>
        };
        card(board_id, note, take_down, texts)
    };
    let notices = board.notices.iter().cloned().map(Note::from);
    html! { if !board.notices.is_empty() { <ul class="notes">{ for notices.map(card) }</ul> } }
}

#[component]
pub fn ParentsNotes(BoardProps { board_id }: &BoardProps) -> Html {
    let selection = use_state(Vec::new);
    html! { <NotesPage board_id={board_id.clone()} after={None::<String>} {selection} /> }
}

#[derive(PartialEq, Properties)]
struct NotesPageProps {
    board_id: String,
    after: Option<String>,
    selection: Selection,
}

/// A page holds the next one, which so follows on without a gap however many notes are removed.
#[component]
fn NotesPage(NotesPageProps { board_id, after, selection }: &NotesPageProps) -> Html {
    let texts = use_texts();
    let shows_older = use_state(|| false);
    use_data::<Notes>(notes::Variables { board_id: board_id.clone(), after: after.clone() }).view(|data| {
        let page = &data.managed_board.notes;
        if page.nodes.is_empty() && after.is_none() {
            let text = texts.parents_notes_will_appear_here();
            return placard(Icon::PIN, texts.no_notes(), text, Html::default());
        }
        let notes = page.nodes.iter().cloned().map(Note::from);
        html! {
            <>
                if after.is_none() {
                    { toolbar(board_id, selection, texts) }
                }
                <ul class="notes">{ for notes.map(|note| card(board_id, note.clone(), tick_box(&note, selection, texts), texts)) }</ul>
                if page.page_info.has_next_page {
                    if *shows_older {
                        <NotesPage board_id={board_id.clone()} after={page.page_info.end_cursor.clone()} selection={selection.clone()} />
                    } else {
                        <button class="button more-notes" onclick={move |_| shows_older.set(true)}>{ texts.older_notes() }</button>
                    }
                }
            </>
        }
    })
}

fn card(board_id: &str, note: Note, tool: Html, texts: &Texts) -> Html {
    html! {
        <li key={&*note.id}>
            <NoteCard note={note.clone()} pinned={moment(&note.created_at, texts)}>
                <Takers board_id={board_id.to_owned()} note={note.clone()} />
                <div class="actions note-tools">{ tool }</div>
            </NoteCard>
        </li>
    }
}

fn tick_box(note: &Note, selection: &Selection, texts: &'static Texts) -> Html {
    let (id, selection, label) = (note.id.clone(), selection.clone(), texts.select());
    let checked = selection.contains(&id);
    let onchange = move |_| {
        let others = selection.iter().filter(|other| **other != id);
        selection.set(others.chain((!checked).then_some(&id)).cloned().collect());
    };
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
    let task = removal(board_id, selection.to_vec()).saying(texts.selection_removed()).then(move |()| clear.emit(()));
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

fn removal(board_id: &str, note_ids: Vec<String>) -> Task {
    let board_id = board_id.to_owned();
    submit::<RemoveNotes>(|form| remove_notes::Variables {
        board_id,
        note_ids,
        with_copies: form.given("withCopies").is_some(),
    })
    .then(drop)
}
