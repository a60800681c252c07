//! What a push service's answer means for the message.

use chrono::{DateTime, TimeDelta};
use reqwest::Response;
use reqwest::header::RETRY_AFTER;

use crate::platform::clock::Instant;

/// It holds nothing that names the endpoint, so it can be logged.
#[derive(Debug)]
pub enum Outcome {
    Sent,
    /// The subscription has ended.
    Gone,
    /// The service has not taken the message, but may later.
    Deferred {
        retry_after: Option<TimeDelta>,
    },
    /// The service objects to the request itself, which the operator should know.
    Refused {
        status: u16,
        likely_cause: &'static str,
    },
    /// Also where the message may have arrived, so that another try could ring twice.
    Failed,
}

impl Outcome {
    pub fn of(answer: reqwest::Result<Response>, now: Instant) -> Self {
        let answer = match answer {
            Ok(answer) => answer,
            Err(error) if error.is_connect() => return Self::Deferred { retry_after: None },
            Err(_) => return Self::Failed,
        };
        let status = answer.status().as_u16();
        let refused = |likely_cause| Self::Refused { status, likely_cause };
        match status {
            200..300 => Self::Sent,
            404 | 410 => Self::Gone,
            // Microsoft throttles with 406.
            406 | 429 | 500..600 => Self::Deferred { retry_after: retry_after(&answer, now) },
            400 => refused("the request or the subscription is malformed"),
            401 | 403 => refused("the server's clock, its contact or its push key is wrong for this subscription"),
            413 => refused("the message is too large"),
            _ => Self::Failed,
        }
    }
}

/// The header holds either seconds or a date.
fn retry_after(answer: &Response, now: Instant) -> Option<TimeDelta> {
    let value = answer.headers().get(RETRY_AFTER)?.to_str().ok()?;
    match value.parse::<u32>() {
        Ok(seconds) => Some(TimeDelta::seconds(seconds.into())),
        Err(_) => DateTime::parse_from_rfc2822(value).ok().map(|date| date.to_utc() - now),
    }
}
