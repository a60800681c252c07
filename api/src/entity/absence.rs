//! A report that a child stays away.

use sea_orm::entity::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, DeriveEntityModel, Serialize, Deserialize)]
#[sea_orm(table_name = "absence")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: Uuid,
    pub kita_id: Uuid,
    pub child_id: Uuid,
    pub first_day: Date,
    pub last_day: Date,
    pub reason: Reason,
    pub message: Option<String>,
    /// Rises with each change.
    pub version: i32,
    /// The team has entered this version, for a family that has phoned.
    pub by_team: bool,
    /// The team has seen this version.
    pub acknowledged: bool,
    /// It says nothing any more, and stays so that a late second try doesn't bring it back.
    pub withdrawn: bool,
    /// Of this version.
    pub reported_at: DateTimeUtc,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {
    #[sea_orm(belongs_to = "super::child::Entity", from = "Column::ChildId", to = "super::child::Column::Id")]
    Child,
}

impl Related<super::child::Entity> for Entity {
    fn to() -> RelationDef {
        Relation::Child.def()
    }
}

impl ActiveModelBehavior for ActiveModel {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, DeriveActiveEnum, Serialize, Deserialize)]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Reason {
    Ill,
    Holiday,
    Other,
}
