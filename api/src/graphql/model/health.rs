//! The state of the instance.

use async_graphql::{Context, Object, SimpleObject};

use crate::console::check::{self, UnknownSettings};
use crate::console::health;
use crate::graphql::scalars::DateTime;
use crate::graphql::scope::Scoped;
use crate::platform::error::Result;
use crate::platform::language::Message;

pub struct Health(pub health::Health);

/// What works in the instance, and what doesn't.
#[Object]
impl Health {
    /// The version of the process that answers.
    async fn version(&self) -> &'static str {
        env!("CARGO_PKG_VERSION")
    }

    /// What `kibo check` says of the settings.
    async fn warnings(&self, ctx: &Context<'_>) -> Vec<String> {
        let unknown = ctx.app().state::<UnknownSettings>().0.get().cloned().unwrap_or_default();
        let warnings = check::warnings(&ctx.app().config).map(|warning| warning.text(ctx.caller().language));
        unknown.into_iter().chain(warnings).collect()
    }

    /// Tries the database, the mail server and the translation service as `kibo check` does, which can take a minute.
    async fn checks(&self, ctx: &Context<'_>) -> Result<Vec<Check>> {
        let (app, operator) = (ctx.app(), ctx.operator().await?);
        let database = check::database(operator, &app.config, &app.db).await;
        let check = |outcome: anyhow::Result<Message>| match outcome {
            Ok(finding) => Check { passed: true, text: finding.text(ctx.caller().language) },
            Err(error) => Check { passed: false, text: format!("{error:#}") },
        };
        let mut mail = check(check::mail(operator, &app.config, None).await);
        // Files that can be written are enough for a trial, but reach nobody.
        mail.passed &= app.config.smtp_url.is_some();
        let translation = check::translation(operator, &app.config).await.map(check);
        Ok([check(database), mail].into_iter().chain(translation).collect())
    }

    /// When this database was last backed up, daily or by `kibo backup`.
    async fn last_backup(&self) -> Option<DateTime> {
        self.0.last_backup.map(DateTime)
    }

    /// What `kibo check` says if the last backup is missing or two days old.
    async fn backup_warning(&self, ctx: &Context<'_>) -> Option<String> {
        self.0.backup_warning.as_ref().map(|warning| warning.text(ctx.caller().language))
    }

    /// When a mail server last took a mail. Null while mail is only written to files.
    async fn last_mail_sent(&self) -> Option<DateTime> {
        self.0.last_mail_sent.map(DateTime)
    }

    /// When a mail last failed. The server's log says why.
    async fn last_mail_failed(&self) -> Option<DateTime> {
        self.0.last_mail_failed.map(DateTime)
    }

    /// How many push subscriptions there are. A browser has one per board.
    async fn push_subscriptions(&self) -> u64 {
        self.0.bells
    }

    /// How many of them have not got their last push.
    async fn failing_push_subscriptions(&self) -> u64 {
        self.0.failing_bells
    }
}

/// One thing that was tried.
#[derive(SimpleObject)]
struct Check {
    /// Whether it works.
    passed: bool,
    /// What was found. A failure is in English, as in the server's log.
    text: String,
}
