//! Reading what the operator has done. [`Operator::record`] writes it.

use chrono::TimeDelta;
use sea_orm::prelude::*;
use sea_orm::{ExprTrait, QueryOrder, QuerySelect, QueryTrait};

use super::{PAGE_SIZE, Page};
use crate::auth::operator::Operator;
use crate::entity::operator_log::{Column, Entity, Model};
use crate::entity::operator_log_kita as concerned;
use crate::kitas::team::Owner;
use crate::platform::app::App;
use crate::platform::error::Result;
use crate::posts::cursor::Cursor;

const KEPT: TimeDelta = TimeDelta::days(365);

pub async fn all(app: &App, _: &Operator, after: Option<Cursor>) -> Result<Page<Model>> {
    newest_first(app, Entity::find(), after).await
}

pub async fn of_kita(app: &App, owner: &Owner, after: Option<Cursor>) -> Result<Page<Model>> {
    let ids = concerned::Entity::find().filter(concerned::Column::KitaId.eq(owner.kita_id()));
    let ids = ids.select_only().column(concerned::Column::EntryId).into_query();
    newest_first(app, Entity::find().filter(Column::Id.in_subquery(ids)), after).await
}

async fn newest_first(app: &App, entries: Select<Entity>, after: Option<Cursor>) -> Result<Page<Model>> {
    let entries = entries.apply_if(after, |entries, cursor| {
        let position = Expr::tuple([Column::CreatedAt.into_expr(), Column::Id.into_expr()]);
        entries.filter(position.lt(Expr::tuple([Expr::val(cursor.created_at), Expr::val(cursor.id)])))
    });
    let entries = entries.order_by_desc(Column::CreatedAt).order_by_desc(Column::Id).limit(PAGE_SIZE as u64 + 1);
    Ok(Page::of(entries.all(app.db.reader()).await?))
}

pub(super) async fn purge(app: &App) -> Result<()> {
    app.db.purge(Entity, Column::CreatedAt.lte(app.now() - KEPT)).await
}
