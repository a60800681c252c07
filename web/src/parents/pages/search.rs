use js_sys::JsString;
use kibo_web::note::Note;
use kibo_web::ui::{Icon, placard};
use yew::prelude::*;

use super::listing;
use crate::card::line;
use crate::form::one_line;
use crate::store::Store;
use crate::store::listing::Source;
use crate::ui::{section, when};

pub fn view(store: &'static Store) -> Html {
    let texts = store.texts();
    let wanted = match &store.listing.borrow().source {
        Source::Search(text) => text.clone(),
        _ => String::new(),
    };
    let on_submit = Callback::from(move |text| {
        store.list(Source::Search(text));
        store.reload();
    });
    // The server searches only what the link opens.
    let data = store.data();
    let for_cards: Vec<_> =
        data.cards_only().filter(|notice| has_words(notice, &wanted)).map(|notice| line(store, notice)).collect();
    let nothing = when(for_cards.is_empty(), || {
        placard(Icon::MAGNIFIER, texts.nothing_found_title(), texts.nothing_found(), Html::default())
    });
    Html::from_iter([
        one_line("search", texts.search_label(), &wanted, texts.search(), on_submit),
        section(texts.only_with_card(), "lines", for_cards),
        when(store.is_listing_shown(), || listing::view(store, &[], nothing)),
    ])
}

fn has_words(notice: &Note, wanted: &str) -> bool {
    // The browser has the tables for it.
    let lower = |text: &str| String::from(JsString::from(text).to_lower_case());
    let text = lower(&[&*notice.title, &notice.text].join(" "));
    !wanted.trim().is_empty() && lower(wanted).split(' ').all(|word| text.contains(word))
}
