//! A note's tear-off tabs, the names on them, and its replies.

use kibo_web::language::use_texts;
use kibo_web::note::{Note, Tab};
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, with_contact_links};
use yew::prelude::*;

use crate::changes::use_data;
use crate::operations::taken_tabs::TakenTabsManagedBoardTakenTabs as Taken;
use crate::operations::{ClearResponses, FreeTab, TakenTabs, clear_responses, free_tab, taken_tabs};
use crate::task::send;
use crate::ui::{Ask, CopyButton, Modal};

#[derive(Clone, PartialEq, Properties)]
pub struct TakersProps {
    pub board_id: String,
    pub note: Note,
}

#[component]
pub fn Takers(props: &TakersProps) -> Html {
    let texts = use_texts();
    let is_open = use_state(|| false);
    let open = use_callback(is_open.setter(), |_, is_open| is_open.set(true));
    let tab = |Tab { label, places, free, .. }: &Tab| {
        html! { <li><span dir="auto">{ label }</span><strong>{ texts.places_taken(places, places - free) }</strong></li> }
    };
    html! {
        // An edit may have switched the replies off since.
        if !props.note.tabs.is_empty() || props.note.takes_replies || props.note.is_edited() {
            <ul class="tally">{ for props.note.tabs.iter().map(tab) }</ul>
            <button class="button wide" onclick={open}>
                { Icon::PEOPLE.with(if props.note.tabs.is_empty() { texts.show_replies() } else { texts.show_names() }) }
            </button>
            if *is_open {
                <Modal title={props.note.title.clone()} on_close={move |()| is_open.set(false)}><Names ..props.clone() /></Modal>
            }
        }
    }
}

#[component]
fn Names(TakersProps { board_id, note }: &TakersProps) -> Html {
    let texts = use_texts();
    let loaded = use_data::<TakenTabs>(taken_tabs::Variables { board_id: board_id.clone(), note_id: note.id.clone() });
    let place = |taken: &Taken| {
        let free = free_place(board_id, &taken.id, &taken.name, texts);
        entry(&taken.id, &taken.name, Some(&taken.label), taken.message.as_deref(), free)
    };
    let replies = loaded.data.as_ref().map(|data| data.managed_board.replies.clone()).unwrap_or_default();
    let clear = send::<ClearResponses>(clear_responses::Variables { id: note.id.clone() })
        .with_toast(texts.responses_cleared());
    let content = loaded.view(|data| match &data.managed_board.taken_tabs[..] {
        [] if note.tabs.is_empty() => html! { if replies.is_empty() { <p>{ texts.no_takers() }</p> } },
        [] => html! { <p>{ texts.nobody_has_signed_up_yet() }</p> },
        taken => {
            let lines: Vec<_> = taken.iter().map(|taken| format!("{}: {}", taken.name, what(taken))).collect();
            html! {
                <>
                    <ul class="rows">{ for taken.iter().map(place) }</ul>
                    <CopyButton label={texts.copy_list()} text={lines.join("\n")} />
                </>
            }
        }
    });
    html! {
        <div class="stack">
            { content }
            if !replies.is_empty() {
                <h3>{ texts.reply_count(replies.len()) }</h3>
                <ul class="rows">{ for replies.iter().map(|reply| entry(&reply.id, &reply.name, None, Some(&reply.message), Html::default())) }</ul>
                <Ask label={texts.clear_replies()} class="button risky" dangerous=true task={clear}><p>{ texts.clear_replies_help() }</p></Ask>
            }
        </div>
    }
}

/// The message has a line of its own, since it may run from right to left.
fn entry(key: &str, name: &str, label: Option<&str>, message: Option<&str>, actions: Html) -> Html {
    html! {
        <li {key}>
            <div class="row-text">
                <strong><bdi>{ name }</bdi></strong>
                { label.map(|label| html! { <p class="muted"><bdi>{ label }</bdi></p> }) }
                { message.map(|message| html! { <p class="note-text" dir="auto">{ with_contact_links(message) }</p> }) }
            </div>
            <div class="actions">{ actions }</div>
        </li>
    }
}

pub fn free_place(board_id: &str, place_id: &str, taker: &str, texts: &Texts) -> Html {
    let task = send::<FreeTab>(free_tab::Variables { board_id: board_id.to_owned(), place_id: place_id.to_owned() });
    html! {
        <Ask class="icon-button" icon={Icon::TRASH} label={texts.free_place_button()} about={taker.to_owned()} dangerous=true task={task.then(drop)}>
            <p>{ texts.free_place_warning(taker) }</p>
        </Ask>
    }
}

fn what(Taken { label, message, .. }: &Taken) -> String {
    message.as_ref().map_or_else(|| label.clone(), |message| format!("{label} · {message}"))
}
