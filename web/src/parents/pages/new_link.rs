//! A link that has died, or soon will. An app on the home screen always starts with it and has no address bar, so it
//! asks for the new one, and uses that from then on.

use gloo_utils::window;
use kibo_web::api::{Error, Result, request};
use kibo_web::browser::storage;
use kibo_web::dates;
use kibo_web::ui::{Fold, Icon, placard};
use yew::prelude::*;

use crate::form::{self, one_line};
use crate::operations::{KitaId, kita_id};
use crate::route::link_in;
use crate::store::mine::{cards, private_link};
use crate::store::{Done, Store, is_installed};
use crate::ui::{element, paragraph};

const FORM: &str = "new-link";

pub fn dead(store: &'static Store) -> Html {
    placard(Icon::CHAIN, store.texts().dead_link_title(), store.texts().dead_link(), code_form(store))
}

pub fn ending(store: &'static Store) -> Html {
    let texts = store.texts();
    // A card leads on by itself.
    let last_day = store.data().kita.link_ends_on.clone().filter(|_| store.cards().is_empty());
    let Some(day) = last_day else { return Html::default() };
    let fold = html! {
        <Fold icon={Icon::CHAIN} summary={texts.link_ends(dates::day(&day, texts))} is_filled=false is_faulty=false>
            { paragraph("", texts.link_ends_help()) }
            { code_form(store) }
        </Fold>
    };
    element("div", "panel link-ends", fold)
}

fn code_form(store: &'static Store) -> Html {
    let texts = store.texts();
    let on_submit = Callback::from(move |typed| store.submit(FORM, move_to(store, typed)));
    Html::from_iter([form::failure(FORM), one_line("text", texts.new_link(), "", texts.open_link(), on_submit)])
}

async fn move_to(store: &Store, typed: String) -> Result<Done> {
    if cards::code_in(&typed).is_some() {
        let child = form::cards::add_for_good(&typed, store.texts()).await?;
        // An installed app whose link died before its first start doesn't know its Kita.
        let is_same_kita = child.kita_id == store.kita_id() || (store.kita_id().is_empty() && is_installed());
        return Ok(open(store, &child.link, is_same_kita));
    }
    let link = link_in(&typed);
    let found = request::<KitaId>(kita_id::Variables { link: link.clone() }).await;
    let kita = found
        .map_err(
            |error| if error.has_code("NOT_FOUND") { Error::local(store.texts().new_link_dead(), None) } else { error },
        )?
        .kita;
    if link == link_in(&store.link) {
        return Err(Error::local(store.texts().that_is_the_old_link(), None));
    }
    private_link::adopt(&typed);
    // Apps without a start page stored only the boards that were read.
    let was_read = kita.boards.iter().any(|board| storage::get(&format!("kibo:seen:{}", board.id)).is_some());
    let is_same_kita = kita.id == store.kita_id() || (store.kita_id().is_empty() && was_read);
    Ok(open(store, &link, is_same_kita))
}

/// Another Kita's link opens that Kita just this once.
fn open(store: &Store, link: &str, is_same_kita: bool) -> Done {
    if is_same_kita {
        store.move_to(link);
    } else {
        window().location().replace(&store.page.borrow().path(link)).ok();
    }
    Done::default()
}
