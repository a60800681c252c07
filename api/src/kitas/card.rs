//! A family's credential for one child.

use sea_orm::prelude::*;
use sea_orm::sea_query::NullOrdering;
use sea_orm::{Order, QueryOrder, QuerySelect};

use super::link::Link;
use super::team::lock_kita_keeping_revision;
use crate::entity::card::{Column, Entity, Model};
use crate::entity::{child, kita, link};
use crate::platform::app::{App, Tx};
use crate::platform::clock::Instant;
use crate::platform::config::Config;
use crate::platform::db::is_disk_full;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::platform::secret;

/// 140 bits, and seven groups of four to type.
pub const LENGTH: usize = 28;
const GROUP: usize = 4;
const MAX_PER_REQUEST: usize = 8;

/// Shaped like a card, which doesn't mean that a child has it. It has no `Debug`, so it can't be logged.
pub struct Card(String);

/// Proof that a card works.
#[derive(Clone)]
pub struct CardHolder {
    card: Model,
    child: child::Model,
}

impl Card {
    pub fn random() -> Self {
        Self(secret::typable(LENGTH))
    }

    /// Takes the code as people type it, or the whole address.
    pub fn parse(typed: &str) -> Option<Self> {
        let code = typed.rsplit_once('#').map_or(typed, |(_, fragment)| fragment);
        secret::parse_typable(code, LENGTH).map(Self)
    }

    pub fn hash(&self) -> Vec<u8> {
        secret::hash(&self.0)
    }

    /// As it is printed.
    pub fn code(&self) -> String {
        Vec::from_iter((0..LENGTH).step_by(GROUP).map(|start| &self.0[start..start + GROUP])).join("-").to_uppercase()
    }

    /// A browser sends no fragment, so no log on the way has it.
    pub fn path(&self) -> String {
        format!("/card#{}", self.0)
    }

    pub fn url(&self, config: &Config) -> String {
        config.url(&self.path())
    }
}

impl CardHolder {
    /// For each, None if it doesn't work. Those that do are marked as used today.
    pub async fn of_all(app: &App, typed: &[String]) -> Result<Vec<Option<Self>>> {
        if typed.len() > MAX_PER_REQUEST {
            return Err(Error::invalid("cards", texts::too_many_cards_at_once(MAX_PER_REQUEST)));
        }
        let hashes = Vec::from_iter(typed.iter().map(|typed| Card::parse(typed).map(|card| card.hash())));
        let find = || Self::find(app.db.reader(), Column::CodeHash.is_in(hashes.iter().flatten().cloned()), app.now());
        let mut found = find().await?;
        if mark_as_used(app, &found).await? {
            // A new sheet may just have replaced one, and no family must take that for a card in use.
            found = find().await?;
        }
        let holder = |hash: Option<Vec<u8>>| found.iter().find(|holder| hash.as_ref() == Some(&holder.card.code_hash));
        Ok(hashes.into_iter().map(|hash| holder(hash).cloned()).collect())
    }

    pub(super) async fn find(db: &impl ConnectionTrait, cards: Expr, now: Instant) -> Result<Vec<Self>> {
        let rows = Entity::working(now).filter(cards).select_also(child::Entity).all(db).await?;
        Ok(rows.into_iter().filter_map(|(card, child)| Some(Self { card, child: child? })).collect())
    }

    pub fn card_id(&self) -> Uuid {
        self.card.id
    }

    pub fn card_created_at(&self) -> Instant {
        self.card.created_at
    }

    pub fn read_up_to(&self) -> i32 {
        self.card.read_up_to
    }

    pub(super) fn code_hash(&self) -> &[u8] {
        &self.card.code_hash
    }

    /// As of the look-up.
    pub fn child(&self) -> &child::Model {
        &self.child
    }

    pub async fn kita(&self, app: &App) -> Result<kita::Model> {
        self.child.find_related(kita::Entity).one(app.db.reader()).await?.ok_or(Error::UnknownCard)
    }

    /// The Kita's newest. A child that leaves has last year's for as long as that works, and so never learns the next.
    pub async fn link(&self, app: &App) -> Result<Link> {
        let lasting = if self.child.leaves_at.is_some() { NullOrdering::Last } else { NullOrdering::First };
        let links = link::Entity::working(app.now()).filter(link::Column::KitaId.eq(self.child.kita_id));
        let link = links.order_by_with_nulls(link::Column::EndsAt, Order::Asc, lasting).one(app.db.reader()).await?;
        Link::parse(&link.ok_or(Error::UnknownCard)?.token)
    }

    /// Locks its Kita, and makes sure that the card has lasted.
    pub async fn lock(&self, tx: &Tx) -> Result<kita::Model> {
        let kita = lock_kita_keeping_revision(tx, self.child.kita_id).await?;
        let card = Entity::working(tx.now).filter(Column::Id.eq(self.card.id)).select_only().column(Column::Id);
        card.into_tuple::<Uuid>().one(&tx.db).await?.map(|_| kita).ok_or(Error::UnknownCard)
    }
}

/// Returns whether one of them has gone meanwhile.
async fn mark_as_used(app: &App, holders: &[CardHolder]) -> Result<bool> {
    let today = app.config.calendar.day_of(app.now());
    let unmarked = holders.iter().filter(|holder| holder.card.last_used_on != Some(today));
    let ids = Vec::from_iter(unmarked.map(CardHolder::card_id));
    let count = ids.len() as u64;
    if count == 0 {
        return Ok(false);
    }
    let marking = Entity::update_many().col_expr(Column::LastUsedOn, Expr::val(today)).filter(Column::Id.is_in(ids));
    match marking.exec(app.db.unsynced()).await {
        Ok(marked) => Ok(marked.rows_affected < count),
        // Reading goes on with a full disk.
        Err(error) if is_disk_full(&error) => Ok(false),
        Err(error) => Err(error.into()),
    }
}
