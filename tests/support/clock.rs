use std::sync::atomic::{AtomicI64, Ordering};

use chrono::{DurationRound, TimeDelta};
use kibo::platform::clock::{Clock, DAY, Instant, MINUTE, SystemClock};

/// Monday, 1 March 2027, 00:00 UTC: every window starts here. In Berlin it is one in the morning.
pub const START: Instant = Instant::from_timestamp(1_803_859_200, 0).unwrap();
pub const SECOND: TimeDelta = TimeDelta::seconds(1);

/// Stands still, but for a microsecond per reading, which gives events an order.
pub struct TestClock(AtomicI64);

impl TestClock {
    pub fn advance(&self, time: TimeDelta) {
        self.0.fetch_add(time.num_microseconds().unwrap(), Ordering::SeqCst);
    }

    pub fn set(&self, now: Instant) {
        self.0.store(now.timestamp_micros(), Ordering::SeqCst);
    }
}

impl Default for TestClock {
    fn default() -> Self {
        Self(START.timestamp_micros().into())
    }
}

impl Clock for TestClock {
    fn now(&self) -> Instant {
        Instant::from_timestamp_micros(self.0.fetch_add(1, Ordering::SeqCst)).unwrap()
    }
}

/// Waits if the real clock is about to start the budgets' next day.
pub async fn clear_of_midnight() {
    let now = SystemClock.now();
    let left = now.duration_round_up(DAY).unwrap() - now;
    if left < MINUTE {
        tokio::time::sleep(left.to_std().unwrap()).await;
    }
}
