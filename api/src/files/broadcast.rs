//! The PDFs of a provider's notice. Like the notice, they are a copy in each Kita: the first takes the operator's
//! uploads, and the others copy its files. The caller holds the Kita's lock.

use sea_orm::prelude::*;
use sea_orm::{ExprTrait, QuerySelect};

use super::copies::{self, id_of_copy};
use super::quotas;
use crate::entity::content::Attachment;
use crate::entity::file::{Column, Entity, Format};
use crate::entity::post;
use crate::platform::app::Tx;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;

/// Moves the unused uploads among these to the first Kita. It fails unless the instance has room for the others'
/// copies, so that a notice doesn't run out of room halfway. No Kita's own quota refuses them.
pub async fn take_uploads(tx: &Tx, ids: &[Uuid], kita_id: Uuid, other_kitas: usize) -> Result<()> {
    let unused = Column::Id.is_in(ids.iter().copied()).and(Column::NoteId.is_null()).and(Column::FromTeam.eq(true));
    let moving = Entity::update_many().col_expr(Column::KitaId, Expr::val(kita_id)).filter(unused);
    let uploads = moving.exec_with_returning(&tx.db).await?;
    if uploads.iter().any(|file| file.format != Format::Pdf) {
        return Err(Error::invalid("attachmentIds", texts::broadcast_takes_only_pdfs()));
    }
    match uploads.iter().map(|file| i64::from(file.charged_bytes)).sum::<i64>() * other_kitas as i64 {
        0 => Ok(()),
        more => quotas::check_instance_room(&tx.db, &tx.config, more).await,
    }
}

/// The first Kita's files under the ids that they have for `post`. It copies those that this lacks.
pub async fn copied(tx: &Tx, first: &post::Model, post: &post::Model) -> Result<Vec<Attachment>> {
    for id in copies::missing(tx, first, post).await? {
        // The first Kita is not locked, and its team may be deleting its copy.
        let file = Entity::find_by_id(id).lock_shared().one(&tx.db).await?;
        copies::make(tx, file.ok_or_else(|| Error::invalid("attachmentIds", texts::upload_gone()))?, post).await?;
    }
    Ok(first.attachments().iter().map(|file| Attachment { id: id_of_copy(file.id, post), ..file.clone() }).collect())
}
