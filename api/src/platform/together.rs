//! Lets requests share their trips to the database.
//!
//! A job never waits for company: alone, it runs at once. Jobs that arrive while a group of their kind is under way
//! form the next group, so under load one statement and one commit serve many.

use std::any::{Any, TypeId};
use std::collections::{HashMap, VecDeque};
use std::panic::AssertUnwindSafe;

use anyhow::anyhow;
use futures_util::FutureExt;
use parking_lot::Mutex;
use tokio::sync::oneshot;

use super::app::App;
use super::db::in_time;
use super::error::{Error, Result};

/// Each size is a prepared statement of its own.
const MAX_GROUP: usize = 16;

pub trait Job: Sized + Send + 'static {
    type Outcome: Send;

    /// One outcome for each job, in their order.
    fn run_all(app: &App, jobs: Vec<Self>) -> impl Future<Output = Result<Vec<Self::Outcome>>> + Send;
}

type Waiting<J> = (J, oneshot::Sender<Result<<J as Job>::Outcome>>);

/// A kind of job has a queue for just as long as a task is working it off.
#[derive(Default)]
pub struct Queues(Mutex<HashMap<TypeId, VecDeque<Box<dyn Any + Send>>>>);

pub async fn run<J: Job>(app: &App, job: J) -> Result<J::Outcome> {
    let (sender, outcome) = oneshot::channel();
    if app.queues.push((job, sender)) {
        // Not in this task, which may be dropped while others depend on it.
        app.tasks.spawn(work_off::<J>(app.clone()));
    }
    in_time(async { Ok(outcome.await) }).await?.map_err(Error::unavailable)?
}

async fn work_off<J: Job>(app: App) {
    while let Some(group) = app.queues.next_group::<J>() {
        let (jobs, senders): (Vec<_>, Vec<_>) = group.into_iter().unzip();
        // A panic would otherwise leave the queue with nobody to work it off.
        let outcomes = AssertUnwindSafe(J::run_all(&app, jobs)).catch_unwind().await;
        match outcomes.unwrap_or_else(|_| Err(Error::unavailable(anyhow!("a job panicked")))) {
            Ok(outcomes) => {
                senders.into_iter().zip(outcomes).for_each(|(sender, outcome)| drop(sender.send(Ok(outcome))))
            }
            Err(error) => {
                let cause = error.for_operator(&app.config);
                senders.into_iter().for_each(|sender| drop(sender.send(Err(Error::unavailable(anyhow!("{cause}"))))));
            }
        }
    }
}

impl Queues {
    /// True if it has started a queue.
    fn push<J: Job>(&self, waiting: Waiting<J>) -> bool {
        let mut queues = self.0.lock();
        let is_new = !queues.contains_key(&TypeId::of::<J>());
        queues.entry(TypeId::of::<J>()).or_default().push_back(Box::new(waiting));
        is_new
    }

    fn next_group<J: Job>(&self) -> Option<Vec<Waiting<J>>> {
        let mut queues = self.0.lock();
        let queue = queues.get_mut(&TypeId::of::<J>())?;
        let waiting = std::iter::from_fn(|| queue.pop_front()?.downcast::<Waiting<J>>().ok()).map(|waiting| *waiting);
        // A request that has given up waiting was told of a failure, so its job must not begin.
        let group: Vec<_> = waiting.filter(|(_, sender)| !sender.is_closed()).take(MAX_GROUP).collect();
        if group.is_empty() {
            queues.remove(&TypeId::of::<J>());
            return None;
        }
        Some(group)
    }
}
