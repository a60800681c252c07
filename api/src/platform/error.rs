//! Every way in which Kibo refuses.

use chrono::TimeDelta;
use sea_orm::DbErr;

use super::language::Message;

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
    /// Whether it is mistyped, revoked, or of a child who has left.
    UnknownCard,
    DuplicateNote,
    LimitReached(Message),
    /// What the caller decided on has changed since they saw it.
    Conflict(Message),
    OverBudget {
        overrun: Overrun,
        wait: TimeDelta,
    },
    /// The translation service is slow, down or unwilling. That has been logged.
    NotTranslated,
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
    Pictures,
    Translations,
    MonthsTranslations,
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
            Self::NotFound | Self::UnknownCard => ("NOT_FOUND", 404),
            Self::DuplicateNote => ("DUPLICATE_NOTE", 409),
            Self::LimitReached(_) => ("LIMIT_REACHED", 409),
            Self::Conflict(_) => ("CONFLICT", 409),
            Self::OverBudget {
                overrun:
                    Overrun::Attempts
                    | Overrun::Quota
                    | Overrun::Pictures
                    | Overrun::Translations
                    | Overrun::MonthsTranslations,
                ..
            } => ("TOO_MANY_REQUESTS", 429),
            Self::OverBudget { overrun: Overrun::Invitations, .. } => ("TOO_MANY_INVITATIONS", 429),
            Self::OverBudget { overrun: Overrun::AlreadyReported, .. } => ("ALREADY_REPORTED", 429),
            Self::OverBudget { overrun: Overrun::OperatorReports, .. } => ("OPERATOR_REPORTS_EXHAUSTED", 429),
            Self::NotTranslated | Self::Unavailable(_) => ("UNAVAILABLE", 503),
        }
    }

    pub fn retry_after_seconds(&self) -> Option<i64> {
        match self {
            Self::OverBudget { wait, .. } => Some(wait.num_seconds()),
            _ => None,
        }
    }
}

impl From<DbErr> for Error {
    fn from(error: DbErr) -> Self {
        // Its message alone: the chain of sources repeats it, and the details may quote a row.
        Self::Unavailable(anyhow::anyhow!("database: {error}"))
    }
}
