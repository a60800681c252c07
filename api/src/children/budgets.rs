use crate::budget::{Budget, budgets};
use crate::platform::clock::{DAY, HOUR};

budgets! {
    /// Per network. A card that works is never refused for it.
    pub const WRONG_CARD: Attempts = [Budget::fixed("card:wrong", 60, HOUR)];
    /// Per card, for all that it writes.
    pub const CARD: Attempts = [Budget::fixed("card:hour", 30, HOUR), Budget::fixed("card:day", 100, DAY)];
}
