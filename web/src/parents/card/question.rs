//! A notice's question, with the answer for each of my children that it asks.

use std::rc::Rc;

use kibo_web::dates;
use kibo_web::note::{FIRST_VERSION, Note};
use kibo_web::question::{Question, QuestionKind};
use kibo_web::texts::Texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use crate::form::answer::in_words;
use crate::store::exchange::{Addressee, Answer};
use crate::store::{Dialog, Store};
use crate::ui::{button, element, group, paragraph, quote, when};

/// In emergency care, the last option: the child stays home, and the team decides nothing.
const STAYS_HOME: usize = 2;

pub fn view(store: &'static Store, note: &Rc<Note>) -> Html {
    let Some(question) = note.question.as_ref().filter(|_| store.data().kita.cards) else { return Html::default() };
    let (texts, children) = (store.texts(), store.addressees(note));
    let title = match question.kind {
        QuestionKind::Consent => texts.asks_consent(),
        QuestionKind::EmergencyCare => texts.asks_emergency_care(),
        QuestionKind::HolidayCare => texts.asks_holiday_care(),
        QuestionKind::Own => texts.asks_own(),
    };
    let deadline = match &question.closes_on {
        _ if question.closed => texts.answers_closed().to_owned(),
        Some(day) => texts.answer_until(dates::weekday(day, texts)),
        None => String::new(),
    };
    let is_asked_anew = question.round > FIRST_VERSION && store.unanswered(note).is_some();
    let parts = [
        group("p", "question-head", [element("strong", "", title.into()), " ".into(), deadline.into()]),
        when(is_asked_anew, || element("p", "responded", Icon::INFO.with(texts.asked_anew()))),
        when(children.is_empty() && !question.closed, || without_card(store, question)),
        children.iter().map(|child| of_child(store, note, question, child)).collect(),
    ];
    group("div", "question", parts)
}

/// What the team has decided in emergency care, once it has.
pub fn result(answer: &Answer, name: &str, texts: &Texts) -> Option<(Icon, String)> {
    Some(if answer.has_place? {
        (Icon::CHECK, texts.child_has_place(name))
    } else {
        (Icon::HOUSE, texts.child_has_no_place(name))
    })
}

fn without_card(store: &'static Store, question: &Question) -> Html {
    let texts = store.texts();
    let options = question.options.iter().filter(|option| option.day.is_none());
    let options: Vec<_> = options.map(|option| quote("li", &option.label)).collect();
    Html::from_iter([
        when(!options.is_empty(), || group("ul", "", options)),
        paragraph("", texts.answer_by_card()),
        button("button wide", Icon::CARD.with(texts.enter_card()), store.opener(Dialog::Cards)),
    ])
}

fn of_child(store: &'static Store, note: &Rc<Note>, question: &Question, child: &Addressee) -> Html {
    let (texts, data, answer) = (store.texts(), store.data(), child.answer(note));
    let state = match answer {
        Some(answer) => Html::from_iter([
            quote("span", &in_words(store, question, answer)),
            answer.comment.as_deref().map(|comment| quote("small", comment)).unwrap_or_default(),
            when(answer.by_team, || element("small", "", texts.absent_by_team().into())),
        ]),
        None => when(child.is_known(), || element("small", "", texts.no_answer_yet().into())),
    };
    let (class, word) = match answer {
        Some(_) => ("button guarded", texts.absent_change()),
        None => ("button primary guarded", texts.give_answer()),
    };
    let is_open = child.is_known() && !question.closed && !data.kita.paused && data.kept_since.is_none();
    let action = when(is_open, || {
        button(class, word.into(), store.opener(Dialog::Answer(child.card.clone().into(), note.clone())))
    });
    let waits = |answer: &&Answer| {
        question.kind == QuestionKind::EmergencyCare
            && question.options.get(STAYS_HOME).is_some_and(|home| !answer.option_ids.contains(&home.id))
    };
    let outcome = answer.filter(waits).map(|answer| {
        let undecided = || (Icon::CLOCK, texts.places_not_given_yet().to_owned());
        let (icon, words) = result(answer, child.name(), texts).unwrap_or_else(undecided);
        element("p", "responded", icon.with(&words))
    });
    html! {
        <div class="question-child" role="group" aria-label={texts.own_answer_for(child.name())}>
            { Html::from_iter([group("div", "line-words", [quote("strong", child.name()), state]), action, outcome.unwrap_or_default()]) }
        </div>
    }
}
