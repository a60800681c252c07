//! Invitations into a Kita's team.

pub mod answer;
pub mod budgets;
pub mod head;
pub mod invite;
pub mod readdress;
pub mod send;

use chrono::TimeDelta;
use sea_orm::prelude::*;
use sea_orm::{ExprTrait, QueryOrder};

use crate::entity::invitation::{Column, Entity, Model};
use crate::platform::app::App;
use crate::platform::clock::Instant;
use crate::platform::error::Result;

const LIFE: TimeDelta = TimeDelta::days(7);

pub async fn open_in(db: &impl ConnectionTrait, kita_id: Uuid, now: Instant) -> Result<Vec<Model>> {
    let open = Entity::find().filter(Column::KitaId.eq(kita_id)).filter(Column::ExpiresAt.gt(now));
    Ok(open.order_by_asc(Column::Email).all(db).await?)
}

/// An answered one is deleted at once.
pub async fn purge(app: &App) -> Result<()> {
    app.db.purge(Entity, Column::ExpiresAt.lte(app.now()).and(head::is_kept(app.now()).not())).await
}

fn addressed_to<'a>(kita_id: Uuid, emails: impl IntoIterator<Item = &'a str>) -> Expr {
    Column::KitaId.eq(kita_id).and(Column::Email.is_in(emails))
}
