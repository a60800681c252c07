//! The arithmetic of windows, with no database and no clock.

use chrono::TimeDelta;

use crate::platform::clock::Instant;

/// A stretch of time aligned to the Unix epoch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    pub start: Instant,
    pub end: Instant,
}

impl Window {
    pub fn around(now: Instant, length: TimeDelta) -> Self {
        let seconds = now.timestamp() - now.timestamp().rem_euclid(length.num_seconds());
        let start = Instant::UNIX_EPOCH + TimeDelta::seconds(seconds);
        Self { start, end: start + length }
    }

    pub fn previous(self) -> Self {
        Self { start: self.start - (self.end - self.start), end: self.start }
    }

    /// What a sliding budget still counts of the previous window. It stays below the limit, so that the first try
    /// in a window always passes, which is what makes a stated wait enough.
    pub fn carried_over(self, previous_count: i64, limit: i64, now: Instant) -> i64 {
        let (to_run, length) = ((self.end - now).num_milliseconds(), (self.end - self.start).num_milliseconds());
        (previous_count.min(limit) * to_run / length).min(limit - 1)
    }

    /// The time to its end, rounded up to whole seconds.
    pub fn wait(self, now: Instant) -> TimeDelta {
        TimeDelta::seconds(self.end.timestamp() - now.timestamp())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    use crate::platform::clock::{HOUR, MINUTE};

    fn at(time: &str) -> Instant {
        format!("2027-03-01T{time}Z").parse().unwrap()
    }

    #[test]
    fn a_window_has_its_start_but_not_its_end() {
        let window = Window::around(at("10:59:59.999"), HOUR);
        assert_eq!(window, Window { start: at("10:00:00"), end: at("11:00:00") });
        assert_eq!(Window::around(window.start, HOUR), window);
        assert_eq!(Window::around(window.end, HOUR).previous(), window);
    }

    #[test]
    fn the_previous_window_fades_out_and_never_fills_the_limit() {
        let window = Window::around(at("10:00:00"), HOUR);
        let carried = |count, minutes| window.carried_over(count, 12, window.start + MINUTE * minutes);
        assert_eq!([carried(12, 0), carried(12, 30), carried(12, 59)], [11, 6, 0]);
        assert_eq!([carried(1000, 30), carried(4, 30), carried(0, 0)], [6, 2, 0]);
    }

    #[test]
    fn a_wait_is_rounded_up() {
        assert_eq!(Window::around(at("10:00:00"), HOUR).wait(at("10:59:58.999")).num_seconds(), 2);
    }
}
