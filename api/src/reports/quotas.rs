//! How much of a board's quotas is used.

use super::budgets;
use crate::budget::{Bill, QuotaUse};
use crate::kitas::access::BoardAddress;
use crate::kitas::manage;
use crate::kitas::team::TeamBoard;
use crate::notes;
use crate::platform::app::App;
use crate::platform::error::Result;

/// Those of its notes, then those of its reports.
pub async fn of_board(app: &App, board: &TeamBoard) -> Result<Vec<QuotaUse>> {
    let address = BoardAddress { link: manage::link_of(app.db.reader(), board.kita_id).await?, board_id: board.id };
    Bill::default().quota(notes::budgets::BOARD, &address).quota(budgets::BOARD, &address).quota_use(app).await
}
