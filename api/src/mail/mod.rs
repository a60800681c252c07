//! Mail: what it looks like, and how much of it an address may get.

pub mod budgets;
mod letter;

pub use self::budgets::Kind;
pub use self::letter::Letter;
use crate::budget::Bill;
use crate::platform::address::Address;
use crate::platform::app::{App, Tx};
use crate::platform::error::{Error, Result};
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

/// Pays for a mail. Over budget the mail is dropped silently, and there is no transaction to go on with.
pub async fn pay(app: &App, tx: Tx, kind: Kind, to: &Address, network: Network) -> Result<Option<Tx>> {
    match kind.bill(Bill::default(), to, network).reserve(&tx).await {
        Ok(()) => Ok(Some(tx)),
        Err(Error::OverBudget { .. }) if kind.always_passes(&tx, to).await? => Ok(Some(tx)),
        Err(Error::OverBudget { .. }) => {
            app.metrics.count("mail", "limited");
            tracing::info!("Dropped a {kind:?} mail to {to:?}: it is over budget");
            Ok(None)
        }
        Err(error) => Err(error),
    }
}

/// Pays for a mail that stores nothing else, and sends it.
pub async fn pay_and_send(app: &App, kind: Kind, to: &Address, network: Network, letter: Letter) -> Result<()> {
    if let Some(tx) = pay(app, app.begin().await?, kind, to, network).await? {
        tx.commit().await?;
        send_paid(app, to, letter).await;
    }
    Ok(())
}

/// A delivery that fails has still spent its budget.
pub async fn send_paid(app: &App, to: &Address, letter: Letter) {
    app.metrics.count("mail", "allowed");
    deliver(app, to, letter).await;
}

/// False if it failed, which is logged.
pub async fn deliver(app: &App, to: &Address, letter: Letter) -> bool {
    let outcome = async { app.config.mailer.send(letter.into_message(to, &app.config, app.now())?).await }.await;
    outcome.inspect_err(|error| tracing::error!("A mail to {to:?} failed: {error}")).is_ok()
}
