//! One board: the parents' notes, below one line that unfolds the team's notices.

use gloo_utils::document;
use kibo_web::note::{Category, Note, Placement};
use kibo_web::ui::{Icon, banner, placard};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::{listing, room};
use crate::card::line;
use crate::route::Page;
use crate::store::listing::{Listing, Source};
use crate::store::mine::{groups, read};
use crate::store::{Board, Dialog, Store};
use crate::ui::{button, element, group, link, quote, toggle, when};

pub fn view(store: &'static Store, id: &str) -> Html {
    let (texts, data) = (store.texts(), store.data());
    let Some(board) = data.board(id) else {
        return Html::from_iter([
            boards(store),
            placard(Icon::MAGNIFIER, texts.board_gone_title(), texts.board_gone(), Html::default()),
        ]);
    };
    let (category, is_empty) = match &*store.listing.borrow() {
        listing @ Listing { source: Source::Board(_, category), .. } => {
            (*category, listing.is_loaded && listing.notes.is_empty())
        }
        _ => (None, false),
    };
    let pending: Vec<_> = data.requested.iter().filter(|note| note.is_held_back() && note.shows_on(id)).collect();
    let empty = match category {
        Some(_) => placard(Icon::MAGNIFIER, texts.no_match_title(), texts.no_match(), Html::default()),
        None => placard(
            Icon::PIN,
            texts.empty_title(),
            if data.takes_notes(board) { texts.empty() } else { texts.empty_and_closed() },
            Html::default(),
        ),
    };
    Html::from_iter([
        when(data.kita.boards.len() > 1, || boards(store)),
        when(board.read_only && !data.kita.paused, || banner(Icon::PAUSE, texts.read_only())),
        notices(store, id, is_empty && category.is_none()),
        group(
            "div",
            "board-tools",
            [pin_button(store, Some(id)), when(!is_empty || category.is_some(), || filter(store, id, category))],
        ),
        listing::view(store, &pending, empty),
    ])
}

/// What is urgent shows at once, and the rest too where it hides no note.
fn notices(store: &Store, id: &str, is_unfolded: bool) -> Html {
    let (texts, data) = (store.texts(), store.data());
    let here = data.notices.iter().filter(|notice| notice.shows_on(id) && notice.placement != Some(Placement::Info));
    let (urgent, others): (Vec<_>, Vec<_>) = here.partition(|notice| notice.placement == Some(Placement::Urgent));
    let as_lines = |notices: &[&Note]| notices.iter().map(|notice| line(store, notice)).collect::<Vec<_>>();
    let mut lines = as_lines(&urgent);
    if !others.is_empty() {
        let unread = others.iter().filter(|notice| read::is_unread(store, &notice.summary())).count();
        let summary = [
            Icon::SHIELD.view(),
            element("strong", "line-words", format!("{} ({})", texts.from_team(), others.len()).into()),
            when(unread > 0, || element("span", "badge", texts.unread_count(unread).into())),
        ];
        lines.push(element("li", "", room::fold(Html::from_iter(summary), is_unfolded, as_lines(&others))));
    }
    when(
        !lines.is_empty(),
        || html! { <section class="board-notices" aria-label={texts.notices()}>{ group("ul", "lines", lines) }</section> },
    )
}

/// My groups first.
pub fn boards(store: &Store) -> Html {
    spawn_local(async { _ = centre_open_board() });
    let (data, mine) = (store.data(), groups::chosen(store).unwrap_or_default());
    let (first, others): (Vec<_>, Vec<_>) = data.kita.boards.iter().partition(|board| mine.contains(&board.id));
    let links = first.into_iter().chain(others).map(|board| board_link(store, board));
    html! { <nav class="scroller" id="boards" aria-label={store.texts().boards()}>{ Html::from_iter(links) }</nav> }
}

/// A push can open a board whose name lies beyond the edge of a phone. This happens once, so that it fights no finger.
fn centre_open_board() -> Option<()> {
    let open: HtmlElement =
        document().query_selector("#boards:not([data-centred]) [aria-current]").ok()??.unchecked_into();
    let row = open.parent_element()?;
    row.set_scroll_left(open.offset_left() + (open.offset_width() - row.client_width()) / 2);
    row.set_attribute("data-centred", "").ok()
}

/// With its number of unread posts.
fn board_link(store: &Store, Board { id, name, .. }: &Board) -> Html {
    let (page, unread) = (Page::Board(id.clone()), read::unread_on(store, id));
    let count = when(unread > 0, || {
        let count = format!("{unread}{}", if read::has_more_unread_on(store, id) { "+" } else { "" });
        Html::from_iter([" ".into(), element("span", "badge", store.texts().unread_count(count).into())])
    });
    link("chip", store.path(&page), page == *store.page.borrow(), Html::from_iter([quote("span", name), count]))
}

/// Without a board, it asks for one first.
pub fn pin_button(store: &'static Store, board_id: Option<&str>) -> Html {
    let data = store.data();
    let mut open =
        data.kita.boards.iter().filter(|board| board_id.is_none_or(|id| id == board.id) && data.takes_notes(board));
    let onclick = match (open.next(), open.next()) {
        (None, _) => return Html::default(),
        (Some(_), Some(_)) => store.opener(Dialog::ChooseBoard),
        (Some(board), None) => {
            let id = board.id.clone();
            Callback::from(move |_| {
                let page = Page::Board(id.clone());
                if page != *store.page.borrow() {
                    store.go_to(&page);
                }
                store.open(Dialog::Pin(id.clone()));
            })
        }
    };
    button("button primary pin-button", Icon::PLUS.with(store.texts().pin()), onclick)
}

fn filter(store: &'static Store, id: &str, chosen: Option<Category>) -> Html {
    let texts = store.texts();
    let chip = |category: Option<Category>| {
        let words = category.map_or_else(|| texts.all().into(), |category| category.icon().with(category.word(texts)));
        let source = Source::Board(id.to_owned(), category);
        let onclick = Callback::from(move |_| {
            store.list(source.clone());
            store.reload();
        });
        toggle(classes!("chip", category.map(Category::class)), words, Some(category == chosen), false, onclick)
    };
    let chips = [None].into_iter().chain(Category::ALL.map(Some)).map(chip);
    html! { <div class="scroller" role="group" aria-label={texts.filter()}>{ Html::from_iter(chips) }</div> }
}
