//! The rows of `spam_counter`.

use std::collections::HashMap;

use sea_orm::prelude::*;
use sea_orm::{Condition, QueryResult};

use crate::entity::spam_counter::{Column, Entity};
use crate::platform::app::App;
use crate::platform::clock::Instant;
use crate::platform::db::sql;
use crate::platform::error::Result;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Counter {
    pub expires_at: Instant,
    pub digest: Vec<u8>,
}

#[derive(Default)]
pub struct Counts(HashMap<Vec<u8>, i64>);

impl Counts {
    pub fn of(&self, counter: &Counter) -> i64 {
        self.0.get(&counter.digest).copied().unwrap_or(0)
    }
}

/// Adds one to each counter in a single statement, and returns the new counts.
pub async fn raise(db: &impl ConnectionTrait, mut counters: Vec<Counter>) -> Result<Counts> {
    // Rows are locked in this order. Two statements that disagreed about it could deadlock.
    counters.sort();
    let rows: Vec<_> = (0..counters.len()).map(|row| format!("(${}, ${}, 1)", 2 * row + 1, 2 * row + 2)).collect();
    let text = format!(
        "INSERT INTO spam_counter (expires_at, digest, count) VALUES {} \
         ON CONFLICT (expires_at, digest) DO UPDATE SET count = spam_counter.count + 1 RETURNING digest, count",
        rows.join(", ")
    );
    let values = counters.into_iter().flat_map(|counter| [counter.expires_at.into(), counter.digest.into()]);
    let count = |row: QueryResult| Ok((row.try_get_by_index(0)?, row.try_get_by_index(1)?));
    let rows = db.query_all_raw(sql(db.get_database_backend(), text, values)).await?;
    Ok(Counts(rows.into_iter().map(count).collect::<Result<_>>()?))
}

pub async fn read(db: &impl ConnectionTrait, counters: Vec<Counter>) -> Result<Counts> {
    if counters.is_empty() {
        return Ok(Counts::default());
    }
    let wanted = counters.into_iter().fold(Condition::any(), |wanted, counter| {
        wanted
            .add(Condition::all().add(Column::ExpiresAt.eq(counter.expires_at)).add(Column::Digest.eq(counter.digest)))
    });
    let rows = Entity::find().filter(wanted).all(db).await?;
    Ok(Counts(rows.into_iter().map(|row| (row.digest, row.count)).collect()))
}

pub async fn purge(app: &App) -> Result<()> {
    app.db.purge(Entity, Column::ExpiresAt.lte(app.now())).await?;
    app.keyring.delete_retired(&app.db, app.now()).await
}
