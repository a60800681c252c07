//! Decodes a few pictures at a time, off the async threads. The others wait on disk.

use std::fs::File;
use std::io::{Read, Seek};
use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use image::ImageFormat;
use parking_lot::RwLock;
use tokio::sync::Semaphore;

use super::inspect::refusal;
use super::picture::{self, Picture};
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;

const AT_ONCE: usize = 2;
/// Proxies wait a minute for an answer.
const MAX_WAIT: Duration = Duration::from_secs(40);

pub struct DecodingPool {
    threads: Arc<Semaphore>,
    /// Parents' uploads queue here first, so that few of them are ever ahead of the team's.
    parents: Semaphore,
    memory: RwLock<()>,
}

impl Default for DecodingPool {
    fn default() -> Self {
        Self { threads: Semaphore::new(AT_ONCE).into(), parents: Semaphore::new(AT_ONCE), memory: RwLock::default() }
    }
}

impl DecodingPool {
    pub async fn convert(self: Arc<Self>, mut file: File, format: ImageFormat, from_team: bool) -> Result<Picture> {
        let permits = async {
            let of_parents = if from_team { None } else { self.parents.acquire().await.ok() };
            (of_parents, self.threads.clone().acquire_owned().await)
        };
        let busy = |_| Error::unavailable(anyhow!("too many pictures are waiting to be decoded"));
        let (_of_parents, thread) = tokio::time::timeout(MAX_WAIT, permits).await.map_err(busy)?;
        let pool = self.clone();
        let work = tokio::task::spawn_blocking(move || {
            // The thread goes on even if the client hangs up.
            let (_thread, mut bytes) = (thread, Vec::new());
            file.rewind().and_then(|()| file.read_to_end(&mut bytes)).map_err(Error::unavailable)?;
            picture::convert(bytes, format, &pool.memory)
        });
        // A decoder that panics has met a file that it can't read.
        work.await.map_err(|_| refusal(texts::file_damaged()))?
    }
}
