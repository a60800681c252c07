//! Tabs, polls and replies.

use async_graphql::{ID, SimpleObject};

use super::note::Event;
use crate::entity::{content, post, reply};
use crate::graphql::scalars::{Date, DateTime};
use crate::platform::app::App;
use crate::posts::tabs::{self, TabId, Taken};

/// A tear-off tab. It tells how many places are free, and never who took the others.
#[derive(SimpleObject)]
pub struct Tab {
    /// Pass it as `tabId`.
    id: ID,
    /// What a place stands for.
    label: String,
    /// How many places it has.
    places: i32,
    /// How many of them can still be taken.
    free: i32,
    /// Set for an appointment. `/calendar/<link>/<id>.ics` has it as a file.
    event: Option<Event>,
    /// From then on an appointment can't be taken: its start, or the end of its day if it has no time.
    bookable_until: Option<DateTime>,
}

impl Tab {
    pub fn all_of(note: &post::Model, app: &App) -> Vec<Self> {
        let tab = |tab: &content::Tab| Self {
            id: TabId { note_id: note.id, index: tab.number }.into(),
            label: tab.label.clone(),
            places: tab.places,
            free: tab.places - tab.taken,
            event: tab.event.map(Into::into),
            bookable_until: tab.event.map(|event| DateTime(tabs::bookable_until(event, app.config.calendar))),
        };
        note.tabs().iter().map(tab).collect()
    }
}

/// A taken place, as the author and the team see it.
#[derive(SimpleObject)]
pub struct TakenTab {
    /// Pass it as `placeId` to free it.
    id: ID,
    /// Its tab.
    tab_id: ID,
    /// The label of its tab.
    label: String,
    /// The name that its taker gave. For a child's appointment its name, or a dash for whoever may not see the child.
    name: String,
    /// What its taker wrote.
    message: Option<String>,
}

impl From<Taken> for TakenTab {
    fn from(Taken { label, place }: Taken) -> Self {
        Self {
            id: place.id.into(),
            tab_id: TabId { note_id: place.note_id, index: place.tab }.into(),
            label,
            name: place.name,
            message: place.message,
        }
    }
}

/// An opinion poll. Nobody is identified, so nothing keeps one person from voting with two keys.
#[derive(SimpleObject)]
pub struct Poll {
    /// What can be chosen.
    options: Vec<PollOption>,
    /// How many keys have voted.
    voters: i32,
    /// Whether a vote can name several options.
    multiple: bool,
    /// The last day for voting. Without one, it is open for as long as the notice shows.
    closes_on: Option<Date>,
    /// Whether that day has passed.
    closed: bool,
}

impl Poll {
    pub fn of(post: &post::Model, app: &App) -> Option<Self> {
        let poll = post.poll.as_ref()?;
        let options = poll.options.iter().map(|option| PollOption {
            id: TabId { note_id: post.id, index: option.number }.into(),
            label: option.label.clone(),
            votes: option.votes,
        });
        Some(Self {
            options: options.collect(),
            voters: poll.voters,
            multiple: poll.multiple,
            closes_on: poll.closes_on.map(Date),
            closed: poll.is_closed(app.config.calendar.day_of(app.now())),
        })
    }
}

/// One answer of a poll.
#[derive(SimpleObject)]
struct PollOption {
    /// Pass it in `optionIds`.
    id: ID,
    /// The answer.
    label: String,
    /// How many have chosen it.
    votes: i32,
}

/// A reply, as the note's author and the team see it.
#[derive(SimpleObject)]
pub struct Reply {
    /// Pass it to `reportNote` to report it.
    id: ID,
    /// The name that its sender gave.
    name: String,
    /// What they wrote.
    message: String,
}

impl Reply {
    pub fn all(replies: Vec<reply::Model>) -> Vec<Self> {
        replies
            .into_iter()
            .map(|reply::Model { id, name, message, .. }| Self { id: id.into(), name, message })
            .collect()
    }
}
