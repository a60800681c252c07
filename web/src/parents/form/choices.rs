//! Choosing a board.

use kibo_web::browser::history;

use yew::prelude::*;

use crate::route::Page;

use crate::store::{Board, Dialog, Store};
use crate::ui::{button, group, quote};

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
