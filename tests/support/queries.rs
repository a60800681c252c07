//! Counting the queries behind an answer.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use tracing::span::{Attributes, Id, Record};
use tracing::{Event, Metadata, Subscriber};

/// How many queries this test's thread sends outside of transactions while it awaits `work`.
pub async fn queries_of(work: impl Future) -> usize {
    let count = Arc::<AtomicUsize>::default();
    let _counting = tracing::subscriber::set_default(QueryCounter(count.clone()));
    work.await;
    count.load(Ordering::Relaxed)
}

/// sea-orm's drivers open a span for each query. It stores none, since SQLite's threads close them under another subscriber.
struct QueryCounter(Arc<AtomicUsize>);

impl Subscriber for QueryCounter {
    fn enabled(&self, span: &Metadata<'_>) -> bool {
        span.target().starts_with("sea_orm::driver") && span.name().starts_with("query_")
    }

    fn new_span(&self, _: &Attributes<'_>) -> Id {
        Id::from_u64(self.0.fetch_add(1, Ordering::Relaxed) as u64 + 1)
    }

    fn record(&self, _: &Id, _: &Record<'_>) {}
    fn record_follows_from(&self, _: &Id, _: &Id) {}
    fn event(&self, _: &Event<'_>) {}
    fn enter(&self, _: &Id) {}
    fn exit(&self, _: &Id) {}
}
