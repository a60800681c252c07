//! What the apps ask of a post. Its fields are those of the fragments.

use serde::{Deserialize, Serialize};

use crate::dates::{self, Date};
pub use crate::fragments::{Event, Note, NotePage, Poll, PollOptions as PollOption, Summary, Tab};
use crate::texts::Texts;
use crate::ui::Icon;

/// The `expires_on` of a notice that stays until it is removed.
const NEVER: &str = "9999-12-31";
pub const FIRST_VERSION: i64 = 1;

/// What holds for a whole post and for its summary alike.
macro_rules! post_methods {
    ($($post:ty),+) => {$(
        impl $post {
            pub fn is_notice(&self) -> bool {
                self.placement.is_some()
            }

            /// None where that is the page's.
            pub fn title_language(&self) -> Option<String> {
                self.language.clone().filter(|_| self.ready_made.is_none())
            }

            pub fn is_edited(&self) -> bool {
                self.version > FIRST_VERSION
            }

            /// Its event, or each one if that repeats, past ones too. `event` itself is only the next.
            pub fn dates(&self) -> Vec<Event> {
                each_date(self.event.as_ref(), self.repeat_days.as_deref())
            }

            pub fn shows_on(&self, board_id: &str) -> bool {
                self.board_ids.as_ref().is_none_or(|ids| ids.iter().any(|id| id == board_id))
            }

            pub fn shows_on_any(&self, board_ids: &[String]) -> bool {
                board_ids.iter().any(|id| self.shows_on(id))
            }
        }
    )+};
}

post_methods!(Note, Summary);

fn each_date(event: Option<&Event>, days: Option<&[Date]>) -> Vec<Event> {
    let Some(event) = event else { return Vec::new() };
    let days = days.unwrap_or(std::slice::from_ref(&event.date));
    days.iter().map(|date| Event { date: date.clone(), ..event.clone() }).collect()
}

impl Note {
    /// As the calendar lists it.
    pub fn summary(&self) -> Summary {
        let Self {
            id,
            board_ids,
            placement,
            title,
            addition,
            language,
            ready_made,
            created_at,
            expires_on,
            version,
            event,
            free_places,
            repeat_days,
            ..
        } = self.clone();
        Summary {
            id,
            board_ids,
            placement,
            title,
            addition,
            language,
            ready_made,
            created_at,
            expires_on,
            version,
            event,
            free_places,
            repeat_days,
        }
    }

    /// The provider's name, if it is a notice to its Kitas.
    pub fn provider(&self) -> Option<&str> {
        self.author.as_deref().filter(|_| self.from_provider)
    }

    /// Other parents don't see it.
    pub fn is_held_back(&self) -> bool {
        self.pending || self.refused
    }

    pub fn last_day_shown(&self) -> Option<&Date> {
        Some(&self.expires_on).filter(|day| *day != NEVER)
    }

    pub fn asks_for_responses(&self) -> bool {
        !self.tabs.is_empty() || self.poll.is_some() || self.seen_count.is_some()
    }

    pub fn places_taken(&self) -> i64 {
        self.tabs.iter().map(Tab::taken).sum()
    }
}

impl NotePage {
    /// The cursor of the next page, if there is one.
    pub fn older(&self) -> Option<String> {
        self.page_info.end_cursor.clone().filter(|_| self.page_info.has_next_page)
    }
}

impl Event {
    pub fn ends_on(&self) -> &Date {
        self.last_day.as_ref().unwrap_or(&self.date)
    }

    pub fn covers(&self, day: &str) -> bool {
        (self.date.as_str()..=self.ends_on().as_str()).contains(&day)
    }
}

/// A line of a sign-up list, or with an event an appointment.
impl Tab {
    pub fn taken(&self) -> i64 {
        self.places - self.free
    }

    /// An appointment's is in the reader's language.
    pub fn name(&self, texts: &Texts) -> String {
        self.event.as_ref().map_or_else(|| self.label.clone(), |event| dates::event(event, texts))
    }
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Placement {
    Urgent,
    #[default]
    News,
    Calendar,
    Info,
}

/// Parents choose their groups, and everyone gets the topics.
#[derive(Clone, Copy, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum BoardKind {
    #[default]
    Group,
    Topic,
}

/// Which of the parents' notes a board holds back.
#[derive(Clone, Copy, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Approval {
    Never,
    #[default]
    WithPhoto,
    Always,
}

impl Approval {
    pub fn holds_back(self, has_photo: bool) -> bool {
        self == Self::Always || (self == Self::WithPhoto && has_photo)
    }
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
