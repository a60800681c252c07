//! All the budgets of one operation, in the order in which it pays them.

use anyhow::anyhow;
use chrono::TimeDelta;
use sea_orm::ConnectionTrait;

use super::counters::{Attempt, Counter, Counts};
use super::meter::{Meter, Moment, Reading};
use super::{Attempts, Budget, Quota, Subject, counters};
use crate::platform::app::{App, Tx};
use crate::platform::clock::Instant;
use crate::platform::error::{Error, Overrun, Result};
use crate::platform::network::Network;
use crate::platform::together;

/// Paid in up to three steps: [`charge`](Self::charge), [`charge_after_look_up`](Self::charge_after_look_up) and
/// [`reserve`](Self::reserve). Each step knows the others, so that a refusal states a wait that is enough for all.
#[derive(Clone, Default)]
pub struct Bill {
    tiers: Vec<Vec<Meter>>,
    after_look_up: Vec<Meter>,
    quotas: Vec<Meter>,
    enlarged: Option<(i64, Vec<u8>)>,
    only_reads: bool,
}

pub struct QuotaUse {
    pub name: &'static str,
    pub used: i64,
    pub limit: i64,
    pub resets_at: Instant,
}

impl Bill {
    /// A bill whose attempts have `factor` times their limits, and are counted apart, within `scope`.
    pub fn enlarged(factor: i64, scope: impl Subject) -> Self {
        Self { enlarged: Some((factor, scope.bytes())), ..Self::default() }
    }

    /// Lets the operation pass uncounted when the disk is full. The request guard still limits it.
    pub fn for_reading(self) -> Self {
        Self { only_reads: true, ..self }
    }

    /// Adds a tier, which is reached only by tries that pass the ones before it.
    pub fn tier(mut self, attempts: Attempts, subject: impl Subject) -> Self {
        self.tiers.push(self.attempt_meters(attempts, &subject));
        self
    }

    /// Adds a tier for the network, and for IPv6 one each for its /56 and its /48.
    pub fn network_tiers(self, [own, in_56, in_48]: [Attempts; 3], network: Network) -> Self {
        let bill = self.tier(own, network);
        match (network.widened(56), network.widened(48)) {
            (Some(network_56), Some(network_48)) => bill.tier(in_56, network_56).tier(in_48, network_48),
            _ => bill,
        }
    }

    /// Adds to the tier that is charged only once its subject, such as a board, has been found.
    pub fn after_look_up(mut self, attempts: Attempts, subject: impl Subject) -> Self {
        self.after_look_up.extend(self.attempt_meters(attempts, &subject));
        self
    }

    pub fn quota(mut self, quota: Quota, subject: impl Subject) -> Self {
        self.quotas.extend(meters(quota.0, &subject, Overrun::Quota));
        self
    }

    pub async fn charge(&self, app: &App) -> Result<()> {
        for tier in &self.tiers {
            self.charge_tier(app, tier).await?;
        }
        Ok(())
    }

    pub async fn charge_after_look_up(&self, app: &App) -> Result<()> {
        self.charge_tier(app, &self.after_look_up).await
    }

    /// Raises the quotas. After a refusal the transaction must not be committed.
    pub async fn reserve(&self, tx: &Tx) -> Result<()> {
        let moment = Moment { now: tx.now, keys: &tx.keys, config: &tx.config };
        let readings = readings(&self.quotas, moment);
        let counts = counters::raise(&tx.db, current(&readings)).await?;
        match overrun(&tx.db, &readings, &counts).await? {
            None => Ok(()),
            // The quotas still include this try, which stands in for the next one.
            Some(overrun) => Err(refusal(overrun, self.wait_at(&tx.db, moment, 0).await?)),
        }
    }

    /// Zero if the next try would pass. Nothing is counted.
    pub async fn wait(&self, app: &App) -> Result<TimeDelta> {
        let keys = app.keys().await?;
        self.wait_at(app.db.reader(), Moment { now: app.now(), keys: &keys, config: &app.config }, 1).await
    }

    pub async fn quota_use(&self, app: &App) -> Result<Vec<QuotaUse>> {
        let keys = app.keys().await?;
        self.quota_use_at(app.db.reader(), Moment { now: app.now(), keys: &keys, config: &app.config }).await
    }

    pub async fn quota_use_in(&self, tx: &Tx) -> Result<Vec<QuotaUse>> {
        self.quota_use_at(&tx.db, Moment { now: tx.now, keys: &tx.keys, config: &tx.config }).await
    }

    fn attempt_meters(&self, attempts: Attempts, subject: &dyn Subject) -> Vec<Meter> {
        match &self.enlarged {
            None => meters(attempts.0, subject, Overrun::Attempts).collect(),
            Some((factor, scope)) => {
                let apart = meters(attempts.0, &(&scope[..], subject), Overrun::Attempts);
                apart.map(|meter| Meter { factor: *factor, ..meter }).collect()
            }
        }
    }

    async fn quota_use_at(&self, db: &impl ConnectionTrait, moment: Moment<'_>) -> Result<Vec<QuotaUse>> {
        let readings = readings(&self.quotas, moment);
        let counts = counters::read(db, readings.iter().flat_map(Reading::counters).collect()).await?;
        let quota_use = |Reading { name, limit, window, current, .. }| QuotaUse {
            name,
            used: counts.of(&current),
            limit,
            resets_at: window.end,
        };
        Ok(readings.into_iter().map(quota_use).collect())
    }

    async fn charge_tier(&self, app: &App, tier: &[Meter]) -> Result<()> {
        let keys = app.keys().await?;
        let moment = Moment { now: app.now(), keys: &keys, config: &app.config };
        let readings = readings(tier, moment);
        let Some(counts) = together::run(app, Attempt(current(&readings))).await? else {
            return if self.only_reads {
                Ok(())
            } else {
                Err(Error::unavailable(anyhow!("the disk is full or failing")))
            };
        };
        match overrun(app.db.reader(), &readings, &counts).await? {
            None => Ok(()),
            Some(overrun) => Err(refusal(overrun, self.wait_at(app.db.reader(), moment, 1).await?)),
        }
    }

    async fn wait_at(&self, db: &impl ConnectionTrait, moment: Moment<'_>, next_on_quotas: i64) -> Result<TimeDelta> {
        let attempts = self.tiers.iter().flatten().chain(&self.after_look_up).map(|meter| (meter.at(moment), 1));
        let quotas = self.quotas.iter().map(|meter| (meter.at(moment), next_on_quotas));
        let readings: Vec<_> = attempts.chain(quotas).collect();
        let counts = counters::read(db, readings.iter().flat_map(|(reading, _)| reading.counters()).collect()).await?;
        let refusing =
            readings.iter().filter(|(reading, next)| reading.refuses(counts.of(&reading.current) + next, &counts));
        Ok(refusing.map(|(reading, _)| reading.window.wait(moment.now)).max().unwrap_or_default())
    }
}

fn current(readings: &[Reading]) -> Vec<Counter> {
    readings.iter().map(|reading| reading.current.clone()).collect()
}

/// What the try that has led to these counts has overrun.
async fn overrun(db: &impl ConnectionTrait, readings: &[Reading], counts: &Counts) -> Result<Option<Overrun>> {
    // A window's first try passes and one past the limit doesn't, whatever came before.
    let undecided = readings.iter().filter(|reading| (2..=reading.limit).contains(&counts.of(&reading.current)));
    let earlier = counters::read(db, undecided.filter_map(|reading| reading.previous.clone()).collect()).await?;
    let refusing = readings.iter().filter(|reading| reading.refuses(counts.of(&reading.current), &earlier));
    Ok(refusing.map(|reading| reading.overrun).max())
}

fn refusal(overrun: Overrun, wait: TimeDelta) -> Error {
    Error::OverBudget { overrun, wait: wait.max(TimeDelta::seconds(1)) }
}

fn readings(meters: &[Meter], moment: Moment) -> Vec<Reading> {
    meters.iter().map(|meter| meter.at(moment)).collect()
}

fn meters(budgets: &'static [Budget], subject: &dyn Subject, overrun: Overrun) -> impl Iterator<Item = Meter> + use<> {
    let subject = subject.bytes();
    budgets.iter().map(move |budget| Meter {
        budget,
        subject: subject.clone(),
        factor: 1,
        overrun: budget.overrun.unwrap_or(overrun),
    })
}
