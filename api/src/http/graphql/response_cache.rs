//! Answers to requests that only read one board. Every open app sends the same such request once a minute, and all of
//! them at once after a push.
//!
//! An answer is served again only after a fresh look-up has shown that the link still holds and nothing in the Kita has
//! changed, so it is exactly what executing the request would give, whichever process wrote last.

use axum::body::Bytes;
use axum::http::request::Parts;
use quick_cache::Weighter;
use quick_cache::sync::Cache;
use sha2::{Digest, Sha256};

use crate::kitas::access::BoardAddress;
use crate::platform::app::App;
use crate::platform::error::{Error, Result};
use crate::platform::language::Language;

const CAPACITY_BYTES: u64 = 4 << 20;
/// Generous, so that requests which never come again fill only a few thousand entries.
const ENTRY_BYTES: u64 = 1024;

pub struct ResponseCache(Cache<Key, Entry, BySize>);

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Key(Language, [u8; 32]);

#[derive(Clone)]
struct Entry {
    board: BoardAddress,
    /// A request's first run only shows which board it reads. That way, one that never comes again costs no look-up.
    answer: Option<(Version, Bytes)>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Version {
    kita_revision: i64,
    /// Notes expire and days begin on the minute.
    minute: i64,
}

pub enum Found {
    Answer(Bytes),
    /// With the version that the request is about to read, if its board is known.
    Nothing(Option<Version>),
}

impl Key {
    pub fn new(head: &Parts, body: &[u8], language: Language) -> Self {
        // The method decides whether the URI or the body is run. Neither it nor a URI holds a space.
        let line = format!("{} {} ", head.method, head.uri.query().unwrap_or_default());
        let digest = Sha256::new_with_prefix(line).chain_update(body);
        Self(language, digest.finalize().into())
    }
}

impl ResponseCache {
    pub fn new() -> Self {
        Self(Cache::with_weighter(256, CAPACITY_BYTES, BySize))
    }

    pub async fn find(&self, app: &App, key: &Key) -> Result<Found> {
        let Some(Entry { board, answer }) = self.0.get(key) else { return Ok(Found::Nothing(None)) };
        let current = match board.open(app).await {
            Ok(board) => Version { kita_revision: board.kita_revision, minute: app.now().timestamp() / 60 },
            Err(Error::NotFound) => return Ok(Found::Nothing(None)),
            Err(error) => return Err(error),
        };
        Ok(match answer {
            Some((version, answer)) if version == current => Found::Answer(answer),
            _ => Found::Nothing(Some(current)),
        })
    }

    pub fn insert(&self, key: Key, board: BoardAddress, version: Option<Version>, answer: &Bytes) {
        self.0.insert(key, Entry { board, answer: version.map(|version| (version, answer.clone())) });
    }
}

#[derive(Clone)]
struct BySize;

impl Weighter<Key, Entry> for BySize {
    fn weight(&self, _: &Key, entry: &Entry) -> u64 {
        ENTRY_BYTES + entry.answer.as_ref().map_or(0, |(_, answer)| answer.len() as u64)
    }
}
