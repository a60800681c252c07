//! The boards of my children's groups.

use kibo_web::browser::storage;
use kibo_web::note::BoardKind;

use crate::store::Store;

pub const SLOTS: &str = "kibo:groups:";

/// None until some are chosen, and once they have all been deleted or made topics.
pub fn chosen(store: &Store) -> Option<Vec<String>> {
    let data = store.data();
    let exists = |id: &&str| data.kita.boards.is_empty() || data.boards(BoardKind::Group).any(|group| group.id == *id);
    let stored = storage::get(&format!("{SLOTS}{}", store.kita_id()))?;
    Some(Vec::from_iter(stored.split_terminator('_').filter(exists).map(str::to_owned))).filter(|ids| !ids.is_empty())
}

pub fn choose(store: &Store, ids: &[String]) {
    storage::set(&format!("{SLOTS}{}", store.kita_id()), &ids.join("_"));
}

/// For a child that has come or moved, in any Kita.
pub fn swap(kita_id: &str, left: Option<String>, joined: String) {
    let slot = [SLOTS, kita_id].concat();
    let stored = storage::get(&slot).unwrap_or_default();
    let mut ids =
        Vec::from_iter(stored.split_terminator('_').filter(|id| *id != joined && Some(*id) != left.as_deref()));
    // In one order whichever card came first, so that families with the same groups share the server's answer.
    ids.insert(ids.partition_point(|id| *id < &*joined), &joined);
    storage::set(&slot, &ids.join("_"));
}
