//! A notice of illegal content, without its sender, and the operator's decision.

use sea_orm::entity::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, DeriveEntityModel, Serialize, Deserialize)]
#[sea_orm(table_name = "legal_notice")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: Uuid,
    pub kita_id: Uuid,
    /// A post or a reply, which the notice outlives.
    pub note_id: Uuid,
    pub content: super::content::Content,
    pub reason: super::report::Reason,
    pub explanation: String,
    pub created_at: DateTimeUtc,
    pub decided_at: Option<DateTimeUtc>,
    pub removed: bool,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {
    #[sea_orm(belongs_to = "super::kita::Entity", from = "Column::KitaId", to = "super::kita::Column::Id")]
    Kita,
}

impl Related<super::kita::Entity> for Entity {
    fn to() -> RelationDef {
        Relation::Kita.def()
    }
}

impl ActiveModelBehavior for ActiveModel {}
