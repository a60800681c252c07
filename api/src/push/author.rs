//! How a note knows its author's bell, without telling which notes share an author.

use sea_orm::prelude::*;

use super::endpoint::Endpoint;
use super::vapid::Vapid;
use crate::entity::post::{self, Column};
use crate::kitas::access::BoardAddress;
use crate::platform::app::{App, Tx};
use crate::platform::error::Result;
use crate::visibility::Reader;

/// What the note remembers. A malformed endpoint is ignored.
pub async fn mark(app: &App, note_id: Uuid, endpoint: Option<&str>) -> Result<Option<Vec<u8>>> {
    let Some(Ok(endpoint)) = endpoint.map(Endpoint::parse) else { return Ok(None) };
    Ok(Some(digest(&*Vapid::of(app).await?, note_id, endpoint.as_str())))
}

/// A note that was pinned before its author switched the bell on.
pub struct Earlier {
    pub note_id: Uuid,
    pub author_key: String,
}

impl Earlier {
    /// With a wrong key, it changes nothing.
    pub(super) async fn mark(&self, tx: &Tx, vapid: &Vapid, board: &BoardAddress, endpoint: &Endpoint) -> Result<()> {
        let marking = post::Entity::update_many()
            .col_expr(Column::AuthorEndpoint, Expr::val(digest(vapid, self.note_id, endpoint.as_str())))
            .filter(Column::Id.eq(self.note_id))
            .filter(Reader::Author { link: &board.link, key: &self.author_key }.may_see(tx.now));
        marking.exec(&tx.db).await?;
        Ok(())
    }
}

pub(super) fn wrote(vapid: &Vapid, endpoint: &str, note_id: Uuid, mark: Option<&[u8]>) -> bool {
    mark.is_some_and(|mark| mark == digest(vapid, note_id, endpoint))
}

fn digest(vapid: &Vapid, note_id: Uuid, endpoint: &str) -> Vec<u8> {
    vapid.signer.digest(&[b"author", note_id.as_bytes(), endpoint.as_bytes()])
}
