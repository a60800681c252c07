//! The rows of `spam_counter`.

use std::collections::{BTreeMap, HashMap};

use sea_orm::prelude::*;
use sea_orm::{Condition, QueryResult};

use crate::entity::spam_counter::{Column, Entity};
use crate::platform::app::App;
use crate::platform::batch::Job;
use crate::platform::clock::Instant;
use crate::platform::db::{is_disk_full, placeholders, sql};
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

    /// Returns the counts as this try has left them, and goes back to those before it.
    fn take_back(&mut self, attempt: Attempt) -> Self {
        let take = |Counter { digest, .. }| {
            let count = self.0.entry(Vec::clone(&digest)).or_default();
            *count -= 1;
            (digest, *count + 1)
        };
        Self(attempt.0.into_iter().map(take).collect())
    }
}

/// The counters of one try, which is counted at once and for good.
pub struct Attempt(pub Vec<Counter>);

impl Job for Attempt {
    /// None if the disk has no room to count it.
    type Outcome = Option<Counts>;

    async fn run_all(app: &App, attempts: Vec<Self>) -> Result<Vec<Self::Outcome>> {
        let all = attempts.iter().flat_map(|attempt| attempt.0.clone());
        let mut counts = match raise(app.db.unsynced(), all.collect(), 1).await {
            Err(error) if is_disk_full(&error) => return Ok(attempts.iter().map(|_| None).collect()),
            counts => counts?,
        };
        // The last try gets the final counts, and each before it what they were until then.
        let mut as_seen: Vec<_> = attempts.into_iter().rev().map(|attempt| Some(counts.take_back(attempt))).collect();
        as_seen.reverse();
        Ok(as_seen)
    }
}

/// Adds `amount` to a counter for each time that it is named, in a single statement, and returns the new counts.
pub async fn raise(db: &impl ConnectionTrait, counters: Vec<Counter>, amount: i64) -> Result<Counts, DbErr> {
    // Rows are locked in this order. Two statements that disagreed about it could deadlock.
    let mut steps = BTreeMap::<Counter, i64>::new();
    for counter in counters {
        *steps.entry(counter).or_default() += amount;
    }
    let text = format!(
        "INSERT INTO spam_counter (expires_at, digest, count) VALUES {} \
         ON CONFLICT (expires_at, digest) DO UPDATE SET count = spam_counter.count + excluded.count \
         RETURNING digest, count",
        placeholders(steps.len(), 3)
    );
    let values =
        steps.into_iter().flat_map(|(counter, step)| [counter.expires_at.into(), counter.digest.into(), step.into()]);
    let count = |row: QueryResult| Ok((row.try_get_by_index(0)?, row.try_get_by_index(1)?));
    let rows = db.query_all_raw(sql(db.get_database_backend(), text, values)).await?;
    Ok(Counts(rows.into_iter().map(count).collect::<Result<_, DbErr>>()?))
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
