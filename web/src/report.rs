//! Why a note is reported: parents choose it, the team reads it.

use serde::{Deserialize, Serialize};

use crate::texts::Texts;

#[derive(Clone, Copy, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum ReportReason {
    Spam,
    Offensive,
    PersonalData,
    Illegal,
    ChildAbuse,
    #[default]
    Other,
}

impl ReportReason {
    pub const ALL: [Self; 6] =
        [Self::Spam, Self::Offensive, Self::PersonalData, Self::Illegal, Self::ChildAbuse, Self::Other];

    pub fn words(self, texts: &Texts) -> &'static str {
        match self {
            Self::Spam => texts.reason_spam(),
            Self::Offensive => texts.reason_offensive(),
            Self::PersonalData => texts.reason_personal_data(),
            Self::Illegal => texts.reason_illegal(),
            Self::ChildAbuse => texts.reason_child_abuse(),
            Self::Other => texts.reason_other(),
        }
    }
}
