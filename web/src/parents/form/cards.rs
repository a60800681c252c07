//! The cards on this device: entering one, and removing one.

use std::rc::Rc;

use kibo_web::api::{Error, Result};
use kibo_web::browser::storage;
use kibo_web::texts::Texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use super::{Kind, failure, frame, one_line};
use crate::operations::OwnChild;
use crate::store::mine::cards::{self, Card, add};
use crate::store::{Dialog, Done, Store};
use crate::ui::{button, element, group, paragraph, quote, when};

/// It opens the list. A Kita without cards has none.
pub fn chip(store: &'static Store) -> Html {
    let words = if store.cards().is_empty() { store.texts().enter_card() } else { store.texts().my_cards() };
    when(store.data().kita.cards, || button("chip", Icon::CARD.with(words), store.opener(Dialog::Cards)))
}

pub fn list(store: &'static Store) -> Html {
    let (texts, all, form) = (store.texts(), cards::all(), Dialog::Cards.form());
    let row = |card: &Card| {
        let remove =
            button("button", texts.forget_card().into(), store.opener(Dialog::RemoveCard(card.clone().into())));
        group("li", "child-head", [quote("strong", &card.child.name), remove])
    };
    let problem = failure(&form);
    let on_submit = Callback::from(move |typed: String| {
        store.submit(&form, async move { add(&typed, texts).await.map(|_| Done::toast(texts.card_added())) });
    });
    let held = when(!all.is_empty(), || group("ul", "held-cards", all.iter().map(row)));
    group("div", "stack", [held, entry(texts, problem, on_submit)])
}

/// The field for a code, below what has gone wrong with the last one.
pub fn entry(texts: &Texts, problem: Html, on_submit: Callback<String>) -> Html {
    let field = one_line("text", texts.code_on_card(), "", texts.keep_card(), on_submit);
    Html::from_iter([paragraph("", texts.enter_card_help()), problem, element("div", "card-code", field)])
}

/// For a card after which the page is left, so that it must last.
pub async fn add_for_good(typed: &str, texts: &Texts) -> Result<OwnChild> {
    let child = add(typed, texts).await?;
    if storage::is_forgetful() { Err(Error::local(texts.card_not_kept(), None)) } else { Ok(child) }
}

pub fn removal(store: &'static Store, dialog: &Dialog, card: &Rc<Card>) -> Html {
    let (texts, form, code) = (store.texts(), dialog.form(), card.code.clone());
    let on_submit = Callback::from(move |()| {
        cards::forget(&code);
        store.finish(&form, Done::toast(texts.card_forgotten()));
        store.reload();
    });
    let fields = [element("h3", "", quote("bdi", &card.child.name)), paragraph("", texts.forget_card_help())];
    frame(store, dialog, Kind::Warning, texts.forget_card(), on_submit, Html::from_iter(fields))
}

/// For the form of a note, which is no place for a child's illness.
pub fn way_to_absence(store: &'static Store) -> Html {
    let texts = store.texts();
    let dialog = store.cards().into_iter().next().map_or(Dialog::Cards, |card| Dialog::Absence(card.into(), None));
    let link = button("link", texts.absent_report().into(), store.opener(dialog));
    let words = group("p", "", [texts.note_is_public().into(), " ".into(), link]);
    when(store.data().kita.cards, || group("div", "banner note-is-public", [Icon::PEOPLE.view(), words]))
}
