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
    pub const KITA_HOUR: Attempts = [invitations("invite:kita-hour", 10, HOUR)];
    /// For educators and the council in place of those two, so that a head invites her whole team in one sitting.
    pub const NETWORK_FOR_EDUCATORS: Attempts = [invitations("auth:invite-educator", 30, HOUR)];
    pub const KITA_DAY: Attempts = [invitations("invite:kita-day", 30, DAY)];
    pub const ACCOUNT: Attempts = [invitations("invite:account-day", 50, DAY)];
}
