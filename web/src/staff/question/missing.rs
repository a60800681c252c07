//! The children whose family has yet to respond, and reminding them.

use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use super::by_group;
use crate::children::names;
use crate::kita::Kita;
use crate::operations::remind_families::RemindFamiliesRemindFamilies as Reminded;
use crate::operations::{AskedChild, RemindFamilies, TeamNotice, remind_families};
use crate::task::send;
use crate::ui::Button;

#[derive(PartialEq, Properties)]
pub struct MissingProps {
    pub kita: Kita,
    pub notice: TeamNotice,
    pub missing: Vec<AskedChild>,
    pub may_remind: bool,
    /// What a tap on a name does, in a sentence and in short.
    pub help: &'static str,
    pub action: &'static str,
    pub on_pick: Callback<AskedChild>,
}

#[component]
pub fn Missing(MissingProps { kita, notice, missing, may_remind, help, action, on_pick }: &MissingProps) -> Html {
    let (texts, reminded) = (use_texts(), use_state(|| None));
    let set_reminded = reminded.setter();
    let task = send::<RemindFamilies>(remind_families::Variables { note_id: notice.id.clone() })
        .then(move |data| set_reminded.set(Some(data.remind_families)));
    let is_shown = !notice.is_down() && !kita.paused;
    let child = |child: &AskedChild| {
        let picked = child.clone();
        html! {
            <li key={&*child.id}>
                <button class="button guarded" aria-label={format!("{action}: {}", child.name)} onclick={on_pick.reform(move |_| picked.clone())}>
                    <bdi>{ &child.name }</bdi>
                </button>
            </li>
        }
    };
    let group = |(name, children): (Option<&str>, Vec<&AskedChild>)| {
        html! { <>{ name.map(|name| html! { <h4 class="group"><bdi>{ name }</bdi></h4> }) }<ul class="names">{ for children.into_iter().map(child) }</ul></> }
    };
    html! {
        if !missing.is_empty() {
            <div class="stack missing" role="group" aria-label={texts.still_missing()}>
                <h3>{ texts.still_missing() }{ format!(" ({})", missing.len()) }</h3>
                <p class="muted screen-only">{ *help }</p>
                { for by_group(kita, missing, |child| &child.board_id).into_iter().map(group) }
                if *may_remind && is_shown {
                    <div class="actions"><Button icon={Icon::BELL} label={texts.remind_missing()} {task} /></div>
                }
                <div class="screen-only" role="status">{ reminded.as_ref().map(|reminded| outcome(reminded, missing, texts)) }</div>
            </div>
        }
    }
}

/// Whoever has responded since needs no call.
fn outcome(Reminded { rung, without_bell }: &Reminded, missing: &[AskedChild], texts: &Texts) -> Html {
    let line = |icon: Icon, words: &str, children: &[AskedChild]| {
        let children: Vec<_> = children.iter().filter(|child| missing.iter().any(|each| each.id == child.id)).collect();
        html! {
            if !children.is_empty() {
                <div class="banner">{ icon.view() }<p>{ words }{ " " }<strong>{ names(children.iter().map(|child| &*child.name)) }</strong></p></div>
            }
        }
    };
    html! { <>{ line(Icon::BELL, texts.reminded_today(), rung) }{ line(Icon::WARNING, texts.without_bell(), without_bell) }</> }
}
