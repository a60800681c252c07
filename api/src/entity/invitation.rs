//! An invitation into a team. Only a head's is kept once it has expired.

use sea_orm::ExprTrait;
use sea_orm::entity::prelude::*;
use serde::{Deserialize, Serialize};

use super::member::Role;

#[derive(Clone, Debug, PartialEq, DeriveEntityModel, Serialize, Deserialize)]
#[sea_orm(table_name = "invitation")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id_hash: Vec<u8>,
    /// Of the link in a mail that is being sent. Both work until that has gone.
    pub next_id_hash: Option<Vec<u8>>,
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

impl Entity {
    /// By the hash of the id in a mail's link.
    pub fn find_by_link(id_hash: Vec<u8>) -> Select<Self> {
        Self::find().filter(Column::IdHash.eq(id_hash.clone()).or(Column::NextIdHash.eq(id_hash)))
    }
}

/// What has become of the mail that carries a link.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, DeriveActiveEnum, Serialize, Deserialize)]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Delivery {
    Sending,
    #[default]
    Sent,
    Failed,
}
