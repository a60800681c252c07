//! Giving out the places in emergency care, with an eye on who stayed home before.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use kibo_web::api::{Error, Result, request};
use kibo_web::dates::{self, Date};
use kibo_web::language::use_texts;
use kibo_web::question::QuestionOption;
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, banner};
use yew::prelude::*;

use super::{Answer, Results};
use crate::changes::use_data;
use crate::children::names;
use crate::operations::{GiveOutPlaces, StayedHome, Tally, give_out_places, stayed_home, tally};
use crate::task::Task;
use crate::ui::{Check, Modal, TaskForm, use_task_form};

/// The last of its three options.
const STAYS_HOME: usize = 2;
const DAYS_NAMED: usize = 3;

/// The answers whose result is to change, as they were shown. One that comes later is not refused unseen.
#[derive(Clone, PartialEq)]
struct Decision {
    with_place: Vec<Answer>,
    without_place: Vec<Answer>,
}

#[component]
pub(super) fn Places(results @ Results { kita, notice, question, answers, .. }: &Results) -> Html {
    let texts = use_texts();
    let history =
        use_data::<StayedHome>(stayed_home::Variables { kita_id: kita.id.clone(), note_id: notice.id.clone() });
    // By the child's id. A box that nobody has touched shows the stored result.
    let ticks = use_mut_ref(BTreeMap::<String, bool>::new);
    let (decision, redraw) = (use_state(|| None), use_force_update());
    let Some(history) = history.data else { return history.placeholder };

    let at_home = |answer: &Answer| -> &[Date] {
        let own = history.managed_kita.stayed_home.iter().find(|each| each.child_id == answer.child_id);
        own.map_or(&[], |each| &each.days)
    };
    let is_ticked =
        |answer: &Answer| ticks.borrow().get(&answer.child_id).copied().or(answer.has_place).unwrap_or_default();
    let has_groups = answers.iter().any(|answer| answer.board_id != answers[0].board_id);
    let row = |answer: &Answer, asks: bool| {
        let (checked, id, ticks, redraw) = (is_ticked(answer), answer.child_id.clone(), ticks.clone(), redraw.clone());
        let onchange = move |_| {
            ticks.borrow_mut().insert(id.clone(), !checked);
            redraw.force_update();
        };
        html! {
            <li key={&*answer.child_id}>
                if asks && !notice.is_down() {
                    <label class="check guarded"><input type="checkbox" aria-label={texts.place_for(&answer.child_name)} {checked} {onchange} /></label>
                }
                <div class="row-text">
                    <strong><bdi>{ &answer.child_name }</bdi></strong>{ " " }
                    { has_groups.then(|| html! { <><bdi class="muted">{ kita.board_name(&answer.board_id) }</bdi>{ " " }</> }) }
                    { result(answer, texts) }
                    { asks.then(|| stayed_home(at_home(answer), texts)) }
                    { answer.remarks(texts) }
                </div>
                { results.change_button(answer, texts) }
            </li>
        }
    };
    let section = |(index, option): (usize, &QuestionOption)| {
        let mut given: Vec<_> = answers.iter().filter(|answer| answer.option_ids.contains(&option.id)).collect();
        given.sort_by_key(|answer| Reverse(at_home(answer).len()));
        html! {
            if !given.is_empty() {
                <h3 class="group">{ &option.label }</h3>
                <ul class="rows places">{ for given.into_iter().map(|answer| row(answer, index != STAYS_HOME)) }</ul>
            }
        }
    };

    let stays_home = question.options.get(STAYS_HOME).map(|option| &option.id);
    let asking = answers.iter().filter(|answer| answer.option_ids.first() != stays_home);
    let ticked = asking.clone().filter(|answer| is_ticked(answer)).count();
    let changing = asking.filter(|answer| answer.has_place != Some(is_ticked(answer)));
    let (with_place, without_place): (Vec<_>, Vec<_>) = changing.cloned().partition(is_ticked);
    let is_unreached = |answer: &&Answer| {
        let without_bell = &history.managed_kita.children_without_bell;
        answer.has_place.is_some() && without_bell.iter().any(|child| child.id == answer.child_id)
    };
    let to_call: Vec<_> = answers.iter().filter(is_unreached).map(|answer| &*answer.child_name).collect();
    let has_changes = !with_place.is_empty() || !without_place.is_empty();
    let (proposal, open) = (Decision { with_place, without_place }, decision.setter());
    let close = decision.setter();
    let close = Callback::from(move |()| close.set(None));
    let (forgotten, closing) = (ticks.clone(), close.clone());
    let confirmation = (*decision).clone().map(|decision: Decision| {
        let task = giving(decision.clone(), results, texts).then(move |()| {
            forgotten.borrow_mut().clear();
            closing.emit(());
        });
        html! {
            <Modal title={texts.give_out_places()} on_close={&close}>
                <TaskForm submit={texts.tell_families()} {task} on_cancel={close}><Summary {decision} /></TaskForm>
            </Modal>
        }
    });
    html! {
        <>
            if !notice.is_down() {
                <p class="screen-only">{ texts.give_out_places_help() }</p>
            }
            // The bar sticks within this, and so covers nothing above the names.
            <div class="stack">
                { for question.options.iter().enumerate().map(section) }
                <div class="actions deciding">
                    <strong role="status">{ texts.places_ticked(ticked) }</strong>
                    if has_changes && !notice.is_down() {
                        <button class="button primary" onclick={move |_| open.set(Some(proposal.clone()))}>{ texts.give_out_places() }</button>
                    }
                </div>
            </div>
            if !to_call.is_empty() && !notice.is_down() {
                <div class="banner screen-only">{ Icon::WARNING.view() }<p>{ texts.without_bell() }{ " " }<strong>{ names(to_call.into_iter()) }</strong></p></div>
            }
            { confirmation }
        </>
    }
}

fn result(answer: &Answer, texts: &Texts) -> Html {
    match answer.has_place {
        Some(true) => html! { <span class="badge offer">{ texts.has_a_place() }</span> },
        Some(false) => html! { <span class="badge help">{ texts.has_no_place() }</span> },
        None => Html::default(),
    }
}

fn stayed_home(days: &[Date], texts: &Texts) -> Html {
    let latest: Vec<_> = days.iter().take(DAYS_NAMED).map(|day| dates::day(day, texts)).collect();
    html! { if !days.is_empty() { <small class="at-home">{ texts.stayed_home_times(days.len(), latest.join(", ")) }</small> } }
}

#[derive(PartialEq, Properties)]
struct SummaryProps {
    decision: Decision,
}

#[component]
fn Summary(SummaryProps { decision }: &SummaryProps) -> Html {
    let (texts, form) = (use_texts(), use_task_form());
    let line = |words: String, answers: &[Answer]| {
        html! { if !answers.is_empty() { <p><strong>{ words }</strong>{ " " }{ names(answers.iter().map(|answer| &*answer.child_name)) }</p> } }
    };
    let Decision { with_place, without_place } = decision.clone().narrowed(form.values.given("othersWait").is_some());
    html! {
        <>
            { line(texts.get_a_place(with_place.len()), &with_place) }
            { line(texts.get_no_place(without_place.len()), &without_place) }
            if !with_place.is_empty() && decision.without_place.iter().any(|answer| answer.has_place.is_none()) {
                <Check name="othersWait" label={texts.let_others_wait()} />
            }
            { banner(Icon::BELL, texts.families_learn_result()) }
        </>
    }
}

impl Decision {
    fn narrowed(mut self, others_wait: bool) -> Self {
        self.without_place.retain(|answer| !others_wait || answer.has_place.is_some());
        self
    }

    /// Refuses to undo what a colleague has decided meanwhile, and to turn down an answer that nobody has seen.
    fn check_against(&self, now: &[Answer], texts: &Texts) -> Result<()> {
        for (shown, wanted) in [(&self.with_place, true), (&self.without_place, false)] {
            for answer in shown {
                let Some(stored) = now.iter().find(|each| each.child_id == answer.child_id) else { continue };
                if stored.has_place != answer.has_place && stored.has_place == Some(!wanted) {
                    return Err(Error::conflict(texts.place_decided_meanwhile(&answer.child_name)));
                }
                if !wanted && stored.option_ids != answer.option_ids {
                    return Err(Error::conflict(texts.answer_changed_meanwhile(&answer.child_name)));
                }
            }
        }
        Ok(())
    }
}

fn giving(decision: Decision, Results { kita, notice, .. }: &Results, texts: &'static Texts) -> Task {
    let (kita_id, note_id, version) = (kita.id.clone(), notice.id.clone(), notice.version);
    Task::new(move |form| async move {
        let decision = decision.narrowed(form.given("othersWait").is_some());
        let now = request::<Tally>(tally::Variables { kita_id, note_id: note_id.clone() }).await?;
        decision.check_against(&now.managed_kita.answers, texts)?;
        let [with_place, without_place] = [decision.with_place, decision.without_place]
            .map(|answers| answers.into_iter().map(|answer| answer.child_id).collect());
        request::<GiveOutPlaces>(give_out_places::Variables { note_id, version, with_place, without_place }).await
    })
    .with_toast(texts.places_are_given_out())
}
