//! Removing all notes since a time.

use js_sys::Date;
use kibo_web::api::{Error, request};
use kibo_web::dates;
use kibo_web::language::use_texts;
use yew::prelude::*;

use super::BoardProps;
use crate::changes::use_data;
use crate::operations::{NoteCount, RemoveNotesSince, note_count, remove_notes_since};
use crate::task::{Task, Values};
use crate::ui::{Ask, Input, use_task_form};

const MINUTE_MS: f64 = 60_000.0;

#[component]
pub fn RemoveSince(BoardProps { board_id }: &BoardProps) -> Html {
    let texts = use_texts();
    let missing = texts.choose_day_and_time();
    let no_match = texts.no_note_since();
    let task = Task::new({
        let board_id = board_id.clone();
        move |form| async move {
            let from = dates::from_local(&form.get("since")).ok_or_else(|| Error::local(missing, Some("since")))?;
            let at_most = form.get("shownCount").parse().unwrap_or_default();
            let answer = request::<RemoveNotesSince>(remove_notes_since::Variables { board_id, from, at_most }).await?;
            if answer.remove_notes_since == 0 && !form.is_retry() {
                return Err(Error::local(no_match, Some("since")));
            }
            Ok(())
        }
    });
    html! {
        <Ask
            label={texts.remove_all_since()}
            submit={texts.remove_button()}
            dangerous=true
            initial={Values::of("since", minutes_ago(60))}
            task={task.with_toast(texts.notes_have_been_removed())}
        >
            <Since board_id={board_id.clone()} />
        </Ask>
    }
}

#[component]
fn Since(BoardProps { board_id }: &BoardProps) -> Html {
    let texts = use_texts();
    let form = use_task_form();
    let since = dates::from_local(&form.values.get("since"));
    let count = use_data::<NoteCount>(note_count::Variables { board_id: board_id.clone(), since: since.clone() });
    let count = count.data.filter(|_| since.is_some()).map(|data| data.managed_board.note_count);
    // No more notes go than the member was shown.
    let set_shown_count = form.setter("shownCount");
    use_effect_with(count, move |count| set_shown_count.emit(count.unwrap_or_default().to_string()));
    let shortcut = |(minutes, label)| {
        let onclick = form.setter("since").reform(move |_| minutes_ago(minutes));
        html! { <button type="button" class="button" {onclick}>{ label }</button> }
    };
    let shortcuts = [(10, texts.last_ten_minutes()), (60, texts.last_hour()), (24 * 60, texts.last_24_hours())];
    html! {
        <>
            <Input name="since" kind="datetime-local" label={texts.pinned_since()} />
            <div class="actions even">{ for shortcuts.map(shortcut) }</div>
            <p role="status"><strong>{ texts.this_affects(count.map_or("…".into(), |count| texts.note_count(count))) }</strong></p>
            <p>{ texts.remove_since_warning() }</p>
        </>
    }
}

/// As a `datetime-local` input holds it: by the device's time zone, to the minute.
fn minutes_ago(minutes: u32) -> String {
    let then = Date::new(&(Date::now() - f64::from(minutes) * MINUTE_MS).into());
    dates::to_local(&String::from(then.to_iso_string()))
}
