//! Keeps the second tap of a double tap from hitting a button that has just come under the finger.
//!
//! While the guard is up, `controls.css` lets no tap reach a dialog's buttons or anything with the class `guarded`.
//! Dialogs, actions, queries and navigation raise it by themselves. The keyboard is not affected.

use std::cell::Cell;

use gloo_timers::callback::Timeout;
use gloo_utils::document_element;

/// Operating systems take up to half a second between two clicks for a double click.
const GUARD_MS: u32 = 600;
const ATTRIBUTE: &str = "data-double-tap-guard";

thread_local! {
    static LOWERING: Cell<Option<Timeout>> = Cell::default();
}

/// Call it whenever buttons may appear or move.
pub fn guard() {
    document_element().set_attribute(ATTRIBUTE, "").ok();
    // Dropping the earlier timeout cancels it.
    LOWERING.set(Some(Timeout::new(GUARD_MS, || drop(document_element().remove_attribute(ATTRIBUTE)))));
}
