use chrono::TimeDelta;

use crate::budget::{Budget, budgets};
use crate::platform::clock::{DAY, HOUR};
use crate::platform::error::Overrun;

budgets! {
    /// These four are three times a note's, since a note takes three pictures.
    pub const NETWORK: Attempts = [
        Budget::sliding("upload:burst", 15, TimeDelta::minutes(5)),
        Budget::sliding("upload:client-hour", 36, HOUR),
        Budget::fixed("upload:client-day", 90, DAY),
    ];
    pub const NETWORK_56: Attempts = [
        Budget::sliding("upload:client56-hour", 108, HOUR),
        Budget::fixed("upload:client56-day", 270, DAY),
    ];
    pub const NETWORK_48: Attempts = [Budget::fixed("upload:client48-day", 900, DAY)];
    pub const NETWORK_ON_BOARD: Attempts = [Budget::fixed("upload:client-board-day", 45, DAY)];
    pub const LINK: Quota = [Budget::fixed("upload:link-day-mb", 50, DAY).in_megabytes().refusing_as(Overrun::Pictures)];
    /// Anyone may sign up, and decoding is costly.
    pub const ACCOUNT: Attempts = [
        Budget::sliding("upload:account-hour", 120, HOUR),
        Budget::fixed("upload:account-day", 300, DAY),
    ];
}
