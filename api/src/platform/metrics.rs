//! Counts of outcomes, for the hourly log lines and for Prometheus.

use std::collections::BTreeMap;

use parking_lot::Mutex;

use super::error::{Error, Overrun, Result, Suspicion};

#[derive(Default)]
pub struct Metrics(Mutex<BTreeMap<(&'static str, &'static str), Count>>);

#[derive(Default)]
struct Count {
    total: u64,
    logged: u64,
}

impl Metrics {
    pub fn count(&self, area: &'static str, outcome: &'static str) {
        self.0.lock().entry((area, outcome)).or_default().total += 1;
    }

    /// Counts an action's result as `allowed`, or by the protection that refused it.
    pub fn count_result<T>(&self, area: &'static str, result: &Result<T>) {
        match result {
            Ok(_) => self.count(area, "allowed"),
            Err(error) => self.count_refusal(area, error),
        }
    }

    pub fn count_refusal(&self, area: &'static str, error: &Error) {
        let outcome = match error {
            Error::OverBudget { overrun: Overrun::Quota | Overrun::Pictures, .. } => "board-limited",
            Error::OverBudget { overrun: Overrun::OperatorReports, .. } => "operator-limited",
            Error::OverBudget { .. } => "limited",
            Error::DuplicateNote => "duplicate",
            Error::Suspicious(Suspicion::Honeypot) => "honeypot",
            Error::Suspicious(Suspicion::Token) => "token",
            Error::Unavailable(_) => "unavailable",
            _ => return,
        };
        self.count(area, outcome);
    }

    /// Every count since the start, as `("note", "allowed", 37)`.
    pub fn totals(&self) -> Vec<(&'static str, &'static str, u64)> {
        self.0.lock().iter().map(|(&(area, outcome), count)| (area, outcome, count.total)).collect()
    }

    /// Logs what was counted since the last call.
    pub fn log(&self) {
        let mut spam = serde_json::Map::new();
        let mut push = serde_json::Map::new();
        for ((area, outcome), count) in self.0.lock().iter_mut().filter(|(_, count)| count.total > count.logged) {
            let line = if *area == "push" { &mut push } else { &mut spam };
            line.insert(format!("{area}:{outcome}"), (count.total - count.logged).into());
            count.logged = count.total;
        }
        tracing::info!("[spam] {}", serde_json::Value::Object(spam));
        tracing::info!("[push] {}", serde_json::Value::Object(push));
    }
}
