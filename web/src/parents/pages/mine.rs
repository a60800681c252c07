//! My notes, places and votes, and the private link that carries them.

use kibo_web::api::Error;
use kibo_web::browser::double_tap;
use kibo_web::note::Note;
use kibo_web::ui::Icon;
use yew::prelude::*;

use super::settings;
use crate::card::{card, line_to};
use crate::form::{self, one_line};
use crate::store::mine::kitas::{self, Known};
use crate::store::mine::private_link::{self, Adopted};
use crate::store::{Dialog, Done, Store};
use crate::ui::{alert, button, element, group, paragraph, quote, section, when};

const FORM: &str = "paste";

pub fn view(store: &'static Store) -> Html {
    let (texts, data) = (store.texts(), store.data());
    let answered = |names: &dyn Fn(&Note) -> Vec<String>| -> Vec<Html> {
        let posts = data
            .requested
            .iter()
            .map(|post| (post, names(store.translated(post).as_ref().unwrap_or(post)).join(" · ")));
        posts.filter(|(_, names)| !names.is_empty()).map(|(post, names)| line_to(store, post, names)).collect()
    };
    let mut places = answered(&|post| {
        post.tabs.iter().filter(|tab| data.responses.tab_ids.contains(&tab.id)).map(|tab| tab.name(texts)).collect()
    });
    for (post, tab, child) in store.appointments() {
        places.push(line_to(store, &post, [tab.name(texts), child].join(" · ")));
    }
    let votes = answered(&|post| {
        let options = post.poll.iter().flat_map(|poll| &poll.options);
        options
            .filter(|option| data.responses.option_ids.contains(&option.id))
            .map(|option| option.label.clone())
            .collect()
    });
    let notes: Vec<_> =
        data.requested.iter().filter(|note| data.own(&note.id).is_some()).map(|note| card(store, note)).collect();
    let on_paste = Callback::from(move |typed: String| {
        store.submit(FORM, async move {
            match private_link::adopt(&typed) {
                Some(Adopted::All) => Ok(Done::toast(texts.private_link_adopted())),
                Some(Adopted::Note(id)) => {
                    store.refresh().await?;
                    let done = store.data().own(&id).map(|_| Done::toast(texts.private_link_adopted()));
                    done.ok_or_else(|| Error::local(texts.private_link_dead(), None))
                }
                Some(Adopted::CutShort) | None => Err(Error::local(texts.private_link_incomplete(), None)),
            }
        });
    });
    let carry = [
        element("h2", "", texts.other_browser().into()),
        paragraph("", texts.other_browser_help()),
        button("button wide", Icon::CHAIN.with(texts.private_link()), store.opener(Dialog::PrivateLink)),
        form::failure(FORM),
        one_line("text", texts.paste_private_link(), "", texts.adopt(), on_paste),
    ];
    let has_nothing = data.kept_since.is_none() && places.is_empty() && votes.is_empty() && notes.is_empty();
    let parts = [
        when(private_link::is_unverified(), || alert(Error::local(texts.private_link_incomplete(), None))),
        settings::view(store),
        when(has_nothing, || paragraph("all-read", texts.nothing_mine())),
        section(texts.my_places(), "lines", places),
        section(texts.my_votes(), "lines", votes),
        section(texts.my_notes(), "notes", notes),
        section(
            texts.other_kitas(),
            "lines",
            kitas::others(&data.kita.id).into_iter().map(|kita| other_kita(store, kita)).collect(),
        ),
        group("section", "panel stack carry", carry),
    ];
    group("div", "column", parts)
}

fn other_kita(store: &'static Store, Known { id, name, .. }: Known) -> Html {
    let forget = Callback::from(move |_| {
        kitas::forget(&id);
        double_tap::guard();
        store.redraw();
    });
    group(
        "li",
        "child-head",
        [quote("strong", &name), button("button guarded", store.texts().forget_card().into(), forget)],
    )
}
