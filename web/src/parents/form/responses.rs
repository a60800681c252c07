//! The sign-ups and replies on my note.

use kibo_web::hooks::use_query;
use kibo_web::ui::with_contact_links;
use yew::prelude::*;

use super::{FormProps, current};
use crate::operations::{self, responses};
use crate::store::Dialog;
use crate::store::mine::keys::{self, AUTHOR};
use crate::store::mine::read;
use crate::ui::{alert, button, group, paragraph, quote, when};

#[component]
pub fn Responses(FormProps { store, dialog, .. }: &FormProps) -> Html {
    let (store, texts) = (*store, store.texts());
    let Dialog::Responses(note) = dialog.clone() else { return Html::default() };
    let own = responses::Variables {
        link: store.link.clone(),
        note_id: note.id.clone(),
        author_key: keys::get(AUTHOR, &note.id).unwrap_or_default(),
    };
    let query = use_query::<operations::Responses>(own);
    let activity = store.activity(&current(store, &note));
    let (is_loaded, reload) = (query.data.is_some(), query.reload.clone());
    use_effect_with((activity, is_loaded), move |(activity, is_loaded)| {
        if *is_loaded {
            reload.emit(());
            activity.iter().for_each(|(_, stamp)| read::mark(store, stamp.clone()));
        }
    });

    let row = |about: &str, name: &str, message: &str, word: &str, onclick| {
        let message = html! { <p class="quote" dir="auto">{ with_contact_links(message) }</p> };
        let words = group("div", "", [quote("small", about), quote("strong", name), message]);
        group("li", "", [words, button("button", word.into(), onclick)])
    };
    let list = query.data.map(|data| {
        let places = data.taken_tabs.iter().map(|taken| {
            let onclick = store.opener(Dialog::Free(note.clone(), taken.id.clone(), taken.name.clone()));
            row(&taken.label, &taken.name, taken.message.as_deref().unwrap_or_default(), texts.free_place(), onclick)
        });
        let replies = data.replies.iter().map(|reply| {
            row(
                "",
                &reply.name,
                &reply.message,
                texts.report(),
                store.opener(Dialog::Report(note.clone(), Some(reply.id.clone()))),
            )
        });
        let rows: Vec<_> = places.chain(replies).collect();
        if rows.is_empty() { paragraph("", texts.no_takers()) } else { group("ul", "takers", rows) }
    });
    let waiting = || when(query.error.is_none(), || paragraph("", texts.loading()));
    group("div", "", [query.error.clone().map(alert).unwrap_or_default(), list.unwrap_or_else(waiting)])
}
