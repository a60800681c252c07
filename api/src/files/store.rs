//! Writing a file's rows.

use sea_orm::prelude::*;
use tokio::io::{AsyncRead, AsyncReadExt};

use crate::entity::{file, file_chunk};
use crate::platform::app::Tx;
use crate::platform::db::{insert, sql};
use crate::platform::error::{Error, Result};

/// All that a download holds in memory.
pub const CHUNK_BYTES: usize = 128 << 10;
pub const PREVIEW: i32 = 0;

pub async fn write(
    tx: &Tx,
    file: file::Model,
    preview: Option<Vec<u8>>,
    mut bytes: impl AsyncRead + Unpin,
) -> Result<()> {
    let file_id = file.id;
    insert(&tx.db, file).await?;
    if let Some(data) = preview {
        insert(&tx.db, file_chunk::Model { file_id, number: PREVIEW, data }).await?;
    }
    for number in PREVIEW + 1.. {
        let mut data = Vec::with_capacity(CHUNK_BYTES);
        if (&mut bytes).take(CHUNK_BYTES as u64).read_to_end(&mut data).await.map_err(Error::unavailable)? == 0 {
            break;
        }
        insert(&tx.db, file_chunk::Model { file_id, number, data }).await?;
    }
    Ok(())
}

/// Stores `copy` with the bytes of another file.
pub async fn copy(tx: &Tx, original_id: Uuid, copy: file::Model) -> Result<()> {
    let text =
        "INSERT INTO file_chunk (file_id, number, data) SELECT $1, number, data FROM file_chunk WHERE file_id = $2";
    let chunks = sql(tx.db.get_database_backend(), text, [copy.id.into(), original_id.into()]);
    insert(&tx.db, copy).await?;
    tx.db.execute_raw(chunks).await?;
    Ok(())
}
