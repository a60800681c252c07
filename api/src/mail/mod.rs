//! Mail: what it looks like, how much of it an address may get, and handing it over. Every mail leaves from a job.

pub mod budgets;
mod letter;
pub mod mailer;

use std::fmt::Debug;

use serde::{Deserialize, Serialize};

pub use self::budgets::{Kind, Topic};
pub use self::letter::Letter;
use self::mailer::Mailer;
use crate::budget::Limits;
use crate::entity::account;
use crate::platform::address::Address;
use crate::platform::app::{App, Tx};
use crate::platform::error::{Error, Result};
use crate::platform::language::Language;
use crate::platform::last_event::{self, Event};
use crate::platform::network::Network;
use crate::queue::{self, Job, Lease};

/// A mail with no secret in it, which can so be written when it is queued.
#[derive(Serialize, Deserialize)]
pub struct Mail {
    pub to: Address,
    pub letter: Letter,
}

impl Job for Mail {
    const KIND: &'static str = "mail";

    async fn run(&self, app: &App, _: &Lease) -> Result<()> {
        deliver(app, &self.to, &self.letter).await
    }
}

/// One try, for a job.
pub async fn deliver(app: &App, to: &Address, letter: &Letter) -> Result<()> {
    let sending = async { Mailer::new(&app.config)?.send(letter.to_message(to, &app.config, app.now())?).await };
    let outcome = sending.await;
    // A mail in a file has reached nobody.
    if outcome.is_err() || app.config.smtp_url.is_some() {
        last_event::record(&app.db, if outcome.is_ok() { Event::MailSent } else { Event::MailFailed }, app.now()).await;
    }
    outcome.map_err(|error| Error::unavailable(error.context(format!("a mail to {to:?}"))))
}

/// Charges the budgets of a mail that a stranger may have asked for. False means that it is to be dropped silently.
pub async fn charge(tx: &Tx, kind: Kind, to: &Address, network: Network) -> Result<bool> {
    let limits = kind.limits(Limits::default(), to, network);
    let passes = is_within(tx, &limits).await? || kind.always_passes(tx, to).await?;
    record(tx, &limits, passes, kind, to).await
}

/// Tells someone, in their language, what has happened to their account or their Kita.
pub async fn notify(
    tx: &Tx,
    topic: Topic,
    account: &account::Model,
    letter: impl FnOnce(Language) -> Letter,
) -> Result<()> {
    let (to, letter) = (Address::stored(&account.email)?, letter(Language::negotiate(&account.language)));
    let limits = topic.limits(&to);
    if record(tx, &limits, is_within(tx, &limits).await?, topic, &to).await? {
        queue::add(tx, &Mail { to, letter }).await?;
    }
    Ok(())
}

async fn is_within(tx: &Tx, limits: &Limits) -> Result<bool> {
    match limits.reserve(tx).await {
        Err(Error::OverBudget { .. }) => Ok(false),
        reserved => reserved.map(|()| true),
    }
}

/// The action goes on without a mail that doesn't pass, so its reservation is taken back.
async fn record(tx: &Tx, limits: &Limits, passes: bool, kind: impl Debug, to: &Address) -> Result<bool> {
    tx.metrics.count("mail", if passes { "allowed" } else { "limited" });
    if !passes {
        tracing::info!("Dropped a {kind:?} mail to {to:?}: it is over budget");
        limits.give_back(tx, 1).await?;
    }
    Ok(passes)
}
