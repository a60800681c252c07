//! What is done to one child and to several alike.

use kibo_web::api::{Error, request};
use kibo_web::texts::Texts;
use yew::prelude::*;

use crate::kita::{Board, Kita};
use crate::operations::{
    Child, MoveChildren, SetChildrenLastDay, SetChildrenPhotos, move_children, set_children_last_day,
    set_children_photos,
};
use crate::task::{Task, Values, submit};
use crate::ui::{Ask, Choices, Input};

/// Nothing, if there is no other group.
pub fn moving(kita: &Kita, children: &[&Child], on_done: &Callback<()>, texts: &'static Texts) -> Html {
    let (ids, on_done) = (ids(children), on_done.clone());
    let task = Task::new(move |form| async move {
        let board_id = form.given("boardId").ok_or_else(|| Error::local(texts.choose_group(), Some("boardId")))?;
        request::<MoveChildren>(move_children::Variables { ids, board_id }).await.map(|_| on_done.emit(()))
    });
    let others = kita.own_groups().filter(|group| children.iter().any(|child| child.board_id != group.id));
    let options: Vec<_> = others.map(Board::option).collect();
    html! {
        if !options.is_empty() {
            <Ask label={texts.change_group()} submit={texts.save_button()} task={task.with_toast(texts.group_is_changed())}>
                { names(children) }
                <Choices name="boardId" legend={texts.new_group()} {options} />
            </Ask>
        }
    }
}

pub fn last_day(children: &[&Child], on_done: &Callback<()>, texts: &'static Texts) -> Html {
    let (ids, on_done) = (ids(children), on_done.clone());
    let task =
        submit::<SetChildrenLastDay>(|form| set_children_last_day::Variables { ids, last_day: form.given("lastDay") })
            .then(move |_| on_done.emit(()));
    let initial = Values::of("lastDay", children.iter().find_map(|child| child.last_day.clone()).unwrap_or_default());
    html! {
        <Ask label={texts.last_day()} submit={texts.save_button()} {initial} task={task.with_toast(texts.notice_is_saved())}>
            { names(children) }
            <Input name="lastDay" kind="date" optional=true label={texts.last_day_in_kita()} hint={texts.last_day_in_kita_hint()} />
        </Ask>
    }
}

pub fn photos(children: &[&Child], on_done: &Callback<()>, texts: &'static Texts) -> Html {
    let (ids, on_done) = (ids(children), on_done.clone());
    let value = |allowed: Option<bool>| allowed.map_or("unknown".to_owned(), |allowed| allowed.to_string());
    let task = submit::<SetChildrenPhotos>(|form| set_children_photos::Variables {
        ids,
        allowed: form.get("allowed").parse().ok(),
    })
    .validate(|form| {
        form.given("allowed").map(drop).ok_or_else(|| Error::local(texts.choose_photo_note(), Some("allowed")))
    })
    .then(move |_| on_done.emit(()));
    let states = [Some(true), Some(false), None];
    let shared = states.into_iter().find(|&state| children.iter().all(|child| child.photos_allowed == state));
    let initial = Values::of("allowed", shared.map(value).unwrap_or_default());
    let options = states.map(|state| (value(state), Html::from(photo_note(state, texts)))).to_vec();
    html! {
        <Ask label={texts.photo_note()} submit={texts.save_button()} {initial} task={task.with_toast(texts.notice_is_saved())}>
            { names(children) }
            <Choices name="allowed" legend={texts.may_photos_be_shown()} {options} />
            <p class="muted">{ texts.photo_note_help() }</p>
        </Ask>
    }
}

pub fn photo_note(allowed: Option<bool>, texts: &Texts) -> &'static str {
    match allowed {
        Some(true) => texts.photos_are_allowed(),
        Some(false) => texts.photos_are_barred(),
        None => texts.photos_are_not_noted(),
    }
}

fn ids(children: &[&Child]) -> Vec<String> {
    children.iter().map(|child| child.id.clone()).collect()
}

fn names(children: &[&Child]) -> Html {
    html! { <p><strong>{ super::names(children.iter().map(|child| &*child.name)) }</strong></p> }
}
