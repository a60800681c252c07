use chrono::TimeDelta;

use crate::budget::{Budget, budgets};
use crate::platform::clock::HOUR;

budgets! {
    /// Each phone with a bell asks when the app opens, and a hundred may share one Wi-Fi.
    pub const REQUESTS: Attempts = [Budget::fixed("push:request", 600, TimeDelta::minutes(15))];
    pub const SUBSCRIBING: Quota = [Budget::sliding("push:subscribe-client-hour", 150, HOUR)];
    pub const BOARD: Quota = [Budget::fixed("push:board-hour", 6, HOUR)];
    pub const URGENT: Quota = [Budget::fixed("push:urgent-hour", 6, HOUR)];
    /// Per Kita, in pushes to cards: three phones for each of 400 children, five times over.
    pub const FAMILIES: Quota = [Budget::fixed("push:families-hour", 6000, HOUR)];
    pub const TABS_OF_NOTE: Quota = [Budget::fixed("push:tab-note-hour", 4, HOUR)];
}
