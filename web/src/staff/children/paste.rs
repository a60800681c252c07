//! Adding children from a pasted list. The server finds the names in it, and they are shown before they are saved.

use gloo_timers::callback::Timeout;
use kibo_web::api::{Error, request};
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, banner};
use yew::prelude::*;

use crate::changes::use_data;
use crate::kita::Board;
use crate::operations::pasted_names::PastedNamesManagedBoardPreviewChildren as Name;
use crate::operations::{AddChildren, NameStatus, PastedNames, add_children, pasted_names};
use crate::task::Task;
use crate::ui::{Ask, Input, use_task_form};

/// Typing asks the server once in each such pause.
const PAUSE_MS: u32 = 500;

pub fn adding(group: &Board, is_first_step: bool, texts: &'static Texts) -> Html {
    let board_id = group.id.clone();
    let task = Task::new(move |form| async move {
        let variables = pasted_names::Variables { board_id: board_id.clone(), text: form.get("text") };
        let names = request::<PastedNames>(variables).await?.managed_board.preview_children;
        if names.is_empty() {
            return Err(Error::local(texts.list_has_no_name(), Some("text")));
        }
        if form.get("shownText") != form.get("text") {
            return Err(Error::local(texts.check_names_first(), None));
        }
        let names = names.into_iter().map(|pasted| pasted.name).collect();
        request::<AddChildren>(add_children::Variables { board_id, names }).await
    });
    html! {
        <Ask
            class={if is_first_step { "button primary" } else { "button" }} icon={Icon::PLUS}
            label={texts.add_children()} about={group.name.clone()} title={texts.children_of_group(&group.name)}
            submit={texts.save_button()} task={task.with_toast(texts.children_are_saved())}
        >
            <Input name="text" kind="textarea" label={texts.names_one_a_line()} hint={texts.paste_names_hint()} />
            <Preview board_id={group.id.clone()} />
        </Ask>
    }
}

#[derive(PartialEq, Properties)]
struct PreviewProps {
    board_id: String,
}

#[component]
fn Preview(PreviewProps { board_id }: &PreviewProps) -> Html {
    let (texts, form) = (use_texts(), use_task_form());
    let text = use_state(String::new);
    use_effect_with((form.values.get("text"), text.setter()), |(typed, text)| {
        let (typed, text) = (typed.clone(), text.clone());
        let pause = Timeout::new(PAUSE_MS, move || text.set(typed));
        move || drop(pause)
    });
    let loaded = use_data::<PastedNames>(pasted_names::Variables { board_id: board_id.clone(), text: (*text).clone() });
    let set_shown = form.setter("shownText");
    use_effect_with(loaded.data.as_ref().map(|_| (*text).clone()), move |shown| {
        shown.iter().for_each(|shown| set_shown.emit(shown.clone()))
    });
    // Sending has asked for it anew, so a preview that had failed gets another try.
    use_effect_with((form.error.is_some(), loaded.reload.clone()), |(was_refused, reload)| {
        if *was_refused {
            reload.emit(());
        }
    });
    // The last names stay until the next are there, or the dialog would jump at each letter.
    let shown = use_mut_ref(Html::default);
    match (&loaded.data, &loaded.error) {
        (Some(data), _) => drop(shown.replace(names(&data.managed_board.preview_children, texts))),
        (None, Some(error)) => drop(shown.replace(banner(Icon::WARNING, &error.message(texts)))),
        (None, None) => {}
    }
    html! { <div class="stack" role="status">{ shown.borrow().clone() }</div> }
}

fn names(names: &[Name], texts: &Texts) -> Html {
    let name = |Name { name, status }: &Name| {
        let remark = match status {
            NameStatus::KNOWN => Some(texts.name_is_known()),
            NameStatus::REPEATED => Some(texts.name_is_repeated()),
            _ => None,
        };
        html! { <li><bdi>{ name }</bdi>{ remark.map(|remark| html! { <span class="muted">{ format!(" ({remark})") }</span> }) }</li> }
    };
    let count = |status| names.iter().filter(|name| name.status == status).count();
    html! {
        if !names.is_empty() {
            <h3>{ texts.new_children(count(NameStatus::NEW)) }</h3>
            <ol class="pasted">{ for names.iter().map(name) }</ol>
            if count(NameStatus::NEW) < names.len() {
                { banner(Icon::INFO, texts.same_name_is_same_child()) }
            }
        }
    }
}
