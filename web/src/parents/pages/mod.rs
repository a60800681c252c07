//! The Kita's name, the tabs, and the page that is open.

mod board;
mod calendar;
mod children;
mod for_you;
mod listing;
mod mine;
mod new_link;
mod room;
mod scan;
mod search;
mod settings;
mod start;

use gloo_utils::document;
use js_sys::JSON;
use kibo_web::api::Error;
use kibo_web::dates;
use kibo_web::note::{Note, Placement};
use kibo_web::ui::{Icon, Masthead, banner, loading, placard};
use wasm_bindgen::prelude::*;
use yew::prelude::*;

pub use self::room::two_columns;
pub use self::scan::ScanPage;
use crate::card::card;
use crate::route::Page;
use crate::store::Store;
use crate::store::mine::{kitas, private_link};
use crate::ui::{alert, button, group, link, paragraph, quote, section, when};

const SWITCH: Icon = Icon("M4 8h16M16 4l4 4-4 4M20 16H4M8 12l-4 4 4 4");

#[wasm_bindgen]
extern "C" {
    type Focusable;

    #[wasm_bindgen(method)]
    fn focus(this: &Focusable, options: &JsValue);
}

pub fn view(store: &'static Store) -> Html {
    let (texts, data) = (store.texts(), store.data());
    let is_shown = !data.kita.id.is_empty() && !store.is_dead();
    let content = if is_shown {
        Html::from_iter([
            staleness(store),
            new_link::ending(store),
            when(data.kita.paused, || banner(Icon::PAUSE, texts.paused())),
            page(store),
        ])
    } else if store.is_dead() {
        new_link::dead(store)
    } else {
        unanswered(store)
    };
    html! {
        <>
            <Masthead title={if is_shown { data.kita.name.clone() } else { "Kibo".to_owned() }}>{ other_kitas(store) }{ when(is_shown, || tabs(store)) }</Masthead>
            <main class="cork" tabindex="-1">{ when(!is_shown, || children::view(store)) }{ content }</main>
        </>
    }
}

/// After a move, the focus goes to an empty search field, or to the page if the link that had it has gone.
pub fn focus_new_page() -> Option<()> {
    let is_lost = document().active_element().is_none_or(|element| element.tag_name() == "BODY");
    let find = |selector| document().query_selector(selector).ok().flatten();
    let target = find("[role=search] [value='']").or_else(|| find("main").filter(|_| is_lost))?;
    target.unchecked_ref::<Focusable>().focus(&JSON::parse(r#"{"preventScroll":true}"#).ok()?);
    Some(())
}

fn page(store: &'static Store) -> Html {
    let (texts, page) = (store.texts(), store.page.borrow().clone());
    let content = match &page {
        // The snapshot lacks most of what these show, and a board that is new.
        Page::Search | Page::Mine if store.is_updating() => loading(texts),
        Page::Board(id) if store.data().kept_since.is_some() && store.data().board(id).is_none() => unanswered(store),
        _ if store.data().kita.boards.is_empty() => {
            placard(Icon::PIN, texts.no_boards_title(), texts.no_boards(), Html::default())
        }
        Page::Start => start::view(store),
        Page::Board(id) => board::view(store, id),
        Page::Post(id) => post(store, id),
        Page::Calendar => calendar::view(store),
        Page::Info => info(store),
        Page::Search => search::view(store),
        Page::Mine => mine::view(store),
    };
    // Nothing of one page is reused for the next.
    html! { <div key={store.path(&page)}>{ content }</div> }
}

/// Each is an app of its own, which the browser loads.
fn other_kitas(store: &Store) -> Html {
    let link = |kita: kitas::Known| html! { <a href={Page::Start.path(&kita.link)}>{ SWITCH.view() }{ quote("span", &kita.name) }</a> };
    let links: Vec<_> = kitas::others(&store.kita_id()).into_iter().map(link).collect();
    when(
        !links.is_empty(),
        || html! { <nav class="other-kitas" aria-label={store.texts().other_kitas()}>{ Html::from_iter(links) }</nav> },
    )
}

fn tabs(store: &Store) -> Html {
    let (texts, open) = (store.texts(), store.page.borrow());
    let board = match &*open {
        Page::Board(id) => id.clone(),
        _ => store.my_boards().first().cloned().unwrap_or_default(),
    };
    let tabs = [
        (Page::Start, Icon::HOUSE, texts.start_tab()),
        (Page::Board(board), Icon::PIN, texts.boards()),
        (Page::Calendar, Icon::CALENDAR, texts.calendar()),
        (Page::Info, Icon::INFO, texts.info_tab()),
        (Page::Search, Icon::MAGNIFIER, texts.search_tab()),
        (Page::Mine, Icon::PERSON, texts.mine_tab()),
    ];
    let tabs = tabs.map(|(page, icon, word)| {
        let has_content = page != Page::Info || !standing(store).is_empty();
        when(has_content, || link("", store.path(&page), page == *open, icon.with(word)))
    });
    html! { <nav class="tabs sections" aria-label={texts.sections()}>{ Html::from_iter(tabs) }</nav> }
}

fn staleness(store: &Store) -> Html {
    let (texts, listing) = (store.texts(), store.listing.borrow());
    let has_failed = store.error.borrow().is_some()
        || ((store.family.has_failed.get() || store.data().lacks_card_notices) && !store.cards().is_empty())
        || (store.is_listing_shown() && listing.is_loaded && listing.error.is_some());
    match &store.data().kept_since {
        // It lies on the frame, so that the page doesn't jump when it goes.
        Some(time) if store.is_updating() => {
            html! { <p class="age" role="status">{ texts.updating_since(dates::moment(time, texts)) }</p> }
        }
        Some(time) => banner(Icon::CLOUD_OFF, &texts.offline_since(dates::moment(time, texts))),
        None => when(has_failed, || banner(Icon::CLOUD_OFF, texts.stale())),
    }
}

fn post(store: &'static Store, id: &str) -> Html {
    let (texts, data) = (store.texts(), store.data());
    let is_answered = data.requested_ids.iter().any(|asked| asked == id);
    let is_key_wrong = private_link::is_unverified() && is_answered && data.own(id).is_none();
    let note = store.note(id).or_else(|| store.kept_notice(id).filter(|_| !is_answered));
    let content = match note {
        Some(note) => group("ul", "notes single", [card(store, &note)]),
        None if is_answered => {
            let hint = when(data.kita.cards, || paragraph("", texts.post_needs_card()));
            placard(Icon::MAGNIFIER, texts.post_gone_title(), texts.post_gone(), hint)
        }
        None => unanswered(store),
    };
    Html::from_iter([when(is_key_wrong, || alert(Error::local(texts.private_link_dead(), None))), content])
}

fn info(store: &'static Store) -> Html {
    let (texts, notices) = (store.texts(), standing(store));
    if notices.is_empty() {
        return placard(Icon::INFO, texts.empty_title(), texts.empty_and_closed(), Html::default());
    }
    section(texts.standing_info(), "notes standing", notices.iter().map(|notice| card(store, notice)).collect())
}

/// Opening hours, contacts and the like, oldest first.
fn standing(store: &Store) -> Vec<Note> {
    let (data, boards) = (store.data(), store.my_boards());
    let is_mine = |notice: &&Note| notice.placement == Some(Placement::Info) && notice.shows_on_any(&boards);
    data.notices.iter().rev().filter(is_mine).cloned().collect()
}

fn unanswered(store: &'static Store) -> Html {
    store.error.borrow().as_ref().map_or_else(|| loading(store.texts()), |error| not_loaded(store, error))
}

fn not_loaded(store: &'static Store, error: &Error) -> Html {
    let texts = store.texts();
    let retry = button("button primary", texts.try_again().into(), Callback::from(move |_| store.reload()));
    placard(Icon::CLOUD_OFF, texts.not_loaded_title(), &error.message(texts), retry)
}
