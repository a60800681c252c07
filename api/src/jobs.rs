//! Work that time sets off. Only these loops wait for it: tests call the jobs themselves.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::{BoxFuture, join_all};

use crate::auth::email_change::EmailChangeMail;
use crate::auth::requested_mail::RequestedMail;
use crate::clean_up;
use crate::invitations::send::InvitationMail;
use crate::mail::Mail;
use crate::platform::app::App;
use crate::platform::error::{Error, Result};
use crate::posts::notices::replace::Replacement;
use crate::posts::publish::Announcement;
use crate::push::dispatcher::Dispatcher;
use crate::queue::{self, Job};
use crate::reports::operator::LegalNoticeMail;
use crate::team_mail::TeamMail;

const HOURLY: Duration = Duration::from_secs(3600);
/// How often the database is asked for jobs and pushes that are due.
const POLLING: Duration = Duration::from_secs(1);

type RunDue = fn(&App) -> BoxFuture<'_, Result<()>>;

/// The kinds of job that workers run.
const KINDS: &[(&str, RunDue)] = &[
    kind::<Mail>(),
    kind::<RequestedMail>(),
    kind::<EmailChangeMail>(),
    kind::<InvitationMail>(),
    kind::<LegalNoticeMail>(),
    kind::<TeamMail>(),
    kind::<Announcement>(),
    kind::<Replacement>(),
];

const fn kind<J: Job>() -> (&'static str, RunDue) {
    (J::KIND, |app| queue::run_due::<J>(app).boxed())
}

/// Runs the due jobs of the kinds that are wanted.
pub async fn run_due(app: &App, is_wanted: impl Fn(&str) -> bool) -> Result<()> {
    let due = queue::due_kinds(app).await?;
    let kinds = KINDS.iter().filter(|(kind, _)| is_wanted(kind) && due.iter().any(|due| due == kind));
    join_all(kinds.map(|(_, run_due)| run_due(app)).collect::<Vec<_>>()).await.into_iter().collect()
}

/// Starts the timers. Once the app is stopping, each finishes the run that it is in.
pub fn start(app: &App) -> anyhow::Result<()> {
    repeat(app, HOURLY, "clean-up", |app| async move { clean_up::run_unless_paused(&app).await });
    repeat(app, HOURLY, "the daily backup", |app| async move { crate::backup::daily::run_once(&app).await });
    repeat(app, POLLING, "mail and scheduled notices", |app| async move { run_due(&app, |_| true).await });
    let dispatcher = Arc::new(Dispatcher::new(app.clone(), reqwest::Client::builder())?);
    repeat(app, POLLING, "push", move |_| {
        let dispatcher = dispatcher.clone();
        async move { dispatcher.run_once().await }
    });
    let app = app.clone();
    app.tasks.clone().spawn(async move {
        while sleep_unless_stopping(&app, HOURLY).await {
            app.metrics.log();
        }
    });
    Ok(())
}

/// Each run is a task of its own, so that one which waits for a slow server doesn't delay the next. Jobs must bear
/// overlapping runs anyway, since several processes have them.
fn repeat<F>(app: &App, pause: Duration, name: &'static str, job: impl Fn(App) -> F + Send + 'static)
where
    F: Future<Output = Result<()>> + Send + 'static,
{
    let (app, failing) = (app.clone(), Arc::new(AtomicBool::new(false)));
    app.tasks.clone().spawn(async move {
        loop {
            let (run, failing) = (job(app.clone()), failing.clone());
            app.tasks.spawn(async move {
                let outcome = run.await;
                // One line per outage, not one per run.
                if let (false, Err(Error::Unavailable(cause))) =
                    (failing.swap(outcome.is_err(), Ordering::Relaxed), outcome)
                {
                    tracing::error!("The job for {name} failed and will run again: {cause}");
                }
            });
            if !sleep_unless_stopping(&app, pause).await {
                break;
            }
        }
    });
}

/// False if it was cut short because the app is stopping.
async fn sleep_unless_stopping(app: &App, pause: Duration) -> bool {
    app.stopping.run_until_cancelled(tokio::time::sleep(pause)).await.is_some()
}
