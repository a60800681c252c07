//! How many lines a text takes in Arial, for which view.css asks.

/// From the space to the tilde, in thousandths of an em.
#[rustfmt::skip]
const ASCII_WIDTHS: [u16; 95] = [
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278,
    556, 556, 556, 556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556,
    1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833, 722, 778,
    667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556,
    333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556,
    556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
];
/// For a typeface that stands in.
const MARGIN: f64 = 1.04;

/// In em.
pub fn width(text: &str) -> f64 {
    let of = |character: char| match character {
        ' '..='~' => ASCII_WIDTHS[character as usize - ' ' as usize],
        '\u{A0}' => ASCII_WIDTHS[0],
        '\u{300}'..='\u{36F}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' => 0,
        _ if character.is_uppercase() => 780,
        '\u{600}'..='\u{6FF}' => 520,
        ..='\u{8FF}' | '‐'..='–' | '‘'..='•' | '€' => 590,
        // Emoji and the scripts of Asia.
        _ => 1250,
    };
    text.chars().map(|character| f64::from(of(character))).sum::<f64>() * MARGIN / 1000.0
}

/// In a column of so many em.
pub fn lines(text: &str, column: f64) -> f64 {
    let of_line = |line: &str| {
        let (mut lines, mut used) = (1.0, 0.0);
        for word in line.split_inclusive(' ') {
            if used > 0.0 && used + width(word.trim_end()) > column {
                (lines, used) = (lines + 1.0, 0.0);
            }
            // A word that is longer than a line breaks anywhere.
            let filled = (width(word.trim_end()) / column).floor();
            (lines, used) = (lines + filled, used + width(word) - filled * column);
        }
        lines
    };
    text.lines().map(of_line).sum()
}
