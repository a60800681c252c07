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
