//! Whose file is next. Those that wait do so on disk.

use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use tokio::sync::Semaphore;
use uuid::Uuid;
use weak_table::WeakValueHashMap;

use crate::platform::network::Network;

#[derive(Clone, Copy)]
pub struct Origin {
    pub network: Network,
    pub kita_id: Uuid,
    pub is_team: bool,
}

/// Files in one lane wait for each other, so that only one of them is ever ahead of anyone else's.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Lane {
    Network(Network),
    Parents(Uuid),
    Kita(Uuid),
}

pub struct Queue {
    lanes: Mutex<WeakValueHashMap<Lane, Weak<tokio::sync::Mutex<()>>>>,
    places: Semaphore,
}

impl Queue {
    pub fn new(places: usize) -> Self {
        Self { lanes: Mutex::default(), places: Semaphore::new(places) }
    }

    /// The turn lasts until the result is dropped.
    pub async fn turn(&self, Origin { network, kita_id, is_team }: Origin) -> impl Send {
        let network = Lane::Network(network.widened(48).unwrap_or(network));
        let lanes = [Some(network), (!is_team).then_some(Lane::Parents(kita_id)), Some(Lane::Kita(kita_id))];
        let mut held = Vec::new();
        for lane in lanes.into_iter().flatten() {
            let lane = self.lanes.lock().entry(lane).or_insert_with(Arc::default);
            held.push(lane.lock_owned().await);
        }
        (self.places.acquire().await, held)
    }
}
