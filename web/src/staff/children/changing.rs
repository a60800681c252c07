//! What is done to one child and to several alike.

use kibo_web::api::{Error, request};
use kibo_web::texts::Texts;
use yew::prelude::*;

use crate::kita::{Board, Kita};
use crate::operations::{Child, MoveChildren, SetChildrenLastDay, move_children, set_children_last_day};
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

fn ids(children: &[&Child]) -> Vec<String> {
    children.iter().map(|child| child.id.clone()).collect()
}

fn names(children: &[&Child]) -> Html {
    let name =
        |(index, child): (usize, &&Child)| html! { <>{ (index > 0).then_some(", ") }<bdi>{ &child.name }</bdi></> };
    html! { <p><strong>{ for children.iter().enumerate().map(name) }</strong></p> }
}
