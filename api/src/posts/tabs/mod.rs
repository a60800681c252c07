//! Tear-off tabs: places that anyone can take, and whose takers only the author and the team see.

pub mod free;
pub mod take;

use std::fmt;
use std::ops::RangeInclusive;

use sea_orm::prelude::*;
use sea_orm::{IntoActiveModel, QueryOrder, Set};

use super::author_key;
use crate::entity::content::Tab;
use crate::entity::place;
use crate::entity::post::{self, Tabs};
use crate::kitas::access::BoardAddress;
use crate::kitas::team::TeamBoard;
use crate::platform::app::{App, Tx};
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::platform::text::Field;
use crate::visibility::{Reader, shown_on};

const MAX_TABS: usize = 10;
const MAX_KEYS: usize = 100;
const PLACES: RangeInclusive<i32> = 1..=50;
const LABEL: Field = Field::line("tabs", 60);

pub fn cleaned(tabs: &[Tab]) -> Result<Vec<Tab>> {
    if tabs.len() > MAX_TABS {
        return Err(Error::invalid("tabs", texts::too_many_tabs(MAX_TABS)));
    }
    if !tabs.iter().all(|tab| PLACES.contains(&tab.places)) {
        return Err(Error::invalid("tabs", texts::tab_places_invalid(PLACES.end())));
    }
    tabs.iter().map(|tab| Ok(Tab::new(LABEL.required(&tab.label)?, tab.places))).collect()
}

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

    fn of(place: &place::Model) -> Self {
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
    let labelled =
        |place: place::Model| Some(Taken { label: note.tabs().get(place.tab as usize)?.label.clone(), place });
    Ok(places.into_iter().filter_map(labelled).collect())
}

pub async fn takers_for_team(app: &App, board: &TeamBoard, note_id: Uuid) -> Result<Vec<Taken>> {
    let post = Reader::Team(board.member()).post(note_id, app.now()).filter(shown_on(board.id));
    takers(app, &post.one(app.db.reader()).await?.ok_or(Error::NotFound)?).await
}

/// The tabs on which these keys hold a place.
pub async fn held(app: &App, board: &BoardAddress, keys: &[String]) -> Result<Vec<TabId>> {
    if keys.len() > MAX_KEYS {
        return Err(Error::invalid("keys", texts::too_many_keys(MAX_KEYS)));
    }
    board.open(app).await?;
    let places = place::Entity::find()
        .filter(place::Column::KeyHash.is_in(keys.iter().map(|key| author_key::hash(key))))
        .inner_join(post::Entity)
        .filter(Reader::Parent(&board.link).may_see(app.now()))
        .filter(shown_on(board.board_id));
    Ok(places.all(app.db.reader()).await?.iter().map(TabId::of).collect())
}

/// Changes the number of taken places. The Kita's lock, which the caller holds, keeps it from overbooking.
async fn book(tx: &Tx, note: &post::Model, index: i32, change: i32) -> Result<()> {
    let mut tabs = note.tabs().to_vec();
    let tab = usize::try_from(index).ok().and_then(|index| tabs.get_mut(index)).ok_or(Error::NotFound)?;
    tab.taken += change;
    if tab.taken > tab.places {
        return Err(Error::LimitReached(texts::tab_full()));
    }
    post::ActiveModel { tabs: Set(Some(Tabs(tabs))), ..note.clone().into_active_model() }.update(&tx.db).await?;
    Ok(())
}
