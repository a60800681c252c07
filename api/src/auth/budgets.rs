//! The budgets of operations that count more than the network. `graphql/rules.rs` has the others.

use chrono::TimeDelta;

use crate::budget::{Budget, budgets};
use crate::platform::clock::HOUR;

/// For whatever checks a secret that can be guessed.
pub const GUESSING: (i64, TimeDelta) = (10, TimeDelta::minutes(10));

const fn guessing(name: &'static str) -> Budget {
    Budget::fixed(name, GUESSING.0, GUESSING.1)
}

budgets! {
    pub const SIGN_IN: Attempts = [guessing("auth:sign-in")];
    pub const SIGN_IN_ACCOUNT: Attempts = [Budget::sliding("auth:sign-in-account", 20, HOUR)];
    pub const VERIFY_TOTP: Attempts = [guessing("auth:verify-totp")];
    pub const VERIFY_BACKUP_CODE: Attempts = [guessing("auth:verify-backup-code")];
    pub const CONFIRM_TOTP: Attempts = [guessing("auth:confirm-totp")];
    pub const SECOND_FACTOR_ACCOUNT: Attempts = [
        Budget::fixed("auth:second-factor-account", 10, TimeDelta::minutes(15)),
    ];
}
