//! Waiting for real timers and tasks.

use std::time::Duration;

use chrono::TimeDelta;
use tokio::time;

/// Moves the runtime's time on, though not the app's clock.
pub async fn skip(time: TimeDelta) {
    time::pause();
    time::advance(time.to_std().unwrap()).await;
    // Left paused, it would jump to a query's deadline while the database works.
    time::resume();
}

pub async fn until(condition: impl AsyncFn() -> bool) {
    let polling = async {
        while !condition().await {
            time::sleep(Duration::from_millis(10)).await;
        }
    };
    time::timeout(Duration::from_mins(1), polling).await.unwrap();
}
