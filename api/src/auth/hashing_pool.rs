//! Hashes passwords: a few at a time, off the async threads, behind a bounded and fair queue.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use chrono::TimeDelta;
use parking_lot::Mutex;
use tokio::sync::Semaphore;

use crate::platform::app::App;
use crate::platform::error::{Error, Overrun, Result};
use crate::platform::network::Network;

const MAX_RUNNING: usize = 4;
const MAX_QUEUED: usize = 256;
const MAX_QUEUED_PER_SENDER: usize = 32;

/// A sender's hashes wait for each other here, so that each sender delays the others by one hash at most.
type Lane = tokio::sync::Mutex<()>;

pub struct HashingPool {
    running: Arc<Semaphore>,
    /// Each [`Ticket`] holds its lane, so the strong counts say how many are queued.
    lanes: Mutex<HashMap<Network, Weak<Lane>>>,
}

/// A place in the queue. Whoever has one is not refused for load any more.
pub struct Ticket {
    running: Arc<Semaphore>,
    lane: Arc<Lane>,
}

impl Default for HashingPool {
    fn default() -> Self {
        // Each takes 19 MiB, and one core is left to the boards.
        let running = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).clamp(1, MAX_RUNNING));
        Self { running: Semaphore::new(running).into(), lanes: Mutex::default() }
    }
}

impl HashingPool {
    pub fn of(app: &App) -> Arc<Self> {
        app.state()
    }

    /// A whole IPv6 /48 is one sender.
    pub fn reserve(&self, network: Network) -> Result<Ticket> {
        let sender = network.widened(48).unwrap_or(network);
        let mut lanes = self.lanes.lock();
        lanes.retain(|_, lane| lane.strong_count() > 0);
        let queued: usize = lanes.values().map(Weak::strong_count).sum();
        let lane = lanes.get(&sender).and_then(Weak::upgrade).unwrap_or_default();
        if queued >= MAX_QUEUED || Arc::strong_count(&lane) > MAX_QUEUED_PER_SENDER {
            return Err(Error::OverBudget { overrun: Overrun::Attempts, wait: TimeDelta::seconds(10) });
        }
        lanes.insert(sender, Arc::downgrade(&lane));
        Ok(Ticket { running: self.running.clone(), lane })
    }
}

impl Ticket {
    pub async fn run<T: Send + 'static>(self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let _first_in_lane = self.lane.lock().await;
        let permit = self.running.clone().acquire_owned().await.map_err(Error::unavailable)?;
        // The permit goes with the work, which runs on even if its request is dropped.
        let permitted_work = move || {
            let _permit = permit;
            work()
        };
        tokio::task::spawn_blocking(permitted_work).await.map_err(Error::unavailable)
    }
}
