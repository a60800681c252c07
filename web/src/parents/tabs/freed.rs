use kibo_web::api::request;
use kibo_web::browser::{storage, use_refresh};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::slot;
use crate::board::Place;
use crate::feed::Feed;
use crate::operations::{HeldTabs, held_tabs};

/// Forgets the places that the author or the team has freed. The number of free places doesn't tell, since someone
/// else may have taken this one since.
#[hook]
pub fn use_freed_places(place: &Place, feed: &Feed, on_freed: Callback<()>) {
    let tabs = feed.notices.iter().chain(&feed.notes).flat_map(|note| &note.tabs);
    let mine: Vec<_> = tabs.filter_map(|tab| Some((tab.clone(), storage::get(&slot(tab))?))).collect();
    let round = use_state(|| 0_u32);
    let (place, this_round) = (place.clone(), *round);
    let next_round = use_callback((round.setter(), this_round), |(), (round, last)| round.set(last + 1));
    use_refresh(next_round);

    use_effect_with((mine, this_round), move |(mine, _)| {
        if mine.is_empty() {
            return;
        }
        let (mine, keys) = (mine.clone(), mine.iter().map(|(_, key)| key.clone()).collect());
        spawn_local(async move {
            let variables = held_tabs::Variables { link: place.link, board_id: place.board_id, keys };
            // If it fails, the next refresh asks again.
            let Ok(answer) = request::<HeldTabs>(variables).await else { return };
            for (tab, key) in mine {
                // It may have been given back or taken anew while the answer was on its way.
                if !answer.held_tabs.contains(&tab.id) && storage::get(&slot(&tab)) == Some(key) {
                    storage::remove(&slot(&tab));
                    on_freed.emit(());
                }
            }
        });
    });
}
