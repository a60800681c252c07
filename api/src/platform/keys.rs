//! The rotating keys behind counters, fingerprints and form tokens.

use std::sync::Arc;

use base64::prelude::*;
use chrono::TimeDelta;
use parking_lot::Mutex;
use sea_orm::prelude::*;
use sea_orm::{IntoActiveModel, TryInsertResult};

use super::clock::{Instant, Throttle};
use super::db::Db;
use super::error::{Error, Result};
use super::secret::{self, Signer};
use crate::entity::spam_key;

/// Fixed, so that processes racing for an empty table agree.
const FIRST_ID: &str = "first";
const REFRESH: TimeDelta = TimeDelta::seconds(60);
const RELOAD_ON_MISS: TimeDelta = TimeDelta::seconds(5);
/// Twice the refresh: by then every process knows the key.
const IN_FORCE_AFTER: TimeDelta = TimeDelta::seconds(120);
/// Longer than the longest window and the longest claim on a text.
const LIFE_AFTER_REPLACEMENT: TimeDelta = TimeDelta::hours(25);

pub struct Key {
    pub id: String,
    pub signer: Signer,
    added: Instant,
}

/// All keys, oldest first, as they were at one moment. Never empty.
pub struct Keys {
    keys: Vec<Key>,
    loaded: Instant,
}

impl Keys {
    pub fn newest(&self) -> &Key {
        &self.keys[self.keys.len() - 1]
    }

    pub fn live(&self, now: Instant) -> &[Key] {
        &self.keys[self.retired(now).len()..]
    }

    pub fn named(&self, id: &str, now: Instant) -> Option<&Key> {
        self.live(now).iter().find(|key| key.id == id)
    }

    /// A window keeps one key from start to end, so a rotation grants nothing.
    pub fn for_window(&self, start: Instant, now: Instant) -> &Key {
        let live = self.live(now);
        live.iter().rfind(|key| key.added + IN_FORCE_AFTER <= start).unwrap_or(&live[0])
    }

    fn retired(&self, now: Instant) -> &[Key] {
        &self.keys[..self.keys[1..].partition_point(|successor| successor.added + LIFE_AFTER_REPLACEMENT <= now)]
    }
}

/// This process's view of the keys.
pub struct Keyring {
    cached: Mutex<Arc<Keys>>,
    misses: Throttle,
}

impl Keyring {
    pub async fn load(db: &Db, now: Instant) -> Result<Self> {
        Ok(Self { cached: Mutex::new(load(db, now).await?), misses: Throttle::default() })
    }

    pub async fn current(&self, db: &Db, now: Instant) -> Result<Arc<Keys>> {
        let keys = self.cached.lock().clone();
        if (now - keys.loaded).abs() < REFRESH { Ok(keys) } else { self.reload(db, now).await }
    }

    /// Looks once more for a key that another process may have added, but rarely, since anyone can invent an id.
    pub async fn expecting(&self, id: &str, db: &Db, now: Instant) -> Result<Arc<Keys>> {
        let keys = self.current(db, now).await?;
        if keys.named(id, now).is_none() && self.misses.claim(RELOAD_ON_MISS, now) {
            self.reload(db, now).await
        } else {
            Ok(keys)
        }
    }

    pub async fn rotate(&self, db: &Db, now: Instant) -> Result<()> {
        add(db, &secret::token()[..8], now).await?;
        self.reload(db, now).await.map(drop)
    }

    pub async fn delete_retired(&self, db: &Db, now: Instant) -> Result<()> {
        let keys = self.reload(db, now).await?;
        let retired = keys.retired(now).iter().map(|key| &key.id);
        spam_key::Entity::delete_many().filter(spam_key::Column::Id.is_in(retired)).exec(db.unsynced()).await?;
        Ok(())
    }

    async fn reload(&self, db: &Db, now: Instant) -> Result<Arc<Keys>> {
        let keys = load(db, now).await?;
        *self.cached.lock() = keys.clone();
        Ok(keys)
    }
}

async fn load(db: &Db, now: Instant) -> Result<Arc<Keys>> {
    loop {
        let rows = spam_key::Entity::find().all(db.reader()).await?;
        if rows.iter().any(|row| row.created_at.is_none()) {
            spam_key::Entity::update_many()
                .col_expr(spam_key::Column::CreatedAt, Expr::value(now))
                .filter(spam_key::Column::CreatedAt.is_null())
                .exec(db.unsynced())
                .await?;
            continue;
        }
        let mut keys: Vec<Key> = rows.iter().filter_map(decode).collect();
        keys.sort_by(|a, b| (a.added, &a.id).cmp(&(b.added, &b.id)));
        if !keys.is_empty() {
            return Ok(Arc::new(Keys { keys, loaded: now }));
        }
        if !add(db, FIRST_ID, now).await? && !rows.is_empty() {
            return Err(Error::unavailable(anyhow::anyhow!("spam_key holds no usable key: delete its rows")));
        }
    }
}

fn decode(row: &spam_key::Model) -> Option<Key> {
    let Some(secret) = BASE64_STANDARD.decode(row.secret.trim()).ok().filter(|secret| secret.len() >= 32) else {
        tracing::warn!("Ignoring the spam_key row \"{}\": its secret is not 32 bytes in base64", row.id);
        return None;
    };
    Some(Key { id: row.id.clone(), signer: Signer::new(&secret), added: row.created_at? })
}

/// False if the id is taken.
async fn add(db: &Db, id: &str, now: Instant) -> Result<bool> {
    let secret = BASE64_STANDARD.encode(rand::random::<[u8; 32]>());
    let row = spam_key::Model { id: id.to_owned(), secret, created_at: Some(now) }.into_active_model();
    let outcome = spam_key::Entity::insert(row).on_conflict_do_nothing().exec_without_returning(db.unsynced()).await?;
    Ok(matches!(outcome, TryInsertResult::Inserted(1)))
}
