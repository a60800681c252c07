//! Pictures and PDFs: checking, storing and reading them, and tying them to a post.

pub mod attach;
pub mod broadcast;
pub mod budgets;
pub mod converter;
mod copies;
pub mod evidence;
mod inspect;
pub mod on_record;
pub mod quotas;
pub mod read;
mod spool;
mod store;
pub mod upload;
pub mod worker;

use chrono::TimeDelta;
use sea_orm::prelude::*;
use sea_orm::{ExprTrait, QuerySelect, QueryTrait};

use crate::entity::file::{Column, Entity};
use crate::entity::{file_chunk, post};
use crate::platform::app::App;
use crate::platform::error::Result;
use crate::visibility;

/// How long an upload waits for its post.
const UNUSED_FOR: TimeDelta = TimeDelta::hours(2);

/// Deletes unused uploads, and the files of posts that keep them no longer.
pub async fn purge(app: &App) -> Result<()> {
    let (db, now) = (app.db.reader(), app.now());
    let unused = Column::NoteId.is_null().and(Column::CaseId.is_null()).and(Column::CreatedAt.lte(now - UNUSED_FOR));
    let mut unused: Vec<Uuid> =
        Entity::find().filter(unused).select_only().column(Column::Id).into_tuple().all(db).await?;
    // Read second, so that it covers every copy among them.
    let evidence = evidence::all(db).await?;
    unused.retain(|id| !evidence.contains(id));
    for some in unused.chunks(500) {
        delete(app, Column::Id.is_in(some.iter().copied()).and(Column::NoteId.is_null())).await?;
    }

    // From each file to its post, since there are far more posts than files.
    let are_joined = || post::Column::Id.into_expr().equals((Entity, Column::NoteId));
    let over = post::Entity::find().filter(are_joined()).filter(visibility::keeps_records(now).not());
    let is_over = Expr::exists(over.select_only().column(post::Column::Id).into_query());
    delete(app, Column::OnRecord.eq(false).and(is_over)).await?;

    // A past notice outlasts its files, and must not go on listing them.
    let its_files = Entity::find().filter(are_joined()).select_only().column(Column::Id).into_query();
    post::Entity::update_many()
        .col_expr(post::Column::Attachments, Expr::cust("NULL"))
        .filter(post::Column::ExpiresAt.lte(now).and(post::Column::Attachments.is_not_null()))
        .filter(Expr::exists(its_files).and(visibility::keeps_records(now)).not())
        .exec(app.db.unsynced())
        .await?;
    Ok(())
}

async fn delete(app: &App, files: Expr) -> Result<()> {
    // The chunks go first, since a batch of whole files could take too long.
    let ids = Entity::find().filter(files.clone()).select_only().column(Column::Id).into_query();
    app.db.purge(file_chunk::Entity, file_chunk::Column::FileId.in_subquery(ids)).await?;
    app.db.purge(Entity, files).await
}
