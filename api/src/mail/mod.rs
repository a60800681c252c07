//! Mail: what it looks like, and how much of it an address may get.

pub mod budgets;
mod delivery;
mod letter;
pub mod mailer;

use std::fmt::Debug;

pub use self::budgets::{Kind, Topic};
pub use self::delivery::{deliver, send_charged};
pub use self::letter::Letter;
use crate::budget::Limits;
use crate::entity::account;
use crate::platform::address::Address;
use crate::platform::app::{App, Tx};
use crate::platform::error::{Error, Result};
use crate::platform::language::Language;
use crate::platform::network::Network;

/// Runs `work` once the answer is on its way, so that neither the answer nor its timing tells what it found.
pub fn after_answer<F>(app: &App, work: impl FnOnce(App) -> F)
where
    F: Future<Output = Result<()>> + Send + 'static,
{
    let (app, work) = (app.clone(), work(app.clone()));
    app.tasks.clone().spawn(async move {
        if let Err(error) = work.await {
            app.metrics.count_refusal("mail", &error);
            tracing::error!("A mail was not sent: {}", error.for_operator(&app.config));
        }
    });
}

/// For a command, which must not exit before its mail has left.
pub async fn wait_until_sent(app: &App) {
    app.tasks.close();
    app.tasks.wait().await;
}

/// Charges a mail's budgets. Over budget the mail is dropped silently, and there is no transaction to go on with.
pub async fn charge(app: &App, tx: Tx, kind: Kind, to: &Address, network: Network) -> Result<Option<Tx>> {
    match kind.limits(Limits::default(), to, network).reserve(&tx).await {
        Ok(()) => Ok(Some(tx)),
        Err(Error::OverBudget { .. }) if kind.always_passes(&tx, to).await? => Ok(Some(tx)),
        Err(Error::OverBudget { .. }) => {
            record_dropped(app, kind, to);
            Ok(None)
        }
        Err(error) => Err(error),
    }
}

/// Charges the budgets of a mail that stores nothing else, and sends it.
pub async fn charge_and_send(app: &App, kind: Kind, to: &Address, network: Network, letter: Letter) -> Result<()> {
    if let Some(tx) = charge(app, app.begin().await?, kind, to, network).await? {
        tx.commit().await?;
        send_charged(app, to, letter).await;
    }
    Ok(())
}

/// Tells someone, after the answer and in their language, what has happened to their account or their Kita.
pub fn notify(app: &App, topic: Topic, account: &account::Model, letter: impl FnOnce(Language) -> Letter) {
    let (to, letter) = (Address::stored(&account.email), letter(Language::negotiate(&account.language)));
    after_answer(app, |app| async move {
        let (to, tx) = (to?, app.begin().await?);
        match topic.limits(&to).reserve(&tx).await {
            Err(Error::OverBudget { .. }) => record_dropped(&app, topic, &to),
            charged => {
                charged?;
                tx.commit().await?;
                send_charged(&app, &to, letter).await;
            }
        }
        Ok(())
    });
}

fn record_dropped(app: &App, kind: impl Debug, to: &Address) {
    app.metrics.count("mail", "limited");
    tracing::info!("Dropped a {kind:?} mail to {to:?}: it is over budget");
}
