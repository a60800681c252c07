//! The cards of a board or a search, and the way to older ones.

use gloo_utils::document;
use kibo_web::form::FormHandle;
use kibo_web::note::Note;
use kibo_web::ui::loading;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::not_loaded;
use crate::card::card;
use crate::form;
use crate::store::Store;
use crate::store::listing::FORM;
use crate::ui::{alert, element, group, toggle, when};

const STATUS: &str = "older-status";

/// `pending` are my notes that others don't see. They come first.
pub fn view(store: &'static Store, pending: &[&Note], if_empty: Html) -> Html {
    let (texts, listing) = (store.texts(), store.listing.borrow());
    match &listing.error {
        // Only the start page's answer tells which notes are mine.
        _ if store.is_updating() => return loading(texts),
        _ if listing.is_loaded => {}
        Some(error) if error.has_code("BAD_REQUEST") => return alert(error.clone()),
        Some(error) => return not_loaded(store, error),
        None => return loading(texts),
    }
    if pending.is_empty() && listing.notes.is_empty() && listing.older.is_none() {
        return if_empty;
    }
    let is_busy = FormHandle::named(FORM).is_sending();
    let onclick = Callback::from(move |_| {
        store.submit(FORM, async move {
            let done = store.load_older().await?;
            // The button is about to go.
            if let Some(status) =
                document().get_element_by_id(STATUS).filter(|_| store.listing.borrow().older.is_none())
            {
                status.unchecked_into::<HtmlElement>().focus().ok();
            }
            Ok(done)
        });
    });
    let words = if is_busy { texts.loading() } else { texts.older_notes() };
    let came = listing.came.map(|count| element("span", "chip", texts.older_notes_came(count).into()));
    let older = [
        form::failure(FORM),
        when(listing.older.is_some(), || toggle(classes!("button"), words.into(), None, is_busy, onclick)),
        html! { <p id={STATUS} role="status" tabindex="-1">{ came }</p> },
    ];
    // Just after an edit, the list may still have the version that showed.
    let shown = listing.notes.iter().filter(|note| pending.iter().all(|own| own.id != note.id));
    Html::from_iter([
        group("ul", "notes", pending.iter().copied().chain(shown).map(|note| card(store, note))),
        group("div", "older", older),
    ])
}
