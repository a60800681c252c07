//! Typed text, measured as the server will measure it.

use unicode_segmentation::UnicodeSegmentation;

/// Characters as people see them, without those that the server drops.
pub fn length(text: &str) -> usize {
    let kept: String = text.chars().filter(|&character| !is_dropped(character)).collect();
    kept.trim().graphemes(true).count()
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
    fn it_counts_what_the_server_will_keep() {
        assert_eq!([" a b ", "👨‍👩‍👧‍👦", "a\u{202E}\u{0}", "a\u{B}b", "\n"].map(length), [3, 1, 1, 3, 0]);
    }
}
