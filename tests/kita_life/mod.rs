mod calendar;
mod dates;
mod evening;
mod everywhere;
mod languages;
mod notices;
mod tab_budgets;
mod tabs;

use crate::support::*;

/// A note whose only tab has this many places.
async fn list(app: &TestApp, board: &Board, places: i32) -> (Pinned, Value) {
    let mut list = app.client().listed(board, json!({ "tabs": tabs(&[("Cake", places)]) })).await;
    (list.note, list.tab_ids.remove(0))
}

/// The input for a ready-made notice.
fn closed(first_day: &str, last_day: &str) -> Value {
    json!({ "readyMade": { "kind": "CLOSED", "lastDay": last_day }, "event": { "date": first_day } })
}
