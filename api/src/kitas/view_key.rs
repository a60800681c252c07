//! The key that opens only what the team has published. Calendar services fetch its address, so it must not be the link.
//!
//! It is the Kita's id and a hash of its link. So it needs no storage, can't be turned into the link, and dies with it.

use sea_orm::prelude::*;

use super::link::Link;
use crate::entity::{kita, link};
use crate::platform::app::App;
use crate::platform::config::Config;
use crate::platform::error::{Error, Result};
use crate::platform::secret;

/// Proof that a view key is a Kita's.
pub struct Viewer {
    kita: kita::Model,
    /// Set if the key is that of last year's link.
    pub ends_at: Option<DateTimeUtc>,
}

impl Viewer {
    pub async fn of(app: &App, typed: &str) -> Result<Self> {
        let key = typed.trim().to_ascii_lowercase();
        let kita_id: Uuid =
            key.get(..uuid::fmt::Simple::LENGTH).and_then(|id| id.parse().ok()).ok_or(Error::NotFound)?;
        let links =
            link::Entity::working(app.now()).filter(link::Column::KitaId.eq(kita_id)).find_both_related(kita::Entity);
        // Comparing hashes, so that the time it takes tells nothing about the key.
        let opens = |link: &link::Model| secret::hash(&key_of(kita_id, &link.token)) == secret::hash(&key);
        let found = links.all(app.db.reader()).await?.into_iter().find(|(link, _)| opens(link));
        found.map(|(link, kita)| Self { kita, ends_at: link.ends_at }).ok_or(Error::NotFound)
    }

    pub fn kita(&self) -> &kita::Model {
        &self.kita
    }
}

pub fn url(config: &Config, kita_id: Uuid, link: &Link) -> String {
    config.url(&path(kita_id, link))
}

pub fn path(kita_id: Uuid, link: &Link) -> String {
    format!("/v/{}", key_of(kita_id, link.as_str()))
}

fn key_of(kita_id: Uuid, link: &str) -> String {
    let digest: String =
        secret::hash(&format!("view {link}")).iter().take(16).map(|byte| format!("{byte:02x}")).collect();
    format!("{}{digest}", kita_id.simple())
}
