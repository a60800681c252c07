//! One browser's bell on one board.

use sea_orm::entity::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, DeriveEntityModel, Serialize, Deserialize)]
#[sea_orm(table_name = "push_subscription")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: Uuid,
    pub link: String,
    pub board_id: Uuid,
    pub endpoint: String,
    pub p256dh: String,
    pub auth: String,
    pub language: String,
    /// Notes newer than this count for the app icon.
    pub seen_at: DateTimeUtc,
    pub visited_at: DateTimeUtc,
    /// At first, the time of subscribing.
    pub delivered_at: DateTimeUtc,
    /// Since the last delivery.
    pub failures: i32,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}
