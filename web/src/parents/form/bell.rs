//! The bell's switch, and why a browser can't ring.

use kibo_web::form::FormHandle;
use kibo_web::ui::{Icon, banner};
use yew::prelude::*;

use super::failure;
use crate::store::push::PushProblem;
use crate::store::push::bell::{self, FORM};
use crate::store::{Dialog, Store};
use crate::ui::{button, element, group, paragraph, toggle, when};

/// It is missing where nothing could ring, and neither on nor off while the server has not confirmed a tap.
pub fn chip(store: &'static Store) -> Html {
    let (texts, is_on, is_busy) = (store.texts(), bell::is_on(store), FormHandle::named(FORM).is_sending());
    let pressed = (is_busy || !bell::is_unconfirmed(store)).then_some(is_on);
    let words = match pressed {
        Some(true) => texts.bell_on(),
        Some(false) => texts.bell_off(),
        None => texts.bell_unconfirmed(),
    };
    let on_tap = Callback::from(move |_| bell::toggle(store));
    let chip = toggle(classes!("chip", "bell", "guarded"), Icon::BELL.with(words), pressed, is_busy, on_tap);
    let silent = bell::silent_boards(store);
    Html::from_iter([
        when(!bell::boards(store).is_empty(), || Html::from_iter([chip, failure(FORM)])),
        when(pressed == Some(true) && !silent.is_empty(), || banner(Icon::INFO, &texts.bell_silent(silent.join(", ")))),
    ])
}

pub fn explanation(store: &'static Store, problem: PushProblem) -> Html {
    let texts = store.texts();
    let words = match problem {
        PushProblem::NotOnHomeScreen => texts.install_help(),
        PushProblem::Unsupported => texts.push_unsupported(),
        PushProblem::Denied => texts.push_denied(),
        PushProblem::Failed => texts.push_failed(),
    };
    let steps = [
        (Icon::SHARE, texts.install_step_share()),
        (Icon::PLUS, texts.install_step_add()),
        (Icon::BELL, texts.install_step_open()),
    ];
    let installation = when(problem == PushProblem::NotOnHomeScreen, || {
        Html::from_iter([
            group("ol", "steps", steps.map(|(icon, step)| element("li", "", icon.with(step)))),
            when(!store.cards().is_empty(), || banner(Icon::CARD, texts.install_needs_card())),
            banner(Icon::CHAIN, texts.install_keeps_nothing()),
            button("button wide", texts.private_link().into(), store.opener(Dialog::PrivateLink)),
        ])
    });
    group("div", "stack", [paragraph("", words), installation, paragraph("muted", texts.marks_instead())])
}
