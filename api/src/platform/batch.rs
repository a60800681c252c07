//! Lets concurrent requests share a statement.
//!
//! A batch waits for no timer. Jobs that arrive while it runs form the next batch, so under load one statement and one
//! commit serve many.

use std::collections::VecDeque;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use anyhow::anyhow;
use futures_util::FutureExt;
use parking_lot::Mutex;
use tokio::sync::oneshot;

use super::app::App;
use super::db::in_time;
use super::error::{Error, Result};

/// Each size is a prepared statement of its own.
const MAX_BATCH: usize = 16;

pub trait Job: Sized + Send + 'static {
    type Outcome: Send;

    /// One outcome for each job, in their order.
    fn run_all(app: &App, jobs: Vec<Self>) -> impl Future<Output = Result<Vec<Self::Outcome>>> + Send;
}

type Waiting<J> = (J, oneshot::Sender<Result<<J as Job>::Outcome>>);

/// None while no task is running its batches.
struct Queue<J: Job>(Mutex<Option<VecDeque<Waiting<J>>>>);

pub async fn submit<J: Job>(app: &App, job: J) -> Result<J::Outcome> {
    let (sender, outcome) = oneshot::channel();
    let queue = app.state::<Queue<J>>();
    if queue.push((job, sender)) {
        // Not in this task, which may be dropped while others depend on it.
        app.tasks.spawn(queue.drain(app.clone()));
    }
    in_time(async { Ok(outcome.await) }).await?.map_err(Error::unavailable)?
}

impl<J: Job> Default for Queue<J> {
    fn default() -> Self {
        Self(Mutex::new(None))
    }
}

impl<J: Job> Queue<J> {
    /// True if it was idle.
    fn push(&self, waiting: Waiting<J>) -> bool {
        let mut queue = self.0.lock();
        let was_idle = queue.is_none();
        queue.get_or_insert_default().push_back(waiting);
        was_idle
    }

    async fn drain(self: Arc<Self>, app: App) {
        while let Some(batch) = self.next_batch().await {
            let (jobs, senders): (Vec<_>, Vec<_>) = batch.into_iter().unzip();
            // A panic would otherwise leave the queue with no task to run it.
            let outcomes = AssertUnwindSafe(J::run_all(&app, jobs)).catch_unwind().await;
            match outcomes.unwrap_or_else(|_| Err(Error::unavailable(anyhow!("a job panicked")))) {
                Ok(outcomes) => {
                    senders.into_iter().zip(outcomes).for_each(|(sender, outcome)| drop(sender.send(Ok(outcome))))
                }
                Err(error) => {
                    let cause = error.for_operator(&app.config);
                    senders
                        .into_iter()
                        .for_each(|sender| drop(sender.send(Err(Error::unavailable(anyhow!("{cause}"))))));
                }
            }
        }
    }

    async fn next_batch(&self) -> Option<Vec<Waiting<J>>> {
        // Requests that are ready to run may join.
        tokio::task::yield_now().await;
        let mut queue = self.0.lock();
        let waiting = std::iter::from_fn(|| queue.as_mut()?.pop_front());
        // A request that has given up waiting was told of a failure, so its job must not begin.
        let batch: Vec<_> = waiting.filter(|(_, sender)| !sender.is_closed()).take(MAX_BATCH).collect();
        if batch.is_empty() {
            *queue = None;
            return None;
        }
        Some(batch)
    }
}
