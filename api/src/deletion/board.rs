//! Deleting a board. Parents' notes go with it, and the team's notices don't.

use sea_orm::prelude::*;

use crate::kitas::boards;
use crate::kitas::team::AdminBoard;
use crate::platform::app::App;
use crate::platform::error::Result;
use crate::posts::remove;
use crate::push::subscriptions;
use crate::reports::cases;

pub async fn delete(app: &App, board: &AdminBoard) -> Result<()> {
    let tx = app.begin_for(board.kita_id).await?;
    let row = board.lock(&tx).await?;
    boards::dissolve_group(&tx, board).await?;
    remove::notices_only_on(&tx, board).await?;
    cases::move_off(&tx, board).await?;
    subscriptions::end_on(&tx, board).await?;
    row.delete(&tx.db).await?;
    tx.commit().await
}
