//! A family's credential for one child.

use sea_orm::entity::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, DeriveEntityModel, Serialize, Deserialize)]
#[sea_orm(table_name = "card")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: Uuid,
    pub child_id: Uuid,
    pub code_hash: Vec<u8>,
    pub created_at: DateTimeUtc,
    pub last_used_on: Option<Date>,
    /// The number of the last of the team's messages that is not new to it.
    #[serde(default)]
    pub read_up_to: i32,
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

impl Entity {
    /// A former child keeps its cards in case it comes back, so every look-up begins here. The child is joined.
    pub fn working(now: DateTimeUtc) -> Select<Self> {
        let of_present_child = Self::find().inner_join(super::child::Entity).filter(super::child::is_present(now));
        of_present_child.filter(super::kita::is_live(super::child::Column::KitaId))
    }
}
