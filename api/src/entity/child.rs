//! A child in a Kita that has cards.

use sea_orm::ExprTrait;
use sea_orm::entity::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, DeriveEntityModel, Serialize, Deserialize)]
#[sea_orm(table_name = "child")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: Uuid,
    pub kita_id: Uuid,
    /// Only a former child can be without a group.
    pub board_id: Option<Uuid>,
    pub name: String,
    /// The end of its last day.
    pub leaves_at: Option<DateTimeUtc>,
    pub removed_at: Option<DateTimeUtc>,
    /// None until the team has noted it.
    pub photos_allowed: Option<bool>,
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

/// Holds for a child that had neither been removed nor left at that moment.
pub fn is_present_at(moment: DateTimeUtc) -> Expr {
    let is_later = |column: Column| column.is_null().or(column.gt(moment));
    is_later(Column::RemovedAt).and(is_later(Column::LeavesAt))
}

/// A removal holds even if the clock is set back.
pub fn is_present(now: DateTimeUtc) -> Expr {
    Column::RemovedAt.is_null().and(Column::LeavesAt.is_null().or(Column::LeavesAt.gt(now)))
}

impl Model {
    /// When it was removed or has left, or will leave.
    pub fn gone_at(&self) -> Option<DateTimeUtc> {
        self.removed_at.into_iter().chain(self.leaves_at).min()
    }
}
