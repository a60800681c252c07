//! An open invitation into a team.

use sea_orm::entity::prelude::*;
use serde::{Deserialize, Serialize};

use super::mail_token::Delivery;
use super::member::Role;

#[derive(Clone, Debug, PartialEq, DeriveEntityModel, Serialize, Deserialize)]
#[sea_orm(table_name = "invitation")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id_hash: Vec<u8>,
    pub kita_id: Uuid,
    pub email: String,
    /// Only the operator invites an owner.
    #[serde(default)]
    pub role: Role,
    pub expires_at: DateTimeUtc,
    #[serde(default)]
    pub delivery: Delivery,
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
