//! The keys that open less than the link does: one for what the team has published, and one for its dates alone, since
//! calendar services store the address that they fetch.
//!
//! Each is the Kita's id and a hash of its link. So it needs no storage, can't be turned into the link or the other key,
//! and dies with the link. A card has two keys made in the same way, for its dates and for its files.

use sea_orm::prelude::*;

use super::card::CardHolder;
use super::link::Link;
use crate::entity::{card, kita, link};
use crate::platform::app::App;
use crate::platform::config::Config;
use crate::platform::error::{Error, Result};
use crate::platform::secret;

const VIEW: &str = "view";
const CALENDAR: &str = "calendar";
const FILES: &str = "files";

/// Proof that a view key is a Kita's.
pub struct Viewer {
    kita: kita::Model,
    /// Set if the key is that of last year's link.
    pub ends_at: Option<DateTimeUtc>,
}

/// Proof that a key opens a Kita's dates.
pub struct Subscriber {
    viewer: Viewer,
    /// For a card's key, its child's group.
    pub group_id: Option<Uuid>,
}

impl Viewer {
    pub async fn of(app: &App, typed: &str) -> Result<Self> {
        look_up(app, VIEW, typed).await
    }

    pub fn kita(&self) -> &kita::Model {
        &self.kita
    }
}

impl Subscriber {
    pub async fn of(app: &App, typed: &str) -> Result<Self> {
        match look_up(app, CALENDAR, typed).await {
            Err(Error::NotFound) => Self::with_card(app, typed).await,
            viewer => viewer.map(Self::from),
        }
    }

    async fn with_card(app: &App, typed: &str) -> Result<Self> {
        let holder = holder_of_calendar_key(app, typed).await?;
        let kita = holder.kita(app).await?;
        Ok(Self { viewer: Viewer { kita, ends_at: None }, group_id: holder.child().board_id })
    }

    pub fn kita(&self) -> &kita::Model {
        &self.viewer.kita
    }

    /// Set if the key is that of last year's link.
    pub fn ends_at(&self) -> Option<DateTimeUtc> {
        self.viewer.ends_at
    }
}

impl From<Viewer> for Subscriber {
    fn from(viewer: Viewer) -> Self {
        Self { viewer, group_id: None }
    }
}

pub fn url(config: &Config, kita_id: Uuid, link: &Link) -> String {
    config.url(&path(kita_id, link))
}

pub fn path(kita_id: Uuid, link: &Link) -> String {
    format!("/v/{}", key_of(VIEW, kita_id, link.as_str()))
}

pub fn calendar_url(config: &Config, kita_id: Uuid, link: &Link) -> String {
    config.url(&format!("/calendar/{}.ics", key_of(CALENDAR, kita_id, link.as_str())))
}

pub fn calendar_url_of_card(config: &Config, holder: &CardHolder) -> String {
    config.url(&format!("/calendar/{}.ics", key_of_card(CALENDAR, holder)))
}

/// Stands for the card in the address of a file.
pub fn file_key(holder: &CardHolder) -> String {
    key_of_card(FILES, holder)
}

pub async fn holder_of_file_key(app: &App, typed: &str) -> Result<CardHolder> {
    look_up_card(app, FILES, typed).await
}

pub async fn holder_of_calendar_key(app: &App, typed: &str) -> Result<CardHolder> {
    look_up_card(app, CALENDAR, typed).await
}

/// The Kita or card that a key names, and the key's hash. Comparing hashes takes a time that tells nothing about the key.
pub(super) fn parse(typed: &str) -> Result<(Uuid, Vec<u8>)> {
    let key = typed.trim().to_ascii_lowercase();
    let kita_id = key.get(..uuid::fmt::Simple::LENGTH).and_then(|id| id.parse().ok()).ok_or(Error::NotFound)?;
    Ok((kita_id, secret::hash(&key)))
}

/// Of both keys of a link.
pub(super) fn hashes(link: &link::Model) -> [Vec<u8>; 2] {
    [VIEW, CALENDAR].map(|purpose| hash_of(purpose, link))
}

async fn look_up(app: &App, purpose: &str, typed: &str) -> Result<Viewer> {
    let (kita_id, hash) = parse(typed)?;
    let links = link::Entity::working(app.now()).filter(link::Column::KitaId.eq(kita_id));
    let links = links.find_both_related(kita::Entity).all(app.db.reader()).await?;
    let (link, kita) = links.into_iter().find(|(link, _)| hash_of(purpose, link) == hash).ok_or(Error::NotFound)?;
    Ok(Viewer { kita, ends_at: link.ends_at })
}

async fn look_up_card(app: &App, purpose: &str, typed: &str) -> Result<CardHolder> {
    let (card_id, hash) = parse(typed)?;
    let holder = CardHolder::find(app.db.reader(), card::Column::Id.eq(card_id), app.now()).await?.pop();
    holder.filter(|holder| secret::hash(&key_of_card(purpose, holder)) == hash).ok_or(Error::NotFound)
}

fn hash_of(purpose: &str, link: &link::Model) -> Vec<u8> {
    secret::hash(&key_of(purpose, link.kita_id, &link.token))
}

fn key_of_card(purpose: &str, holder: &CardHolder) -> String {
    key_of(purpose, holder.card_id(), &hex(holder.code_hash()))
}

fn key_of(purpose: &str, id: Uuid, secret: &str) -> String {
    format!("{}{}", id.simple(), hex(&secret::hash(&format!("{purpose} {secret}"))[..16]))
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
