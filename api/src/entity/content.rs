//! What a post says.

use chrono::Days;
use sea_orm::FromJsonQueryResult;
use sea_orm::entity::prelude::*;
use serde::{Deserialize, Serialize};

/// The same for creating, editing, reporting and exporting. Its JSON is stored in cases and written to exports.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, FromJsonQueryResult)]
#[serde(default, rename_all = "camelCase")]
pub struct Content {
    pub category: Category,
    pub title: String,
    pub text: String,
    pub author: Option<String>,
    pub contact: Option<String>,
    pub event: Option<Event>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub repeat: Option<Repeat>,
    pub tabs: Vec<Tab>,
    pub ready_made: Option<ReadyMade>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub poll: Option<Poll>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub question: Option<Question>,
    /// Set if it asks parents to say that they have seen it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seen_count: Option<i32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub takes_replies: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub attachments: Vec<Attachment>,
}

/// What a page needs to know of a file, so that it is one query.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attachment {
    pub id: Uuid,
    pub format: super::file::Format,
    pub name: Option<String>,
    pub description: Option<String>,
    pub width: Option<i32>,
    pub height: Option<i32>,
    pub bytes: i32,
    /// In a note that waits for approval: parents have seen this one before the edit.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub was_shown: bool,
}

impl Attachment {
    pub fn is_pdf(&self) -> bool {
        self.format == super::file::Format::Pdf
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, DeriveActiveEnum, Serialize, Deserialize)]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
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

/// In the instance's time zone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Event {
    pub date: Date,
    pub time: Option<Time>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_day: Option<Date>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub end_time: Option<Time>,
}

impl Event {
    /// What dates are sorted by.
    pub fn start(self) -> (Date, Option<Time>) {
        (self.date, self.time)
    }

    pub fn ends_on(self) -> Date {
        self.last_day.unwrap_or(self.date)
    }

    pub fn covers(self, day: Date) -> bool {
        (self.date..=self.ends_on()).contains(&day)
    }

    /// Itself, or each of its repetitions, soonest first. They keep its time on the Kita's clock.
    pub fn dates(self, repeat: Option<&Repeat>) -> impl Iterator<Item = Self> {
        let repeated = repeat.into_iter().flat_map(move |repeat| repeat.days(self.date));
        repeat.is_none().then_some(self.date).into_iter().chain(repeated).map(move |date| Self { date, ..self })
    }
}

/// How a notice's event, which lasts a day at most, comes again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, FromJsonQueryResult)]
#[serde(rename_all = "camelCase")]
pub struct Repeat {
    pub every_weeks: u8,
    pub until: Date,
    /// Sorted.
    pub except: Vec<Date>,
}

impl Repeat {
    pub fn days(&self, first: Date) -> impl Iterator<Item = Date> {
        self.with_left_out(first).filter(|day| self.except.binary_search(day).is_err())
    }

    pub fn with_left_out(&self, first: Date) -> impl Iterator<Item = Date> + use<> {
        let (step, until) = (Days::new(7 * u64::from(self.every_weeks.max(1))), self.until);
        std::iter::successors(Some(first), move |day| day.checked_add_days(step)).take_while(move |day| *day <= until)
    }
}

impl Content {
    pub fn dates(&self) -> impl Iterator<Item = Event> {
        self.event.into_iter().flat_map(|event| event.dates(self.repeat.as_ref()))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, FromJsonQueryResult)]
#[serde(rename_all = "camelCase")]
pub struct Poll {
    pub options: Vec<PollOption>,
    pub multiple: bool,
    /// The last day for voting.
    pub closes_on: Option<Date>,
    pub voters: i32,
}

impl Poll {
    pub fn is_closed(&self, today: Date) -> bool {
        self.closes_on.is_some_and(|day| day < today)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PollOption {
    /// Its `choice` in `response`.
    pub number: i32,
    pub label: String,
    pub votes: i32,
}

/// What a notice asks once for each child. The answers are rows in `answer`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, FromJsonQueryResult)]
#[serde(rename_all = "camelCase")]
pub struct Question {
    pub kind: QuestionKind,
    /// Only the team's own question stores any.
    pub options: Vec<QuestionOption>,
    pub multiple: bool,
    /// The last day for answering.
    pub closes_on: Option<Date>,
    /// The notice's version in which the families were last asked anew. Only this round's answers count.
    pub round: i32,
}

impl Question {
    pub fn is_closed(&self, today: Date) -> bool {
        self.closes_on.is_some_and(|day| day < today)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, DeriveActiveEnum, Serialize, Deserialize)]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum QuestionKind {
    Consent,
    EmergencyCare,
    HolidayCare,
    Own,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct QuestionOption {
    /// As it stands among an answer's choices.
    pub number: i32,
    pub label: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tab {
    pub label: String,
    pub places: i32,
    /// The number of its rows in `place`.
    pub taken: i32,
    /// Its `tab` in `place`. The copies that old cases keep have none.
    #[serde(default)]
    pub number: i32,
    /// Set for an appointment.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub event: Option<Event>,
}

impl Tab {
    pub fn new(label: impl Into<String>, places: i32) -> Self {
        Self { label: label.into(), places, taken: 0, number: 0, event: None }
    }
}

/// A notice that is stored as a choice, so that it can be worded in any language.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, FromJsonQueryResult)]
#[serde(rename_all = "camelCase")]
pub struct ReadyMade {
    pub kind: ReadyMadeKind,
    pub last_day: Option<Date>,
    pub illness: Option<Illness>,
    pub items: Vec<Item>,
    /// The team's own words, after the ready-made ones.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub addition: Option<String>,
    /// The one board that it was written for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub formal: bool,
}

impl ReadyMade {
    pub fn of_kind(kind: ReadyMadeKind) -> Self {
        Self { kind, last_day: None, illness: None, items: Vec::new(), addition: None, group: None, formal: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum ReadyMadeKind {
    Closed,
    ClosingEarly,
    ReducedCare,
    Illness,
    Outing,
    ParentsEvening,
    PleaseBring,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Illness {
    Lice,
    StomachBug,
    ScarletFever,
    Chickenpox,
    HandFootMouth,
    Conjunctivitis,
    Flu,
    Covid,
    FifthDisease,
    WhoopingCough,
    Worms,
    Scabies,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Item {
    RainGear,
    RubberBoots,
    SpareClothes,
    WarmClothes,
    SunHat,
    Sunscreen,
    Nappies,
    Slippers,
    SportsKit,
    Swimwear,
    PackedLunch,
    WaterBottle,
}
