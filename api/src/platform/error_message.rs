//! What clients and the operator are told of an [`Error`].

use super::address::Address;
use super::config::Config;
use super::error::{Error, Overrun};
use super::language::{Language, texts};
use super::metrics::Metrics;

impl Error {
    /// Logs and counts what the operator must know of, and a client is not told.
    pub fn record(&self, metrics: &Metrics) {
        if let Self::Unavailable(cause) = self {
            metrics.count("request", "unavailable");
            tracing::error!("A request failed: {cause}");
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
                    Overrun::Pictures => texts::pictures_used_up(wait),
                    Overrun::Translations => texts::translations_used_up(wait),
                    Overrun::MonthsTranslations => texts::months_translations_used_up(),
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
            Self::UnknownCard => texts::card_unknown(),
            Self::DuplicateNote => texts::duplicate_note(),
            Self::NotTranslated => texts::not_translated(),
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
