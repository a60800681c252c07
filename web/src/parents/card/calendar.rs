//! "Add to calendar".

use gloo_utils::window;
use kibo_web::api::{Error, request};
use kibo_web::note::Note;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::operations::{NotesByIds, notes_by_ids};
use crate::store::Store;

/// `id` is the post's own, or that of one of its appointments.
pub fn link(store: &'static Store, note: &Note, id: &str) -> Html {
    let base = base_of_card(store, note).unwrap_or_else(|| format!("/calendar/{}", store.link));
    let href = format!("{base}/{id}.ics?lang={}", store.texts().language.tag());
    let wanted = [&note.id, id, &href].map(str::to_owned);
    let onclick = move |event: MouseEvent| {
        event.prevent_default();
        spawn_local(open(store, wanted.clone()));
    };
    // With `download`, the app on an iPhone's home screen would show a preview with no way back.
    html! { <a {href} {onclick}>{ store.texts().add_to_calendar() }</a> }
}

/// For a notice that the link doesn't open.
fn base_of_card(store: &Store, note: &Note) -> Option<String> {
    let cards = note.cards_only.then(|| store.cards_reached_by(note))?;
    cards.first()?.child.calendar_url.strip_suffix(".ics").map(str::to_owned)
}

/// It asks first, since a refusal or the browser's error page would take the app's place.
async fn open(store: &'static Store, [note_id, id, href]: [String; 3]) {
    let post = if store.data().is_cards_only(&note_id) {
        store.refresh().await.map(|()| store.note(&note_id))
    } else {
        let variables = notes_by_ids::Variables { link: store.link.clone(), ids: vec![note_id] };
        request::<NotesByIds>(variables).await.map(|mut answer| answer.notes_by_ids.pop())
    };
    let has_date = post.map(|post| {
        post.is_some_and(|post| (post.id == id && post.event.is_some()) || post.tabs.iter().any(|tab| tab.id == id))
    });
    match has_date {
        Ok(true) => return drop(window().location().assign(&href)),
        Ok(false) => store.say(Some(store.texts().post_gone_title())),
        Err(Error::Unreachable) => store.say(Some(store.texts().unreachable())),
        // The refresh meets the same refusal, and shows it.
        Err(_) => {}
    }
    store.reload();
}
