//! The keys of my notes and responses. They are stored by post alone, so they outlast a new link. Each is stored before
//! it is sent, and the server says what it holds.

use kibo_web::browser::{random_key, storage};

use crate::store::OwnNote;

/// By the note's id.
pub const AUTHOR: &str = "kibo:key:";
/// By the tab's id.
pub const PLACE: &str = "kibo:place:";
/// For a vote and a "seen". Each notice has its own, so that the server can't tell which come from one browser.
pub const RESPONSE: &str = "kibo:response:";
/// Author keys whose notes may or may not have arrived.
const TRIED: &str = "kibo:tried";
const MOST_TRIED: usize = 20;
/// The server takes no more keys.
pub const MOST_AT_ONCE: usize = 100;

pub fn get(kind: &str, id: &str) -> Option<String> {
    storage::get(&[kind, id].concat())
}

pub fn set(kind: &str, id: &str, key: &str) {
    storage::set(&[kind, id].concat(), key);
}

pub fn remove(kind: &str, id: &str) {
    storage::remove(&[kind, id].concat());
}

pub fn get_or_make(kind: &str, id: &str) -> String {
    let key = get(kind, id).unwrap_or_else(random_key);
    set(kind, id, &key);
    key
}

/// The ids and keys of these kinds, newest first. An id begins with its time.
fn all(kinds: &[&str]) -> Vec<(String, String)> {
    let mut entries: Vec<(String, String)> = Vec::new();
    for kind in kinds {
        for id in storage::names_after(kind) {
            let key = get(kind, &id).unwrap_or_default();
            entries.insert(entries.partition_point(|(other, _)| *other > id), (id, key));
        }
    }
    entries
}

pub fn post_id(tab_id: &str) -> &str {
    tab_id.split('.').next().unwrap_or_default()
}

pub fn post_ids() -> Vec<String> {
    let mut ids: Vec<_> = all(&[AUTHOR, PLACE, RESPONSE]).iter().map(|(id, _)| post_id(id).to_owned()).collect();
    ids.dedup();
    ids
}

pub fn author_keys() -> Vec<String> {
    tried().into_iter().chain(all(&[AUTHOR]).into_iter().map(|(_, key)| key)).collect()
}

/// Of the posts whose ids meet the condition.
pub fn response_keys(is_wanted: &dyn Fn(&str) -> bool) -> Vec<String> {
    let wanted = all(&[PLACE, RESPONSE]).into_iter().filter(|(id, _)| is_wanted(post_id(id)));
    wanted.map(|(_, key)| key).take(MOST_AT_ONCE).collect()
}

pub fn tried() -> Vec<String> {
    storage::get_json(TRIED).unwrap_or_default()
}

pub fn add_tried(key: &str) {
    let mut keys = tried();
    if !keys.iter().any(|other| other == key) {
        keys.insert(0, key.to_owned());
        keys.truncate(MOST_TRIED);
        storage::set_json(TRIED, &keys);
    }
}

/// Files each tried key that has a note under that note.
pub fn adopt(own_notes: &[OwnNote]) {
    let mut keys = tried();
    for OwnNote { id, author_key, .. } in own_notes {
        if keys.contains(author_key) {
            set(AUTHOR, id, author_key);
            keys.retain(|key| key != author_key);
            storage::set_json(TRIED, &keys);
        }
    }
}
