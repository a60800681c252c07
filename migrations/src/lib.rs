//! The database schema, as the steps that lead to it. A released step is never edited.

mod columns;
mod m10_replies;
mod m11_files;
mod m12_families;
mod m13_providers;
mod m14_trigrams;
mod m15_kept_for_the_team;
pub mod m16_jobs;
mod m17_fewer_columns;
mod m18_broadcasts;
mod m19_report_keys;
mod m1_boards;
mod m20_ended_feeds;
pub mod m21_board_kinds;
mod m22_children;
mod m23_questions;
mod m24_weekly_dates;
mod m2_staff;
mod m3_reports;
mod m4_push;
mod m5_accounts;
mod m6_clean_up;
mod m7_push_retries;
mod m8_posts;
mod m9_year;

use sea_orm_migration::prelude::*;
pub use sea_orm_migration::{MigratorTrait, seaql_migrations};

pub struct Migrator;

impl MigratorTrait for Migrator {
    fn migrations() -> Vec<Box<dyn MigrationTrait>> {
        vec![
            Box::new(m1_boards::Migration),
            Box::new(m2_staff::Migration),
            Box::new(m3_reports::Migration),
            Box::new(m4_push::Migration),
            Box::new(m5_accounts::Migration),
            Box::new(m6_clean_up::Migration),
            Box::new(m7_push_retries::Migration),
            Box::new(m8_posts::Migration),
            Box::new(m9_year::Migration),
            Box::new(m10_replies::Migration),
            Box::new(m11_files::Migration),
            Box::new(m12_families::Migration),
            Box::new(m13_providers::Migration),
            Box::new(m14_trigrams::Migration),
            Box::new(m15_kept_for_the_team::Migration),
            Box::new(m16_jobs::Migration),
            Box::new(m17_fewer_columns::Migration),
            Box::new(m18_broadcasts::Migration),
            Box::new(m19_report_keys::Migration),
            Box::new(m20_ended_feeds::Migration),
            Box::new(m21_board_kinds::Migration),
            Box::new(m22_children::Migration),
            Box::new(m23_questions::Migration),
            Box::new(m24_weekly_dates::Migration),
        ]
    }
}
