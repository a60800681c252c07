//! A post's copies of another's files. A copy's id follows from its original and its post, so a second try finds the
//! first's. The caller holds the Kita's lock.

use sea_orm::QuerySelect;
use sea_orm::prelude::*;
use sha2::{Digest, Sha256};

use super::store;
use crate::entity::file::{Column, Entity, Model};
use crate::entity::post;
use crate::platform::app::Tx;
use crate::platform::error::Result;

pub fn id_of_copy(original_id: Uuid, post: &post::Model) -> Uuid {
    let digest = Sha256::new().chain_update(original_id).chain_update(post.id).finalize();
    uuid::Builder::from_random_bytes(std::array::from_fn(|index| digest[index])).into_uuid()
}

/// The files of `source` of which `post` has no copy.
pub async fn missing(tx: &Tx, source: &post::Model, post: &post::Model) -> Result<Vec<Uuid>> {
    let own = Entity::find().filter(Column::NoteId.eq(post.id)).select_only().column(Column::Id);
    let own: Vec<Uuid> = own.into_tuple().all(&tx.db).await?;
    Ok(source.attachments().iter().map(|file| file.id).filter(|id| !own.contains(&id_of_copy(*id, post))).collect())
}

/// As an upload that waits for `post`.
pub async fn make(tx: &Tx, original: Model, post: &post::Model) -> Result<()> {
    let (id, kita_id) = (id_of_copy(original.id, post), post.kita_id);
    let copy = Model { id, kita_id, note_id: None, created_at: tx.now, on_record: false, ..original };
    store::copy(tx, original.id, copy).await
}
