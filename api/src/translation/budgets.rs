use crate::budget::{Budget, budgets};
use crate::platform::clock::{DAY, HOUR};
use crate::platform::error::Overrun;

budgets! {
    /// The first reader in a language asks for each of the team's notices.
    pub const NETWORK: Attempts = [Budget::fixed("translate:client-hour", 300, HOUR)];
    pub const NETWORK_56: Attempts = [Budget::fixed("translate:client56-hour", 900, HOUR)];
    pub const NETWORK_48: Attempts = [Budget::fixed("translate:client48-hour", 3000, HOUR)];
    /// Characters per Kita. The two are apart, so that strangers with the link can't use up the team's.
    pub const NOTES: Quota = [Budget::fixed("translate:notes-day", 20_000, DAY).refusing_as(Overrun::Translations)];
    pub const NOTICES: Quota =
        [Budget::fixed("translate:notices-day", 100_000, DAY).refusing_as(Overrun::Translations)];
}
