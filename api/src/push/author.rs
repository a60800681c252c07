//! How a note knows its author's bell, without telling which notes share an author.

use uuid::Uuid;

use super::endpoint::Endpoint;
use crate::platform::app::App;
use crate::platform::error::Result;
use crate::platform::vapid::Vapid;

/// What the note remembers. A malformed endpoint is ignored.
pub async fn mark(app: &App, note_id: Uuid, endpoint: Option<&str>) -> Result<Option<Vec<u8>>> {
    let Some(Ok(endpoint)) = endpoint.map(Endpoint::parse) else { return Ok(None) };
    Ok(Some(digest(app.vapid().await?, note_id, endpoint.as_str())))
}

pub(super) fn wrote(vapid: &Vapid, endpoint: &str, note_id: Uuid, mark: Option<&[u8]>) -> bool {
    mark.is_some_and(|mark| mark == digest(vapid, note_id, endpoint))
}

fn digest(vapid: &Vapid, note_id: Uuid, endpoint: &str) -> Vec<u8> {
    vapid.signer.digest(&[b"author", note_id.as_bytes(), endpoint.as_bytes()])
}
