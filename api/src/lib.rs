//! Kibo, a notice board for daycare centres. docs/architecture.md is the map.

pub mod budget;
pub mod cli;
pub mod entity;
pub mod graphql;
pub mod http;
pub mod jobs;
pub mod kitas;
pub mod notes;
pub mod platform;

use budget::Budget;
use platform::config::Config;
use platform::settings::Settings;

/// Every budget of every feature.
pub fn budgets() -> impl Iterator<Item = &'static Budget> {
    let tiers = [notes::budgets::ALL].into_iter().flatten().copied();
    [&budget::REQUESTS].into_iter().chain(tiers.flatten())
}

pub fn configure(settings: &Settings) -> anyhow::Result<Config> {
    Config::new(settings, &budgets().map(|budget| budget.name).collect::<Vec<_>>())
}
