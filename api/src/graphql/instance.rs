use async_graphql::{Context, Object, SimpleObject};

use super::Scoped;
use super::rules::Gate;
use super::scalars::Date;

#[derive(Default)]
pub struct Query;

#[Object(name = "InstanceQuery", guard = "Gate")]
impl Query {
    /// What the operator has set for this installation.
    async fn instance(&self, ctx: &Context<'_>) -> Instance {
        let config = &ctx.app().config;
        Instance {
            imprint_url: config.imprint_url.as_ref().map(ToString::to_string),
            privacy_url: config.privacy_url.as_ref().map_or_else(|| "/privacy".to_owned(), ToString::to_string),
            public_url: config.url(""),
            sign_up_open: config.sign_up_open,
            operator_email: config.operator_email.as_ref().map(|address| address.as_str().to_owned()),
            time_zone: config.calendar.0.name(),
            today: Date(config.calendar.day_of(ctx.app().now())),
        }
    }
}

/// One installation of Kibo.
#[derive(SimpleObject)]
struct Instance {
    /// The operator's imprint.
    imprint_url: Option<String>,
    /// The operator's privacy notice, or the path of the built-in one.
    privacy_url: String,
    /// Where people reach it, without a final slash.
    public_url: String,
    /// Whether anyone may sign up, or only the invited.
    sign_up_open: bool,
    /// Where notices of illegal content go. Without it, `reportNote` takes no `operator`.
    operator_email: Option<String>,
    /// The zone of every `Date`, such as `Europe/Berlin`.
    time_zone: &'static str,
    /// The current day in that zone.
    today: Date,
}
