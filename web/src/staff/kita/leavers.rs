//! Who leaves with the old year. A card learns the newest link, so they get their last day before there is one.

use kibo_web::api::{Error, Result, request};
use kibo_web::dates;
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, banner};
use yew::prelude::*;

use super::{Board, Kita};
use crate::operations::{Child, SetChildrenLastDay, set_children_last_day};
use crate::task::Values;
use crate::ui::{Input, Several, use_task_form};

#[derive(PartialEq, Properties)]
pub struct LeaversProps {
    pub kita: Kita,
    pub roster: Vec<Child>,
}

#[component]
pub fn LeaverFields(LeaversProps { kita, roster }: &LeaversProps) -> Html {
    let (texts, form) = (use_texts(), use_task_form().values);
    let ticked = form.list("leavers");
    let (open, settled): (Vec<_>, Vec<_>) =
        roster.iter().partition(|child| child.last_day.is_none() || ticked.contains(&child.id));
    let group = |group: &Board| {
        let options: Vec<_> =
            open.iter().filter(|child| child.board_id == group.id).map(|child| child.option()).collect();
        html! { if !options.is_empty() { <Several name="leavers" legend={group.name.clone()} {options} /> } }
    };
    let named = |children: Vec<&Child>| {
        let with_day =
            |child: &Child| Some(format!("{} ({})", child.name, dates::weekday(child.last_day.as_ref()?, texts)));
        Some(children.into_iter().filter_map(with_day).collect::<Vec<_>>().join(", ")).filter(|names| !names.is_empty())
    };
    let (in_time, later) = settled.into_iter().partition(|child| child.last_day <= form.given("oldLinkUntil"));
    html! {
        <>
            <p>{ texts.leavers_help() }</p>
            <>{ for kita.own_groups().map(group) }</>
            { named(in_time).map(|names| banner(Icon::CHECK, &texts.leaving_already(names))).unwrap_or_default() }
            { named(later).map(|names| banner(Icon::WARNING, &texts.leaving_after_old_link(names))).unwrap_or_default() }
            if !ticked.is_empty() {
                <Input name="lastDay" kind="date" label={texts.last_day_of_leavers()} />
            }
        </>
    }
}

/// Gives those who are ticked their last day.
pub async fn save(form: &Values, roster: &[Child], old_link_until: &str, texts: &Texts) -> Result<()> {
    let ids: Vec<_> =
        form.list("leavers").into_iter().filter(|id| roster.iter().any(|child| child.id == *id)).collect();
    match form.given("lastDay") {
        _ if ids.is_empty() => Ok(()),
        None => Err(Error::local(texts.choose_last_day_of_leavers(), Some("lastDay"))),
        Some(day) if *day > *old_link_until => {
            Err(Error::local(texts.old_link_must_outlast_leavers(), Some("oldLinkUntil")))
        }
        last_day => request::<SetChildrenLastDay>(set_children_last_day::Variables { ids, last_day }).await.map(drop),
    }
}
