//! Reporting a child absent, changing that, and withdrawing it.

mod report;
mod send;

use std::rc::Rc;

use kibo_web::absence::AbsenceReason;
use kibo_web::dates::{self, Date};
use kibo_web::form::{DraftHandle, FormHandle, use_draft};
use kibo_web::ui::{Field, Fold, Icon, banner};
use yew::prelude::*;

pub use self::report::in_words;
use self::report::{Report, reason_word};
pub use self::send::{confirm_arrivals, unconfirmed};
use super::{FormProps, Kind, frame, sender};
use crate::operations::OwnAbsence;
use crate::store::mine::cards::{self, Card};
use crate::store::{Dialog, Store};
use crate::ui::{button, choice, element, group, paragraph, quote, tick, when};

const MESSAGE_LIMIT: usize = 300;

#[component]
pub fn AbsenceForm(FormProps { store, dialog, .. }: &FormProps) -> Html {
    let (store, texts, today) = (*store, store.texts(), store.today());
    let Dialog::Absence(card, changed) = dialog else { unreachable!("it is drawn for this dialog alone") };
    let changed = changed.as_ref().map(|absence| current(card, absence));
    let draft = use_draft(Some(&dialog.form()), Report::of(card, changed.as_deref(), &today));
    let (attempt, form) = (draft.attempt(), FormHandle::clone(&draft));

    // With its key, a draft from an earlier illness would overwrite what was reported then.
    let is_over = changed.is_none() && !attempt.last_day.is_empty() && attempt.last_day < today;
    let outdated = form.clone();
    use_effect_with(attempt.key.clone(), move |_| {
        if is_over {
            outdated.discard();
        }
    });

    let reasons = AbsenceReason::ALL.map(|reason| {
        let (word, checked) = (reason_word(reason, texts), reason == attempt.reason);
        let on_choose = draft.setter(|report| &mut report.reason).reform(move |()| reason);
        choice("reason", "", checked, word.into(), on_choose)
    });
    let withdraw = changed.clone().map(|absence| {
        let opener = store.opener(Dialog::Withdraw(card.clone(), absence));
        button("button wide", Icon::TRASH.with(texts.absent_withdraw()), opener)
    });
    let fields = [
        draft.draft_banner(texts.draft_restored(), texts),
        children(store, card, &draft, changed.is_none()),
        days(store, &draft),
        choices(texts.absent_why(), reasons),
        when(!draft.is_sending(), || already_reported(store, &attempt, changed.as_deref())),
        paragraph("muted", &[texts.private_to_child(), texts.absent_consent()].join(" ")),
        withdraw.unwrap_or_default(),
        message(store, &draft),
    ];
    let submit = if changed.is_some() { texts.save() } else { texts.absent_send() };
    let on_submit =
        sender(store, dialog, &draft, move |attempt| send::report(store, form.clone(), changed.clone(), attempt));
    frame(store, dialog, Kind::Question, submit, on_submit, Html::from_iter(fields))
}

pub fn withdrawal(store: &'static Store, dialog: &Dialog, card: &Rc<Card>, absence: &Rc<OwnAbsence>) -> Html {
    let texts = store.texts();
    let shown = current(card, absence);
    let mut all = cards::find(&card.code).into_iter().flat_map(|card| card.child.absences);
    let overlapping =
        all.find(|it| it.id != shown.id && it.first_day <= shown.last_day && it.last_day >= shown.first_day);
    let outcome = match overlapping {
        Some(other) => texts.absent_already(in_words(store, &other), &card.child.name),
        None => texts.absent_withdraw_help(&card.child.name),
    };
    let fields = [element("h3", "", in_words(store, &shown).into()), paragraph("", &outcome)];
    let (form, card, id) = (dialog.form(), card.clone(), absence.id.clone());
    let on_submit = Callback::from(move |()| store.submit(&form, send::withdraw(store, card.clone(), id.clone())));
    frame(store, dialog, Kind::Warning, texts.absent_withdraw(), on_submit, Html::from_iter(fields))
}

/// As it is now, or as it was last seen if it has gone.
fn current(card: &Card, absence: &Rc<OwnAbsence>) -> Rc<OwnAbsence> {
    let mut absences = cards::find(&card.code).into_iter().flat_map(|card| card.child.absences);
    absences.find(|other| other.id == absence.id).map_or_else(|| absence.clone(), Rc::new)
}

fn children(store: &Store, card: &Card, draft: &DraftHandle<Report>, is_new: bool) -> Html {
    let (all, chosen) = (cards::all(), draft.get().child_ids);
    if !is_new || all.iter().all(|other| other.child.id == card.child.id) {
        return element("h3", "", quote("bdi", &card.child.name));
    }
    let sibling = |Card { child, .. }: Card| {
        let (draft, checked) = (draft.clone(), chosen.contains(&child.id));
        let on_change = Callback::from(move |is_ticked: bool| {
            draft.change(|report| {
                report.child_ids.retain(|id| *id != child.id);
                report.child_ids.extend(is_ticked.then(|| child.id.clone()));
            });
        });
        tick("checkbox", "child", checked, quote("span", &child.name), on_change)
    };
    let ticks = group("div", "siblings", all.into_iter().map(sibling));
    group("fieldset", "", [element("legend", "", store.texts().absent_who().into()), ticks])
}

fn days(store: &Store, draft: &DraftHandle<Report>) -> Html {
    let (texts, today, report, error) = (store.texts(), store.today(), draft.get(), draft.error());
    let tomorrow = dates::days_after(&today, 1);
    let is_only = |day: &Date| !report.is_span && report.first_day == *day && report.last_day == *day;
    let is_span = !is_only(&today) && !is_only(&tomorrow);
    let single = |word: &str, day: Date| {
        let words =
            Html::from_iter([word.into(), " ".into(), element("small", "", dates::weekday(&day, texts).into())]);
        let (draft, checked) = (draft.clone(), is_only(&day));
        let on_choose = Callback::from(move |()| {
            draft.change(|report| {
                (report.first_day, report.last_day, report.is_span) = (day.clone(), day.clone(), false)
            });
        });
        choice("days", "", checked, words, on_choose)
    };
    let on_span = draft.setter(|report| &mut report.is_span).reform(|()| true);
    let span = choice("days", "", is_span, texts.absent_other_days().into(), on_span);
    let options = [single(texts.today(), today.clone()), single(texts.tomorrow(), tomorrow), span];

    let field = |name: &'static str, label: &'static str, value: &Date, min: &Date, set: fn(&mut Report, Date)| {
        let draft = draft.clone();
        let on_input = move |day: Date| {
            draft.change(|report| {
                report.is_span = true;
                set(report, day);
            });
        };
        html! { <Field {name} kind="date" {label} value={value.clone()} min={min.clone()} {on_input} error={error.clone()} /> }
    };
    let first = field("firstDay", texts.absent_first_day(), &report.first_day, &today, |report, day| {
        report.last_day = report.last_day.clone().max(day.clone());
        report.first_day = day;
    });
    let earliest_end = (&report.first_day).max(&today);
    let last =
        field("lastDay", texts.absent_last_day(), &report.last_day, earliest_end, |report, day| report.last_day = day);
    Html::from_iter([
        choices(texts.absent_when(), options),
        when(is_span, || group("div", "event-fields", [first, last])),
    ])
}

fn choices(legend: &str, options: [Html; 3]) -> Html {
    group("fieldset", "", [element("legend", "", legend.into()), group("div", "choices three", options)])
}

/// What the other parent or the team may have entered meanwhile.
fn already_reported(store: &Store, report: &Report, changed: Option<&OwnAbsence>) -> Html {
    let is_news = |absence: &&OwnAbsence| match changed {
        Some(changed) if changed.id == absence.id => report.version != Some(absence.version),
        _ => report.overlaps(absence),
    };
    let of_child = |Card { child, .. }: Card| -> Html {
        let words = |absence| store.texts().absent_already(in_words(store, absence), &child.name);
        child.absences.iter().filter(is_news).map(|absence| banner(Icon::INFO, &words(absence))).collect()
    };
    report.cards().into_iter().map(of_child).collect()
}

fn message(store: &Store, draft: &DraftHandle<Report>) -> Html {
    let (texts, value, error) = (store.texts(), draft.get().message, draft.error());
    let is_faulty = error.as_ref().is_some_and(|error| error.field() == Some("message"));
    html! {
        <Fold icon={Icon::SPEECH} summary={texts.absent_with_message()} is_filled={!value.is_empty()} {is_faulty}>
            <Field
                name="message" kind="textarea" optional=true label={texts.message()} limit={MESSAGE_LIMIT} hint={texts.absent_message_help()}
                value={value.clone()} on_input={draft.setter(|report| &mut report.message)} {error}
            />
        </Fold>
    }
}
