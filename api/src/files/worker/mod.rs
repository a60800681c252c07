//! The process that converts one upload, and ends.
//!
//! No decoder's own limits cover all that a crafted file can make it do. The kernel's do, and they end only this process.

pub mod container;
mod jpeg;
mod limits;
mod pdf;
mod picture;
pub(super) mod protocol;

use std::io::{self, Read, Write};
use std::process::ExitCode;
use std::{env, panic};

pub(super) use self::picture::MAX_MEGAPIXELS;
use self::protocol::{Done, FLAG, Job, MAX_ANSWER_BYTES, Outcome, Refusal};
use super::inspect::Kind;

/// None if this process was not started as a worker.
pub fn run_if_asked() -> Option<ExitCode> {
    let mut arguments = env::args_os().skip(1);
    let job = arguments.next().filter(|flag| flag == FLAG).and(arguments.next())?;
    Some(run(job.as_encoded_bytes()).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS))
}

/// An error is never the file's fault.
fn run(job: &[u8]) -> io::Result<()> {
    let job: Job = serde_json::from_slice(job)?;
    limits::apply(job.allowance)?;
    let mut file = Vec::new();
    io::stdin().read_to_end(&mut file)?;

    // A decoder that panics has met a file that it can't read.
    let (outcome, bytes): (Outcome, _) = match panic::catch_unwind(|| convert(file, job)) {
        Ok(Ok((_, bytes))) if bytes.len() as u64 > MAX_ANSWER_BYTES => (Err(Refusal::OverAllowance), Vec::new()),
        Ok(Ok((done, bytes))) => (Ok(done), bytes),
        Ok(Err(refusal)) => (Err(refusal), Vec::new()),
        Err(_) => (Err(Refusal::Damaged), Vec::new()),
    };
    let mut answer = io::stdout().lock();
    writeln!(answer, "{}", serde_json::to_string(&outcome)?)?;
    answer.write_all(&bytes)?;
    answer.flush()
}

fn convert(file: Vec<u8>, Job { kind, allowance }: Job) -> Result<(Done, Vec<u8>), Refusal> {
    match kind {
        Kind::Picture => {
            let picture::Picture { width, height, jpeg, preview } = picture::convert(file, allowance)?;
            Ok((Done::Picture { width, height, preview_bytes: preview.len() as u16 }, [preview, jpeg].concat()))
        }
        Kind::Pdf => {
            let pdf::Pdf { bytes, metadata_kept } = pdf::convert(file, allowance)?;
            Ok((Done::Pdf { metadata_kept }, bytes))
        }
    }
}
