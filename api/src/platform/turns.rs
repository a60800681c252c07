//! Turns for hashing passwords: a few at a time, off the async threads, behind a bounded queue.

use std::sync::Arc;

use chrono::TimeDelta;
use tokio::sync::Semaphore;

use super::error::{Error, Overrun, Result};

const MAX_RUNNING: usize = 4;
const MAX_QUEUED: usize = 256;

pub struct Turns {
    running: Arc<Semaphore>,
    queued: Semaphore,
}

impl Default for Turns {
    fn default() -> Self {
        // Each takes 19 MiB, and one core is left to the boards.
        let running = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).clamp(1, MAX_RUNNING));
        Self { running: Semaphore::new(running).into(), queued: Semaphore::new(MAX_QUEUED) }
    }
}

impl Turns {
    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let crowded = |_| Error::OverBudget { overrun: Overrun::Attempts, wait: TimeDelta::seconds(10) };
        let _place = self.queued.try_acquire().map_err(crowded)?;
        let turn = self.running.clone().acquire_owned().await.map_err(Error::unavailable)?;
        // The turn goes with the work, which runs on even if its request is dropped.
        let work_in_turn = move || {
            let _turn = turn;
            work()
        };
        tokio::task::spawn_blocking(work_in_turn).await.map_err(Error::unavailable)
    }
}
