//! A link that has died. An app on the home screen always starts with it and has no address bar, so it asks for the
//! new one, and uses that from then on.

use gloo_utils::window;
use kibo_web::api::{Error, Result, request};
use kibo_web::browser::storage;
use kibo_web::ui::{Icon, placard};
use yew::prelude::*;

use crate::form::{self, one_line};
use crate::mine::private_link;
use crate::operations::{KitaId, kita_id};
use crate::route::link_in;
use crate::store::{Done, Store, is_installed, successor_slot};

const FORM: &str = "new-link";

pub fn view(store: &'static Store) -> Html {
    let texts = store.texts();
    let on_submit = Callback::from(move |typed| store.submit(FORM, move_to(store, typed)));
    let form = Html::from_iter([
        form::failure(store, FORM),
        one_line("text", texts.new_link(), "", texts.open_link(), on_submit),
    ]);
    placard(Icon::CHAIN, texts.dead_link_title(), texts.dead_link(), form)
}

async fn move_to(store: &Store, typed: String) -> Result<Done> {
    let link = link_in(&typed);
    let found = request::<KitaId>(kita_id::Variables { link: link.clone() }).await;
    let kita = found
        .map_err(
            |error| if error.has_code("NOT_FOUND") { Error::local(store.texts().new_link_dead(), None) } else { error },
        )?
        .kita;
    private_link::adopt(&typed);
    // Another Kita's link opens that Kita just this once. Apps without a start page stored only the boards that were read.
    let was_read = kita.boards.iter().any(|board| storage::get(&format!("kibo:seen:{}", board.id)).is_some());
    let is_same_kita = kita.id == store.kita_id() || (store.kita_id().is_empty() && was_read);
    if is_same_kita {
        storage::set(&successor_slot(&store.link), &link);
    }
    let location = window().location();
    if is_same_kita && is_installed() { location.reload() } else { location.replace(&store.page.borrow().path(&link)) }
        .ok();
    Ok(Done::default())
}
