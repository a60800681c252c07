//! My children, each with the ways to report it absent and to write, and with what the team has told us.

use std::rc::Rc;

use kibo_web::dates;
use kibo_web::note::Note;
use kibo_web::ui::Icon;
use yew::prelude::*;

use crate::card::result;
use crate::form::{absence, thread};
use crate::operations::OwnAbsence;
use crate::route::Page;
use crate::store::mine::cards::{self, Card};
use crate::store::mine::kitas;
use crate::store::{Dialog, Store};
use crate::ui::{button, element, group, icon_button, link, paragraph, quote, when};

/// It needs no answer of the server, and no link that works.
pub fn view(store: &'static Store) -> Html {
    let (data, all) = (store.data(), cards::all());
    let is_without_cards = !data.kita.id.is_empty() && !data.kita.cards;
    if is_without_cards && store.cards().is_empty() {
        return Html::default();
    }
    html! {
        <>
            if !all.is_empty() {
                <section class="children lines" aria-label={store.texts().my_children()}>
                    { for all.into_iter().map(|card| child(store, card.into())) }
                </section>
            }
            { when(data.kita.cards && cards::has_ended(&data.kita.id), || ended(store)) }
        </>
    }
}

fn child(store: &'static Store, card: Rc<Card>) -> Html {
    let (texts, child, today) = (store.texts(), &card.child, store.today());
    let report =
        button("button primary", texts.absent_report().into(), store.opener(Dialog::Absence(card.clone(), None)));
    let warning = |(dialog, words): (Dialog, String)| {
        let content = [Icon::WARNING.view(), element("strong", "line-words", words.into())];
        button("line urgent", Html::from_iter(content), store.opener(dialog))
    };
    let to_thread = Dialog::Thread(card.clone());
    let write = button("button", texts.message().into(), store.opener(to_thread.clone()));
    let unsent = thread::is_unconfirmed(&card).then(|| (to_thread, texts.message_unconfirmed().to_owned()));
    let open = child.absences.iter().filter(|absence| absence.last_day >= today);
    let is_elsewhere = child.kita_id != store.kita_id();
    let its_kita = kitas::find(&child.kita_id).filter(|_| is_elsewhere);
    let head = [
        quote("strong", &child.name),
        group("div", "child-actions", [report, write]),
        its_kita.as_ref().map(|kita| quote("small", &kita.name)).unwrap_or_default(),
    ];
    html! {
        <div role="group" aria-label={child.name.clone()}>
            { group("div", "child-head", head) }
            { Html::from_iter(absence::unconfirmed(store, &card).into_iter().chain(unsent).map(warning)) }
            { unread(store, &card).unwrap_or_default() }
            { Html::from_iter(store.data().by_card.iter().filter_map(|notice| decision(store, &card, notice))) }
            { Html::from_iter(open.map(|absence| reported(store, &card, absence))) }
            if is_elsewhere && its_kita.is_none() {
                <a class="line" href={Page::Start.path(&child.link)}>{ Icon::HOUSE.with(texts.to_childs_kita()) }</a>
            }
        </div>
    }
}

fn unread(store: &'static Store, card: &Rc<Card>) -> Option<Html> {
    let (texts, exchange) = (store.texts(), store.exchange(card)?);
    let words = [element("strong", "", texts.message_from_team().into()), quote("small", &exchange.unread()?.text)];
    let content =
        [Icon::SPEECH.view(), group("span", "line-words", words), element("span", "badge", texts.new_mark().into())];
    Some(button("line team unread guarded", Html::from_iter(content), store.opener(Dialog::Thread(card.clone()))))
}

/// The result of emergency care, until its last day.
fn decision(store: &Store, card: &Card, notice: &Note) -> Option<Html> {
    let (texts, event) = (store.texts(), notice.event.as_ref());
    notice.question.as_ref().filter(|_| event.is_none_or(|event| *event.ends_on() >= store.today()))?;
    let child = store.addressees(notice).into_iter().find(|child| child.card.code == card.code)?;
    let (icon, outcome) = result(child.answer(notice)?, child.name(), texts)?;
    let days = event.map(|event| [" · ", &dates::event(event, texts)].concat()).unwrap_or_default();
    let words = [
        element("strong", "", outcome.into()),
        element("small", "", [texts.asks_emergency_care(), &days].concat().into()),
    ];
    let content = Html::from_iter([icon.view(), group("span", "line-words", words)]);
    Some(link("line team", store.path(&Page::Post(notice.id.clone())), false, content))
}

fn reported(store: &'static Store, card: &Rc<Card>, absence: &OwnAbsence) -> Html {
    let texts = store.texts();
    let (icon, state) = match absence {
        OwnAbsence { by_team: true, .. } => (Icon::SHIELD, texts.absent_by_team()),
        OwnAbsence { acknowledged: true, .. } => (Icon::SHIELD, texts.absent_seen()),
        _ => (Icon::CHECK, texts.absent_unseen()),
    };
    let words = [element("strong", "", absence::in_words(store, absence).into()), element("small", "", state.into())];
    let content =
        [icon.view(), group("span", "line-words", words), element("span", "link", texts.absent_change().into())];
    let opener = store.opener(Dialog::Absence(card.clone(), Some(absence.clone().into())));
    button("line team guarded", Html::from_iter(content), opener)
}

/// It names nobody, since all that was kept of the child is wiped.
fn ended(store: &'static Store) -> Html {
    let texts = store.texts();
    let dismiss = Callback::from(move |_| {
        cards::dismiss_end(&store.kita_id());
        store.redraw();
    });
    let close = icon_button("icon-button guarded", Icon::CROSS, texts.close(), dismiss);
    group("div", "banner restored", [paragraph("", texts.card_has_ended()), close])
}
