//! The places that this browser holds.

use kibo_web::api::request;
use kibo_web::browser::storage;
use kibo_web::note::{Note, Tab};
use kibo_web::persisted_draft::draft_slot;

use super::take::Answer;
use crate::board::BoardContext;
use crate::operations::{HeldTabs, held_tabs};

const MOST_KEYS: usize = 100;

pub fn key_of(tab: &Tab) -> Option<String> {
    storage::get(&slot(tab))
}

pub fn hold(tab: &Tab, key: &str) {
    storage::set(&slot(tab), key);
    storage::remove(&freed_slot(tab));
    storage::remove(&draft_slot(&tab.id));
}

pub fn give_up(tab: &Tab) {
    storage::remove(&slot(tab));
}

/// By the author or the team.
pub fn was_freed(tab: &Tab) -> bool {
    storage::get(&freed_slot(tab)).is_some()
}

/// Asks which keys hold a place: one may have been freed, or taken by a try whose reply was lost. The number of free
/// places doesn't tell. Returns whether there was news.
pub async fn settle_places(context: &BoardContext, notes: &[Note]) -> bool {
    let tried = |tab: &Tab| storage::get_json::<Answer>(&draft_slot(&tab.id)).map(|answer| answer.key);
    let known_key = |tab: &Tab| key_of(tab).or_else(|| tried(tab));
    let tabs = notes.iter().flat_map(|note| &note.tabs);
    let mine: Vec<_> = tabs.filter_map(|tab| Some((tab, known_key(tab)?, key_of(tab)))).take(MOST_KEYS).collect();
    if mine.is_empty() {
        return false;
    }
    let keys = mine.iter().map(|(_, key, _)| key.clone()).collect();
    let variables = held_tabs::Variables { link: context.link.clone(), board_id: context.board_id.clone(), keys };
    let Ok(answer) = request::<HeldTabs>(variables).await else { return false };

    let mut has_news = false;
    for (tab, key, held_before) in mine {
        let is_held = answer.held_tabs.contains(&tab.id);
        // It may have been taken or given back while the answer was on its way.
        if is_held == held_before.is_some() || key_of(tab) != held_before {
            continue;
        }
        has_news = true;
        if is_held {
            hold(tab, &key);
        } else {
            give_up(tab);
            storage::set(&freed_slot(tab), "");
        }
    }
    has_news
}

fn slot(tab: &Tab) -> String {
    format!("kibo:place:{}", tab.id)
}

fn freed_slot(tab: &Tab) -> String {
    format!("kibo:freed:{}", tab.id)
}
