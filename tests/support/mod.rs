//! Tests drive the real router against a fresh database, and move the clock instead of sleeping.
//!
//! The database is SQLite, or PostgreSQL when `KIBO_TEST_POSTGRES` holds a server's URL, as it does under
//! `scripts/with-postgres`. A feature adds its verbs to [`Client`] in a file of its own, as `notes.rs` does.

mod answer;
mod app;
mod authenticators;
mod children;
mod client;
mod clock;
mod console;
mod files;
mod kita_life;
mod log;
mod mail;
mod notes;
mod phone;
mod process;
mod push_service;
mod queries;
mod questions;
mod reports;
mod smtp;
mod socket;
mod staff;
mod storage;
mod tls;
mod translator;
mod waiting;
mod year;

pub use chrono::TimeDelta;
pub use futures_util::future::join_all;
pub use kibo::platform::clock::{DAY, HOUR, Instant, MINUTE};
pub use kibo::platform::settings::Settings;
use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngSeed, TestRunner};
pub use serde_json::{Value, json};

pub use self::answer::{Answer, LIMITED, OK, count};
pub use self::app::{TestApp, only};
pub use self::authenticators::{Authenticator, Passkey, options};
pub use self::children::{ABSENCE, Card, Child};
pub use self::client::Client;
pub use self::clock::{SECOND, START, TestClock, clear_of_midnight};
pub use self::files::{ATTACHMENTS, fixture, pdf, photo};
pub use self::kita_life::{Listed, tabs};
pub use self::log::logged;
pub use self::mail::Mail;
pub use self::notes::{Board, Pinned, titles};
pub use self::phone::Phone;
pub use self::process::{Kibo, Output, Server};
pub use self::push_service::{APPLE, GOOGLE, PUSH_HOSTS, Push, PushService, Reply};
pub use self::queries::queries_of;
pub use self::questions::{ANSWER, MESSAGE, asking};
pub use self::reports::{OPERATOR, operator_notice, with_operator};
pub use self::smtp::{Behaviour, Smtp};
pub use self::socket::Socket;
pub use self::staff::{NEW_PASSWORD, PASSWORD, SESSION_COOKIE, Staff, Team, WRONG, column};
pub use self::storage::Storage;
pub use self::tls::http_client;
pub use self::translator::{Api, Mood, TRANSLATION_KEY, Translator};
pub use self::waiting::{skip, until};
pub use self::year::{NOTICE, key};

/// Checks a property on the same `cases` values in every run, and shrinks one that makes it panic.
#[track_caller]
pub fn for_all<S: Strategy>(cases: u32, values: S, property: impl Fn(S::Value)) {
    let config = Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let outcome = TestRunner::new(config).run(&values, |value| {
        property(value);
        Ok(())
    });
    outcome.unwrap();
}

/// The string in a JSON value.
#[track_caller]
pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is no string")).to_owned()
}

/// `base` with the entries of `changes` put over it.
pub fn merged(mut base: Value, changes: Value) -> Value {
    base.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    base
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// In any letter case, as text or as bytes.
#[track_caller]
pub fn assert_lacks(haystack: &str, secret: &str) {
    for form in [secret.to_lowercase(), hex(secret.as_bytes())] {
        assert!(!haystack.to_lowercase().contains(&form), "{secret} in:\n{haystack}");
    }
}
