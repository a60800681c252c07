//! Every way in which Kibo refuses.

use chrono::TimeDelta;
use sea_orm::DbErr;

use super::address::Address;
use super::config::Config;
use super::language::{Language, Message, texts};
use super::metrics::Metrics;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Error {
    /// `field` names the input that a person can correct.
    Invalid {
        field: Option<&'static str>,
        message: Message,
    },
    /// The honeypot or the form token. A bot is not told which.
    Suspicious(Suspicion),
    NameLooksLikeLink,
    InvalidInvitationRole,
    Unauthenticated,
    InvalidCredentials(Message),
    KitaPaused,
    Forbidden(Message),
    SignUpClosed,
    EmailDomainNotAllowed,
    BoardReadOnly,
    NotFound,
    DuplicateNote,
    LimitReached(Message),
    /// What the caller decided on has changed since they saw it.
    Conflict(Message),
    OverBudget {
        overrun: Overrun,
        wait: TimeDelta,
    },
    /// The cause is for the log, never for a client.
    Unavailable(anyhow::Error),
}

#[derive(Clone, Copy, Debug)]
pub enum Suspicion {
    Honeypot,
    Token,
}

/// What a used-up budget means to the client. Where several refuse at once, the last one here is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Overrun {
    Attempts,
    AlreadyReported,
    OperatorReports,
    Quota,
    Invitations,
}

impl Error {
    pub fn invalid(field: &'static str, message: Message) -> Self {
        Self::Invalid { field: Some(field), message }
    }

    /// A mistake of the client program, which no field of a form can mend.
    pub fn malformed(message: Message) -> Self {
        Self::Invalid { field: None, message }
    }

    pub fn unavailable(cause: impl Into<anyhow::Error>) -> Self {
        Self::Unavailable(cause.into())
    }

    /// The stable code and its HTTP status.
    pub fn code(&self) -> (&'static str, u16) {
        match self {
            Self::Invalid { .. } | Self::Suspicious(_) => ("BAD_REQUEST", 400),
            Self::NameLooksLikeLink => ("ORGANIZATION_NAME_LOOKS_LIKE_LINK", 400),
            Self::InvalidInvitationRole => ("INVALID_INVITATION_ROLE", 400),
            Self::Unauthenticated => ("UNAUTHENTICATED", 401),
            Self::InvalidCredentials(_) => ("INVALID_CREDENTIALS", 401),
            Self::KitaPaused => ("KITA_PAUSED", 402),
            Self::Forbidden(_) => ("FORBIDDEN", 403),
            Self::SignUpClosed => ("SIGNUP_CLOSED", 403),
            Self::EmailDomainNotAllowed => ("EMAIL_DOMAIN_NOT_ALLOWED", 403),
            Self::BoardReadOnly => ("BOARD_READ_ONLY", 403),
            Self::NotFound => ("NOT_FOUND", 404),
            Self::DuplicateNote => ("DUPLICATE_NOTE", 409),
            Self::LimitReached(_) => ("LIMIT_REACHED", 409),
            Self::Conflict(_) => ("CONFLICT", 409),
            Self::OverBudget { overrun: Overrun::Attempts | Overrun::Quota, .. } => ("TOO_MANY_REQUESTS", 429),
            Self::OverBudget { overrun: Overrun::Invitations, .. } => ("TOO_MANY_INVITATIONS", 429),
            Self::OverBudget { overrun: Overrun::AlreadyReported, .. } => ("ALREADY_REPORTED", 429),
            Self::OverBudget { overrun: Overrun::OperatorReports, .. } => ("OPERATOR_REPORTS_EXHAUSTED", 429),
            Self::Unavailable(_) => ("UNAVAILABLE", 503),
        }
    }

    /// Logs and counts what the operator must know of, and a client is not told.
    pub fn record(&self, metrics: &Metrics) {
        if let Self::Unavailable(cause) = self {
            metrics.count("request", "unavailable");
            tracing::error!("A request failed: {cause}");
        }
    }

    pub fn retry_after_seconds(&self) -> Option<i64> {
        match self {
            Self::OverBudget { wait, .. } => Some(wait.num_seconds()),
            _ => None,
        }
    }

    pub fn message(&self, language: Language, config: &Config) -> String {
        let message = match self {
            Self::Invalid { message, .. }
            | Self::InvalidCredentials(message)
            | Self::Forbidden(message)
            | Self::LimitReached(message)
            | Self::Conflict(message) => return message.text(language),
            Self::OverBudget { overrun, wait } => {
                let wait = language.wait_in_words(*wait);
                let operator = config.operator_email.as_ref().map_or("", Address::as_str);
                match overrun {
                    Overrun::Attempts => texts::too_many_attempts(wait),
                    Overrun::AlreadyReported => texts::already_reported(),
                    Overrun::OperatorReports => texts::operator_reports_exhausted(operator),
                    Overrun::Quota => texts::quota_used_up(wait),
                    Overrun::Invitations => texts::too_many_invitations(wait),
                }
            }
            Self::NameLooksLikeLink => texts::name_looks_like_link(),
            Self::InvalidInvitationRole => texts::invalid_invitation_role(),
            Self::Unauthenticated => texts::unauthenticated(),
            Self::SignUpClosed => texts::sign_up_closed(),
            Self::EmailDomainNotAllowed => texts::email_domain_not_allowed(),
            Self::Suspicious(_) => texts::suspicious(),
            Self::KitaPaused => texts::kita_paused(),
            Self::BoardReadOnly => texts::board_read_only(),
            Self::NotFound => texts::not_found(),
            Self::DuplicateNote => texts::duplicate_note(),
            Self::Unavailable(_) => texts::unavailable(),
        };
        message.text(language)
    }

    /// The same error for the operator, who reads English and may know the cause.
    pub fn for_operator(self, config: &Config) -> anyhow::Error {
        match self {
            Self::Unavailable(cause) => cause,
            Self::Invalid { field: Some(field), message } => {
                anyhow::anyhow!("{field}: {}", message.text(Language::ENGLISH))
            }
            Self::NotFound => anyhow::anyhow!("Nothing of that kind has this id."),
            other => anyhow::anyhow!(other.message(Language::ENGLISH, config)),
        }
    }
}

impl From<DbErr> for Error {
    fn from(error: DbErr) -> Self {
        // Its message alone: the chain of sources repeats it, and the details may quote a row.
        Self::Unavailable(anyhow::anyhow!("database: {error}"))
    }
}
