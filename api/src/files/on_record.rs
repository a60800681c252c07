//! The PDFs that a consent was given to. They stay their notice's and go with it, as its answers do. The team reads them
//! until then, and anyone else only while the notice lists them.

use sea_orm::prelude::*;
use sea_orm::{ExprTrait, QuerySelect};

use crate::entity::content::Attachment;
use crate::entity::file::{Column, Entity};
use crate::entity::post;
use crate::platform::app::{App, Tx};
use crate::platform::error::Result;
use crate::visibility::Reader;

/// The caller holds the Kita's lock.
pub async fn keep(tx: &Tx, pdfs: &[Attachment]) -> Result<()> {
    if !pdfs.is_empty() {
        let new = Column::Id.is_in(pdfs.iter().map(|pdf| pdf.id)).and(Column::OnRecord.eq(false));
        Entity::update_many().filter(new).col_expr(Column::OnRecord, Expr::val(true)).exec(&tx.db).await?;
    }
    Ok(())
}

pub async fn of_kita(app: &App, kita_id: Uuid) -> Result<Vec<Uuid>> {
    let files = Entity::find().filter(Column::KitaId.eq(kita_id).and(Column::OnRecord.eq(true)));
    Ok(files.select_only().column(Column::Id).into_tuple().all(app.db.reader()).await?)
}

pub(super) async fn may_see(app: &App, reader: Reader<'_>, note_id: Uuid, id: Uuid) -> Result<bool> {
    let (db, now) = (app.db.reader(), app.now());
    if let Reader::Records(member) = reader {
        let is_kept = reader.may_see(now).or(Reader::Archive(member).may_see(now));
        return Ok(post::Entity::find_by_id(note_id).filter(is_kept).count(db).await? > 0);
    }
    let notice = reader.post(note_id, now).one(db).await?;
    Ok(notice.is_some_and(|notice| notice.attachments().iter().any(|listed| listed.id == id)))
}
