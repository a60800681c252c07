//! Kibo, a notice board for daycare centres. docs/architecture.md is the map.

pub mod address_change;
pub mod auth;
pub mod backup;
pub mod budget;
pub mod children;
pub mod clean_up;
pub mod cli;
mod closed_days;
pub mod console;
mod dates;
pub mod deletion;
pub mod entity;
pub mod export;
pub mod files;
pub mod form_token;
pub mod graphql;
pub mod http;
pub mod invitations;
pub mod jobs;
pub mod kitas;
pub mod mail;
pub mod platform;
pub mod posts;
pub mod push;
pub mod queue;
pub mod ready_made;
pub mod reports;
pub mod team_mail;
pub mod translation;
pub mod visibility;

use budget::Budget;
use platform::config::Config;
use platform::settings::Settings;

/// Every budget of every feature.
pub fn budgets() -> impl Iterator<Item = &'static Budget> {
    let features = [
        posts::budgets::ALL,
        children::budgets::ALL,
        files::budgets::ALL,
        reports::budgets::ALL,
        push::budgets::ALL,
        auth::budgets::ALL,
        graphql::budgets::ALL,
        invitations::budgets::ALL,
        mail::budgets::ALL,
        export::ALL,
        translation::budgets::ALL,
    ];
    [&budget::REQUESTS].into_iter().chain(features.into_iter().flatten().copied().flatten())
}

pub fn configure(settings: &Settings) -> anyhow::Result<Config> {
    let config = Config::new(settings, &budgets().map(|budget| budget.name).collect::<Vec<_>>())?;
    mail::mailer::Mailer::new(&config).map(|_| config)
}
