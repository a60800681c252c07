//! All the budgets of one operation, in the order in which they are charged.

use anyhow::anyhow;
use chrono::TimeDelta;
use sea_orm::ConnectionTrait;

use super::counters::{Attempt, Counter, Counts};
use super::subject_limit::{Moment, SubjectLimit, WindowUsage};
use super::{Attempts, Budget, Quota, Subject, counters};
use crate::platform::app::{App, Tx};
use crate::platform::batch;
use crate::platform::clock::Instant;
use crate::platform::error::{Error, Overrun, Result};
use crate::platform::network::Network;

/// Charged in up to three steps: [`charge`](Self::charge), [`charge_after_look_up`](Self::charge_after_look_up) and
/// [`reserve`](Self::reserve). Each step knows the others, so that a refusal states a wait that is enough for all.
#[derive(Clone, Default)]
pub struct Limits {
    tiers: Vec<Vec<SubjectLimit>>,
    after_look_up: Vec<SubjectLimit>,
    quotas: Vec<SubjectLimit>,
    enlarged: Option<(i64, Vec<u8>)>,
    only_reads: bool,
}

pub struct QuotaUse {
    pub name: &'static str,
    pub used: i64,
    pub limit: i64,
    pub resets_at: Instant,
}

impl Limits {
    /// Limits whose attempts are `factor` times as high, and are counted apart, within `scope`.
    pub fn enlarged(factor: i64, scope: impl Subject) -> Self {
        Self { enlarged: Some((factor, scope.bytes())), ..Self::default() }
    }

    /// Lets the operation pass uncounted when the disk is full. The request guard still limits it.
    pub fn for_reading(self) -> Self {
        Self { only_reads: true, ..self }
    }

    /// Adds a tier, which is reached only by tries that pass the ones before it.
    pub fn tier(mut self, attempts: Attempts, subject: impl Subject) -> Self {
        self.tiers.push(self.attempt_limits(attempts, &subject));
        self
    }

    /// Adds a tier for the network, and for IPv6 one each for its /56 and its /48.
    pub fn network_tiers(self, [own, in_56, in_48]: [Attempts; 3], network: Network) -> Self {
        let limits = self.tier(own, network);
        match (network.widened(56), network.widened(48)) {
            (Some(network_56), Some(network_48)) => limits.tier(in_56, network_56).tier(in_48, network_48),
            _ => limits,
        }
    }

    /// Adds to the tier that is charged only once its subject, such as a board, has been found.
    pub fn after_look_up(mut self, attempts: Attempts, subject: impl Subject) -> Self {
        self.after_look_up.extend(self.attempt_limits(attempts, &subject));
        self
    }

    pub fn quota(mut self, quota: Quota, subject: impl Subject) -> Self {
        self.quotas.extend(subject_limits(quota.0, &subject, Overrun::Quota));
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
        self.reserve_amount(tx, 1).await
    }

    pub async fn reserve_amount(&self, tx: &Tx, amount: i64) -> Result<()> {
        let moment = Moment { now: tx.now, keys: &tx.keys, config: &tx.config };
        let usages = usages(&self.quotas, moment);
        let counts = counters::raise(&tx.db, current(&usages), amount).await?;
        match overrun(&tx.db, &usages, &counts).await? {
            None => Ok(()),
            // The quotas still include this try, which stands in for the next one.
            Some(overrun) => Err(refusal(overrun, self.wait_at(&tx.db, moment, 0).await?)),
        }
    }

    /// For what was reserved and then not used.
    pub async fn give_back(&self, tx: &Tx, amount: i64) -> Result<()> {
        let moment = Moment { now: tx.now, keys: &tx.keys, config: &tx.config };
        // A window that has begun since has not counted it.
        let counted = self.quota_use_in(tx).await?.iter().map(|quota| quota.used).fold(amount, i64::min);
        counters::raise(&tx.db, current(&usages(&self.quotas, moment)), -counted).await?;
        Ok(())
    }

    /// Refuses now if reserving this amount would fail. Nothing is counted.
    pub async fn check_quotas(&self, app: &App, amount: i64) -> Result<()> {
        if self.quota_use(app).await?.iter().all(|quota| quota.used + amount <= quota.limit) {
            return Ok(());
        }
        let keys = app.keys().await?;
        let moment = Moment { now: app.now(), keys: &keys, config: &app.config };
        let overrun = self.quotas.iter().map(|quota| quota.overrun).max().unwrap_or(Overrun::Quota);
        Err(refusal(overrun, self.wait_at(app.db.reader(), moment, amount).await?))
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

    fn attempt_limits(&self, attempts: Attempts, subject: &dyn Subject) -> Vec<SubjectLimit> {
        match &self.enlarged {
            None => subject_limits(attempts.0, subject, Overrun::Attempts).collect(),
            Some((factor, scope)) => {
                let apart = subject_limits(attempts.0, &(&scope[..], subject), Overrun::Attempts);
                apart.map(|limit| SubjectLimit { factor: *factor, ..limit }).collect()
            }
        }
    }

    async fn quota_use_at(&self, db: &impl ConnectionTrait, moment: Moment<'_>) -> Result<Vec<QuotaUse>> {
        let usages = usages(&self.quotas, moment);
        let counts = counters::read(db, usages.iter().flat_map(WindowUsage::counters).collect()).await?;
        let quota_use = |WindowUsage { name, limit, window, current, .. }| QuotaUse {
            name,
            used: counts.of(&current),
            limit,
            resets_at: window.end,
        };
        Ok(usages.into_iter().map(quota_use).collect())
    }

    async fn charge_tier(&self, app: &App, tier: &[SubjectLimit]) -> Result<()> {
        let keys = app.keys().await?;
        let moment = Moment { now: app.now(), keys: &keys, config: &app.config };
        let usages = usages(tier, moment);
        let Some(counts) = batch::submit(app, Attempt(current(&usages))).await? else {
            return if self.only_reads {
                Ok(())
            } else {
                Err(Error::unavailable(anyhow!("the disk is full or failing")))
            };
        };
        match overrun(app.db.reader(), &usages, &counts).await? {
            None => Ok(()),
            Some(overrun) => Err(refusal(overrun, self.wait_at(app.db.reader(), moment, 1).await?)),
        }
    }

    async fn wait_at(&self, db: &impl ConnectionTrait, moment: Moment<'_>, next_on_quotas: i64) -> Result<TimeDelta> {
        let attempts = self.tiers.iter().flatten().chain(&self.after_look_up).map(|limit| (limit.at(moment), 1));
        let quotas = self.quotas.iter().map(|limit| (limit.at(moment), next_on_quotas));
        let usages: Vec<_> = attempts.chain(quotas).collect();
        let counts = counters::read(db, usages.iter().flat_map(|(usage, _)| usage.counters()).collect()).await?;
        let refusing = usages.iter().filter(|(usage, next)| usage.refuses(counts.of(&usage.current) + next, &counts));
        Ok(refusing.map(|(usage, _)| usage.window.wait(moment.now)).max().unwrap_or_default())
    }
}

fn current(usages: &[WindowUsage]) -> Vec<Counter> {
    usages.iter().map(|usage| usage.current.clone()).collect()
}

/// What the try that has led to these counts has overrun.
async fn overrun(db: &impl ConnectionTrait, usages: &[WindowUsage], counts: &Counts) -> Result<Option<Overrun>> {
    // A window's first try passes and one past the limit doesn't, whatever came before.
    let undecided = usages.iter().filter(|usage| (2..=usage.limit).contains(&counts.of(&usage.current)));
    let earlier = counters::read(db, undecided.filter_map(|usage| usage.previous.clone()).collect()).await?;
    let refusing = usages.iter().filter(|usage| usage.refuses(counts.of(&usage.current), &earlier));
    Ok(refusing.map(|usage| usage.overrun).max())
}

fn refusal(overrun: Overrun, wait: TimeDelta) -> Error {
    Error::OverBudget { overrun, wait: wait.max(TimeDelta::seconds(1)) }
}

fn usages(subject_limits: &[SubjectLimit], moment: Moment) -> Vec<WindowUsage> {
    subject_limits.iter().map(|limit| limit.at(moment)).collect()
}

fn subject_limits(
    budgets: &'static [Budget],
    subject: &dyn Subject,
    overrun: Overrun,
) -> impl Iterator<Item = SubjectLimit> + use<> {
    let subject = subject.bytes();
    budgets.iter().map(move |budget| SubjectLimit {
        budget,
        subject: subject.clone(),
        factor: 1,
        overrun: budget.overrun.unwrap_or(overrun),
    })
}
