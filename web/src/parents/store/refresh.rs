//! Loading all that is on screen.

use futures_util::future::join3;
use graphql_client::{GraphQLQuery, QueryBody};
use kibo_web::api::{self, Error, Result, request};
use kibo_web::browser::{double_tap, storage};
use kibo_web::files::Attachment;
use serde::Serialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::mine::keys::{self, MOST_AT_ONCE};
use super::mine::{groups, kitas, places, private_link, read};
use super::{Data, KITA_SLOTS, Kita, OwnNote, Store, card_notices, kita_slot, push, snapshot, successor_slot};
use crate::operations::{ChangeTag, Mine, Start, change_tag, mine, start};
use crate::route::{Page, link_in};

#[wasm_bindgen]
extern "C" {
    /// See first-request.js. It gives the answer once, and only for the very request that it has sent.
    #[wasm_bindgen(catch, js_name = kiboFirstAnswer)]
    fn first_answer(
        operation: &str,
        variables: &str,
        language: &str,
    ) -> std::result::Result<Option<js_sys::Promise>, JsValue>;
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Request {
    /// The server has its answer ready, since it is the same for everyone who has chosen these groups.
    start: start::Variables,
    mine: mine::Variables,
    cards: Vec<String>,
}

impl Request {
    fn is_personal(&self) -> bool {
        [&self.mine.ids, &self.mine.author_keys, &self.mine.keys].iter().any(|list| !list.is_empty())
    }
}

impl From<start::ResponseData> for Data {
    fn from(start::ResponseData { instance, overview, my_groups }: start::ResponseData) -> Self {
        let start::StartOverview { kita, notices, calendar, translations, latest } = overview;
        let (today, operator_email, notes) = (instance.today, instance.operator_email, my_groups.notes.nodes);
        Self { kita, today, operator_email, notices, calendar, latest, notes, translations, ..Self::default() }
    }
}

impl Data {
    fn add_mine(&mut self, answer: mine::ResponseData, asked: &mine::Variables) {
        let own = |mine::MineOwnNotes { key_index, note_id, reply_count, last_response_id }| {
            let author_key = asked.author_keys.get(key_index as usize)?.clone();
            Some(OwnNote { id: note_id, author_key, reply_count, last_response_id })
        };
        self.own_notes = answer.own_notes.into_iter().filter_map(own).collect();
        for mut note in answer.own_pending_notes {
            let key = self.own(&note.id).map_or("", |own| &own.author_key);
            let query = format!("?authorKey={}", js_sys::encode_uri_component(key));
            for Attachment { url, preview_url, .. } in &mut note.attachments {
                [url].into_iter().chain(preview_url).for_each(|address| *address += &query);
            }
            self.requested.push(note);
        }
        self.requested.extend(answer.notes_by_ids);
        (self.requested_ids, self.responses) = (asked.ids.clone(), answer.own_responses);
    }
}

impl Store {
    pub fn reload(&'static self) {
        spawn_local(async move { drop(self.refresh().await) });
    }

    /// Asks only for the change tag, unless that differs.
    pub fn reload_if_changed(&'static self) {
        spawn_local(async move {
            match self.is_unchanged().await {
                Ok(true) => {
                    // Another tab may have read something.
                    read::load(self);
                    self.refresh_family().await.ok();
                    self.leave_ending_link();
                    push::sync(self);
                    self.translate_notices();
                }
                Err(Error::Unreachable) => drop(self.error.replace(Some(Error::Unreachable))),
                _ => self.reload(),
            }
            self.redraw();
        });
    }

    async fn is_unchanged(&self) -> Result<bool> {
        // A note that waits for approval can go at any hour.
        let is_waiting = self.data().requested.iter().any(|note| note.pending || note.refused);
        let has_failed =
            self.error.borrow().is_some() || self.data().lacks_card_notices || self.listing.borrow().error.is_some();
        if is_waiting || has_failed || self.up_to_date.borrow().as_ref() != Some(&self.request()) {
            return Ok(false);
        }
        let answer = request::<ChangeTag>(change_tag::Variables { link: self.link.clone() }).await?;
        Ok(answer.kita.change_tag == self.data().kita.change_tag)
    }

    pub async fn refresh(&'static self) -> Result<()> {
        let (tag_before, asked) = (self.data().kita.change_tag.clone(), self.request());
        self.up_to_date.take();
        // Boxed, or the download would hold it once for each caller.
        let (_, outcome, ()) =
            Box::pin(join3(self.refresh_family(), self.load_until_settled(), self.refresh_listing())).await;
        if outcome.is_ok() {
            self.leave_ending_link();
            push::sync(self);
        }
        // Of requests that run side by side, one may be answered just before a change and the other just after it.
        let was_alone = !asked.is_personal() && asked.cards.is_empty() && !self.is_listing_shown();
        let is_whole = was_alone || self.data().kita.change_tag == tag_before;
        self.up_to_date.replace((outcome.is_ok() && is_whole).then_some(asked));
        outcome
    }

    /// An answer can raise new questions, as when it names a note that this browser turns out to have pinned.
    async fn load_until_settled(&'static self) -> Result<()> {
        for _ in 0..3 {
            let asked = self.request();
            self.load(&asked).await?;
            if self.request() == asked {
                break;
            }
        }
        self.translate_notices();
        spawn_local(async { _ = snapshot::keep_later(self).await });
        Ok(())
    }

    async fn load(&'static self, asked: &Request) -> Result<()> {
        let (begun, shown) = self.refreshes.get();
        self.refreshes.set((begun + 1, shown));
        let mut answer = self.ask(asked).await;
        if answer.as_ref().is_err_and(|error| error.has_code("NOT_FOUND")) {
            match self.leave_dead_link().await {
                Ok(true) => return answer.map(drop),
                Ok(false) => {}
                Err(error) => answer = Err(error),
            }
        }
        // A later one was faster.
        if self.refreshes.get().1 > begun {
            return answer.map(drop);
        }
        self.refreshes.set((self.refreshes.get().0, begun + 1));
        // A link stays dead when the connection goes.
        if answer.is_ok() || !self.is_dead() {
            self.error.replace(answer.as_ref().err().cloned());
        }
        if self.is_dead() {
            snapshot::wipe(&self.kita_id());
            places::wipe(&self.kita_id());
            // A newer link of this Kita may be known by now.
            if kitas::find(&self.kita_id()).is_some_and(|known| known.link == self.link) {
                kitas::forget(&self.kita_id());
            }
        }
        self.redraw();
        let (data, start) = answer?;
        snapshot::keep(&data, &start);
        self.show(data, asked);
        Ok(())
    }

    /// Also returns the answer to `Start` as it came.
    async fn ask(&self, asked: &Request) -> Result<(Data, JsValue)> {
        let language = self.texts().language;
        let mine = async {
            if !asked.is_personal() {
                storage::remove(&self.early_slot("first-request"));
                return None;
            }
            Some(self.send("first-request", Mine::build_query(asked.mine.clone())).await)
        };
        let start = self.send("first-start", Start::build_query(asked.start.clone()));
        let (start, mine, by_card) = join3(start, mine, card_notices::ask(&asked.cards)).await;
        let mut data = Data { language, ..api::read::<start::ResponseData>(start.clone()?)?.into() };
        if let Some(mine) = mine {
            data.add_mine(api::read(mine?)?, &asked.mine);
        }
        match by_card {
            Ok(notices) => data.add_card_notices(notices),
            Err(Error::Unreachable) => return Err(Error::Unreachable),
            // A network that has tried too many wrong cards may still read what the link opens.
            Err(_) => (data.lacks_card_notices, data.requested_ids) = (true, Vec::new()),
        }
        data.add_card_responses(&self.link, &asked.cards).await?;
        Ok((data, start?))
    }

    /// On the next visit, first-request.js sends it with the variables in this slot.
    async fn send(&self, slot: &str, query: QueryBody<impl Serialize>) -> Result<JsValue> {
        let json = storage::to_json(&query.variables);
        if *self.page.borrow() == Page::Start {
            storage::set(&self.early_slot(slot), &json);
        }
        match first_answer(query.operation_name, &json, self.texts().language.tag()).ok().flatten() {
            Some(answer) => api::data_in(JsFuture::from(answer).await.map_err(|_| Error::Unreachable)?),
            None => api::data_for(api::body(query)?).await,
        }
    }

    fn early_slot(&self, name: &str) -> String {
        format!("kibo:{name}:{}", self.link)
    }

    fn show(&'static self, data: Data, asked: &Request) {
        storage::set(&kita_slot(&self.link), &data.kita.id);
        self.link_years(&data.kita);
        kitas::remember(&data.kita.id, &self.link, &data.kita.name);
        keys::adopt(&data.own_notes);
        if !data.lacks_card_notices {
            places::settle(&data, &asked.mine.keys);
        }
        let before = self.data.replace(data.into());
        let (now, was_empty, was_snapshot) = (self.data(), before.kita.id.is_empty(), before.kept_since.is_some());
        if !was_empty && (was_snapshot || before.notices != now.notices || before.notes != now.notes) {
            double_tap::guard();
        }
        read::load(self);
        read::mark_signed_up(self);
        private_link::mark_verified(self);
        (self.on_load)(self);
        if was_empty || was_snapshot {
            push::keep_app(self.texts().language.tag());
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

    pub(super) fn request(&self) -> Request {
        let open = match &*self.page.borrow() {
            Page::Post(id) => Some(id.clone()),
            _ => None,
        };
        // `Start` lacks the notices that are far ahead in the calendar.
        let booked = self.appointment_ids().into_iter().map(|(id, _)| keys::post_id(&id).to_owned());
        let data = self.data();
        let missing = booked.filter(|id| data.notices.iter().all(|notice| notice.id != *id));
        let mine = mine::Variables {
            link: self.link.clone(),
            ids: open.into_iter().chain(missing).chain(keys::post_ids()).take(MOST_AT_ONCE).collect(),
            author_keys: keys::author_keys().into_iter().take(MOST_AT_ONCE).collect(),
            keys: keys::response_keys(&|_| true),
            cards: None,
        };
        Request {
            start: start::Variables { link: self.link.clone(), groups: groups::chosen(self) },
            mine,
            cards: self.card_codes(),
        }
    }
}
