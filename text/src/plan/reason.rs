//! Why the Kita is closed, as the line says it.

use super::days::{self, FILLERS};
use super::tokens::Token;

/// The words around the days, without bullets, and without the cells that hold just a count, a month or a weekday.
pub fn from_words(text: &str, before: &[Token], after: &[Token]) -> String {
    let before = &before
        [..before.iter().rposition(|token| !token.is_any(&FILLERS) && token.text != "ab").map_or(0, |at| at + 1)];
    let is_content = |token: &Token| token.text.contains(char::is_alphanumeric);
    let is_label = |token: &Token| {
        token.text.parse::<u32>().is_ok() || days::month(token).is_some() || days::weekday(token).is_some()
    };
    let ends_cell = |token: &Token| token.is_any(&["\t", "|"]) || (token.is_any(&[";", ","]) && token.is_tight);
    let words = |cell: &[Token]| {
        // Word's bullets come as a letter in its own cell.
        cell.iter().find(|token| is_content(token) && !is_label(token) && token.text != "o")?;
        let (first, last) = (
            cell.iter().position(is_content)?,
            cell.iter().rposition(|token| !token.text.starts_with(|sign: char| sign.is_ascii_punctuation()))?,
        );
        let mut words = text[cell[first].span.start..cell[last].span.end].replace("\"\"", "\"");
        // Brackets and quotes that it has opened or closed within.
        if words.matches('"').count() % 2 == 1 && !words.contains('„') {
            words.insert(if words.contains(" \"") { words.len() } else { 0 }, '"');
        }
        for (opening, closing) in [('(', ')'), ('„', '“')] {
            match words.matches(opening).count().cmp(&words.matches(closing).count()) {
                std::cmp::Ordering::Greater => words.push(closing),
                std::cmp::Ordering::Less => words.insert(0, opening),
                std::cmp::Ordering::Equal => {}
            }
        }
        Some(words.split_whitespace().collect::<Vec<_>>().join(" "))
    };
    Vec::from_iter(before.split(ends_cell).chain(after.split(ends_cell)).filter_map(words)).join(", ")
}
