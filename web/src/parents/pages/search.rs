use kibo_web::ui::{Icon, placard};
use yew::prelude::*;

use super::listing;
use crate::form::one_line;
use crate::store::Store;
use crate::store::listing::Source;
use crate::ui::when;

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
    let nothing = placard(Icon::MAGNIFIER, texts.nothing_found_title(), texts.nothing_found(), Html::default());
    Html::from_iter([
        one_line("search", texts.search_label(), &wanted, texts.search(), on_submit),
        when(store.is_listing_shown(), || listing::view(store, &[], nothing)),
    ])
}
