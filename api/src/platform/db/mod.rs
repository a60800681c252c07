//! The database: SQLite or PostgreSQL, behind three ways in.

mod deadline;
mod open;
mod wal;

use std::sync::Arc;

use sea_orm::prelude::*;
use sea_orm::sea_query::IntoCondition;
use sea_orm::{
    DatabaseTransaction, DbBackend, IsolationLevel, Iterable, QuerySelect, QueryTrait, SqliteTransactionMode,
    Statement, TransactionOptions, TransactionTrait,
};

pub use self::deadline::{Deadline, in_time};
pub use self::open::Location;
use self::wal::Wal;
use super::error::{Error, Result};

pub type Pool = Deadline<DatabaseConnection>;

pub struct Db {
    reader: Pool,
    unsynced: Pool,
    synced: DatabaseConnection,
    /// Only SQLite has one that Kibo syncs itself.
    wal: Option<Arc<Wal>>,
}

impl Db {
    pub fn reader(&self) -> &Pool {
        &self.reader
    }

    /// For single statements that a power cut may take back, such as counting an attempt.
    pub fn unsynced(&self) -> &Pool {
        &self.unsynced
    }

    pub async fn begin(&self) -> Result<Transaction, DbErr> {
        // A deferred SQLite transaction fails when it first writes after another has committed.
        let options = TransactionOptions {
            sqlite_transaction_mode: Some(SqliteTransactionMode::Immediate),
            ..Default::default()
        };
        let inner = in_time(self.synced.begin_with_options(options)).await?;
        Ok(Deadline(Open { inner, wal: self.wal.clone() }))
    }

    /// Reads everything as it was at one moment, and keeps nobody from writing.
    pub async fn snapshot(&self) -> Result<Transaction, DbErr> {
        // SQLite's transactions are like that anyway.
        let is_postgres = self.reader.get_database_backend() == DbBackend::Postgres;
        let isolation = is_postgres.then_some(IsolationLevel::RepeatableRead);
        let inner = in_time(self.reader.0.begin_with_config(isolation, None)).await?;
        Ok(Deadline(Open { inner, wal: None }))
    }

    pub async fn is_reachable(&self) -> bool {
        self.reader.execute_unprepared("SELECT 1").await.is_ok()
    }

    /// Deletes in small batches, so that others get to write in between.
    pub async fn purge<E: EntityTrait>(&self, _: E, condition: impl IntoCondition) -> Result<()> {
        const BATCH: u64 = 100;
        let key = || E::PrimaryKey::iter().map(PrimaryKeyToColumn::into_column);
        let batch = E::find().select_only().columns(key()).filter(condition).limit(BATCH).into_query();
        let in_batch = sea_orm::ExprTrait::in_subquery(Expr::tuple(key().map(Expr::col)), batch);
        while E::delete_many().filter(in_batch.clone()).exec(&self.unsynced).await?.rows_affected >= BATCH {}
        Ok(())
    }

    /// Takes what has been deleted out of SQLite's files.
    pub async fn forget_deleted(&self) -> Result<()> {
        match &self.wal {
            Some(wal) => wal.empty().await.map_err(Error::unavailable),
            None => Ok(()),
        }
    }

    pub async fn close(&self) {
        for pool in [&self.reader.0, &self.unsynced.0, &self.synced] {
            if let Err(error) = in_time(pool.close_by_ref()).await {
                tracing::warn!("Closing the database failed: {error}");
            }
        }
    }
}

pub type Transaction = Deadline<Open>;

pub struct Open {
    inner: DatabaseTransaction,
    wal: Option<Arc<Wal>>,
}

impl deadline::Connection for Open {
    fn connection(&self) -> &impl ConnectionTrait {
        &self.inner
    }
}

impl deadline::Connection for DatabaseConnection {
    fn connection(&self) -> &impl ConnectionTrait {
        self
    }
}

impl Transaction {
    pub async fn commit(self) -> Result<()> {
        Ok(in_time(self.commit_at_length()).await?)
    }

    /// With no deadline, for a transaction that has written very much.
    pub async fn commit_at_length(self) -> Result<(), DbErr> {
        self.0.inner.commit().await?;
        match self.0.wal {
            Some(wal) => wal.sync().await.map_err(|error| DbErr::Custom(format!("syncing failed: {error}"))),
            None => Ok(()),
        }
    }
}

/// SQL that both databases understand, with `$1` for the first value.
pub fn sql(backend: DbBackend, text: impl Into<String>, values: impl IntoIterator<Item = Value>) -> Statement {
    Statement::from_sql_and_values(backend, text, values)
}

/// `($1, $2), ($3, $4)` for two rows of two values.
pub fn placeholders(rows: usize, values: usize) -> String {
    let row = |row| (1..=values).map(|value| format!("${}", row * values + value)).collect::<Vec<_>>().join(", ");
    format!("({})", (0..rows).map(row).collect::<Vec<_>>().join("), ("))
}

/// Inserts a whole row, and reads nothing back.
pub async fn insert<M>(db: &impl ConnectionTrait, row: M) -> Result<()>
where
    M: ModelTrait + sea_orm::IntoActiveModel<<M::Entity as EntityTrait>::ActiveModel>,
    M::Entity: EntityTrait<Model = M>,
{
    M::Entity::insert(row.into_active_model()).exec_without_returning(db).await?;
    Ok(())
}
