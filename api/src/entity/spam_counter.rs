//! What one subject has used of one budget in one window.

use sea_orm::entity::prelude::*;

#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "spam_counter")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub expires_at: DateTimeUtc,
    #[sea_orm(primary_key, auto_increment = false)]
    pub digest: Vec<u8>,
    pub count: i64,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}
