//! Kibo's log, kept per thread. A `#[tokio::test]` runs all its tasks on one, so each test reads its own.

use std::cell::RefCell;
use std::io::{self, Write};
use std::sync::Once;

use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

thread_local!(static LOG: RefCell<Vec<u8>> = RefCell::default());

/// What has been logged, at any level, since this test last made a new `TestApp`.
pub fn logged() -> String {
    LOG.with_borrow(|log| String::from_utf8_lossy(log).into())
}

pub(super) fn start() {
    static SUBSCRIBED: Once = Once::new();
    SUBSCRIBED.call_once(|| {
        let format = tracing_subscriber::fmt::layer().with_writer(|| ThreadLog).with_ansi(false).without_time();
        tracing_subscriber::registry().with(format).with(Targets::new().with_target("kibo", Level::TRACE)).init();
    });
    LOG.take();
}

struct ThreadLog;

impl Write for ThreadLog {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        LOG.with_borrow_mut(|log| log.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
