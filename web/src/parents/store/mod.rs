//! All that the app knows of its Kita. Screens only read it, and nothing in it is guessed: after each action it is
//! loaded again.

mod actions;
mod card_notices;
mod dialogs;
pub mod exchange;
mod family;
pub mod listing;
pub mod mine;
pub mod push;
mod refresh;
mod snapshot;
mod tokens;
mod translations;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

pub use actions::Done;
pub use dialogs::Dialog;
use gloo_utils::window;
use kibo_web::api::Error;
pub use kibo_web::browser::is_installed;
use kibo_web::browser::{history, storage};
use kibo_web::dates::Date;
use kibo_web::fragments::Translation;
use kibo_web::language::Language;
use kibo_web::note::{BoardKind, Note, Summary, Tab};
use kibo_web::texts::Texts;
use yew::prelude::*;

use self::dialogs::Dialogs;
use self::family::Family;
use self::listing::Listing;
use self::mine::{groups, private_link, read};
use self::push::Bell;
use self::tokens::Tokens;
use self::translations::Translations;
use crate::operations::mine::MineOwnResponses as Responses;
use crate::operations::start::StartOverviewLatest as NoteMark;
pub use crate::operations::start::{StartOverviewKita as Kita, StartOverviewKitaBoards as Board};
use crate::route::{self, Page};

const KITA_SLOTS: &str = "kibo:kita:";

/// It lasts as long as the page, so a reference to it is `'static` and free to copy into a callback.
pub struct Store {
    pub link: String,
    /// The one in the address bar. An installed app can't leave the link that it was installed with.
    address_link: String,
    texts: Cell<&'static Texts>,
    redraw: UseForceUpdateHandle,
    /// Called with each answer of the server.
    on_load: fn(&Self),
    /// Rises with each drawing that is asked for.
    pub revision: Cell<u32>,
    /// How many refreshes have begun, and which of them is on screen.
    refreshes: Cell<(u32, u32)>,
    /// What was asked for last, if none of what is on screen is older than its change tag.
    up_to_date: RefCell<Option<refresh::Request>>,
    data: RefCell<Rc<Data>>,
    /// Why the last refresh has failed.
    pub error: RefCell<Option<Error>>,
    pub page: RefCell<Page>,
    pub listing: RefCell<Listing>,
    dialogs: RefCell<Dialogs>,
    pub toast: Cell<Option<&'static str>>,
    /// A poll's id, and the options that are ticked there but not sent.
    pub ticked: RefCell<(String, Vec<String>)>,
    /// The start page has asked for the groups and the bell. Once answered, they stay there until it is left.
    pub has_asked: Cell<bool>,
    pub read: RefCell<read::Marks>,
    pub tokens: Tokens,
    pub bell: Bell,
    pub family: Family,
    translations: Translations,
}

impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// The server's last answer. Until there is one it is the snapshot, or empty.
#[derive(Default)]
pub struct Data {
    pub kita: Kita,
    /// By the server's calendar.
    pub today: Date,
    /// Where illegal content is reported.
    pub operator_email: Option<String>,
    /// Those of all boards that matter now.
    pub notices: Vec<Note>,
    /// What has a date, on all boards.
    pub calendar: Vec<Summary>,
    /// The newest notes of each board, to count the unread ones.
    pub latest: Vec<NoteMark>,
    /// The newest notes of my groups.
    pub notes: Vec<Note>,
    /// What I have pinned, even if it is pending, what I have answered, and the post that is open.
    pub requested: Vec<Note>,
    pub requested_ids: Vec<String>,
    /// What my cards have brought: the notices that only they open, and those with a question for my children.
    pub by_card: Vec<Note>,
    /// The server has refused to give those.
    pub lacks_card_notices: bool,
    pub own_notes: Vec<OwnNote>,
    pub responses: Responses,
    /// Of notices, as far as the server had them.
    translations: Vec<Translation>,
    /// The one that they are in. With no connection they outlast a switch to another.
    language: Language,
    /// When it was loaded, if that was on an earlier visit.
    pub kept_since: Option<String>,
}

#[derive(Clone)]
pub struct OwnNote {
    pub id: String,
    pub author_key: String,
    pub reply_count: i64,
    pub last_response_id: Option<String>,
}

impl Data {
    pub fn own(&self, note_id: &str) -> Option<&OwnNote> {
        self.own_notes.iter().find(|own| own.id == note_id)
    }

    pub fn holds_place_on(&self, note: &Note) -> bool {
        note.tabs.iter().any(|tab| self.responses.tab_ids.contains(&tab.id))
    }

    pub fn held_appointment<'a>(&self, note: &'a Note) -> Option<&'a Tab> {
        note.tabs.iter().find(|tab| tab.event.is_some() && self.responses.tab_ids.contains(&tab.id))
    }

    /// One that shows the note, and takes responses if any does.
    pub fn board_of(&self, note: &Note) -> Option<&Board> {
        self.kita.boards.iter().filter(|board| note.shows_on(&board.id)).min_by_key(|board| board.read_only)
    }

    pub fn board(&self, id: &str) -> Option<&Board> {
        self.kita.boards.iter().find(|board| board.id == id)
    }

    pub fn boards(&self, kind: BoardKind) -> impl Iterator<Item = &Board> {
        self.kita.boards.iter().filter(move |board| board.kind == kind)
    }

    pub fn is_read_only(&self, note: &Note) -> bool {
        self.board_of(note).is_some_and(|board| board.read_only)
    }

    /// Whether it can be answered or changed. Taking one down always works.
    pub fn is_open(&self, note: &Note) -> bool {
        self.board_of(note).is_some_and(|board| self.takes_notes(board))
    }

    pub fn takes_notes(&self, board: &Board) -> bool {
        !board.read_only && !self.kita.paused && self.kept_since.is_none()
    }
}

impl Store {
    pub fn start(texts: &'static Texts, redraw: UseForceUpdateHandle, on_load: fn(&Self)) -> &'static Self {
        // Before the link is looked at, so that the keys are safe even if it has died.
        private_link::adopt_from_address();
        let (address_link, page) = route::current();
        // The number of steps is bounded, since storage can hold anything.
        let link = (0..20).fold(address_link.clone(), |link, _| {
            let successor = storage::get(&successor_slot(&link));
            successor.or_else(|| storage::get(&successor_slot(&route::link_in(&link)))).unwrap_or(link)
        });
        if link != address_link && !is_installed() {
            window().location().replace(&page.path(&link)).ok();
        }
        let store: &Self = Box::leak(Box::new(Self {
            link,
            address_link,
            texts: texts.into(),
            redraw,
            on_load,
            revision: Cell::default(),
            refreshes: Cell::default(),
            up_to_date: RefCell::default(),
            data: RefCell::default(),
            error: RefCell::default(),
            page: page.into(),
            listing: RefCell::default(),
            dialogs: RefCell::default(),
            toast: Cell::default(),
            ticked: RefCell::default(),
            has_asked: Cell::default(),
            read: RefCell::default(),
            tokens: Tokens::default(),
            bell: Bell::default(),
            family: Family::default(),
            translations: Translations::default(),
        }));
        if let Some(kept) = snapshot::load(&store.kita_id()) {
            store.data.replace(kept.into());
            read::load(store);
        }
        store.list_page();
        store
    }

    pub fn texts(&self) -> &'static Texts {
        self.texts.get()
    }

    pub fn set_texts(&self, texts: &'static Texts) {
        if self.texts.replace(texts) != texts {
            push::keep_app(texts.language.tag());
        }
    }

    pub fn data(&self) -> Rc<Data> {
        self.data.borrow().clone()
    }

    pub fn is_dead(&self) -> bool {
        self.error.borrow().as_ref().is_some_and(|error| error.has_code("NOT_FOUND"))
    }

    /// Whether the snapshot stands in for an answer that is on its way.
    pub fn is_updating(&self) -> bool {
        self.data().kept_since.is_some() && self.error.borrow().is_none()
    }

    /// The replies and sign-ups on one's own note, in words, and the stamp of the newest. None without any.
    pub fn activity(&self, note: &Note) -> Option<(String, String)> {
        let (texts, own) = (self.texts(), self.data().own(&note.id)?.clone());
        let (replies, places) = (own.reply_count, note.places_taken());
        let counts =
            [(replies > 0).then(|| texts.reply_count(replies)), (places > 0).then(|| texts.sign_up_count(places))];
        let words = counts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        Some((words, format!("{}/{}", note.id, own.last_response_id?)))
    }

    /// As it is now.
    pub fn note(&self, id: &str) -> Option<Note> {
        let (data, listing) = (self.data(), self.listing.borrow());
        // A listing is refreshed only while its page is open.
        let listed = if self.is_listing_shown() { &listing.notes[..] } else { &[] };
        [&data.requested[..], &data.notices, listed, &data.notes, &data.by_card]
            .into_iter()
            .flatten()
            .find(|note| note.id == id)
            .cloned()
    }

    /// Stands in for a notice that is only in the calendar, while the server doesn't answer.
    pub fn kept_notice(&self, id: &str) -> Option<Note> {
        let is_cut_off = self.is_updating() || self.error.borrow().is_some();
        is_cut_off.then(|| snapshot::later_notice(&self.data(), id))?
    }

    /// It is known from an earlier visit even before the server answers, and after the link has died.
    pub fn kita_id(&self) -> String {
        storage::get(&kita_slot(&self.link)).unwrap_or_default()
    }

    /// My groups and then the topics. All boards, until groups are chosen.
    pub fn my_boards(&self) -> Vec<String> {
        let (data, id) = (self.data(), |board: &Board| board.id.clone());
        match groups::chosen(self) {
            Some(groups) => groups.into_iter().chain(data.boards(BoardKind::Topic).map(id)).collect(),
            None => data.kita.boards.iter().map(id).collect(),
        }
    }

    pub fn path(&self, page: &Page) -> String {
        page.path(&self.address_link)
    }

    /// For another browser.
    pub fn url(&self, page: &Page) -> String {
        window().location().origin().unwrap_or_default() + &page.path(&self.link)
    }

    pub fn go_to(&self, page: &Page) {
        history::go_to(&self.path(page));
    }

    /// Loads the app with a newer link of this Kita, to which the present one leads from now on.
    pub fn move_to(&self, link: &str) {
        storage::remove(&successor_slot(link));
        storage::set(&successor_slot(&self.link), link);
        let (location, keeps_address) = (window().location(), is_installed() && !storage::is_forgetful());
        if keeps_address { location.reload() } else { location.replace(&self.page.borrow().path(link)) }.ok();
    }

    /// After each move in the browser's history. Returns whether another page is open now.
    pub fn follow_address(&'static self) -> bool {
        let has_keys = private_link::adopt_from_address();
        self.close_after_back();
        self.move_to_next_link();
        let page = route::current().1;
        let has_moved = self.page.replace(page.clone()) != page;
        if has_moved || has_keys {
            self.read.borrow_mut().fold_up();
            self.has_asked.set(false);
            self.list_page();
            self.reload();
        }
        self.redraw();
        has_moved
    }

    pub fn say(&self, message: Option<&'static str>) {
        self.toast.set(message);
        self.redraw();
    }

    pub fn redraw(&self) {
        self.revision.set(self.revision.get().wrapping_add(1));
        self.redraw.force_update();
    }
}

fn successor_slot(link: &str) -> String {
    format!("kibo:successor:{link}")
}

fn kita_slot(link: &str) -> String {
    [KITA_SLOTS, &route::link_in(link)].concat()
}
