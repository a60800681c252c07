//! One-time codes as people type them.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::platform::text::{fold, pattern};

static DIGIT: LazyLock<Regex> = LazyLock::new(|| pattern(r"\p{Nd}"));

/// Without spaces and punctuation, and with the digits of any keyboard, such as `٦٥٤`, as ASCII digits.
pub fn normalised(typed: &str) -> String {
    DIGIT.replace_all(&fold(typed), |digit: &Captures| digit[0].chars().map(value).collect::<String>()).into_owned()
}

/// Unicode guarantees that decimal digits come in runs from zero to nine.
fn value(digit: char) -> char {
    let is_digit = |character: &char| DIGIT.is_match(character.encode_utf8(&mut [0; 4]));
    let before = ('\0'..digit).rev().take_while(is_digit).count();
    char::from(b"0123456789"[before % 10])
}
