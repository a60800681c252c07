//! Tear-off tabs: places that anyone can take, and whose takers only the author and the team see.

pub mod for_child;
pub mod free;
pub mod take;

use std::fmt;

use sea_orm::QueryOrder;
use sea_orm::prelude::*;

use super::responses;
use crate::entity::content::{Event, Tab};
use crate::entity::place;
use crate::entity::post;
use crate::kitas::team::{Member, TeamBoard};
use crate::platform::app::{App, Tx};
use crate::platform::client_key;
use crate::platform::clock::{Calendar, Instant};
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::platform::text::Field;
use crate::visibility::{Reader, shown_on};

const MAX_KEYS: usize = 100;
const LABEL: Field = Field::line("tabs", 60);

#[derive(Clone, Copy)]
pub struct TabLimits {
    tabs: usize,
    places: i32,
}

impl TabLimits {
    pub const NOTE: Self = Self { tabs: 10, places: 50 };
    pub const NOTICE: Self = Self { tabs: 40, places: 500 };
}

/// Also numbers them by their positions.
pub fn cleaned(tabs: Vec<Tab>, limits: TabLimits) -> Result<Vec<Tab>> {
    if tabs.len() > limits.tabs {
        return Err(Error::invalid("tabs", texts::too_many_tabs(limits.tabs)));
    }
    if !tabs.iter().all(|tab| (1..=limits.places).contains(&tab.places)) {
        return Err(Error::invalid("tabs", texts::tab_places_invalid(limits.places)));
    }
    (0..).zip(tabs).map(|(number, tab)| Ok(Tab { label: LABEL.required(&tab.label)?, number, ..tab })).collect()
}

pub fn find(post: &post::Model, wanted: i32) -> Option<&Tab> {
    post.tabs().iter().find(|tab| tab.number == wanted)
}

/// An appointment's start, or the end of its day if it has no time.
pub fn bookable_until(Event { date, time, .. }: Event, calendar: Calendar) -> Instant {
    time.map_or(calendar.end_of(date), |time| calendar.instant_of(date.and_time(time)))
}

/// Names a tab, or a poll's option.
#[derive(Clone, Copy, PartialEq)]
pub struct TabId {
    pub note_id: Uuid,
    pub index: i32,
}

impl TabId {
    pub fn parse(text: &str) -> Result<Self> {
        let parts = text.trim().split_once('.');
        let id = parts.and_then(|(note, index)| Some(Self { note_id: note.parse().ok()?, index: index.parse().ok()? }));
        id.ok_or(Error::NotFound)
    }

    pub fn of(place: &place::Model) -> Self {
        Self { note_id: place.note_id, index: place.tab }
    }
}

impl fmt::Display for TabId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}.{}", self.note_id, self.index)
    }
}

pub struct Taken {
    pub label: String,
    pub place: place::Model,
}

/// Tab by tab, in the order of taking. The caller has proved the right to see them.
pub async fn takers(app: &App, note: &post::Model) -> Result<Vec<Taken>> {
    if note.tabs().iter().all(|tab| tab.taken == 0) {
        return Ok(Vec::new());
    }
    let places = place::Entity::find().filter(place::Column::NoteId.eq(note.id));
    let places = places.order_by_asc(place::Column::Tab).order_by_asc(place::Column::Id).all(app.db.reader()).await?;
    let labelled = |place: place::Model| Some(Taken { label: find(note, place.tab)?.label.clone(), place });
    Ok(places.into_iter().filter_map(labelled).collect())
}

pub async fn takers_for_team(app: &App, board: &TeamBoard, note_id: Uuid) -> Result<Vec<Taken>> {
    let post = Reader::Records(board.member()).post(note_id, app.now()).filter(shown_on(board.id));
    takers(app, &post.one(app.db.reader()).await?.ok_or(Error::NotFound)?).await
}

/// Whatever boards it has. There are none once its responses have gone.
pub async fn takers_in_kita(app: &App, member: Member, note_id: Uuid) -> Result<Vec<Taken>> {
    match Reader::Records(member).post(note_id, app.now()).one(app.db.reader()).await? {
        Some(post) => takers(app, &post).await,
        None => Ok(Vec::new()),
    }
}

pub(super) fn key_hashes(field: &'static str, keys: &[String]) -> Result<Vec<Vec<u8>>> {
    if keys.len() > MAX_KEYS {
        return Err(Error::invalid(field, texts::too_many_keys(MAX_KEYS)));
    }
    Ok(keys.iter().map(|key| client_key::hash(key)).collect())
}

/// Changes the number of taken places. The Kita's lock, which the caller holds, keeps it from overbooking.
async fn book(tx: &Tx, mut post: post::Model, number: i32, change: i32) -> Result<post::Model> {
    let tab = post.tabs.iter_mut().flat_map(|tabs| &mut tabs.0).find(|tab| tab.number == number);
    let tab = tab.ok_or(Error::NotFound)?;
    tab.taken += change;
    if tab.taken > tab.places {
        return Err(Error::LimitReached(texts::tab_full()));
    }
    responses::store_counts(tx, post).await
}
