//! Taking my note down, freeing a place on it, and giving my own place back.

use std::rc::Rc;

use kibo_web::api::{Result, request, send};
use kibo_web::form::{FormHandle, discard_in_all_tabs};
use kibo_web::note::{Note, Tab};
use kibo_web::ui::{Icon, banner};
use yew::prelude::*;

use super::{Kind, current, frame};
use crate::operations::{FreeTab, GiveBackTab, KitaId, RemoveNote, free_tab, give_back_tab, kita_id, remove_note};
use crate::store::mine::keys::{self, AUTHOR};
use crate::store::mine::places;
use crate::store::{Dialog, Done, Store};
use crate::ui::{paragraph, quote_in};

pub fn note(store: &'static Store, dialog: &Dialog, note: &Note) -> Html {
    let (texts, form, id) = (store.texts(), dialog.form(), note.id.clone());
    let on_submit = Callback::from(move |()| {
        let note_id = id.clone();
        store.submit(&form, async move {
            let author_key = keys::get(AUTHOR, &note_id).unwrap_or_default();
            let outcome = send::<RemoveNote>(remove_note::Variables {
                link: store.link.clone(),
                note_id: note_id.clone(),
                author_key,
            })
            .await;
            has_gone(store, outcome).await?;
            keys::remove(AUTHOR, &note_id);
            discard_in_all_tabs(&note_id);
            Ok(Done::toast(texts.removed()))
        });
    });
    let losses =
        store.activity(&current(store, note)).map(|(words, _)| banner(Icon::WARNING, &texts.goes_with_it(words)));
    let fields = [
        quote_in(note.title_language(), "h3", &note.title),
        paragraph("", texts.remove_warning()),
        losses.unwrap_or_default(),
    ];
    frame(store, dialog, Kind::Warning, texts.remove(), on_submit, Html::from_iter(fields))
}

pub fn place(store: &'static Store, dialog: &Dialog, note: &Note, tab: &Rc<Tab>) -> Html {
    let (texts, form, tab, key) =
        (store.texts(), dialog.form(), tab.clone(), places::key_of(note, tab).unwrap_or_default());
    let on_submit = Callback::from(move |()| {
        let (tab, key) = (tab.clone(), key.clone());
        store.submit(&form, async move {
            // Beforehand too, or a lost answer would be followed by the news that the place was taken away.
            places::forget(&tab.id);
            let (link, cards) = (store.link.clone(), store.cards_to_open(keys::post_id(&tab.id)));
            has_gone(store, send::<GiveBackTab>(give_back_tab::Variables { link, key, cards }).await).await?;
            places::forget(&tab.id);
            FormHandle::named(&tab.id).discard();
            Ok(Done::toast(texts.given_back()))
        });
    });
    frame(store, dialog, Kind::Question, texts.give_back(), on_submit, paragraph("", texts.give_back_help()))
}

/// It leads back to the list of names.
pub fn others_place(store: &'static Store, dialog: &Dialog, note: &Rc<Note>, place_id: &str, taker: &str) -> Html {
    let (texts, form, list) = (store.texts(), dialog.form(), Dialog::Responses(note.clone()));
    let variables = free_tab::Variables {
        link: store.link.clone(),
        note_id: note.id.clone(),
        author_key: keys::get(AUTHOR, &note.id).unwrap_or_default(),
        place_id: place_id.to_owned(),
    };
    let on_submit = Callback::from(move |()| {
        let (variables, list) = (variables.clone(), list.clone());
        store.submit(&form, async move {
            has_gone(store, send::<FreeTab>(variables).await).await?;
            Ok(Done { message: None, next: Some(list) })
        });
    });
    frame(store, dialog, Kind::Warning, texts.free_place(), on_submit, paragraph("", &texts.free_place_warning(taker)))
}

/// What isn't found has gone already, perhaps by a try whose answer was lost, unless it is the link that has died.
async fn has_gone<T>(store: &Store, outcome: Result<T>) -> Result<()> {
    match outcome {
        Err(error) if error.has_code("NOT_FOUND") => {
            request::<KitaId>(kita_id::Variables { link: store.link.clone() }).await.map(drop)
        }
        outcome => outcome.map(drop),
    }
}
