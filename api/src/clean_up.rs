//! Deleting whatever has outlived its purpose.

use chrono::TimeDelta;
use sea_orm::sea_query::OnConflict;
use sea_orm::{EntityTrait, IntoActiveModel, QueryOrder};

use crate::entity::clean_up::{Column, Entity, Model};
use crate::entity::post;
use crate::kitas::{ended_links, evening};
use crate::platform::app::App;
use crate::platform::clock::Instant;
use crate::platform::error::Result;
use crate::{auth, budget, children, console, deletion, files, invitations, posts, push, reports, translation};

/// More time than this between two runs means a server that was off, or a clock that is wrong.
const SUSPICIOUS_GAP: TimeDelta = TimeDelta::days(3);
/// Time for the operator to notice empty boards, and to set the clock.
const PAUSE: TimeDelta = TimeDelta::hours(12);

/// Pauses after the clock has jumped ahead, since everything would then look expired.
pub async fn run_unless_paused(app: &App) -> Result<()> {
    let now = app.now();
    match last_run(app).await? {
        Some(last_run) if now - last_run > SUSPICIOUS_GAP => {
            tracing::warn!(
                "The database was last in use on {}, and the clock says {}. In case it is wrong, nothing is deleted for {} hours",
                last_run.date_naive(),
                now.date_naive(),
                PAUSE.num_hours()
            );
            record(app, now + PAUSE).await
        }
        // One that ends later began under a wrong clock, which has been set back since.
        Some(end_of_pause) if now < end_of_pause && end_of_pause <= now + PAUSE => Ok(()),
        _ => run(app).await.and(record(app, now).await),
    }
}

/// A step that fails doesn't keep the others from running.
pub async fn run(app: &App) -> Result<()> {
    let steps = [
        deletion::kita::purge(app).await,
        files::purge(app).await,
        posts::purge(app).await,
        children::purge(app).await,
        budget::purge(app).await,
        translation::purge(app).await,
        evening::purge(app).await,
        ended_links::purge(app).await,
        auth::purge(app).await,
        invitations::purge(app).await,
        reports::purge(app).await,
        console::purge(app).await,
        push::purge(app).await,
        app.db.forget_deleted().await,
    ];
    steps.into_iter().collect()
}

/// An upgraded or restored database has no record. Its newest note then tells when it was last in use.
async fn last_run(app: &App) -> Result<Option<Instant>> {
    if let Some(record) = Entity::find().one(app.db.reader()).await? {
        return Ok(Some(record.not_before));
    }
    let newest = post::Entity::find().order_by_desc(post::Column::Id).one(app.db.reader()).await?;
    Ok(newest.map(|note| note.created_at))
}

async fn record(app: &App, not_before: Instant) -> Result<()> {
    Entity::insert(Model { id: "only".into(), not_before }.into_active_model())
        .on_conflict(OnConflict::column(Column::Id).update_column(Column::NotBefore).to_owned())
        .exec_without_returning(app.db.unsynced())
        .await?;
    Ok(())
}
