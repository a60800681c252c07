//! Rates and waits.

use std::cell::{Cell, RefCell};
use std::fmt;
use std::time::{Duration, Instant};

use anyhow::Result;
use futures_util::future::try_join_all;

pub struct Timings {
    sorted: Vec<Duration>,
    pub elapsed: Duration,
}

/// Gathers the waits for one kind of request, in a load of several kinds.
#[derive(Default)]
pub struct Waits(RefCell<Vec<Duration>>);

impl Waits {
    pub async fn time<T>(&self, request: impl Future<Output = Result<T>>) -> Result<T> {
        let asked = Instant::now();
        request.await.inspect(|_| self.0.borrow_mut().push(asked.elapsed()))
    }

    /// As if the requests had followed each other.
    pub fn timings(&self) -> Timings {
        let mut sorted = self.0.borrow().clone();
        sorted.sort();
        Timings { elapsed: sorted.iter().sum(), sorted }
    }
}

/// Sends requests over several connections, each waiting for its answer, for as long as `goes_on` says.
pub async fn measure(
    connections: usize,
    goes_on: impl Fn() -> bool,
    request: impl AsyncFn(usize) -> Result<()>,
) -> Result<Timings> {
    let (start, sent) = (Instant::now(), Cell::new(0));
    let connection = async |_| {
        let mut waits = Vec::new();
        while waits.is_empty() || goes_on() {
            let asked = Instant::now();
            request(sent.replace(sent.get() + 1)).await?;
            waits.push(asked.elapsed());
        }
        anyhow::Ok(waits)
    };
    let mut sorted = try_join_all((0..connections).map(connection)).await?.concat();
    sorted.sort();
    Ok(Timings { sorted, elapsed: start.elapsed() })
}

/// Repeats one request while `work` runs.
pub async fn beside<T>(
    work: impl Future<Output = Result<T>>,
    request: impl AsyncFn(usize) -> Result<()>,
) -> Result<(T, Timings)> {
    let working = Cell::new(true);
    let work = async { work.await.inspect(|_| working.set(false)) };
    tokio::try_join!(work, measure(1, || working.get(), request))
}

/// Repeats one request with a pause in between, as a client does that wants to load nobody.
pub async fn paced(
    pause: Duration,
    goes_on: impl Fn() -> bool,
    request: impl AsyncFn() -> Result<()>,
) -> Result<Timings> {
    let (start, mut sorted) = (Instant::now(), Vec::new());
    while goes_on() {
        let asked = Instant::now();
        request().await?;
        sorted.push(asked.elapsed());
        tokio::time::sleep(pause).await;
    }
    sorted.sort();
    Ok(Timings { sorted, elapsed: start.elapsed() })
}

pub fn for_seconds(seconds: u64) -> impl Fn() -> bool {
    let start = Instant::now();
    move || start.elapsed().as_secs() < seconds
}

pub fn times(count: usize) -> impl Fn() -> bool {
    let done = Cell::new(1);
    move || done.replace(done.get() + 1) < count
}

impl Timings {
    pub fn rate(&self) -> f64 {
        self.sorted.len() as f64 / self.elapsed.as_secs_f64()
    }

    pub fn milliseconds(&self, percentile: usize) -> f64 {
        self.sorted[(self.sorted.len() - 1) * percentile / 100].as_secs_f64() * 1000.0
    }
}

impl fmt::Display for Timings {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [median, p99, max] = [50, 99, 100].map(|percentile| self.milliseconds(percentile));
        write!(formatter, "median {median:.2} ms, p99 {p99:.1} ms, slowest {max:.0} ms")
    }
}
