//! Reports: a parent flags a note, the team hears of it and acts.

pub mod budgets;
pub mod cases;
pub mod open_cases;
pub mod operator;
pub mod quotas;
pub mod report;
mod retry;

use chrono::TimeDelta;
use sea_orm::{ColumnTrait, ExprTrait};

use crate::entity::report_case::{Column, Entity};
use crate::platform::app::App;
use crate::platform::error::Result;

const KEPT_AFTER_CLOSING: TimeDelta = TimeDelta::days(30);
const KEPT_AT_MOST: TimeDelta = TimeDelta::days(90);

pub async fn purge(app: &App) -> Result<()> {
    let old = Column::ClosedAt.lte(app.now() - KEPT_AFTER_CLOSING).or(Column::CreatedAt.lte(app.now() - KEPT_AT_MOST));
    app.db.purge(Entity, old).await
}
