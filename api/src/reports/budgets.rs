use uuid::Uuid;

use crate::budget::{Budget, Limits, budgets};
use crate::kitas::access::BoardAddress;
use crate::platform::clock::{DAY, HOUR};
use crate::platform::error::Overrun::{AlreadyReported, OperatorReports};
use crate::platform::network::Network;

budgets! {
    pub const NETWORK: Attempts = [
        Budget::sliding("report:client-hour", 10, HOUR),
        Budget::fixed("report:client-day", 30, DAY),
    ];
    const NETWORK_56: Attempts = [
        Budget::sliding("report:client56-hour", 30, HOUR),
        Budget::fixed("report:client56-day", 90, DAY),
    ];
    const NETWORK_48: Attempts = [Budget::fixed("report:client48-day", 300, DAY)];
    const NETWORK_ON_BOARD: Attempts = [Budget::fixed("report:client-board-day", 15, DAY)];
    const NETWORK_ON_NOTE: Attempts = [Budget::fixed("report:client-note-day", 3, DAY).refusing_as(AlreadyReported)];
    pub const BOARD: Quota = [Budget::fixed("report:board-hour", 30, HOUR), Budget::fixed("report:board-day", 100, DAY)];
    const OPERATOR_NOTE: Quota = [Budget::fixed("report:operator-note-day", 5, DAY).refusing_as(OperatorReports)];
    const OPERATOR_BOARD: Quota = [Budget::fixed("report:operator-board-day", 20, DAY).refusing_as(OperatorReports)];
}

pub fn reporting(network: Network, board: &BoardAddress, note_id: Uuid, to_operator: bool) -> Limits {
    let limits = Limits::default()
        .network_tiers([NETWORK, NETWORK_56, NETWORK_48], network)
        .after_look_up(NETWORK_ON_BOARD, (network, board))
        .after_look_up(NETWORK_ON_NOTE, (network, note_id))
        .quota(BOARD, board);
    if to_operator { limits.quota(OPERATOR_NOTE, note_id).quota(OPERATOR_BOARD, board) } else { limits }
}
