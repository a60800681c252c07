//! What a post says.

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
    pub tabs: Vec<Tab>,
    pub ready_made: Option<ReadyMade>,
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
pub struct Event {
    pub date: Date,
    pub time: Option<Time>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tab {
    pub label: String,
    pub places: i32,
    /// The number of its rows in `place`.
    pub taken: i32,
}

impl Tab {
    pub fn new(label: impl Into<String>, places: i32) -> Self {
        Self { label: label.into(), places, taken: 0 }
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
