//! Votes and "seen", and keeping what this browser has stored of its responses in step with the server.

mod poll;
mod seen;

use kibo_web::api::request;
use kibo_web::browser::{random_key, storage};
use kibo_web::note::Note;
pub use poll::PollForm;
pub use seen::SeenButton;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::board::BoardContext;
use crate::operations::{OwnResponses, own_responses};
use crate::tabs::places::Places;

const MOST_KEYS: usize = 100;

/// Each notice has a key of its own, so that the server can't tell which votes come from one browser.
#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
pub struct Response {
    /// Empty until the first try.
    key: String,
    option_ids: Vec<String>,
    seen: bool,
}

#[derive(Clone, PartialEq, Properties)]
pub struct ResponseProps {
    pub context: BoardContext,
    pub note: Note,
    pub response: Response,
    /// After each try, since one without an answer may have counted.
    pub on_change: Callback<()>,
}

impl Response {
    pub fn of(note: &Note) -> Self {
        storage::get_json(&slot(note)).unwrap_or_default()
    }

    /// It is stored before it is used, so that a second try counts once.
    fn key_for(note: &Note) -> String {
        if Self::of(note).key.is_empty() {
            Self::change(note, |response| response.key = random_key());
        }
        Self::of(note).key
    }

    fn change(note: &Note, change: impl FnOnce(&mut Self)) {
        let mut response = Self::of(note);
        change(&mut response);
        storage::set_json(&slot(note), &response);
    }
}

fn slot(note: &Note) -> String {
    format!("kibo:response:{}", note.id)
}

/// Asks which responses count: the team may have removed one, and a try without an answer may have arrived. Returns
/// whether there was news.
pub async fn settle(context: &BoardContext, notes: &[Note]) -> bool {
    let places = Places::known(&context.kita_id, notes, MOST_KEYS / 2);
    let answered = notes.iter().map(|note| (note, Response::of(note))).filter(|(_, response)| !response.key.is_empty());
    let answered: Vec<_> = answered.take(MOST_KEYS / 2).collect();
    let keys: Vec<_> = places.keys().chain(answered.iter().map(|(_, response)| response.key.clone())).collect();
    if keys.is_empty() {
        return false;
    }
    let Ok(answer) = request::<OwnResponses>(own_responses::Variables { link: context.link.clone(), keys }).await
    else {
        return false;
    };
    let held = answer.own_responses;

    let mut has_news = places.settle(&held.tab_ids);
    for (note, before) in answered {
        let option_ids = held.option_ids.iter().filter(|id| id.starts_with(&note.id)).cloned().collect();
        let now = Response { key: before.key.clone(), option_ids, seen: held.seen_ids.contains(&note.id) };
        // It may have been changed here while the answer was on its way.
        if now != before && Response::of(note) == before {
            Response::change(note, |response| *response = now);
            has_news = true;
        }
    }
    has_news
}
