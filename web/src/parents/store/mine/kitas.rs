//! The Kitas that this browser has opened. The front page reads them too, in my-kitas.js.

use kibo_web::browser::storage;

/// Then the Kita's id. It holds the link, a space and the name.
const SLOTS: &str = "kibo:my-kita:";

pub struct Known {
    pub id: String,
    pub link: String,
    pub name: String,
}

pub fn remember(id: &str, link: &str, name: &str) {
    storage::set(&[SLOTS, id].concat(), &[link, " ", name].concat());
}

pub fn forget(id: &str) {
    storage::remove(&[SLOTS, id].concat());
}

pub fn find(id: &str) -> Option<Known> {
    let stored = storage::get(&[SLOTS, id].concat())?;
    let (link, name) = stored.split_once(' ')?;
    Some(Known { id: id.to_owned(), link: link.to_owned(), name: name.to_owned() })
}

/// All but this one, by name.
pub fn others(id: &str) -> Vec<Known> {
    let mut all: Vec<Known> = Vec::new();
    for kita in storage::names_after(SLOTS).iter().filter(|other| *other != id).filter_map(|other| find(other)) {
        all.insert(all.partition_point(|other| other.name < kita.name), kita);
    }
    all
}
