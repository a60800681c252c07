//! How much of a Kita's and its boards' quotas is used.

use std::collections::HashMap;
use std::sync::Arc;

use uuid::Uuid;

use super::budgets;
use crate::budget::{Limits, Quota, QuotaUse};
use crate::kitas::access::BoardAddress;
use crate::kitas::team::Member;
use crate::kitas::{boards, manage};
use crate::platform::app::App;
use crate::platform::error::Result;
use crate::posts;

const OF_A_BOARD: [Quota; 2] = [posts::budgets::BOARD, budgets::BOARD];

/// For each board of the member's Kita: those of its notes, then those of its reports.
pub async fn by_board(app: &App, member: Member) -> Result<HashMap<Uuid, Arc<[QuotaUse]>>> {
    let link = manage::link_of(app.db.reader(), member.kita_id()).await?;
    let boards = boards::of_kita(app.db.reader(), member.kita_id()).await?;
    let mut limits = Limits::default();
    for board in &boards {
        for quota in OF_A_BOARD {
            limits = limits.quota(quota, BoardAddress { link: link.clone(), board_id: board.id });
        }
    }
    let per_board = OF_A_BOARD.iter().map(|quota| quota.0.len()).sum();
    let mut all = limits.quota_use(app).await?.into_iter();
    Ok(boards.iter().map(|board| (board.id, all.by_ref().take(per_board).collect())).collect())
}

/// Those of the notes on all its boards together.
pub async fn of_kita(app: &App, member: Member) -> Result<Vec<QuotaUse>> {
    let link = manage::link_of(app.db.reader(), member.kita_id()).await?;
    Limits::default().quota(posts::budgets::KITA, link).quota_use(app).await
}
