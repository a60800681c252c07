//! Tying uploads to a post, and keeping a reported post's pictures. The caller holds the Kita's lock.

use std::collections::HashSet;

use sea_orm::ExprTrait;
use sea_orm::prelude::*;
use sea_orm::sea_query::SelectStatement;

use super::copies::{self, id_of_copy};
use super::{UNUSED_FOR, quotas, store};
use crate::entity::content::Attachment;
use crate::entity::file::{Column, Entity, Format, Model};
use crate::entity::post::{self, Kind};
use crate::kitas::team::Member;
use crate::platform::app::Tx;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::platform::text::Field;
use crate::visibility::Reader;

const MAX_ON_NOTE: usize = 3;
const MAX_ON_NOTICE: usize = 6;
const MAX_FOR_CARDS: usize = 20;
const DESCRIPTION: Field = Field::line("attachmentDescriptions", 200);

/// The files that a post is to have, each once, with their descriptions. Without one, a file keeps what it has.
#[derive(Clone, Default)]
pub struct Wanted {
    files: Vec<(Uuid, Option<Option<String>>)>,
    /// Another notice, whose files may be among them.
    source_id: Option<Uuid>,
}

impl Wanted {
    pub fn new(kind: Kind, ids: Vec<Uuid>, descriptions: Vec<String>) -> Result<Self> {
        if kind == Kind::Note {
            check_count(ids.len(), MAX_ON_NOTE)?;
        }
        if descriptions.len() > ids.len() {
            return Err(Error::invalid("attachmentDescriptions", texts::description_without_file()));
        }
        let (mut descriptions, mut seen) =
            (descriptions.iter().map(|typed| DESCRIPTION.optional(Some(typed))), HashSet::new());
        let mut files =
            ids.into_iter().map(|id| Ok((id, descriptions.next().transpose()?))).collect::<Result<Vec<_>>>()?;
        files.retain(|(id, _)| seen.insert(*id));
        Ok(Self { files, source_id: None })
    }

    pub fn also_from(self, source_id: Option<Uuid>) -> Self {
        Self { source_id, ..self }
    }

    /// Makes an upload for `post` of each file that is the other notice's, unless an earlier try has.
    pub async fn copy_for(&self, tx: &Tx, member: Member, post: &post::Model) -> Result<()> {
        let Some(source_id) = self.source_id.filter(|id| *id != post.id) else { return Ok(()) };
        let source = Reader::Records(member).post(source_id, tx.now).filter(post::Column::Kind.eq(Kind::Notice));
        let Some(source) = source.one(&tx.db).await? else { return Ok(()) };
        let mut ids = copies::missing(tx, &source, post).await?;
        ids.retain(|id| self.files.iter().any(|(wanted, _)| wanted == id));
        let originals = Entity::find().filter(Column::Id.is_in(ids)).all(&tx.db).await?;
        if originals.is_empty() {
            return Ok(());
        }
        let bytes = originals.iter().map(|file| i64::from(file.charged_bytes)).sum();
        quotas::check_room(&tx.db, &tx.config, post.kita_id, true, bytes).await?;
        for file in originals {
            copies::make(tx, file, post).await?;
        }
        quotas::check_stored(tx, post.kita_id, true).await
    }

    pub fn check_fits_notice(&self, cards_only: bool) -> Result<()> {
        check_count(self.files.len(), if cards_only { MAX_FOR_CARDS } else { MAX_ON_NOTICE })
    }

    pub fn ids(&self) -> Vec<Uuid> {
        self.files.iter().map(|(id, _)| *id).collect()
    }

    pub fn adds_to(&self, post: &post::Model) -> bool {
        self.files.iter().any(|(id, _)| post.attachments().iter().all(|attached| attached.id != *id))
    }

    /// Each must be the post's already, or an unused upload of its Kita by the same side.
    pub async fn found(&self, tx: &Tx, post: &post::Model) -> Result<Vec<Attachment>> {
        if self.files.is_empty() {
            return Ok(Vec::new());
        }
        let unused =
            Column::NoteId.is_null().and(Column::CaseId.is_null()).and(Column::CreatedAt.gt(tx.now - UNUSED_FOR));
        let ours = Column::KitaId.eq(post.kita_id).and(Column::FromTeam.eq(post.kind == Kind::Notice));
        let names = |id: Uuid| [id].into_iter().chain(self.source_id.map(|_| id_of_copy(id, post)));
        let files = Entity::find().filter(Column::Id.is_in(self.files.iter().flat_map(|(id, _)| names(*id))));
        let files = files.filter(unused.and(ours).or(Column::NoteId.eq(post.id))).all(&tx.db).await?;
        let attachment = |(id, description): &(Uuid, Option<Option<String>>)| {
            let file = files.iter().find(|file| names(*id).any(|name| name == file.id)).cloned();
            let Model { id, format, name, width, height, bytes, .. } =
                file.ok_or_else(|| Error::invalid("attachmentIds", texts::upload_gone()))?;
            let before = post.attachments().iter().find(|attached| attached.id == id);
            Ok(Attachment {
                id,
                format,
                name,
                description: description.clone().unwrap_or_else(|| before?.description.clone()),
                width,
                height,
                bytes,
                was_shown: before.is_some_and(|before| before.was_shown),
            })
        };
        let (mut found, mut seen) = (self.files.iter().map(attachment).collect::<Result<Vec<_>>>()?, HashSet::new());
        // A copy may be named by its own id and by its original's.
        found.retain(|attachment| seen.insert(attachment.id));
        Ok(found)
    }
}

/// Makes the files that a stored post lists its own, and deletes those that it no longer lists, unless they are on record.
pub async fn follow(tx: &Tx, post: &post::Model) -> Result<()> {
    let ids = || post.attachments().iter().map(|attachment| attachment.id);
    let dropped = Column::NoteId.eq(post.id).and(Column::Id.is_not_in(ids()));
    Entity::delete_many().filter(dropped).filter(Column::OnRecord.eq(false)).exec(&tx.db).await?;
    Entity::update_many()
        .col_expr(Column::NoteId, Expr::val(post.id))
        .filter(Column::Id.is_in(ids()))
        .exec(&tx.db)
        .await?;
    Ok(())
}

/// The post's pictures under new ids, as a case will have them.
pub fn as_reported(post: &post::Model) -> Vec<Attachment> {
    pictures(post).map(|picture| Attachment { id: Uuid::new_v4(), ..picture.clone() }).collect()
}

/// Strangers cause these copies, so they count as parents' pictures. No quota refuses them.
pub async fn copy_to_case(tx: &Tx, post: &post::Model, case_id: Uuid, copies: &[Attachment]) -> Result<()> {
    for (picture, copy) in pictures(post).zip(copies) {
        let file = Entity::find_by_id(picture.id).one(&tx.db).await?.ok_or(Error::NotFound)?;
        let copy = Model { id: copy.id, note_id: None, case_id: Some(case_id), from_team: false, ..file };
        store::copy(tx, picture.id, copy).await?;
    }
    Ok(())
}

pub async fn drop_of_cases(tx: &Tx, case_ids: SelectStatement) -> Result<()> {
    Entity::delete_many().filter(Column::CaseId.in_subquery(case_ids)).exec(&tx.db).await?;
    Ok(())
}

fn check_count(files: usize, limit: usize) -> Result<()> {
    if files > limit { Err(Error::invalid("attachmentIds", texts::too_many_files(limit))) } else { Ok(()) }
}

fn pictures(post: &post::Model) -> impl Iterator<Item = &Attachment> {
    post.attachments().iter().filter(|attachment| attachment.format == Format::Jpeg)
}
