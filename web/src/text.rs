//! Typed text: measured as the server will measure it, and shown in the order in which it was typed.

use wasm_bindgen::prelude::*;

/// Fewer digits are no phone number.
const NUMBER_DIGITS: usize = 6;

#[wasm_bindgen]
extern "C" {
    /// The browser has the tables for it, which would add 7 KB to the download.
    type Segmenter;

    #[wasm_bindgen(constructor, catch, js_namespace = Intl)]
    fn new() -> Result<Segmenter, JsValue>;

    #[wasm_bindgen(method)]
    fn segment(this: &Segmenter, text: &str) -> JsValue;
}

/// Characters as people see them, without those that the server drops.
pub fn length(text: &str) -> usize {
    let kept: String = text.chars().filter(|&character| !is_dropped(character)).collect();
    let kept = kept.trim();
    // Firefox has none before 125. It then counts an emoji as several, and refuses a little early.
    Segmenter::new().map_or_else(
        |_| kept.chars().count(),
        |segmenter| js_sys::Array::from(&segmenter.segment(kept)).length() as usize,
    )
}

/// Amid Arabic, the groups of a long number would swap places. This sets each such number apart, left to right.
pub fn with_numbers_in_order(text: &str) -> String {
    if !text.contains(|letter| matches!(letter, '\u{590}'..='\u{8FF}')) {
        return text.to_owned();
    }
    let is_digit = |character: char| matches!(character, '0'..='9' | '\u{660}'..='\u{669}' | '\u{6F0}'..='\u{6F9}');
    let (mut shown, mut rest) = (String::new(), text);
    while let Some(start) = rest.find(|first| is_digit(first) || first == '+') {
        let (before, from) = rest.split_at(start);
        let run = from.split(|next| !is_digit(next) && !" +-/()\u{A0}".contains(next)).next().unwrap_or_default();
        let number = run.trim_end_matches(|last| !is_digit(last));
        let is_long = number.chars().filter(|&each| is_digit(each)).count() >= NUMBER_DIGITS;
        let taken = if is_long { number } else { run };
        shown.extend(if is_long { [before, "\u{2066}", taken, "\u{2069}"] } else { [before, taken, "", ""] });
        rest = &from[taken.len()..];
    }
    shown + rest
}

fn is_dropped(character: char) -> bool {
    let is_bidi_override = matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let becomes_space_or_hyphen = matches!(character, '\t'..='\u{C}' | '\u{1E}' | '\u{85}');
    is_bidi_override || character == '\u{FFFC}' || (character.is_control() && !becomes_space_or_hyphen)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_long_numbers_amid_arabic_are_set_apart() {
        assert_eq!(
            with_numbers_in_order("للتواصل +49 151 234 5678 (أم)"),
            "للتواصل \u{2066}+49 151 234 5678\u{2069} (أم)"
        );
        for text in ["الغرفة 12 + 3", "Ruf an: 0151 234 5678"] {
            assert_eq!(with_numbers_in_order(text), text);
        }
    }
}
