//! A note, whichever operation brought it.

use serde::{Deserialize, Serialize};

use crate::dates::{Date, DateTime, Time};
use crate::ready_made::ReadyMade;
use crate::texts::Texts;
use crate::ui::Icon;

#[derive(Clone, Default, PartialEq)]
pub struct Note {
    pub id: String,
    pub category: Category,
    pub title: String,
    pub text: String,
    pub author: Option<String>,
    pub contact: Option<String>,
    pub created_at: DateTime,
    pub expires_on: Date,
    pub extendable_until: Date,
    pub edited: bool,
    pub edits_left: i64,
    pub event: Option<Event>,
    pub tabs: Vec<Tab>,
    /// Whether it is a notice.
    pub from_team: bool,
    pub ready_made: Option<ReadyMade>,
}

#[derive(Clone, PartialEq)]
pub struct Event {
    pub date: Date,
    pub time: Option<Time>,
}

/// A tear-off tab.
#[derive(Clone, PartialEq)]
pub struct Tab {
    pub id: String,
    pub label: String,
    pub places: i64,
    pub free: i64,
}

/// graphql_client gives each operation its own type for the fragment `NoteFields`. This turns them into `Note`s.
#[macro_export]
macro_rules! notes_from {
    ($($operation:ident),+) => {$(
        impl From<$operation::NoteFields> for $crate::note::Note {
            fn from(fields: $operation::NoteFields) -> Self {
                Self {
                    id: fields.id,
                    category: fields.category,
                    title: fields.title,
                    text: fields.text,
                    author: fields.author,
                    contact: fields.contact,
                    created_at: fields.created_at,
                    expires_on: fields.expires_on,
                    extendable_until: fields.extendable_until,
                    edited: fields.edited,
                    edits_left: fields.edits_left,
                    event: fields.event.map(|event| $crate::note::Event { date: event.date, time: event.time }),
                    tabs: Vec::from_iter(fields.tabs.into_iter().map(|tab| $crate::note::Tab {
                        id: tab.id,
                        label: tab.label,
                        places: tab.places,
                        free: tab.free,
                    })),
                    from_team: fields.from_team,
                    ready_made: fields.ready_made.map(|made| $crate::ready_made::ReadyMade {
                        kind: made.kind,
                        last_day: made.last_day,
                        illness: made.illness,
                        items: made.items,
                    }),
                }
            }
        }
    )+};
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Category {
    #[default]
    Info,
    Offer,
    Wanted,
    LostAndFound,
    Event,
    Help,
}

impl Category {
    pub const ALL: [Self; 6] = [Self::Info, Self::Offer, Self::Wanted, Self::LostAndFound, Self::Event, Self::Help];

    /// The CSS class that sets its colours.
    pub fn class(self) -> &'static str {
        match self {
            Self::Info => "info",
            Self::Offer => "offer",
            Self::Wanted => "wanted",
            Self::LostAndFound => "lost-and-found",
            Self::Event => "event",
            Self::Help => "help",
        }
    }

    pub fn icon(self) -> Icon {
        match self {
            Self::Info => Icon::INFO,
            Self::Offer => Icon::GIFT,
            Self::Wanted => Icon::MAGNIFIER,
            Self::LostAndFound => Icon::SOCK,
            Self::Event => Icon::CALENDAR,
            Self::Help => Icon::HEART,
        }
    }

    pub fn word(self, texts: &Texts) -> &'static str {
        match self {
            Self::Info => texts.info(),
            Self::Offer => texts.offer(),
            Self::Wanted => texts.wanted(),
            Self::LostAndFound => texts.lost_and_found(),
            Self::Event => texts.event(),
            Self::Help => texts.help(),
        }
    }
}
