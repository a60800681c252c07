//! Counting the queries behind an answer.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use tracing::Subscriber;
use tracing::span::{Attributes, Id};
use tracing_subscriber::layer::Context;
use tracing_subscriber::prelude::*;
use tracing_subscriber::{Layer, registry};

/// How many queries this test's thread sends outside of transactions while it awaits `work`.
pub async fn queries_of(work: impl Future) -> usize {
    let count = Arc::<AtomicUsize>::default();
    let _counting = tracing::subscriber::set_default(registry().with(QueryCounter(count.clone())));
    work.await;
    count.load(Ordering::Relaxed)
}

/// sea-orm's drivers open a span for each query.
struct QueryCounter(Arc<AtomicUsize>);

impl<S: Subscriber> Layer<S> for QueryCounter {
    fn on_new_span(&self, span: &Attributes<'_>, _: &Id, _: Context<'_, S>) {
        if span.metadata().target().starts_with("sea_orm::driver") && span.metadata().name().starts_with("query_") {
            self.0.fetch_add(1, Ordering::Relaxed);
        }
    }
}
