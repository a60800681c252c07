//! What the app shows until the server has answered: the team's notices and dates as last seen. Parents' notes and
//! the notices for cards only are never kept.

use graphql_client::GraphQLQuery;
use js_sys::{Array, JSON, Reflect};
use kibo_web::browser::{member, storage};
use kibo_web::language::Language;
use kibo_web::note::{Note, Summary};
use kibo_web::{api, dates};
use wasm_bindgen::{JsCast, JsValue};

use super::{Data, Store};
use crate::operations::{NotesByIds, notes_by_ids, start};

const SLOTS: &str = "kibo:snapshot:";
const KEPT_MS: f64 = 14.0 * 86_400_000.0;
/// The member with the whole notices of those dates that are too far ahead for the start page.
const LATER: &str = "later";
const MOST_LATER: usize = 100;

/// It takes the answer to `Start` as it came, so that the download needs no code to write a note, and changes it.
pub fn keep(data: &Data, answer: &JsValue) {
    let kita_id = &data.kita.id;
    let overview = member(answer, "overview");
    let dates: Array = member(&overview, "calendar").unchecked_into();
    let of_team: Array = dates.iter().filter(|post| member(post, "placement").is_truthy()).collect();
    for (object, name, value) in [
        (&overview, "calendar", JsValue::from(of_team)),
        (&overview, "latest", Array::new().into()),
        (&member(&member(answer, "myGroups"), "notes"), "nodes", Array::new().into()),
        (answer, LATER, stored_later(kita_id)),
        (answer, "language", data.language.tag().into()),
        (answer, "at", js_sys::Date::new_0().into()),
    ] {
        Reflect::set(object, &name.into(), &value).ok();
    }
    save(kita_id, answer);
    // Reading one that is too old wipes it, whichever Kita's it is.
    storage::names_after(SLOTS).iter().filter(|id| *id != kita_id).for_each(|id| drop(stored(id)));
}

/// `Start` only lists the later dates. Their texts are fetched once, and again when one of them changes.
pub async fn keep_later(store: &Store) -> Option<()> {
    let data = store.data();
    let is_later = |post: &&Summary| {
        post.is_notice() && !data.is_cards_only(&post.id) && data.notices.iter().all(|notice| notice.id != post.id)
    };
    let wanted: Vec<_> = data.calendar.iter().filter(is_later).take(MOST_LATER).collect();
    let known = later_notices(&data.kita.id);
    // A browser that stores nothing would ask each time.
    stored(&data.kita.id)?;
    if known.len() == wanted.len() && known.iter().all(|notice| wanted.contains(&&notice.summary())) {
        return None;
    }
    let ids = wanted.iter().map(|post| post.id.clone()).collect();
    let query = NotesByIds::build_query(notes_by_ids::Variables { link: store.link.clone(), ids });
    let answer = api::data_for(api::body(query).ok()?).await.ok()?;
    let (kept, _) = stored(&data.kita.id)?;
    Reflect::set(&kept, &LATER.into(), &member(&answer, "notesByIds")).ok()?;
    save(&data.kita.id, &kept);
    Some(())
}

/// Only in the version that the calendar lists, and without its responses, whose counts may be far older than the snapshot.
pub fn later_notice(data: &Data, id: &str) -> Option<Note> {
    let listed = data.calendar.iter().find(|post| post.id == id)?;
    let is_it = |notice: &Note| notice.id == id && notice.version == listed.version;
    let mut notice = later_notices(&data.kita.id).into_iter().find(is_it)?;
    drop_pictures(&mut notice);
    Some(Note { tabs: Vec::new(), poll: None, seen_count: None, ..notice })
}

pub fn load(kita_id: &str) -> Option<Data> {
    let (kept, at) = stored(kita_id)?;
    let language = member(&kept, "language").as_string().and_then(|tag| Language::from_tag(&tag, Language::ALL));
    let mut data = Data::from(api::read::<start::ResponseData>(kept).ok()?);
    data.language = language.unwrap_or_default();
    data.today = dates::device_today();
    data.calendar.retain(|post| post.expires_on >= data.today);
    data.notices.retain(|post| post.expires_on >= data.today);
    data.notices.iter_mut().for_each(drop_pictures);
    Some(Data { kept_since: Some(at), ..data })
}

pub fn wipe(kita_id: &str) {
    storage::remove(&format!("{SLOTS}{kita_id}"));
}

/// With no connection, they would show as broken.
fn drop_pictures(post: &mut Note) {
    post.attachments.retain(|file| file.preview_url.is_none());
}

fn save(kita_id: &str, kept: &JsValue) {
    if let Ok(json) = JSON::stringify(kept) {
        storage::set(&format!("{SLOTS}{kita_id}"), &String::from(json));
    }
}

fn later_notices(kita_id: &str) -> Vec<Note> {
    api::read(stored_later(kita_id)).unwrap_or_default()
}

fn stored_later(kita_id: &str) -> JsValue {
    stored(kita_id).map(|(kept, _)| member(&kept, LATER)).unwrap_or_default()
}

fn stored(kita_id: &str) -> Option<(JsValue, String)> {
    let kept = JSON::parse(&storage::get(&format!("{SLOTS}{kita_id}"))?).ok()?;
    let at = member(&kept, "at").as_string().filter(|at| js_sys::Date::now() - dates::milliseconds(at) < KEPT_MS);
    if at.is_none() {
        wipe(kita_id);
    }
    Some((kept, at?))
}
