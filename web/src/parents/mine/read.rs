//! What I have read. A post counts as read once it has stood on the screen for a moment.

use gloo_timers::callback::Interval;
use gloo_utils::{document, window};
use kibo_web::browser::storage;
use kibo_web::dates;
use kibo_web::note::{Note, Placement};
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::push;
use crate::store::Store;

pub const ATTRIBUTE: &str = "data-unread";
/// A card has to be in view at two looks in a row.
const LOOK_MS: u32 = 700;
/// On a first visit, older notes are not new.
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

    pub fn has_just_read(&self, note: &Note) -> bool {
        self.just_read.contains(&stamp(note))
    }

    /// In any version.
    pub fn knows(&self, note: &Note) -> bool {
        self.stored.iter().any(|each| each.starts_with(&note.id) && !self.just_read.contains(each))
    }
}

/// A notice is new again after each edit.
pub fn stamp(note: &Note) -> String {
    if note.is_notice() { format!("{}/{}", note.id, note.version) } else { note.id.clone() }
}

pub fn is_unread(store: &Store, note: &Note) -> bool {
    let marks = store.read.borrow();
    let is_recent = marks.stored.first().is_none_or(|since| note.created_at >= *since);
    let was_visited =
        |(board_id, time): &(String, f64)| note.shows_on(board_id) && dates::milliseconds(&note.created_at) <= *time;
    let is_news = match note.placement {
        Some(_) if note.is_edited() && marks.knows(note) => true,
        Some(Placement::Urgent | Placement::News) => !marks.visits.iter().any(was_visited),
        _ => is_recent && !marks.visits.iter().any(was_visited),
    };
    is_news && !marks.has(&stamp(note)) && store.data().own(&note.id).is_none()
}

pub fn shows_as_new(store: &Store, note: &Note) -> bool {
    is_unread(store, note) || store.read.borrow().has_just_read(note)
}

pub fn unread_on(store: &Store, board_id: &str) -> usize {
    let data = store.data();
    // A notice for the whole Kita would count on every board.
    let notices = data.notices.iter().filter(|notice| notice.board_ids.is_some());
    data.latest.iter().chain(notices).filter(|post| post.shows_on(board_id) && is_unread(store, post)).count()
}

/// Whether older notes than the server lists may be unread too.
pub fn has_more_unread_on(store: &Store, board_id: &str) -> bool {
    let data = store.data();
    let last = data.latest.iter().filter(|note| note.shows_on(board_id)).nth(LATEST_PER_BOARD - 1);
    last.is_some_and(|note| is_unread(store, note))
}

/// Another tab may have read more.
pub fn load(store: &Store) {
    let (data, mut marks) = (store.data(), store.read.borrow_mut());
    marks.stored =
        storage::get_json(&slot(store)).unwrap_or_else(|| vec![dates::days_after(&data.today, -FIRST_VISIT_DAYS)]);
    storage::set_json(&slot(store), &marks.stored);
    let visit = |id: &String| {
        Some((id.clone(), js_sys::JSON::parse(&storage::get(&format!("kibo:seen:{id}"))?).ok()?.as_f64()?))
    };
    marks.visits = data.kita.boards.iter().filter_map(|board| visit(&board.id)).collect();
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
            mark(store, stamp(notice));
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
