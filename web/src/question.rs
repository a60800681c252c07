//! What a notice asks for each child.

use serde::{Deserialize, Serialize};

use crate::dates;
pub use crate::fragments::{Question, QuestionOptions as QuestionOption};
use crate::texts::Texts;

#[derive(Clone, Copy, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum QuestionKind {
    #[default]
    Consent,
    EmergencyCare,
    HolidayCare,
    Own,
}

impl Question {
    /// These options in words. Days that follow each other are one span, or a summer would fill the screen.
    pub fn chosen(&self, ids: &[String], texts: &Texts) -> Vec<String> {
        let is_chosen = |option: &QuestionOption| ids.contains(&option.id);
        let word =
            |option: &QuestionOption| option.day.as_ref().map_or(option.label.clone(), |day| dates::day(day, texts));
        let runs = self.options.chunk_by(|one, next| one.day.is_some() && is_chosen(one) && is_chosen(next));
        let words = runs.filter_map(|run| match run {
            [first, .., last] => Some([word(first), word(last)].join(" – ")),
            _ => run.first().filter(|option| is_chosen(option)).map(word),
        });
        words.collect()
    }
}
