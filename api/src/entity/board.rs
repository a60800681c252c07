//! One of a Kita's boards.

use kibo_migrations::m21_board_kinds::FIRST_BOARD_NAMES;
use sea_orm::entity::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, DeriveEntityModel, Serialize, Deserialize)]
#[sea_orm(table_name = "board")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: Uuid,
    pub kita_id: Uuid,
    pub name: String,
    pub kind: BoardKind,
    pub position: i32,
    pub read_only: bool,
    pub notifications: bool,
    /// Whether parents may add pictures.
    #[serde(default)]
    pub photos: bool,
    #[serde(default)]
    pub approval: Approval,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, DeriveActiveEnum, Serialize, Deserialize)]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum BoardKind {
    /// Parents choose theirs.
    Group,
    /// For everyone, whatever groups they have chosen.
    Topic,
}

impl BoardKind {
    /// For a board that comes with nothing but its name.
    pub fn by_name(name: &str) -> Self {
        if FIRST_BOARD_NAMES.contains(&name) { Self::Topic } else { Self::Group }
    }
}

/// Which of the parents' notes wait for the team.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, DeriveActiveEnum, Serialize, Deserialize)]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Approval {
    Never,
    #[default]
    WithPhoto,
    Always,
}
