mod editing;
mod reading;
mod replies;
mod search;

use crate::support::*;

/// A note that takes replies.
async fn open_note(app: &TestApp, board: &Board) -> Pinned {
    app.client().listed(board, json!({ "takesReplies": true })).await.note
}
