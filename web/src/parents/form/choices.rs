//! Choosing boards.

use kibo_web::browser::history;
use kibo_web::note::BoardKind;
use yew::prelude::*;

use crate::route::Page;
use crate::store::mine::groups;
use crate::store::{Board, Dialog, Store, push};
use crate::ui::{button, group, paragraph, quote, tick};

/// The one to pin a note on.
pub fn boards(store: &'static Store) -> Html {
    let data = store.data();
    let choice = |board: &Board| {
        let id = board.id.clone();
        let onclick = Callback::from(move |_| {
            // In place of this dialog's entry in the history.
            history::replace_with(&store.path(&Page::Board(id.clone())));
            store.open(Dialog::Pin(id.clone()));
        });
        button("button wide", quote("span", &board.name), onclick)
    };
    group("div", "stack", data.kita.boards.iter().filter(|board| data.takes_notes(board)).map(choice))
}

pub fn groups(store: &'static Store) -> Html {
    let (texts, data, chosen) = (store.texts(), store.data(), groups::chosen(store).unwrap_or_default());
    let choice = |board: &Board| {
        let all = data.boards(BoardKind::Group).map(|each| each.id.clone());
        let toggled: Vec<_> = all.filter(|id| chosen.contains(id) != (*id == board.id)).collect();
        let on_change = Callback::from(move |_| {
            groups::choose(store, &toggled);
            push::follow_groups(&store.kita_id());
            store.redraw();
            store.reload();
        });
        tick("checkbox", "group", chosen.contains(&board.id), quote("span", &board.name), on_change)
    };
    let done = button("button primary wide", texts.done().into(), store.closer().reform(drop));
    group(
        "div",
        "stack",
        [paragraph("", texts.groups_help()), group("div", "", data.boards(BoardKind::Group).map(choice)), done],
    )
}
