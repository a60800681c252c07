//! A nameless response to a notice: a vote for one option, or "seen".

use sea_orm::entity::prelude::*;
use serde::{Deserialize, Serialize};

/// No option has this number.
pub const SEEN: i32 = -1;

#[derive(Clone, Debug, PartialEq, DeriveEntityModel, Serialize, Deserialize)]
#[sea_orm(table_name = "response")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub note_id: Uuid,
    #[sea_orm(primary_key, auto_increment = false)]
    pub key_hash: Vec<u8>,
    /// An option's number, or [`SEEN`].
    #[sea_orm(primary_key, auto_increment = false)]
    pub choice: i32,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}
