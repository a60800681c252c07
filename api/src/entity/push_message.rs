//! A batch as one subscriber will get it. It goes with the subscription, which is what stops a send.

use sea_orm::entity::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, DeriveEntityModel, Serialize, Deserialize)]
#[sea_orm(table_name = "push_message")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: Uuid,
    pub subscription_id: Uuid,
    pub service: String,
    pub batch: Uuid,
    pub title: String,
    pub body: String,
    /// The note whose title is in the body. It may be gone by now.
    pub quoted_note_id: Option<Uuid>,
    /// Set once the service has asked for another try.
    pub retry_at: Option<DateTimeUtc>,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {
    #[sea_orm(
        belongs_to = "super::push_subscription::Entity",
        from = "Column::SubscriptionId",
        to = "super::push_subscription::Column::Id"
    )]
    PushSubscription,
}

impl Related<super::push_subscription::Entity> for Entity {
    fn to() -> RelationDef {
        Relation::PushSubscription.def()
    }
}

impl ActiveModelBehavior for ActiveModel {}
