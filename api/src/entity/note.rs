//! A note on a board.

use sea_orm::entity::prelude::*;
use sea_orm::{ExprTrait, FromJsonQueryResult};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, DeriveEntityModel, Serialize, Deserialize)]
#[sea_orm(table_name = "note")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: Uuid,
    pub board_id: Uuid,
    pub category: Category,
    pub title: String,
    pub text: String,
    pub author: Option<String>,
    pub contact: Option<String>,
    pub author_key_hash: Vec<u8>,
    /// An HMAC of the note's id and its author's push endpoint.
    pub author_endpoint: Option<Vec<u8>>,
    pub event_date: Option<Date>,
    pub event_time: Option<Time>,
    /// In the note's own row, so that a page is one query.
    pub tabs: Option<Tabs>,
    pub from_team: bool,
    pub ready_made: Option<ReadyMade>,
    pub edits: i32,
    pub created_at: DateTimeUtc,
    pub expires_at: DateTimeUtc,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {
    #[sea_orm(belongs_to = "super::board::Entity", from = "Column::BoardId", to = "super::board::Column::Id")]
    Board,
}

impl Related<super::board::Entity> for Entity {
    fn to() -> RelationDef {
        Relation::Board.def()
    }
}

impl ActiveModelBehavior for ActiveModel {}

impl Model {
    pub fn tabs(&self) -> &[Tab] {
        self.tabs.as_ref().map_or(&[], |tabs| &tabs.0)
    }

    /// Matches what an earlier try to store this note has left: one key names one note on a board.
    pub fn same_key(&self) -> Expr {
        Column::BoardId.eq(self.board_id).and(Column::AuthorKeyHash.eq(&*self.author_key_hash))
    }
}

/// An expired note is never shown, whether or not it has been purged.
pub fn hanging(now: DateTimeUtc) -> Select<Entity> {
    Entity::find().filter(Column::ExpiresAt.gt(now))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, DeriveActiveEnum, Serialize, Deserialize)]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Category {
    Info,
    Offer,
    Wanted,
    LostAndFound,
    Event,
    Help,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, FromJsonQueryResult)]
pub struct Tabs(pub Vec<Tab>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tab {
    pub label: String,
    pub places: i32,
    /// The number of its rows in `place`.
    pub taken: i32,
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
