//! Budgets: how often something may happen. docs/protection.md has the rules and the reasons.
//!
//! A feature declares its tiers with [`budgets!`], and an action collects them in its [`Limits`].

mod counters;
mod grants;
mod limits;
mod request_guard;
mod subject_limit;
pub mod window;

use chrono::TimeDelta;
use uuid::Uuid;

pub use self::counters::purge;
pub use self::grants::Grants;
pub use self::limits::{Limits, QuotaUse};
pub use self::request_guard::{REQUESTS, RequestGuard};
use crate::platform::address::Address;
use crate::platform::config::{Config, MEGABYTE};
use crate::platform::error::Overrun;
use crate::platform::network::Network;

#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub name: &'static str,
    default_limit: i64,
    pub window: TimeDelta,
    pub slides: bool,
    overrun: Option<Overrun>,
    /// How many of what is counted make one of its limit.
    unit: i64,
}

impl Budget {
    pub const fn fixed(name: &'static str, limit: i64, window: TimeDelta) -> Self {
        Self { name, default_limit: limit, window, slides: false, overrun: None, unit: 1 }
    }

    pub const fn sliding(name: &'static str, limit: i64, window: TimeDelta) -> Self {
        Self { slides: true, ..Self::fixed(name, limit, window) }
    }

    /// Gives its refusal a meaning of its own.
    pub const fn refusing_as(self, overrun: Overrun) -> Self {
        Self { overrun: Some(overrun), ..self }
    }

    /// For a quota that counts bytes.
    pub const fn in_megabytes(self) -> Self {
        Self { unit: MEGABYTE, ..self }
    }

    pub fn limit(&self, config: &Config) -> i64 {
        config.budget_limits.get(self.name).copied().unwrap_or(self.default_limit)
    }
}

/// Budgets that count every try, at once and for good.
#[derive(Clone, Copy)]
pub struct Attempts(pub &'static [Budget]);

/// Budgets that others share, so they count only what is stored, in the transaction that stores it.
#[derive(Clone, Copy)]
pub struct Quota(pub &'static [Budget]);

/// Declares tiers as constants, and lists them as `ALL` for `BUDGET_LIMITS` and `kibo budgets`.
macro_rules! budgets {
    ($($(#[$doc:meta])* $visibility:vis const $name:ident: $kind:ident = [$($budget:expr),+ $(,)?];)+) => {
        $($(#[$doc])* $visibility const $name: $crate::budget::$kind = $crate::budget::$kind(&[$($budget),+]);)+
        pub const ALL: &[&[$crate::budget::Budget]] = &[$($name.0),+];
    };
}
pub(crate) use budgets;

/// Whom or what a counter counts. It is stored only inside an HMAC.
pub trait Subject {
    fn bytes(&self) -> Vec<u8>;
}

/// The one subject of a budget that all share.
pub struct WholeInstance;

impl Subject for WholeInstance {
    fn bytes(&self) -> Vec<u8> {
        Vec::new()
    }
}

impl Subject for Network {
    fn bytes(&self) -> Vec<u8> {
        self.to_bytes()
    }
}

impl Subject for [u8] {
    fn bytes(&self) -> Vec<u8> {
        self.to_vec()
    }
}

impl Subject for Uuid {
    fn bytes(&self) -> Vec<u8> {
        self.as_bytes().to_vec()
    }
}

impl Subject for Address {
    fn bytes(&self) -> Vec<u8> {
        self.as_str().as_bytes().to_vec()
    }
}

impl<S: Subject + ?Sized> Subject for &S {
    fn bytes(&self) -> Vec<u8> {
        S::bytes(self)
    }
}

impl<A: Subject, B: Subject> Subject for (A, B) {
    fn bytes(&self) -> Vec<u8> {
        let first = self.0.bytes();
        [&(first.len() as u64).to_be_bytes()[..], &first, &self.1.bytes()].concat()
    }
}
