//! A post's appointments, and the tear-off strip at its foot.

use std::rc::Rc;

use kibo_web::dates::{self, Date};
use kibo_web::form::FormHandle;
use kibo_web::note::{Note, Tab};
use kibo_web::ui::Icon;
use yew::prelude::*;

use super::calendar;
use crate::store::exchange::{Addressee, names};
use crate::store::{Dialog, Store};
use crate::ui::{element, group, quote_in, when};

pub fn view(store: &'static Store, note: &Rc<Note>) -> Html {
    if note.tabs.is_empty() {
        return Html::default();
    }
    let (texts, children) = (store.texts(), store.addressees(note));
    let buttons = |tabs: &[&Tab]| Html::from_iter(tabs.iter().map(|tab| button(store, note, tab, &children)));
    let day_of = |tab: &Tab| tab.event.as_ref().map(|event| event.date.clone()).unwrap_or_default();
    let day = |tabs: &[&Tab]| {
        let name = element("legend", "", dates::weekday(&day_of(tabs[0]), texts).into());
        group("fieldset", "appointments", [name, element("div", "", buttons(tabs))])
    };
    let (appointments, list): (Vec<_>, Vec<_>) = note.tabs.iter().partition(|tab| tab.event.is_some());
    let booked = |held: &Tab, words: String| {
        group("p", "note-when", [element("span", "", Icon::CHECK.with(&words)), calendar::link(store, note, &held.id)])
    };
    let mine = store.data().held_appointment(note).map(|held| booked(held, texts.your_appointment(held.name(texts))));
    let of_child = |child: &Addressee| {
        child.appointment(note).map(|held| booked(held, texts.childs_appointment(child.name(), held.name(texts))))
    };
    Html::from_iter([
        mine.unwrap_or_default(),
        children.iter().filter_map(of_child).collect(),
        appointments.chunk_by(|one, next| day_of(one) == day_of(next)).map(day).collect(),
        when(!list.is_empty(), || group("div", "tear-off", [Icon::SCISSORS.view(), buttons(&list)])),
    ])
}

fn button(store: &'static Store, note: &Rc<Note>, tab: &Tab, children: &[Addressee]) -> Html {
    let (texts, data) = (store.texts(), store.data());
    let (is_mine, holders) = (data.responses.tab_ids.contains(&tab.id), names(children, &|child| child.holds(tab)));
    let is_held = is_mine || holders.is_some();
    let has_passed = has_passed(tab, &data.today);
    let state = match tab.free {
        _ if is_held => Icon::CHECK.with(holders.as_deref().unwrap_or(texts.your_place())),
        _ if has_passed => texts.appointment_over().into(),
        1 if tab.event.is_some() => texts.appointment_free().into(),
        1.. => texts.places_free(tab.free).into(),
        _ => texts.tab_full().into(),
    };
    let dialog = match is_mine {
        // A draft on a place that is held is a name that may not have arrived.
        true if !FormHandle::named(&tab.id).has_draft() => Dialog::GiveBack,
        false if tab.event.is_some() && !children.is_empty() => Dialog::Appointment,
        _ => Dialog::Take,
    };
    let name = tab.event.as_ref().and_then(|event| event.time.as_ref()).unwrap_or(&tab.label);
    html! {
        <button
            class={classes!(is_held.then_some("held"))}
            disabled={!is_held && (tab.free == 0 || has_passed || note.is_held_back() || !data.is_open(note))}
            onclick={store.opener(dialog(note.clone(), tab.clone().into()))}
        >
            { Html::from_iter([quote_in(note.language.clone().filter(|_| tab.event.is_none()), "strong", name), " ".into(), element("small", "", state)]) }
        </button>
    }
}

/// The day is the server's, so a phone whose clock is wrong errs only about today.
pub fn has_passed(tab: &Tab, today: &Date) -> bool {
    let has_begun = || tab.bookable_until.as_ref().is_some_and(|end| dates::milliseconds(end) <= js_sys::Date::now());
    tab.event.as_ref().is_some_and(|event| event.date < *today || (event.date == *today && has_begun()))
}
