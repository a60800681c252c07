//! What a notice asks for each child.

use serde::{Deserialize, Serialize};

pub use crate::fragments::{Question, QuestionOptions as QuestionOption};

#[derive(Clone, Copy, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum QuestionKind {
    #[default]
    Consent,
    EmergencyCare,
    HolidayCare,
    Own,
}
