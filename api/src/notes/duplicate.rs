//! Claims on texts: the same words hang on a board once a day.

use sea_orm::prelude::*;

use crate::entity::{note, spam_fingerprint};
use crate::platform::app::Tx;
use crate::platform::clock::DAY;
use crate::platform::db::sql;
use crate::platform::error::{Error, Result};
use crate::platform::text::fold;

/// A text's digest under every live key, so that processes which disagree about the newest key still collide.
#[derive(PartialEq)]
pub struct Fingerprint(Vec<Vec<u8>>);

impl Fingerprint {
    /// Texts that fold to nothing have no digest, and so claim nothing.
    pub fn new(tx: &Tx, scope: Uuid, texts: &[&str]) -> Self {
        let folded: Vec<_> = texts.iter().map(|text| fold(text)).collect();
        if folded.iter().all(String::is_empty) {
            return Self(Vec::new());
        }
        let parts: Vec<_> = [&scope.as_bytes()[..]].into_iter().chain(folded.iter().map(String::as_bytes)).collect();
        Self(tx.keys.live(tx.now).iter().map(|key| key.signer.digest(&parts)).collect())
    }

    fn of(tx: &Tx, note: &note::Model) -> Self {
        Self::new(tx, note.board_id, &[&note.title, &note.text])
    }

    /// False if the text is taken. A claim ends after a day or with its note, and is then taken over.
    pub async fn claim(self, tx: &Tx, note_id: Uuid) -> Result<bool> {
        let count = self.0.len();
        if count == 0 {
            return Ok(true);
        }
        let rows: Vec<_> = (0..count).map(|row| format!("(${}, $1, $2)", row + 4)).collect();
        let text = format!(
            "INSERT INTO spam_fingerprint (digest, note_id, expires_at) VALUES {} \
             ON CONFLICT (digest) DO UPDATE SET note_id = $1, expires_at = $2 \
             WHERE spam_fingerprint.expires_at <= $3 \
                OR (SELECT expires_at FROM note WHERE note.id = spam_fingerprint.note_id) <= $3",
            rows.join(", ")
        );
        let values = [note_id.into(), (tx.now + DAY).into(), tx.now.into()]
            .into_iter()
            .chain(self.0.into_iter().map(Value::from));
        let claimed = tx.db.execute_raw(sql(tx.db.get_database_backend(), text, values)).await?.rows_affected();
        Ok(claimed == count as u64)
    }
}

pub async fn claim(tx: &Tx, note: &note::Model) -> Result<()> {
    if Fingerprint::of(tx, note).claim(tx, note.id).await? { Ok(()) } else { Err(Error::DuplicateNote) }
}

/// Gives up the old text of an edited note, and claims the new one.
pub async fn follow_edit(tx: &Tx, before: &note::Model, after: &note::Model) -> Result<()> {
    let old = Fingerprint::of(tx, before);
    if old == Fingerprint::of(tx, after) {
        return Ok(());
    }
    spam_fingerprint::Entity::delete_many()
        .filter(spam_fingerprint::Column::NoteId.eq(before.id))
        .filter(spam_fingerprint::Column::Digest.is_in(old.0))
        .exec(&tx.db)
        .await?;
    claim(tx, after).await
}
