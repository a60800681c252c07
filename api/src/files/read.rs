//! Who may read a file, and its bytes.

use futures_util::{Stream, StreamExt, stream};
use sea_orm::QuerySelect;
use sea_orm::prelude::*;

use super::store::{CHUNK_BYTES, PREVIEW};
use super::{evidence, on_record};
use crate::auth::operator::Operator;
use crate::entity::file::{Entity, Model};
use crate::entity::{file_chunk, post, report_case};
use crate::platform::app::App;
use crate::platform::error::{Error, Result};
use crate::platform::share::Slot;
use crate::visibility::{Reader, cases_of};

/// Proof that a reader may see a file now.
pub struct Readable(pub Model);

impl Readable {
    /// Whoever sees a post sees its files. A case's pictures are for those who decide it.
    pub async fn find(app: &App, reader: Reader<'_>, id: Uuid) -> Result<Self> {
        let file = Entity::find_by_id(id).one(app.db.reader()).await?.ok_or(Error::NotFound)?;
        let may_see = match (file.note_id, reader) {
            (Some(note_id), _) if file.on_record => on_record::may_see(app, reader, note_id, id).await?,
            (Some(note_id), _) => {
                let post = reader.post(note_id, app.now()).select_only().column(post::Column::Id);
                post.into_tuple::<Uuid>().one(app.db.reader()).await?.is_some()
            }
            (None, Reader::Records(member)) => {
                let case = report_case::Entity::find().filter(report_case::Column::Id.eq(file.case_id));
                case.filter(cases_of(member)).count(app.db.reader()).await? > 0
            }
            (None, _) => false,
        };
        if may_see { Ok(Self(file)) } else { Err(Error::NotFound) }
    }

    /// One that the operator has attached.
    pub async fn of_broadcast(app: &App, operator: &Operator, id: Uuid) -> Result<Self> {
        let file = Entity::find_by_id(id).one(app.db.reader()).await?.ok_or(Error::NotFound)?;
        let post = Reader::Operator(operator).post(file.note_id.ok_or(Error::NotFound)?, app.now());
        let is_theirs = post.filter(post::Column::BroadcastId.is_not_null()).count(app.db.reader()).await? > 0;
        if is_theirs { Ok(Self(file)) } else { Err(Error::NotFound) }
    }

    /// The operator sees any other file only while an undecided legal notice is about it.
    pub async fn as_evidence(app: &App, _: &Operator, id: Uuid) -> Result<Self> {
        let file = Entity::find_by_id(id).one(app.db.reader()).await?.ok_or(Error::NotFound)?;
        let (_, evidence) = evidence::of_kita(app.db.reader(), file.kita_id).await?;
        if evidence.contains(&id) { Ok(Self(file)) } else { Err(Error::NotFound) }
    }

    pub async fn preview(&self, app: &App) -> Result<Vec<u8>> {
        chunk(app, self.0.id, PREVIEW).await
    }

    /// Reads a chunk only once the one before has been taken. It ends in an error if the file is deleted meanwhile.
    pub fn chunks(&self, app: App, slot: Slot) -> impl Stream<Item = Result<Vec<u8>>> + use<> {
        let (id, count) = (self.0.id, (self.0.bytes as usize).div_ceil(CHUNK_BYTES) as i32);
        stream::iter(1..=count).then(move |number| {
            let app = app.clone();
            slot.clone().run(async move { chunk(&app, id, number).await })
        })
    }
}

async fn chunk(app: &App, file_id: Uuid, number: i32) -> Result<Vec<u8>> {
    Ok(file_chunk::Entity::find_by_id((file_id, number)).one(app.db.reader()).await?.ok_or(Error::NotFound)?.data)
}
