//! The ways in which parents can answer a notice.

use kibo_web::form::{ListRow, row_setter};
use kibo_web::texts::Texts;
use kibo_web::ui::{Fold, Icon, TabFields, banner, remove_button, row_input};
use yew::prelude::*;

use super::appointments::Appointments;
use super::fields::Parts;
use crate::icons;
use crate::notice::words;

pub const MOST_TABS: usize = 40;
const OPTIONS: std::ops::RangeInclusive<usize> = 2..=12;

pub fn folds(form: &Parts, texts: &'static Texts) -> Html {
    let (draft, persisted) = (&form.editor.draft, &form.editor.persisted);
    let has_appointments = !draft.appointments.is_empty() || !draft.plan.first_day.is_empty();
    let chosen = draft.boards();
    let unanswerable = words::unanswerable(&form.editor.kita, |id| chosen.is_empty() || chosen.contains(id), texts);
    html! {
        <>
            <Fold icon={Icon::SCISSORS} summary={texts.fold_tabs()} is_filled={!draft.tabs.is_empty()} is_faulty={form.is_faulty("tabs") && !has_appointments}>
                <p>{ texts.sign_up_list_help() }</p>
                <TabFields value={draft.tabs.clone()} on_input={persisted.editor(|draft| &mut draft.tabs)} limit={MOST_TABS.saturating_sub(draft.appointments.len())} />
            </Fold>
            <Fold icon={Icon::PEOPLE} summary={texts.with_appointments()} is_filled={has_appointments} is_faulty={form.is_faulty("appointments")}>
                <Appointments ..form.editor.clone() />
            </Fold>
            <Fold icon={Icon::BARS} summary={texts.with_poll()} is_filled={!draft.poll.options.is_empty()} is_faulty={form.is_faulty("poll")}>
                { poll(form, texts) }
            </Fold>
            <Fold icon={icons::EYE} summary={texts.with_seen()} is_filled={draft.ask_seen} is_faulty=false>
                { form.tick(texts.ask_seen(), draft.ask_seen, persisted.setter(|draft| &mut draft.ask_seen)) }
                <p class="muted">{ texts.ask_seen_help() }</p>
            </Fold>
            { unanswerable.filter(|_| draft.asks_for_responses()).map(|warning| banner(Icon::PAUSE, &warning)) }
        </>
    }
}

fn poll(form: &Parts, texts: &'static Texts) -> Html {
    let (poll, persisted) = (&form.editor.draft.poll, &form.editor.persisted);
    let editor = persisted.editor(|draft| &mut draft.poll.options);
    let row = |(index, option): (usize, &ListRow)| {
        let label = texts.option_number(index + 1);
        let stored = form.editor.edited.iter().flat_map(|notice| &notice.poll).flat_map(|poll| &poll.options);
        let votes = stored
            .filter(|each| each.votes > 0 && option.id.as_ref() == Some(&each.id))
            .map(|each| format!(" ({})", texts.voters(each.votes)));
        html! {
            <div key={index} class="field input-row option">
                { row_input("text", &format!("{label}{}", votes.collect::<String>()), &option.label, row_setter(&editor, index, |option| &mut option.label)) }
                { remove_button(&editor, index, &format!("{}: {label}", texts.remove_button())) }
            </div>
        }
    };
    let on_add = editor
        .reform(|_| Box::new(|options| options.resize_with((options.len() + 1).max(*OPTIONS.start()), ListRow::blank)));
    html! {
        <>
            <p>{ texts.poll_help() }</p>
            <div class="stack">{ for poll.options.iter().enumerate().map(row) }</div>
            if poll.options.len() < *OPTIONS.end() {
                <button type="button" class="button" onclick={on_add}>{ Icon::PLUS.with(texts.add_option()) }</button>
            }
            if !poll.options.is_empty() {
                { form.tick(texts.several_answers(), poll.multiple, persisted.setter(|draft| &mut draft.poll.multiple)) }
                { form.field("closesOn", "date", texts.poll_closes_on(), true, |draft| &mut draft.poll.closes_on) }
            }
        </>
    }
}
