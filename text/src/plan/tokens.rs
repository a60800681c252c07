//! A line as numbers, words and signs.

use std::ops::Range;

pub struct Token {
    /// In lower case. Each kind of dash is `-`.
    pub text: String,
    pub span: Range<usize>,
    /// No space stands before it.
    pub is_attached: bool,
    /// None stands after it.
    pub is_tight: bool,
}

impl Token {
    pub fn is_any(&self, texts: &[&str]) -> bool {
        texts.contains(&&*self.text)
    }

    /// For a long list, with spaces between its words.
    pub fn is_in(&self, words: &str) -> bool {
        words.split(' ').any(|word| word == self.text)
    }

    /// If it is a number with so many digits.
    pub fn number(&self, digits: &[usize]) -> Option<u32> {
        self.text.parse().ok().filter(|_| digits.contains(&self.text.len()))
    }

    /// If it is one of these names, in full or cut to `shortest` letters or more.
    pub fn position_in(&self, names: &[&str], shortest: usize) -> Option<usize> {
        let is_it = |name: &str| self.text.chars().count() >= shortest && name.starts_with(&self.text);
        names.iter().position(|spellings| spellings.split(' ').any(is_it))
    }
}

/// Cleaned. A spreadsheet puts quotes around a cell of several lines, which stays in its row.
pub fn rows(text: &str) -> Vec<String> {
    let (mut rows, mut open_since) = (Vec::new(), None);
    let lines = text.split(['\n', '\r', '\u{B}', '\u{2028}', '\u{2029}']).map(cleaned);
    for line in lines.filter(|line| !line.trim().is_empty()) {
        let before_odd_quote = line.rsplit_once('"').filter(|_| line.matches('"').count() % 2 == 1);
        let opens_cell = before_odd_quote.map(|(before, _)| before.is_empty() || before.ends_with(['\t', ';', ',']));
        rows.push(line);
        if opens_cell == Some(true) {
            open_since = Some(rows.len() - 1);
        } else if let Some(first) = open_since.take_if(|_| opens_cell.is_some()) {
            let row = rows.split_off(first).join(", ");
            rows.push(row);
        }
    }
    rows
}

/// With plain spaces and digits, and without what can't be seen.
fn cleaned(line: &str) -> String {
    let plain = |(previous, sign): (char, char)| match sign {
        // They hold an emoji or a Persian word together.
        '\u{200C}' | '\u{200D}' if !previous.is_ascii() => Some(sign),
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}' => None,
        '\t' => Some(sign),
        '！'..='～' => char::from_u32(u32::from(sign) - 0xFEE0),
        _ if sign.is_whitespace() || sign.is_control() => Some(' '),
        _ => Some(sign),
    };
    let line: String = [' '].into_iter().chain(line.chars()).zip(line.chars()).filter_map(plain).collect();
    // A Mac writes an umlaut as two signs.
    line.replace("a\u{308}", "ä").replace("o\u{308}", "ö")
}

/// Quotes around a cell are left out, as spaces are.
pub fn split(line: &str) -> Vec<Token> {
    let (mut tokens, mut previous) = (Vec::<Token>::new(), ' ');
    for (at, sign) in line.char_indices() {
        let goes_on =
            [char::is_alphabetic, |sign: char| sign.is_ascii_digit()].iter().any(|is| is(previous) && is(sign));
        let plain = if matches!(sign, '‐'..='―' | '−') { '-' } else { sign };
        let end = at + sign.len_utf8();
        match tokens.last_mut() {
            _ if matches!(sign, ' ' | '"') => {}
            Some(token) if goes_on => {
                token.text.extend(plain.to_lowercase());
                token.span.end = end;
            }
            _ => tokens.push(Token {
                text: plain.to_lowercase().collect(),
                span: at..end,
                is_attached: previous != ' ',
                is_tight: !line[end..].starts_with(' '),
            }),
        }
        previous = sign;
    }
    tokens
}
