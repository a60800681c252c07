//! A time limit on every statement. A database that hangs would otherwise hang its clients too.

use std::time::Duration;

use sea_orm::{ConnectionTrait, DbBackend, DbErr, ExecResult, QueryResult, Statement};

/// Leaves time to answer within five seconds.
pub const LIMIT: Duration = Duration::from_secs(4);

pub async fn in_time<T>(work: impl Future<Output = Result<T, DbErr>>) -> Result<T, DbErr> {
    let late = |_| DbErr::Custom(format!("no answer within {} seconds", LIMIT.as_secs()));
    tokio::time::timeout(LIMIT, work).await.map_err(late)?
}

pub trait Connection: Sync {
    fn connection(&self) -> &impl ConnectionTrait;
}

pub struct Deadline<C>(pub(super) C);

#[async_trait::async_trait]
impl<C: Connection> ConnectionTrait for Deadline<C> {
    fn get_database_backend(&self) -> DbBackend {
        self.0.connection().get_database_backend()
    }

    async fn execute_raw(&self, statement: Statement) -> Result<ExecResult, DbErr> {
        in_time(self.0.connection().execute_raw(statement)).await
    }

    async fn execute_unprepared(&self, sql: &str) -> Result<ExecResult, DbErr> {
        in_time(self.0.connection().execute_unprepared(sql)).await
    }

    async fn query_one_raw(&self, statement: Statement) -> Result<Option<QueryResult>, DbErr> {
        in_time(self.0.connection().query_one_raw(statement)).await
    }

    async fn query_all_raw(&self, statement: Statement) -> Result<Vec<QueryResult>, DbErr> {
        in_time(self.0.connection().query_all_raw(statement)).await
    }
}
