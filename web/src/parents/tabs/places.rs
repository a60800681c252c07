//! The places that this browser holds, or has lost.

use kibo_web::browser::storage;
use kibo_web::dates::Date;
use kibo_web::note::{Event, Note, Tab};
use kibo_web::persisted_draft::draft_slot;
use serde::{Deserialize, Serialize};

use super::take::Answer;

const KEYS: &str = "kibo:place:";
const SIGN_UPS: &str = "kibo:sign-up:";

/// What a place was for, so that its loss can be told once its tab or its post has gone.
#[derive(Clone, PartialEq, Deserialize, Serialize)]
pub struct SignUp {
    pub tab_id: String,
    kita_id: String,
    pub title: String,
    pub label: String,
    pub event: Option<Event>,
    /// The post's last day. After it, the place has simply ended.
    until: Date,
    is_lost: bool,
}

impl SignUp {
    pub fn new(kita_id: &str, note: &Note, tab: &Tab) -> Self {
        let Tab { id, label, event, .. } = tab.clone();
        Self {
            tab_id: id,
            kita_id: kita_id.to_owned(),
            title: note.title.clone(),
            label,
            event,
            until: note.expires_on.clone(),
            is_lost: false,
        }
    }

    pub fn hold(&self, key: &str) {
        storage::set(&format!("{KEYS}{}", self.tab_id), key);
        storage::remove(&draft_slot(&self.tab_id));
        self.store();
    }

    /// Those that the author or the team has freed or removed.
    pub fn lost(kita_id: &str, today: &str) -> Vec<Self> {
        let (over, current): (Vec<_>, Vec<_>) =
            Self::all(kita_id).filter(|each| each.is_lost).partition(|each| *each.until < *today);
        over.iter().for_each(|each| forget(&each.tab_id));
        current
    }

    fn all(kita_id: &str) -> impl Iterator<Item = Self> {
        let stored =
            storage::names_after(SIGN_UPS).into_iter().filter_map(|id| storage::get_json(&format!("{SIGN_UPS}{id}")));
        stored.filter(move |each: &Self| each.kita_id == kita_id)
    }

    fn store(&self) {
        storage::set_json(&format!("{SIGN_UPS}{}", self.tab_id), self);
    }
}

pub fn key_of(tab_id: &str) -> Option<String> {
    storage::get(&format!("{KEYS}{tab_id}"))
}

pub fn forget(tab_id: &str) {
    [KEYS, SIGN_UPS].iter().for_each(|prefix| storage::remove(&format!("{prefix}{tab_id}")));
}

/// The places that this browser may hold in a Kita.
pub struct Places(Vec<Candidate>);

struct Candidate {
    sign_up: SignUp,
    key: String,
    /// False for a try that got no answer.
    was_held: bool,
}

impl Places {
    pub fn known(kita_id: &str, notes: &[Note], limit: usize) -> Self {
        let candidate = |sign_up: SignUp| {
            let held = key_of(&sign_up.tab_id);
            let tried = || storage::get_json::<Answer>(&draft_slot(&sign_up.tab_id)).map(|answer| answer.key);
            Some(Candidate { was_held: held.is_some(), key: held.or_else(tried)?, sign_up })
        };
        let shown: Vec<_> =
            notes.iter().flat_map(|note| note.tabs.iter().map(|tab| SignUp::new(kita_id, note, tab))).collect();
        let others: Vec<_> =
            SignUp::all(kita_id).filter(|stored| shown.iter().all(|each| each.tab_id != stored.tab_id)).collect();
        Self(shown.into_iter().chain(others).filter_map(candidate).take(limit).collect())
    }

    pub fn keys(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|each| each.key.clone())
    }

    /// Stores what the server has answered, and returns whether there was news.
    pub fn settle(&self, held: &[String]) -> bool {
        let mut has_news = false;
        for Candidate { sign_up, key, was_held } in &self.0 {
            // It may have been taken or given back while the answer was on its way.
            if key_of(&sign_up.tab_id).is_some() != *was_held {
                continue;
            }
            let is_held = held.contains(&sign_up.tab_id);
            has_news |= is_held != *was_held;
            if is_held {
                sign_up.hold(key);
            } else if *was_held {
                forget(&sign_up.tab_id);
                let note_id = sign_up.tab_id.split('.').next().unwrap_or_default();
                let is_new = |id: &String| {
                    id.starts_with(note_id) && !self.0.iter().any(|other| other.was_held && other.sign_up.tab_id == *id)
                };
                let is_swapped = held.iter().any(is_new);
                if !is_swapped {
                    SignUp { is_lost: true, ..sign_up.clone() }.store();
                }
            }
        }
        has_news
    }
}
