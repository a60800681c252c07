//! My children, each with the way to report it absent and what is reported.

use std::rc::Rc;

use kibo_web::ui::Icon;
use yew::prelude::*;

use crate::form::absence;
use crate::operations::OwnAbsence;
use crate::route::Page;
use crate::store::mine::cards::{self, Card};
use crate::store::{Dialog, Store};
use crate::ui::{button, element, group, icon_button, paragraph, quote, when};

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
    let open = child.absences.iter().filter(|absence| absence.last_day >= today);
    html! {
        <div role="group" aria-label={child.name.clone()}>
            { group("div", "child-head", [quote("strong", &child.name), report]) }
            { Html::from_iter(absence::unconfirmed(store, &card).into_iter().map(warning)) }
            { Html::from_iter(open.map(|absence| reported(store, &card, absence))) }
            if child.kita_id != store.kita_id() {
                <a class="line" href={Page::Start.path(&child.link)}>{ Icon::HOUSE.with(texts.to_childs_kita()) }</a>
            }
        </div>
    }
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
