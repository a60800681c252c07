//! A time limit on every statement, and a limit on how many one task runs at once.

use std::sync::Arc;
use std::time::Duration;

use sea_orm::{ConnectionTrait, DbBackend, DbErr, ExecResult, QueryResult, Statement};
use tokio::sync::Semaphore;

/// Leaves time to answer within five seconds. A database that hangs would otherwise hang its clients too.
pub const LIMIT: Duration = Duration::from_secs(4);

tokio::task_local! {
    static PERMITS: Arc<Semaphore>;
}

pub async fn in_time<T>(work: impl Future<Output = Result<T, DbErr>>) -> Result<T, DbErr> {
    let late = |_| DbErr::Custom(format!("no answer within {} seconds", LIMIT.as_secs()));
    tokio::time::timeout(LIMIT, work).await.map_err(late)?
}

/// Within `work`, a statement needs one of these permits to take a connection from a pool.
pub async fn limit_concurrency<T>(permits: Arc<Semaphore>, work: impl Future<Output = T>) -> T {
    PERMITS.scope(permits, work).await
}

pub trait Connection: Sync {
    /// A transaction has its connection already, and must not wait while it holds locks.
    const IS_POOL: bool;

    fn connection(&self) -> &impl ConnectionTrait;
}

pub struct Deadline<C>(pub(super) C);

impl<C: Connection> Deadline<C> {
    async fn run<T>(statement: impl Future<Output = Result<T, DbErr>>) -> Result<T, DbErr> {
        in_time(async {
            let _permit = match PERMITS.try_get() {
                Ok(permits) if C::IS_POOL => permits.acquire_owned().await.ok(),
                _ => None,
            };
            statement.await
        })
        .await
    }
}

#[async_trait::async_trait]
impl<C: Connection> ConnectionTrait for Deadline<C> {
    fn get_database_backend(&self) -> DbBackend {
        self.0.connection().get_database_backend()
    }

    async fn execute_raw(&self, statement: Statement) -> Result<ExecResult, DbErr> {
        Self::run(self.0.connection().execute_raw(statement)).await
    }

    async fn execute_unprepared(&self, sql: &str) -> Result<ExecResult, DbErr> {
        Self::run(self.0.connection().execute_unprepared(sql)).await
    }

    async fn query_one_raw(&self, statement: Statement) -> Result<Option<QueryResult>, DbErr> {
        Self::run(self.0.connection().query_one_raw(statement)).await
    }

    async fn query_all_raw(&self, statement: Statement) -> Result<Vec<QueryResult>, DbErr> {
        Self::run(self.0.connection().query_all_raw(statement)).await
    }
}
