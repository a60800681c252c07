//! My groups, the bell and my cards. The first visit asks for them, and from then on they are under "Mine".

use kibo_web::browser::{double_tap, storage};
use kibo_web::note::BoardKind;
use kibo_web::ui::Icon;
use yew::prelude::*;

use crate::form::{bell, cards};
use crate::store::mine::groups;
use crate::store::push::bell::{OFF, boards as ringing_boards, is_decided, set_wish};
use crate::store::{Board, Store, push};
use crate::ui::{button, element, group, paragraph, quote, when};

/// Then a Kita's id. It holds the day on which the start page has asked, and nothing once that is answered.
const ASKED_ON: &str = "kibo:asked:";

pub fn view(store: &'static Store) -> Html {
    let texts = store.texts();
    let groups = when(has_choice(store), || {
        group("div", "", [my_groups(store, texts.my_groups()), paragraph("muted", texts.groups_help())])
    });
    group("div", "panel settings", [groups, bell::chip(store), cards::chip(store)])
}

/// It asks on one day only, and again if the browser ends the bell.
pub fn welcome(store: &'static Store) -> Option<Html> {
    let (texts, slot, today) = (store.texts(), [ASKED_ON, &store.kita_id()].concat(), store.today());
    let is_first_day = storage::get(&slot).is_none_or(|day| day == today);
    let (lacks_card, can_ring, is_lost) =
        (store.cards().is_empty(), !ringing_boards(store).is_empty(), push::is_lost(store));
    let asks_groups = is_first_day && lacks_card && has_choice(store);
    let is_open = (asks_groups && groups::chosen(store).is_none()) || (is_first_day && can_ring && !is_decided(store));
    if is_first_day {
        storage::set(&slot, &today);
    }
    store.has_asked.set(store.has_asked.get() || is_open || is_lost);
    let on_done = Callback::from(move |_| {
        storage::set(&slot, "");
        if is_lost {
            set_wish(store, OFF);
        }
        store.has_asked.set(false);
        double_tap::guard();
        store.redraw();
    });
    let parts = [
        when(asks_groups, || my_groups(store, texts.which_groups())),
        when(is_first_day && lacks_card, || cards::chip(store)),
        when(can_ring, || paragraph("asking", if is_lost { texts.bell_lost() } else { texts.want_bell() })),
        bell::chip(store),
        button("chip done", texts.done().into(), on_done),
    ];
    let panel = html! { <section class="panel settings welcome" aria-label={texts.welcome()}>{ Html::from_iter(parts) }</section> };
    store.has_asked.get().then_some(panel)
}

fn has_choice(store: &Store) -> bool {
    let data = store.data();
    data.kita.boards.len() > 1 && data.boards(BoardKind::Group).next().is_some()
}

fn my_groups(store: &'static Store, legend: &str) -> Html {
    let (data, chosen) = (store.data(), groups::chosen(store).unwrap_or_default());
    let choice = |board: &Board| {
        let all = data.boards(BoardKind::Group).map(|each| each.id.clone());
        let toggled: Vec<_> = all.filter(|id| chosen.contains(id) != (*id == board.id)).collect();
        let onchange = Callback::from(move |_| {
            groups::choose(store, &toggled);
            push::follow_groups(&store.kita_id());
            store.redraw();
            store.reload();
        });
        let checked = chosen.contains(&board.id);
        let name = [when(checked, || Icon::CHECK.view()), quote("span", &board.name)];
        html! { <label class="choice"><input type="checkbox" {checked} {onchange} />{ group("span", "chip", name) }</label> }
    };
    let choices = group("div", "my-groups", data.boards(BoardKind::Group).map(choice));
    group("fieldset", "", [element("legend", "asking", legend.into()), choices])
}
