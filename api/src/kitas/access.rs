//! What a link opens.

use sea_orm::prelude::*;
use sea_orm::{DbBackend, FromQueryResult};

use super::link::Link;
use crate::budget::Subject;
use crate::entity::{kita, link};
use crate::platform::app::{App, Tx};
use crate::platform::db::sql;
use crate::platform::error::{Error, Result};

pub async fn kita_behind(app: &App, link: &Link) -> Result<kita::Model> {
    let found = link::Entity::find_by_id(link.as_str()).find_both_related(kita::Entity).one(app.db.reader()).await?;
    Ok(found.ok_or(Error::NotFound)?.1)
}

/// Where a parent says a board is.
#[derive(Clone)]
pub struct BoardAddress {
    pub link: Link,
    pub board_id: Uuid,
}

/// Proof that a link led to a board, and the state in which it was found.
#[derive(FromQueryResult)]
pub struct BoardAccess {
    paused: bool,
    read_only: bool,
    pub notifications: bool,
    /// Whether anyone has subscribed to it.
    pub has_bells: bool,
}

impl BoardAddress {
    pub fn path(&self) -> String {
        format!("{}/{}", self.link.path(), self.board_id)
    }

    pub async fn open(&self, app: &App) -> Result<BoardAccess> {
        self.find(app.db.reader(), "").await
    }

    /// Looks again, and keeps the Kita as it is until the transaction ends. Every transaction that writes within a
    /// Kita locks its row first, so none can deadlock another, and none slips past a new link.
    pub async fn lock(&self, tx: &Tx) -> Result<BoardAccess> {
        // SQLite has one writer at a time anyway.
        let lock = if tx.db.get_database_backend() == DbBackend::Postgres { "FOR UPDATE" } else { "" };
        self.find(&tx.db, lock).await
    }

    async fn find(&self, db: &impl ConnectionTrait, lock: &str) -> Result<BoardAccess> {
        let text = format!(
            "SELECT kita.paused, board.read_only, board.notifications, \
                 EXISTS (SELECT 1 FROM push_subscription WHERE board_id = board.id) AS has_bells \
             FROM kita JOIN link ON link.kita_id = kita.id JOIN board ON board.kita_id = kita.id \
             WHERE link.token = $1 AND board.id = $2 {lock}"
        );
        let statement = sql(db.get_database_backend(), text, [self.link.as_str().into(), self.board_id.into()]);
        BoardAccess::find_by_statement(statement).one(db).await?.ok_or(Error::NotFound)
    }
}

/// The link is part of the subject, so that every board starts afresh under a new one.
impl Subject for BoardAddress {
    fn bytes(&self) -> Vec<u8> {
        (self.board_id, &self.link).bytes()
    }
}

impl BoardAccess {
    pub fn unpaused(self) -> Result<Self> {
        if self.paused { Err(Error::KitaPaused) } else { Ok(self) }
    }

    pub fn writable(self) -> Result<Self> {
        let board = self.unpaused()?;
        if board.read_only { Err(Error::BoardReadOnly) } else { Ok(board) }
    }
}
