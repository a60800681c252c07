//! What my places were for, so that a new date can be told, and the loss of one once its tab or its post has gone.

use kibo_web::browser::{random_key, storage};
use kibo_web::dates::Date;
use kibo_web::dates::weekday_number;
use kibo_web::note::{Event, Note, Tab};
use serde::{Deserialize, Serialize};

use super::keys::{self, PLACE};
use crate::store::Data;

const SIGN_UPS: &str = "kibo:sign-up:";

#[derive(Deserialize, Serialize)]
pub struct SignUp {
    pub tab_id: String,
    kita_id: String,
    /// None for a notice that only cards open.
    pub title: Option<String>,
    pub label: String,
    pub event: Option<Event>,
    #[serde(default)]
    pub on_notice: bool,
    /// The post's last day. After it, the place has simply ended.
    until: Date,
    is_lost: bool,
    /// The date that I know of, as [`date_of`] gives it. Earlier versions stored none.
    #[serde(default)]
    known_date: Option<Event>,
}

impl SignUp {
    fn load(tab_id: &str) -> Option<Self> {
        storage::get_json(&[SIGN_UPS, tab_id].concat())
    }

    fn store(&self) {
        storage::set_json(&[SIGN_UPS, &self.tab_id].concat(), self);
    }
}

/// A notice's appointments share a key, which makes picking another a swap.
pub fn key_of(note: &Note, tab: &Tab) -> Option<String> {
    let mut alike =
        note.tabs.iter().filter(|other| other.id == tab.id || (other.event.is_some() && tab.event.is_some()));
    alike.find_map(|other| keys::get(PLACE, &other.id))
}

pub fn key_for(note: &Note, tab: &Tab) -> String {
    let key = key_of(note, tab).unwrap_or_else(random_key);
    keys::set(PLACE, &tab.id, &key);
    key
}

/// After this, its loss is no news.
pub fn forget(tab_id: &str) {
    storage::remove(&[SIGN_UPS, tab_id].concat());
}

/// The keys stay, so a new link brings back those that are still held.
pub fn wipe(kita_id: &str) {
    stored(kita_id).for_each(|sign_up| forget(&sign_up.tab_id));
}

pub fn wipe_cards_only(kita_id: &str) {
    stored(kita_id).filter(|sign_up| sign_up.title.is_none()).for_each(|sign_up| forget(&sign_up.tab_id));
}

/// Those that the author or the team has freed or removed.
pub fn lost(kita_id: &str) -> Vec<SignUp> {
    stored(kita_id).filter(|sign_up| sign_up.is_lost).collect()
}

/// The date of a place of mine on this post, if it has moved since I last took note. Its day is empty if it was removed.
pub fn new_date(data: &Data, post: &Note) -> Option<Event> {
    let mut held =
        post.tabs.iter().filter(|tab| data.responses.tab_ids.contains(&tab.id) && data.own(&post.id).is_none());
    held.find_map(|tab| {
        let (mut known, date) = (SignUp::load(&tab.id)?.known_date?, date_of(post, tab));
        // A weekly date moves on by itself.
        if post.repeat.is_some() && tab.event.is_none() && weekday_number(&known.date) == weekday_number(&date.date) {
            known.date = date.date.clone();
        }
        (known != date).then_some(date)
    })
}

/// After this, that date is no news.
pub fn take_note(post: &Note, date: &Event) {
    for sign_up in post.tabs.iter().filter(|tab| date_of(post, tab) == *date).filter_map(|tab| SignUp::load(&tab.id)) {
        SignUp { known_date: Some(date.clone()), ..sign_up }.store();
    }
}

/// An appointment's own, else the post's, else an empty one.
fn date_of(post: &Note, tab: &Tab) -> Event {
    tab.event.clone().or_else(|| post.event.clone()).unwrap_or_default()
}

/// Compares what was held with what the server has just said about these keys.
pub fn settle(data: &Data, asked_keys: &[String]) {
    let held = &data.responses.tab_ids;
    for sign_up in stored(&data.kita.id).filter(|sign_up| !held.contains(&sign_up.tab_id)) {
        let (id, key) = (&sign_up.tab_id, keys::get(PLACE, &sign_up.tab_id).unwrap_or_default());
        let post = data.requested.iter().find(|post| post.id == keys::post_id(id));
        let mut appointments = post.iter().flat_map(|post| &post.tabs).filter(|tab| tab.event.is_some());
        let is_swapped = sign_up.event.is_some() && appointments.any(|tab| held.contains(&tab.id));
        if sign_up.until < data.today {
            keys::remove(PLACE, id);
            forget(id);
        } else if is_swapped {
            forget(id);
        } else if asked_keys.contains(&key) {
            SignUp { is_lost: true, ..sign_up }.store();
        }
    }
    for post in &data.requested {
        for tab in post.tabs.iter().filter(|tab| held.contains(&tab.id)) {
            SignUp {
                tab_id: tab.id.clone(),
                kita_id: data.kita.id.clone(),
                title: (!post.cards_only).then(|| post.title.clone()),
                label: tab.label.clone(),
                event: tab.event.clone(),
                on_notice: post.is_notice(),
                until: post.expires_on.clone(),
                is_lost: false,
                known_date: SignUp::load(&tab.id).and_then(|known| known.known_date).or(Some(date_of(post, tab))),
            }
            .store();
        }
    }
}

fn stored(kita_id: &str) -> impl Iterator<Item = SignUp> {
    let all = storage::names_after(SIGN_UPS).into_iter().filter_map(|id| SignUp::load(&id));
    all.filter(move |sign_up| sign_up.kita_id == kita_id)
}
