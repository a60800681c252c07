//! Has each upload converted by a [worker](super::worker), a few at a time.

mod process;
pub mod queue;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::anyhow;
use parking_lot::Mutex;
use tokio::fs::File;
use tokio::io::{AsyncReadExt, AsyncSeekExt};

pub(super) use self::queue::Origin;
use self::queue::Queue;
use super::inspect::{Kind, refusal};
use super::spool;
use super::worker::MAX_MEGAPIXELS;
use super::worker::protocol::{Allowance, Done, Job, MetadataKept, Refusal};
use crate::entity::file::Format;
use crate::platform::app::App;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;

/// Enough for a camera's 12-megapixel photo.
const ORDINARY: Allowance = Allowance { memory_bytes: 128 << 20, cpu_seconds: 3 };
/// Enough for 25 megapixels in 16 bits, or in progressive CMYK.
const LARGE: Allowance = Allowance { memory_bytes: 384 << 20, cpu_seconds: 20 };
/// For waiting and converting together. Proxies wait a minute for an answer.
const DEADLINE: Duration = Duration::from_secs(50);

pub struct Converter {
    program: Mutex<PathBuf>,
    /// A file that needs more than the first allowance moves on to the second, so ordinary files never wait for it.
    tiers: [(Allowance, Queue); 2],
}

/// What is stored of an upload.
pub(super) struct Converted {
    pub format: Format,
    pub dimensions: Option<(u32, u32)>,
    pub preview: Option<Vec<u8>>,
    pub metadata_kept: Option<MetadataKept>,
    pub length: u64,
    pub bytes: File,
}

impl Default for Converter {
    fn default() -> Self {
        // It leads to the running binary even after an upgrade has replaced the file.
        let program = if cfg!(target_os = "linux") {
            "/proc/self/exe".into()
        } else {
            std::env::current_exe().unwrap_or_default()
        };
        Self { program: Mutex::new(program), tiers: [(ORDINARY, Queue::new(2)), (LARGE, Queue::new(1))] }
    }
}

impl Converter {
    /// For a program other than `kibo` that runs the server, such as the tests.
    pub fn set_program(&self, kibo: impl Into<PathBuf>) {
        *self.program.lock() = kibo.into();
    }

    pub(super) async fn convert(&self, app: &App, file: &std::fs::File, kind: Kind, from: Origin) -> Result<Converted> {
        let outcome = tokio::time::timeout(DEADLINE, self.try_tiers(app, file, kind, from)).await;
        let outcome = outcome.unwrap_or_else(|_| Err(anyhow!("the server is too busy to convert an upload in time")));
        outcome.map_err(Error::unavailable)?.map_err(explained)
    }

    async fn try_tiers(
        &self,
        app: &App,
        file: &std::fs::File,
        kind: Kind,
        from: Origin,
    ) -> anyhow::Result<Result<Converted, Refusal>> {
        let program = self.program.lock().clone();
        for (allowance, queue) in &self.tiers {
            let _turn = queue.turn(from).await;
            let mut output = spool::nameless_file(app)?;
            match process::run(&program, Job { kind, allowance: *allowance }, file, &mut output).await? {
                Ok(done) => return Ok(Ok(Converted::read(done, output).await?)),
                Err(Refusal::OverAllowance) => {}
                Err(refusal) => return Ok(Err(refusal)),
            }
        }
        Ok(Err(Refusal::OverAllowance))
    }
}

impl Converted {
    async fn read(done: Done, mut bytes: File) -> std::io::Result<Self> {
        let length = bytes.stream_position().await?;
        bytes.rewind().await?;
        Ok(match done {
            Done::Pdf { metadata_kept } => {
                Self { format: Format::Pdf, dimensions: None, preview: None, metadata_kept, length, bytes }
            }
            Done::Picture { width, height, preview_bytes } => {
                let mut preview = vec![0; preview_bytes.into()];
                bytes.read_exact(&mut preview).await?;
                let (dimensions, length) = (Some((width, height)), length - u64::from(preview_bytes));
                Self { format: Format::Jpeg, dimensions, preview: Some(preview), metadata_kept: None, length, bytes }
            }
        })
    }
}

fn explained(cause: Refusal) -> Error {
    refusal(match cause {
        Refusal::Damaged => texts::file_damaged(),
        Refusal::NoPdf => texts::file_is_no_picture_or_pdf(),
        Refusal::TooManyPixels => texts::file_has_too_many_pixels(MAX_MEGAPIXELS),
        Refusal::OverAllowance => texts::file_too_demanding(),
    })
}
