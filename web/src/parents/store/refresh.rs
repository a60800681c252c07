//! Loading all that is on screen.

use futures_util::future::join;
use graphql_client::GraphQLQuery;
use kibo_web::api::{self, Error, Result};
use kibo_web::browser::{double_tap, storage};
use kibo_web::dates::Date;
use kibo_web::files::Attachment;
use kibo_web::note::{Note, Page as Notes};
use serde::Deserialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::{Data, KITA_SLOTS, Kita, OwnNote, Responses, Store, Translation, kita_slot, snapshot, successor_slot};
use crate::mine::{groups, keys, places, private_link, read};
use crate::operations::{Start, start};
use crate::route::{Page, link_in};
use crate::{form, push};

/// The server takes no more keys at once.
const MOST: usize = 100;

#[wasm_bindgen]
extern "C" {
    /// See first-request.js. It gives the answer once, and only for the very request that it has sent.
    #[wasm_bindgen(catch, js_name = kiboFirstAnswer)]
    fn first_answer(variables: &str, language: &str) -> std::result::Result<Option<js_sys::Promise>, JsValue>;
}

/// The answer to `Start`. A snapshot has only its first two parts.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Answer {
    instance: Instance,
    overview: Overview,
    my_groups: Overview,
    notes_by_ids: Vec<Note>,
    own_pending_notes: Vec<Note>,
    own_notes: Vec<Authorship>,
    own_responses: Responses,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Instance {
    today: Date,
    operator_email: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Overview {
    kita: Kita,
    notices: Vec<Note>,
    calendar: Vec<Note>,
    latest: Vec<Note>,
    translations: Vec<Translation>,
    notes: Notes,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Authorship {
    key_index: usize,
    note_id: String,
    reply_count: i64,
    last_response_id: Option<String>,
}

impl Answer {
    pub(super) fn into_data(self, asked: &start::Variables) -> Data {
        let own = |Authorship { key_index, note_id, reply_count, last_response_id }| {
            let author_key = asked.author_keys.get(key_index)?.clone();
            Some(OwnNote { id: note_id, author_key, reply_count, last_response_id })
        };
        let own_notes: Vec<_> = self.own_notes.into_iter().filter_map(own).collect();
        let mut requested = self.own_pending_notes;
        for note in &mut requested {
            let key = own_notes.iter().find(|own| own.id == note.id).map_or("", |own| &own.author_key);
            let query = format!("?authorKey={}", js_sys::encode_uri_component(key));
            for Attachment { url, preview_url, .. } in &mut note.attachments {
                [url].into_iter().chain(preview_url).for_each(|address| *address += &query);
            }
        }
        requested.extend(self.notes_by_ids);
        Data {
            kita: self.overview.kita,
            today: self.instance.today,
            operator_email: self.instance.operator_email,
            notices: self.overview.notices,
            calendar: self.overview.calendar,
            latest: self.overview.latest,
            notes: self.my_groups.notes.nodes,
            requested,
            requested_ids: asked.ids.clone(),
            own_notes,
            responses: self.own_responses,
            translations: self.overview.translations,
            kept_since: None,
        }
    }
}

impl Store {
    pub fn reload(&'static self) {
        spawn_local(async move { drop(self.refresh().await) });
    }

    pub async fn refresh(&'static self) -> Result<()> {
        // Boxed, or the download would hold it once for each caller.
        let (outcome, ()) = Box::pin(join(self.load_until_settled(), self.refresh_listing())).await;
        outcome
    }

    /// An answer can raise new questions, as when it names a note that this browser turns out to have pinned.
    async fn load_until_settled(&'static self) -> Result<()> {
        for _ in 0..3 {
            let asked = self.variables();
            self.load(&asked).await?;
            if self.variables() == asked {
                break;
            }
        }
        push::sync(self);
        self.translate_notices();
        Ok(())
    }

    async fn load(&'static self, asked: &start::Variables) -> Result<()> {
        let (begun, shown) = self.refreshes.get();
        self.refreshes.set((begun + 1, shown));
        let answer = self.ask(asked).await;
        // A later one was faster.
        if self.refreshes.get().1 > begun {
            return answer.map(drop);
        }
        self.refreshes.set((self.refreshes.get().0, begun + 1));
        // A link stays dead when the connection goes.
        if answer.is_ok() || !self.is_dead() {
            self.error.replace(answer.as_ref().err().cloned());
        }
        match &answer {
            Ok(answer) => self.show(api::read::<Answer>(answer.clone())?.into_data(asked), answer, asked),
            Err(_) if self.is_dead() => {
                snapshot::wipe(&self.kita_id());
                places::wipe(&self.kita_id());
            }
            Err(_) if self.data().kita.id.is_empty() => {
                if let Some(kept) = snapshot::load(&self.kita_id()) {
                    self.data.replace(kept.into());
                    read::load(self);
                }
            }
            Err(_) => {}
        }
        self.redraw();
        answer.map(drop)
    }

    async fn ask(&self, variables: &start::Variables) -> Result<JsValue> {
        let json = storage::to_json(variables);
        if *self.page.borrow() == Page::Start {
            storage::set(&format!("kibo:first-request:{}", self.link), &json);
        }
        match first_answer(&json, self.texts().language.tag()).ok().flatten() {
            Some(answer) => api::data_in(JsFuture::from(answer).await.map_err(|_| Error::Unreachable)?),
            None => api::data_for(api::body(Start::build_query(variables.clone()))?).await,
        }
    }

    fn show(&'static self, data: Data, answer: &JsValue, asked: &start::Variables) {
        let is_first = self.data().kita.id.is_empty();
        storage::set(&kita_slot(&self.link), &data.kita.id);
        self.link_years(&data.kita);
        snapshot::keep(&data.kita.id, answer);
        keys::adopt(&data.own_notes);
        places::settle(&data, &asked.keys);
        let before = self.data.replace(data.into());
        let now = self.data();
        if !is_first && (before.notices != now.notices || before.notes != now.notes) {
            double_tap::guard();
        }
        read::load(self);
        read::mark_signed_up(self);
        private_link::end_doubt(self);
        form::settle_pins(self);
        form::settle_edits(self);
        if is_first {
            push::keep_app_for_offline(self.texts().language.tag());
        }
    }

    /// Once this browser has opened the Kita's newest link, its earlier ones lead there, from a bookmark too.
    fn link_years(&self, kita: &Kita) {
        if kita.link_ends_on.is_some() {
            return;
        }
        for known in storage::names_after(KITA_SLOTS) {
            if storage::get(&kita_slot(&known)).is_some_and(|id| id == kita.id) {
                storage::set(&successor_slot(&known), &self.link);
            }
        }
        storage::remove(&successor_slot(&link_in(&self.link)));
    }

    fn variables(&self) -> start::Variables {
        let open = match &*self.page.borrow() {
            Page::Post(id) => Some(id.clone()),
            _ => None,
        };
        start::Variables {
            link: self.link.clone(),
            groups: groups::chosen(self),
            ids: open.into_iter().chain(keys::post_ids()).take(MOST).collect(),
            author_keys: keys::author_keys().into_iter().take(MOST).collect(),
            keys: keys::response_keys().into_iter().take(MOST).collect(),
        }
    }
}
