//! What I have read. A post counts as read once it has stood on the screen for a moment.

use gloo_timers::callback::Interval;
use gloo_utils::{document, window};
use kibo_web::browser::storage;
use kibo_web::dates;
use kibo_web::note::{Note, Placement, Summary};
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::store::{Data, NoteMark, Store, push};

pub const ATTRIBUTE: &str = "data-unread";
/// A card has to be in view at two looks in a row.
const LOOK_MS: u32 = 700;
/// On a first visit, older posts are not new.
const FIRST_VISIT_DAYS: i32 = 3;
const MOST_STAMPS: usize = 600;
const LATEST_PER_BOARD: usize = 20;

#[derive(Default)]
pub struct Marks {
    /// The day from which posts count as new, and then the stamps of what has been read.
    stored: Vec<String>,
    /// Each board's time of the newest post at the last visit, as apps without a start page stored it.
    visits: Vec<(String, f64)>,
    /// These stay marked and unfolded until the page is left, so that nothing moves under the reader's eyes.
    just_read: Vec<String>,
    in_view: Vec<String>,
}

impl Marks {
    pub fn fold_up(&mut self) {
        self.just_read.clear();
    }

    fn has(&self, stamp: &str) -> bool {
        self.stored.iter().any(|each| each == stamp)
    }

    /// Or a later one, since the newest response may have been taken back.
    pub fn has_response(&self, note: &Note, stamp: &str) -> bool {
        self.stored.iter().any(|each| each.starts_with(&note.id) && **each >= *stamp)
    }

    pub fn has_just_read(&self, note: &Summary) -> bool {
        self.just_read.contains(&stamp(note))
    }

    /// In any version.
    pub fn knows(&self, id: &str) -> bool {
        self.stored.iter().any(|each| each.starts_with(id) && !self.just_read.contains(each))
    }

    fn is_recent(&self, created_at: &String) -> bool {
        self.stored.first().is_none_or(|since| created_at >= since)
    }

    fn was_visited(&self, created_at: &str, board_ids: Option<&Vec<String>>) -> bool {
        let mut visits = self.visits.iter().filter(|(id, _)| board_ids.is_none_or(|ids| ids.contains(id)));
        visits.any(|(_, time)| dates::milliseconds(created_at) <= *time)
    }
}

/// A notice is new again after each edit.
pub fn stamp(note: &Summary) -> String {
    if note.is_notice() { format!("{}/{}", note.id, note.version) } else { note.id.clone() }
}

pub fn is_unread(store: &Store, note: &Summary) -> bool {
    let marks = store.read.borrow();
    let is_unvisited = !marks.was_visited(&note.created_at, note.board_ids.as_ref());
    let is_news = match note.placement {
        Some(_) if note.is_edited() && marks.knows(&note.id) => true,
        Some(Placement::Urgent | Placement::News) => is_unvisited,
        _ => is_unvisited && marks.is_recent(&note.created_at),
    };
    is_news && !marks.has(&stamp(note)) && store.data().own(&note.id).is_none()
}

fn is_unread_note(store: &Store, NoteMark { id, board_ids, created_at }: &NoteMark) -> bool {
    let marks = store.read.borrow();
    let is_news = marks.is_recent(created_at) && !marks.was_visited(created_at, Some(board_ids));
    is_news && !marks.has(id) && store.data().own(id).is_none()
}

pub fn shows_as_new(store: &Store, note: &Summary) -> bool {
    is_unread(store, note) || store.read.borrow().has_just_read(note)
}

pub fn unread_on(store: &Store, board_id: &str) -> usize {
    let data = store.data();
    // A notice for the whole Kita would count on every board.
    let notices = data.notices.iter().filter(|notice| notice.board_ids.is_some() && notice.shows_on(board_id));
    let notes = latest_on(&data, board_id).filter(|note| is_unread_note(store, note));
    notes.count() + notices.filter(|notice| is_unread(store, &notice.summary())).count()
}

/// Whether older notes than the server lists may be unread too.
pub fn has_more_unread_on(store: &Store, board_id: &str) -> bool {
    latest_on(&store.data(), board_id).nth(LATEST_PER_BOARD - 1).is_some_and(|note| is_unread_note(store, note))
}

fn latest_on<'a>(data: &'a Data, board_id: &str) -> impl Iterator<Item = &'a NoteMark> {
    data.latest.iter().filter(move |note| note.board_ids.iter().any(|id| id == board_id))
}

/// Another tab may have read more.
pub fn load(store: &Store) {
    let (data, mut marks) = (store.data(), store.read.borrow_mut());
    marks.stored = storage::get_json(&slot(store)).unwrap_or_else(|| first_marks(&data));
    storage::set_json(&slot(store), &marks.stored);
    let visit = |id: &String| {
        Some((id.clone(), js_sys::JSON::parse(&storage::get(&format!("kibo:seen:{id}"))?).ok()?.as_f64()?))
    };
    marks.visits = data.kita.boards.iter().filter_map(|board| visit(&board.id)).collect();
}

/// The old notices count as read, so that an edit still shows as a change. What is urgent is new at any age.
fn first_marks(data: &Data) -> Vec<String> {
    let since = dates::days_after(&data.today, -FIRST_VISIT_DAYS);
    let is_old = |notice: &&Note| notice.placement == Some(Placement::News) && notice.created_at < since;
    let old = data.notices.iter().filter(is_old).map(|notice| stamp(&notice.summary()));
    [since.clone()].into_iter().chain(old).collect()
}

pub fn mark(store: &Store, stamp: String) {
    load(store);
    let (data, mut marks) = (store.data(), store.read.borrow_mut());
    if marks.has(&stamp) {
        return;
    }
    let has_gone = |each: &String| data.notices.iter().all(|notice| !each.starts_with(&notice.id));
    if let Some(oldest) = marks.stored.iter().skip(1).position(has_gone).filter(|_| marks.stored.len() > MOST_STAMPS) {
        marks.stored.remove(oldest + 1);
    }
    marks.stored.push(stamp.clone());
    marks.just_read.push(stamp);
    storage::set_json(&slot(store), &marks.stored);
}

/// Whoever has signed up knows the notice, in whichever browser, so that its next version is a change.
pub fn mark_signed_up(store: &Store) {
    let data = store.data();
    for notice in data.requested.iter().filter(|post| post.is_notice() && data.holds_place_on(post)) {
        let is_known = store.read.borrow().stored.iter().any(|each| each.starts_with(&notice.id));
        if !is_known {
            mark(store, stamp(&notice.summary()));
        }
    }
}

pub fn watch(store: &'static Store) -> Interval {
    Interval::new(LOOK_MS, move || {
        let in_view = if document().hidden() || store.dialog().is_some() { Vec::new() } else { stamps_in_view() };
        let before = std::mem::replace(&mut store.read.borrow_mut().in_view, in_view.clone());
        let read: Vec<_> = in_view.into_iter().filter(|stamp| before.contains(stamp)).collect();
        if !read.is_empty() {
            read.into_iter().for_each(|stamp| mark(store, stamp));
            store.redraw();
            push::sync(store);
        }
    })
}

/// Of the cards of which most is on the screen, or which fill half of it.
fn stamps_in_view() -> Vec<String> {
    let height = window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or_default();
    let Ok(cards) = document().query_selector_all(&format!("[{ATTRIBUTE}]")) else { return Vec::new() };
    let is_in_view = |card: &Element| {
        let frame = card.get_bounding_client_rect();
        frame.bottom().min(height) - frame.top().max(0.0) > (frame.height() * 0.7).min(height / 2.0)
    };
    let cards = (0..cards.length()).filter_map(|index| cards.get(index)).map(JsCast::unchecked_into);
    cards.filter(is_in_view).filter_map(|card| card.get_attribute(ATTRIBUTE)).collect()
}

fn slot(store: &Store) -> String {
    format!("kibo:read:{}", store.kita_id())
}
