//! The parents' app, under `/k/<link>` and at `/card`. Every screen of a Kita is a function of the one [`Store`].
//!
//! Imports point one way: `pages`, `card`, `form`, `ui`, `store`.

mod card;
mod form;
mod operations;
mod pages;
mod route;
mod store;
mod ui;

use gloo_events::EventListener;
use gloo_utils::window;
use kibo_web::browser::use_refresh;
use kibo_web::language::{Language, LanguageSettings, use_texts};
use kibo_web::ui::{Footer, Toast};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::pages::ScanPage;
use crate::store::Store;

#[component]
fn App() -> Html {
    let (texts, redraw) = (use_texts(), use_force_update());
    let store: &'static Store = *use_memo((), |()| Store::start(texts, redraw, form::confirm_arrivals));
    store.set_texts(texts);
    use_effect_with(texts.language, move |_| store.reload());
    let reload = use_callback((), move |(), ()| store.reload_if_changed());
    use_refresh(reload);
    use_effect_with((), move |()| {
        let on_move = EventListener::new(&window(), "popstate", move |_| {
            if store.follow_address() {
                // Once it is drawn.
                spawn_local(async { _ = pages::focus_new_page() });
            }
        });
        let on_turn = EventListener::new(&pages::two_columns(), "change", move |_| store.redraw());
        let watcher = store::mine::read::watch(store);
        move || drop((on_move, on_turn, watcher))
    });
    html! {
        <>
            { pages::view(store) }
            { form::view(store) }
            <Toast message={store.toast.get()} on_expired={move |()| store.say(None)} />
            <Footer />
        </>
    }
}

fn main() {
    let languages = LanguageSettings { slot: "kibo:language", offered: Language::ALL };
    let page = if route::is_for_card() {
        html! { <ScanPage /> }
    } else {
        html! { <App /> }
    };
    kibo_web::start(languages, page);
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    fn code_in(path: &Path) -> String {
        match fs::read_dir(path) {
            Ok(entries) => entries.map(|entry| code_in(&entry.unwrap().path())).collect(),
            Err(_) => fs::read_to_string(path).unwrap(),
        }
    }

    #[test]
    fn imports_point_one_way() {
        let layers = ["pages", "card", "form", "ui.rs", "store"];
        for (depth, layer) in layers.iter().enumerate() {
            let code = code_in(&Path::new("src/parents").join(layer));
            for above in layers[..depth].iter().map(|name| name.trim_end_matches(".rs")) {
                assert!(!code.contains(&format!("crate::{above}")), "{layer} imports {above}");
            }
            assert!(!code.contains("crate::{"), "{layer} has a group of imports, which this test can't read");
        }
    }
}
