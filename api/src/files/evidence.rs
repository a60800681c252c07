//! The files that an undecided legal notice is about. It has copies, which belong to no post and so outlast whatever
//! their author or the team does. Only the notice's content names them.

use std::collections::HashSet;

use sea_orm::prelude::*;
use sea_orm::{ExprTrait, QuerySelect};

use super::store;
use crate::entity::content::{Attachment, Content};
use crate::entity::file::{Column, Entity, Model};
use crate::entity::{legal_notice, post};
use crate::platform::app::Tx;
use crate::platform::error::{Error, Result};

/// Returns the post's files under the ids of their copies. Like a case's, they count as parents' and no quota refuses
/// them, so the notices about one post share theirs.
pub async fn secure(tx: &Tx, post: &post::Model) -> Result<Vec<Attachment>> {
    let earlier = Entity::find().filter(about(tx, post.id).await?).all(&tx.db).await?;
    let mut attachments = Vec::new();
    for attachment in post.attachments() {
        let file = Entity::find_by_id(attachment.id).one(&tx.db).await?.ok_or(Error::NotFound)?;
        let copy = |id| Model { id, note_id: None, from_team: false, on_record: false, ..file.clone() };
        // A copy has its original's time of upload and size.
        let shared = earlier.iter().find(|other| **other == copy(other.id));
        let id = shared.map_or_else(Uuid::new_v4, |other| other.id);
        if shared.is_none() {
            store::copy(tx, file.id, copy(id)).await?;
        }
        attachments.push(Attachment { id, ..attachment.clone() });
    }
    Ok(attachments)
}

/// Deletes that of the notices about a post, before they are decided. The caller holds the Kita's lock.
pub async fn release(tx: &Tx, note_id: Uuid) -> Result<()> {
    Entity::delete_many().filter(about(tx, note_id).await?).exec(&tx.db).await?;
    Ok(())
}

/// Holds for the copies of a post's files.
async fn about(tx: &Tx, note_id: Uuid) -> Result<Expr> {
    let (_, ids) = named_by(&tx.db, legal_notice::Column::NoteId.eq(note_id)).await?;
    Ok(Column::Id.is_in(ids).and(Column::NoteId.is_null()))
}

/// How many of the Kita's notices are undecided, and their files.
pub async fn of_kita(db: &impl ConnectionTrait, kita_id: Uuid) -> Result<(usize, HashSet<Uuid>)> {
    named_by(db, legal_notice::Column::KitaId.eq(kita_id)).await
}

pub(super) async fn all(db: &impl ConnectionTrait) -> Result<HashSet<Uuid>> {
    Ok(named_by(db, Expr::val(true)).await?.1)
}

async fn named_by(db: &impl ConnectionTrait, notices: Expr) -> Result<(usize, HashSet<Uuid>)> {
    use legal_notice::{Column, Entity};
    let open = Entity::find().filter(notices).filter(Column::DecidedAt.is_null());
    let contents: Vec<Content> = open.select_only().column(Column::Content).into_tuple().all(db).await?;
    Ok((contents.len(), contents.iter().flat_map(|content| &content.attachments).map(|file| file.id).collect()))
}
