//! What must not stay in the browser once a member has signed out.

use super::storage;
use crate::kept::draft_slot;

/// The name of each of the staff app's drafts begins like this.
pub const STAFF_DRAFTS: &str = "notice:";
/// Its tabs and its history hold variables, such as a Kita's link.
const GRAPHIQL: &str = "graphiql:";

/// What the same person keeps as a parent stays: it belongs to no account, and holds the keys to their notes.
pub fn clear_staff_storage() {
    storage::remove_all(&draft_slot(STAFF_DRAFTS));
    storage::remove_all(GRAPHIQL);
}
