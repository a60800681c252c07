//! Decodes a few pictures at a time, off the async threads. The others wait on disk.

use std::fs::File;
use std::io::{Read, Seek};
use std::sync::{Arc, Weak};
use std::time::Duration;

use anyhow::anyhow;
use image::ImageFormat;
use parking_lot::{Mutex, RwLock};
use tokio::sync::Semaphore;
use weak_table::WeakValueHashMap;

use super::inspect::refusal;
use super::picture::{self, Picture};
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::platform::network::Network;

const AT_ONCE: usize = 2;
/// Proxies wait a minute for an answer.
const MAX_WAIT: Duration = Duration::from_secs(40);

type Lane = tokio::sync::Mutex<()>;

pub struct DecodingPool {
    /// A network's pictures wait for each other first, so that it delays the others by one picture at most.
    lanes: Mutex<WeakValueHashMap<Network, Weak<Lane>>>,
    /// Parents' uploads queue here next, so that few of them are ever ahead of the team's.
    parents: Arc<Semaphore>,
    threads: Arc<Semaphore>,
    memory: RwLock<()>,
}

impl Default for DecodingPool {
    fn default() -> Self {
        let [parents, threads] = [AT_ONCE; 2].map(|permits| Semaphore::new(permits).into());
        Self { lanes: Mutex::default(), parents, threads, memory: RwLock::default() }
    }
}

impl DecodingPool {
    pub async fn convert(
        self: Arc<Self>,
        mut file: File,
        format: ImageFormat,
        network: Network,
        from_team: bool,
    ) -> Result<Picture> {
        let busy = |_| Error::unavailable(anyhow!("too many pictures are waiting to be decoded"));
        let permits = tokio::time::timeout(MAX_WAIT, self.permits(network, from_team)).await.map_err(busy)?;
        let work = tokio::task::spawn_blocking(move || {
            // The thread goes on even if the client hangs up.
            let (_permits, mut bytes) = (permits, Vec::new());
            file.rewind().and_then(|()| file.read_to_end(&mut bytes)).map_err(Error::unavailable)?;
            picture::convert(bytes, format, &self.memory)
        });
        // A decoder that panics has met a file that it can't read.
        work.await.map_err(|_| refusal(texts::file_damaged()))?
    }

    async fn permits(&self, network: Network, from_team: bool) -> impl Send + use<> {
        let lane = self.lanes.lock().entry(network.widened(48).unwrap_or(network)).or_insert_with(Arc::default);
        let first_in_lane = lane.lock_owned().await;
        let of_parents = if from_team { None } else { self.parents.clone().acquire_owned().await.ok() };
        (first_in_lane, of_parents, self.threads.clone().acquire_owned().await.ok())
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_network_with_many_pictures_leaves_a_thread_to_the_others() {
        let pool = DecodingPool::default();
        let at_once = |address: &str| pool.permits(address.parse::<IpAddr>().unwrap().into(), true).now_or_never();
        let running = at_once("2001:db8:1::1").unwrap();
        assert!(at_once("2001:db8:1:ff00::1").is_none());
        assert!(at_once("2001:db8:2::1").is_some());
        drop(running);
        assert!(at_once("2001:db8:1:ff00::1").is_some());
    }
}
