//! Work that time sets off. This is the only place that sleeps: tests call the jobs themselves.

use std::time::Duration;

use tokio_util::sync::CancellationToken;

use crate::platform::app::App;
use crate::platform::error::{Error, Result};
use crate::{auth, budget, invitations, notes};

const HOURLY: Duration = Duration::from_secs(3600);

/// Starts the timers. After `stop`, each finishes the run that it is in.
pub fn start(app: &App, stop: &CancellationToken) {
    repeat(app, stop, HOURLY, |app| async move { clean_up(&app).await });
    let (app, stop) = (app.clone(), stop.clone());
    app.tasks.clone().spawn(async move {
        while rest(&stop, HOURLY).await {
            app.metrics.log();
        }
    });
}

/// Deletes whatever has outlived its purpose. A step that fails doesn't keep the others from running.
pub async fn clean_up(app: &App) -> Result<()> {
    [notes::purge(app).await, budget::purge(app).await, auth::purge(app).await, invitations::purge(app).await]
        .into_iter()
        .collect()
}

fn repeat<F>(app: &App, stop: &CancellationToken, pause: Duration, job: impl Fn(App) -> F + Send + 'static)
where
    F: Future<Output = Result<()>> + Send,
{
    let (app, stop) = (app.clone(), stop.clone());
    app.tasks.clone().spawn(async move {
        loop {
            if let Err(Error::Unavailable(cause)) = job(app.clone()).await {
                tracing::error!("A background job failed and will run again: {cause}");
            }
            if !rest(&stop, pause).await {
                break;
            }
        }
    });
}

/// False if it was cut short by `stop`.
async fn rest(stop: &CancellationToken, pause: Duration) -> bool {
    stop.run_until_cancelled(tokio::time::sleep(pause)).await.is_some()
}
