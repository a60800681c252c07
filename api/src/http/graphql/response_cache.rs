//! Answers that are the same for everyone with a Kita's link. A Kita changes a few times a day, and is read thousands
//! of times, most of all just after a push.
//!
//! An answer is served again only after a fresh look-up has shown that the link still holds and nothing in the Kita has
//! changed, so it is exactly what executing the request would give, whichever process wrote last.

use std::io::Read;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use axum::body::Bytes;
use axum::http::request::Parts;
use flate2::Compression;
use flate2::bufread::GzEncoder;
use quick_cache::sync::{Cache, DefaultLifecycle, PlaceholderGuard};
use quick_cache::{DefaultHashBuilder, Weighter};
use sha2::{Digest, Sha256};

use crate::kitas::link::Link;
use crate::kitas::revision;
use crate::platform::app::App;
use crate::platform::error::{Error, Result};
use crate::platform::language::Language;

const REQUESTS: usize = 4096;
/// A morning's start pages for 200 Kitas of four groups fit. In four shards, so an answer may have nearly 6 MiB.
const CAPACITY_BYTES: u64 = 24 << 20;
const USUAL_ANSWERS: usize = 128;
const ENTRY_BYTES: usize = 512;
/// The request that others wait for may be one of a network that keeps itself waiting.
const MAX_WAIT: Duration = Duration::from_secs(1);

pub struct ResponseCache {
    /// A request's first run only shows which link it reads. That way, one that never comes again costs no look-up.
    links: Cache<Key, Link>,
    answers: Cache<Key, Arc<Cached>, BySize>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Key(Language, [u8; 32]);

pub struct Cached {
    version: Version,
    pub json: Bytes,
    gzip: OnceLock<Bytes>,
}

#[derive(Clone, Copy)]
struct Version {
    kita_revision: i64,
    /// Notes expire and days begin on the minute.
    minute: i64,
}

pub enum Found<'a> {
    Answer(Arc<Cached>),
    Nothing(Vacancy<'a>),
}

/// Takes the answer. Until then, or until it is dropped, equal requests wait for it.
pub struct Vacancy<'a> {
    cache: &'a ResponseCache,
    key: Key,
    place: Option<(Placeholder<'a>, Version)>,
}

type Placeholder<'a> =
    PlaceholderGuard<'a, Key, Arc<Cached>, BySize, DefaultHashBuilder, DefaultLifecycle<Key, Arc<Cached>>>;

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
        Self { links: Cache::new(REQUESTS), answers: Cache::with_weighter(USUAL_ANSWERS, CAPACITY_BYTES, BySize) }
    }

    pub async fn find(&self, app: &App, key: Key) -> Result<Found<'_>> {
        let nothing = |place| Found::Nothing(Vacancy { cache: self, key: key.clone(), place });
        let Some(link) = self.links.get(&key) else { return Ok(nothing(None)) };
        let Some(kita_revision) = revision::behind(app, link).await? else { return Ok(nothing(None)) };
        let version = Version { kita_revision, minute: app.now().timestamp() / 60 };
        let search = async {
            loop {
                match self.answers.get_value_or_guard_async(&key).await {
                    Ok(cached) if cached.serves(version) => return Found::Answer(cached),
                    Ok(_) => drop(self.answers.remove_if(&key, |cached| !cached.serves(version))),
                    Err(placeholder) => return nothing(Some((placeholder, version))),
                }
            }
        };
        Ok(tokio::time::timeout(MAX_WAIT, search).await.unwrap_or_else(|_| nothing(None)))
    }
}

impl Vacancy<'_> {
    pub fn fill(self, link: Link, json: &Bytes) {
        match self.place {
            Some((placeholder, version)) => {
                drop(placeholder.insert(Arc::new(Cached { version, json: json.clone(), gzip: OnceLock::new() })));
            }
            None => self.cache.links.insert(self.key, link),
        }
    }
}

impl Cached {
    fn serves(&self, wanted: Version) -> bool {
        self.version.kita_revision >= wanted.kita_revision && self.version.minute == wanted.minute
    }

    /// Kept too, or compressing would be most of what a cached answer costs.
    pub fn gzip(&self) -> Result<Bytes> {
        if let Some(gzip) = self.gzip.get() {
            return Ok(gzip.clone());
        }
        let mut gzip = Vec::new();
        GzEncoder::new(&*self.json, Compression::default()).read_to_end(&mut gzip).map_err(Error::unavailable)?;
        Ok(self.gzip.get_or_init(|| gzip.into_boxed_slice().into()).clone())
    }
}

#[derive(Clone)]
struct BySize;

impl Weighter<Key, Arc<Cached>> for BySize {
    /// The compressed form usually adds a fifth.
    fn weight(&self, _: &Key, cached: &Arc<Cached>) -> u64 {
        (ENTRY_BYTES + cached.json.len() + cached.json.len() / 5) as u64
    }
}
