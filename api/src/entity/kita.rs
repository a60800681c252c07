//! A daycare centre.

use sea_orm::entity::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, DeriveEntityModel, Serialize, Deserialize)]
#[sea_orm(table_name = "kita")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: Uuid,
    pub name: String,
    pub paused: bool,
    /// Whether its German ready-made notices say "Sie", and not "ihr".
    #[serde(default)]
    pub formal: bool,
    /// The translation service that its owner has agreed to.
    pub translated_by: Option<String>,
    /// A hash of the row that it was imported from, so that the row is recognised after a new name or a new head.
    pub import_key: Option<Vec<u8>>,
    /// Rises with every transaction that writes within the Kita.
    #[serde(skip)]
    pub revision: i64,
    /// How many of those transactions only pinned a note.
    #[serde(skip)]
    pub pins: i64,
    pub created_at: DateTimeUtc,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}
