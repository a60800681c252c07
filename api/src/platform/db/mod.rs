//! The database: SQLite or PostgreSQL, behind three ways in.

mod deadline;
mod migrate;
mod open;
mod wal;

use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use sea_orm::prelude::*;
use sea_orm::sea_query::IntoCondition;
use sea_orm::sqlx::sqlite::SqliteError;
use sea_orm::{
    DatabaseTransaction, DbBackend, IsolationLevel, Iterable, QuerySelect, QueryTrait, RuntimeErr,
    SqliteTransactionMode, Statement, TransactionOptions, TransactionTrait, TryGetable,
};
use tokio::sync::OwnedMutexGuard;
use weak_table::WeakValueHashMap;

pub use self::deadline::{Deadline, in_time, limit_concurrency};
pub use self::migrate::{Connected, Schema};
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
    queues: Mutex<WeakValueHashMap<Uuid, Weak<tokio::sync::Mutex<()>>>>,
}

impl Db {
    fn new(
        reader: DatabaseConnection,
        unsynced: DatabaseConnection,
        synced: DatabaseConnection,
        wal: Option<Wal>,
    ) -> Self {
        let (reader, unsynced) = (Deadline(reader), Deadline(unsynced));
        Self { reader, unsynced, synced, wal: wal.map(Arc::new), queues: Mutex::default() }
    }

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
        Ok(Deadline(Open { inner, wal: self.wal.clone(), place_in_queue: None }))
    }

    /// Begins once this process has no other transaction for that id. Those that wait for a locked row then wait here,
    /// with no connection, and leave the pool to everyone else.
    pub async fn begin_for(&self, id: Uuid) -> Result<Transaction, DbErr> {
        let queue = self.queues.lock().entry(id).or_insert_with(Arc::default);
        in_time(async {
            let place_in_queue = Some(queue.lock_owned().await);
            Ok(Deadline(Open { place_in_queue, ..self.begin().await?.0 }))
        })
        .await
    }

    /// Reads everything as it was at one moment, and keeps nobody from writing.
    pub async fn snapshot(&self) -> Result<Transaction, DbErr> {
        // SQLite's transactions are like that anyway.
        let is_postgres = self.reader.get_database_backend() == DbBackend::Postgres;
        let isolation = is_postgres.then_some(IsolationLevel::RepeatableRead);
        let inner = in_time(self.reader.0.begin_with_config(isolation, None)).await?;
        Ok(Deadline(Open { inner, wal: None, place_in_queue: None }))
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
    place_in_queue: Option<OwnedMutexGuard<()>>,
}

impl deadline::Connection for Open {
    const IS_POOL: bool = false;

    fn connection(&self) -> &impl ConnectionTrait {
        &self.inner
    }
}

impl deadline::Connection for DatabaseConnection {
    const IS_POOL: bool = true;

    fn connection(&self) -> &impl ConnectionTrait {
        self
    }
}

impl Transaction {
    /// Until it ends, no other transaction gets past this call. SQLite has only one writer anyway.
    pub async fn lock_instance(&self) -> Result<()> {
        if self.get_database_backend() == DbBackend::Postgres {
            // The number is "file" in ASCII.
            self.execute_unprepared("SELECT pg_advisory_xact_lock(1718185061)").await?;
        }
        Ok(())
    }

    /// False if another transaction has it. It ends with the transaction, and so with a process that is killed.
    /// SQLite has no such lock, and always says true.
    pub async fn try_lock_backup(&self) -> Result<bool, DbErr> {
        if self.get_database_backend() != DbBackend::Postgres {
            return Ok(true);
        }
        // The number is "save" in ASCII.
        select_value(self, "SELECT pg_try_advisory_xact_lock(1935767141)").await
    }

    /// Returns once its locks are free. A failure means a lost connection, which frees them too.
    pub async fn roll_back(self) {
        in_time(self.0.inner.rollback()).await.ok();
    }

    pub async fn commit(self) -> Result<()> {
        Ok(in_time(self.commit_at_length()).await?)
    }

    /// With no deadline, for a transaction that has written very much.
    pub async fn commit_at_length(self) -> Result<(), DbErr> {
        self.0.inner.commit().await?;
        // The next in the queue can share the sync.
        drop(self.0.place_in_queue);
        match self.0.wal {
            Some(wal) => wal.sync().await.map_err(|error| DbErr::Custom(format!("syncing failed: {error}"))),
            None => Ok(()),
        }
    }
}

/// SQLite reports a full disk as such, or as an I/O error, depending on the file that it has tried to grow.
pub fn is_disk_full(error: &DbErr) -> bool {
    const SQLITE_IOERR: u8 = 10;
    const SQLITE_FULL: u8 = 13;
    const POSTGRES_DISK_FULL: &str = "53100";
    let (DbErr::Conn(cause) | DbErr::Exec(cause) | DbErr::Query(cause)) = error else { return false };
    let RuntimeErr::SqlxError(cause) = cause else { return false };
    let Some((cause, code)) = cause.as_database_error().and_then(|cause| Some((cause, cause.code()?))) else {
        return false;
    };
    match cause.try_downcast_ref::<SqliteError>() {
        // The low byte of an extended code is the primary one.
        Some(_) => code.parse::<u32>().is_ok_and(|code| matches!(code as u8, SQLITE_IOERR | SQLITE_FULL)),
        None => code == POSTGRES_DISK_FULL,
    }
}

/// SQL that both databases understand, with `$1` for the first value.
pub fn sql(backend: DbBackend, text: impl Into<String>, values: impl IntoIterator<Item = Value>) -> Statement {
    Statement::from_sql_and_values(backend, text, values)
}

/// For a query that gives one row of one column.
async fn select_value<T: TryGetable>(db: &impl ConnectionTrait, query: &str) -> Result<T, DbErr> {
    let row = db.query_one_raw(Statement::from_string(db.get_database_backend(), query)).await?;
    row.ok_or_else(|| DbErr::RecordNotFound(query.to_owned()))?.try_get_by_index(0)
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

/// Inserts any number of rows, within both databases' limits on a statement's values.
pub async fn insert_all<M>(db: &impl ConnectionTrait, rows: Vec<M>) -> Result<()>
where
    M: ModelTrait + sea_orm::IntoActiveModel<<M::Entity as EntityTrait>::ActiveModel>,
    M::Entity: EntityTrait<Model = M>,
{
    for some in rows.chunks(500) {
        let some: Vec<_> = some.iter().cloned().map(M::into_active_model).collect();
        M::Entity::insert_many(some).exec_without_returning(db).await?;
    }
    Ok(())
}
