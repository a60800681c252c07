//! The queue for password hashes, filled with work that waits at a gate.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use futures_util::FutureExt;
use tokio::sync::RwLock;

use crate::support::*;

#[tokio::test]
async fn a_few_hashes_run_at_a_time_256_may_queue_and_an_unknown_address_needs_a_turn_too() {
    let app = TestApp::new().await;
    let lena = app.staff("Lena").await;
    let (gate, begun) = (Arc::new(RwLock::new(())), Arc::new(AtomicUsize::new(0)));
    let closed = gate.write().await;
    let mut queue = Vec::new();
    for _ in 0..256 {
        let (gate, begun) = (gate.clone(), begun.clone());
        let mut turn = Box::pin(app.hashing.run(move || {
            begun.fetch_add(1, Ordering::SeqCst);
            drop(gate.blocking_read());
        }));
        assert!(turn.as_mut().now_or_never().is_none());
        queue.push(turn);
    }

    for email in [&lena.email, "nobody@kita.example"] {
        let answer = app.client().sign_in(email, PASSWORD).await;
        assert_eq!((answer.code(), answer.wait()), (LIMITED, SECOND * 10));
    }
    assert!(begun.load(Ordering::SeqCst) <= 4);

    drop(closed);
    assert!(join_all(queue).await.iter().all(Result::is_ok));
    lena.sign_in(&lena.email, PASSWORD).await.data();
}
