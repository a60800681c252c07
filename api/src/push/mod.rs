//! Web push. A note joins a [batch](batches), a due batch becomes one message per subscriber, and the
//! [dispatcher](dispatcher) sends those. Each step is in the database, so any process can take the next.

pub mod author;
pub mod batches;
pub mod budgets;
pub mod contact;
pub mod dispatcher;
pub mod endpoint;
pub mod families;
mod outcome;
pub mod reach;
mod schedule;
pub mod staff;
pub mod state;
pub mod subscriptions;
pub mod vapid;

use chrono::TimeDelta;
use sea_orm::{ColumnTrait, ExprTrait};

use crate::entity::push_subscription::{Column, Entity};
use crate::kitas::card_bells;
use crate::platform::app::App;
use crate::platform::error::Result;

pub async fn purge(app: &App) -> Result<()> {
    let ago = |days| app.now() - TimeDelta::days(days);
    let failing = Column::Failures.gte(3).and(Column::DeliveredAt.lte(ago(30)));
    let forgotten = Column::VisitedAt.lte(ago(180)).and(Column::DeliveredAt.lte(ago(180)));
    app.db.purge(Entity, failing.or(forgotten)).await?;
    card_bells::purge(app).await
}
