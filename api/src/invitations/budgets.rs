use chrono::TimeDelta;

use crate::budget::{Budget, budgets};
use crate::platform::clock::{DAY, HOUR};
use crate::platform::error::Overrun;

/// All refuse alike, so that the owner can't tell whether others have invited the same address.
const fn invitations(name: &'static str, limit: i64, window: TimeDelta) -> Budget {
    Budget::fixed(name, limit, window).refusing_as(Overrun::Invitations)
}

budgets! {
    pub const NETWORK: Attempts = [invitations("auth:invite-member", 10, HOUR)];
    pub const KITA: Attempts = [invitations("invite:kita-hour", 10, HOUR), invitations("invite:kita-day", 30, DAY)];
    pub const ACCOUNT: Attempts = [invitations("invite:account-day", 50, DAY)];
}
