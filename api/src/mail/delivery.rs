//! Handing a mail to the mail server.

use std::time::Duration;

use anyhow::Result;
use chrono::TimeDelta;
use futures_util::TryFutureExt;
use lettre::{AsyncTransport, Message};

use super::Letter;
use super::mailer::{Mailer, with_timeout};
use crate::entity::mail_token::Delivery;
use crate::platform::address::Address;
use crate::platform::app::App;
use crate::platform::last_event::{self, Event};

/// The pauses after a 4xx reply. They are short, because someone is waiting for the mail.
const PAUSES: [Duration; 3] = [Duration::from_secs(1), Duration::from_secs(10), Duration::from_secs(45)];
/// More than all tries and pauses can take.
const LONGEST_DELIVERY: TimeDelta = TimeDelta::minutes(3);

/// One try, for a caller that waits for it or retries by itself. False if it failed, which is logged.
pub async fn deliver(app: &App, to: &Address, letter: Letter) -> bool {
    deliver_with_pauses(app, to, letter, &[]).await
}

/// Tries again while the mail server asks for that. A delivery that fails has still spent its budget.
pub async fn send_charged(app: &App, to: &Address, letter: Letter) -> Delivery {
    app.metrics.count("mail", "allowed");
    if deliver_with_pauses(app, to, letter, &PAUSES).await { Delivery::Sent } else { Delivery::Failed }
}

impl Delivery {
    /// A delivery whose process was killed never records its end.
    pub fn after(self, age: TimeDelta) -> Self {
        if self == Self::Sending && age > LONGEST_DELIVERY { Self::Failed } else { self }
    }
}

async fn deliver_with_pauses(app: &App, to: &Address, letter: Letter, pauses: &[Duration]) -> bool {
    let outcome = async { send(app, letter.into_message(to, &app.config, app.now())?, pauses).await }.await;
    let is_sent = outcome.inspect_err(|error| tracing::error!("A mail to {to:?} failed: {error}")).is_ok();
    last_event::record(&app.db, if is_sent { Event::MailSent } else { Event::MailFailed }, app.now()).await;
    is_sent
}

async fn send(app: &App, message: Message, pauses: &[Duration]) -> Result<()> {
    let mailer = Mailer::new(&app.config)?;
    if let Mailer::Smtp(transport) = &mailer {
        for pause in pauses {
            let mut is_transient = false;
            let dialogue = transport.send(message.clone()).inspect_err(|error| is_transient = error.is_transient());
            let outcome = with_timeout(dialogue).await;
            if !is_transient || app.stopping.run_until_cancelled(tokio::time::sleep(*pause)).await.is_none() {
                return outcome.map(drop);
            }
        }
    }
    mailer.send(message).await
}
