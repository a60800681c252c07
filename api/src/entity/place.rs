//! A place that someone has taken on a tear-off tab.

use sea_orm::entity::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, DeriveEntityModel, Serialize, Deserialize)]
#[sea_orm(table_name = "place")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: Uuid,
    pub note_id: Uuid,
    /// The index among the note's tabs.
    pub tab: i32,
    pub name: String,
    pub message: Option<String>,
    pub key_hash: Vec<u8>,
    /// Set for an appointment that a card has booked. Its name is then the child's, and is not stored here.
    pub child_id: Option<Uuid>,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {
    #[sea_orm(belongs_to = "super::post::Entity", from = "Column::NoteId", to = "super::post::Column::Id")]
    Note,
}

impl Related<super::post::Entity> for Entity {
    fn to() -> RelationDef {
        Relation::Note.def()
    }
}

impl ActiveModelBehavior for ActiveModel {}
