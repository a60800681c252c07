//! What is new since the last visit to a board.

use kibo_web::browser::storage;
use yew::prelude::*;

/// The time of the newest note that the last visit showed, or `None` on a first one. `newest` is kept for the next.
///
/// Both are the server's times, so the phone's clock doesn't matter.
#[hook]
pub fn use_last_visit(board_id: &str, newest: Option<f64>) -> Option<f64> {
    let slot = format!("kibo:seen:{board_id}");
    let last = *use_memo((), |()| storage::get_json::<f64>(&slot));
    use_effect_with(newest, move |newest| {
        if let Some(newest) = newest.filter(|newest| storage::get_json(&slot).is_none_or(|seen: f64| *newest > seen)) {
            storage::set_json(&slot, &newest);
        }
    });
    last
}
