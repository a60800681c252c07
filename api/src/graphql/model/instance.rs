//! What the operator has set.

use async_graphql::{ComplexObject, Context, SimpleObject};

use crate::auth::sign_up;
use crate::graphql::scalars::Date;
use crate::graphql::scope::Scoped;
use crate::kitas::roles::MAX_ADMINS;
use crate::mail::Kind;
use crate::platform::app::App;
use crate::platform::clock::{DAY, HOUR};
use crate::platform::config::Translator;
use crate::platform::error::Result;

/// One installation of Kibo.
#[derive(SimpleObject)]
#[graphql(complex)]
pub struct Instance {
    /// The operator's imprint.
    imprint_url: Option<String>,
    /// The operator's privacy notice, or the path of the built-in one.
    privacy_url: String,
    /// The operator's terms of use.
    terms_url: Option<String>,
    /// The operator's accessibility statement.
    accessibility_url: Option<String>,
    /// Where people reach it, without a final slash.
    public_url: String,
    /// False if no mail server is set, and mail only reaches a directory on the server.
    sends_mail: bool,
    /// How many confirmation mails, and how many reset mails, one network can have sent to an address in an hour. More are dropped.
    mails_per_hour: i64,
    /// The same for a day.
    mails_per_day: i64,
    /// How many owners, admins and invitations for them a Kita can have together.
    max_team_size: usize,
    /// Where notices of illegal content go. Without it, `reportNote` takes no `operator`.
    operator_email: Option<String>,
    /// Where posts go to be translated, in a Kita that has switched that on. Null if there is no service.
    translation_service: Option<String>,
    /// The zone of every `Date`, such as `Europe/Berlin`.
    time_zone: &'static str,
    /// The current day in that zone.
    today: Date,
}

impl Instance {
    pub fn of(app: &App) -> Self {
        let config = &app.config;
        let mails_per =
            |window| Kind::Verification.limit_per(window, config).min(Kind::Reset.limit_per(window, config));
        Self {
            imprint_url: config.imprint_url.as_ref().map(ToString::to_string),
            privacy_url: config.privacy_url.as_ref().map_or_else(|| "/privacy".to_owned(), ToString::to_string),
            terms_url: config.terms_url.as_ref().map(ToString::to_string),
            accessibility_url: config.accessibility_url.as_ref().map(ToString::to_string),
            public_url: config.url(""),
            sends_mail: config.smtp_url.is_some(),
            mails_per_hour: mails_per(HOUR),
            mails_per_day: mails_per(DAY),
            max_team_size: MAX_ADMINS,
            operator_email: config.operator_email.as_ref().map(|address| address.as_str().to_owned()),
            translation_service: config.translator.as_ref().map(Translator::name),
            time_zone: config.calendar.0.name(),
            today: Date(config.calendar.day_of(app.now())),
        }
    }
}

#[ComplexObject]
impl Instance {
    /// Whether anyone may sign up, or only the invited.
    async fn sign_up_open(&self, ctx: &Context<'_>) -> Result<bool> {
        sign_up::is_open(ctx.app()).await
    }
}
