//! What people type: cleaned for storing, and folded for comparing.

use std::borrow::Cow;
use std::sync::LazyLock;

use caseless::Caseless;
use kibo_text::numbers::{digit, is_dash};
use regex::Regex;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::error::{Error, Result};
use super::language::texts;

/// The longest emoji takes 35 bytes. Far beyond that lie only piles of combining marks.
const MAX_CHARACTER_BYTES: usize = 64;

/// It only stretches an Arabic word.
const TATWEEL: char = '\u{640}';

const BLANK: &str = r"\p{Z}\p{M}\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\u{2800}";
static VISIBLE: LazyLock<Regex> = LazyLock::new(|| pattern(&format!("[^{BLANK}]")));
static INVISIBLE: LazyLock<Regex> = LazyLock::new(|| pattern(r"[\p{Cf}\p{Default_Ignorable_Code_Point}\u{2800}]"));
static SIGNIFICANT: LazyLock<Regex> = LazyLock::new(|| pattern(&format!(r"[^\p{{P}}{BLANK}]+")));

pub fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("patterns are constants")
}

/// The rule for one input, under the name that an error gives it.
pub struct Field {
    name: &'static str,
    max_characters: usize,
    line_break: char,
}

impl Field {
    pub const fn line(name: &'static str, max_characters: usize) -> Self {
        Self { name, max_characters, line_break: ' ' }
    }

    pub const fn paragraphs(name: &'static str, max_characters: usize) -> Self {
        Self { name, max_characters, line_break: '\n' }
    }

    pub fn required(&self, typed: &str) -> Result<String> {
        self.optional(Some(typed))?.ok_or_else(|| Error::invalid(self.name, texts::text_empty()))
    }

    /// For names that go into mail: it also drops every invisible character, joiners included.
    pub fn name(&self, typed: &str) -> Result<String> {
        self.required(&without_invisible(typed))
    }

    /// A text with nothing visible is none.
    pub fn optional(&self, typed: Option<&str>) -> Result<Option<String>> {
        let text = self.clean(typed.unwrap_or_default());
        for (index, character) in text.graphemes(true).enumerate() {
            if index == self.max_characters {
                return Err(Error::invalid(self.name, texts::text_too_long(self.max_characters)));
            }
            if character.len() > MAX_CHARACTER_BYTES {
                return Err(Error::invalid(self.name, texts::text_too_many_marks()));
            }
        }
        Ok(VISIBLE.is_match(&text).then_some(text))
    }

    fn clean(&self, typed: &str) -> String {
        let typed = typed.replace("\r\n", "\n");
        let kept = typed.chars().filter_map(|character| match character {
            // Office writes a vertical tab for Shift+Enter, and a form feed for a page break.
            '\n' | '\r' | '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some(self.line_break),
            '\t' => Some(' '),
            // Word's non-breaking hyphen.
            '\u{1E}' => Some('-'),
            '\u{F020}'..='\u{F0FF}' => Some(office_symbol(character)),
            // Overrides of the writing direction, and what is left of a pasted picture.
            '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFC}' => None,
            _ => (!character.is_control()).then_some(character),
        });
        kept.nfc().collect::<String>().trim().to_owned()
    }
}

/// Office takes its bullets, arrows and smileys from the fonts Symbol and Wingdings. Pasted, they are private-use
/// characters, which a phone shows as empty boxes.
fn office_symbol(character: char) -> char {
    match character {
        '\u{F020}' => ' ',
        '\u{F02D}' => '–',
        '\u{F04A}' => '🙂',
        '\u{F04B}' => '😐',
        '\u{F04C}' => '🙁',
        '\u{F06C}' | '\u{F076}' | '\u{F09F}' | '\u{F0B7}' => '•',
        '\u{F06E}' | '\u{F0A7}' => '▪',
        '\u{F06F}' | '\u{F071}' | '\u{F0A8}' => '☐',
        '\u{F0D8}' => '➢',
        '\u{F0DF}' | '\u{F0E7}' => '←',
        '\u{F0E0}' | '\u{F0E8}' | '\u{F0F0}' => '→',
        '\u{F0FB}' => '✗',
        '\u{F0FC}' => '✓',
        '\u{F0FE}' => '☑',
        other => other,
    }
}

pub fn without_invisible(text: &str) -> Cow<'_, str> {
    INVISIBLE.replace_all(text, "")
}

/// What is left of a text without case, accents, punctuation, spacing and invisible characters.
pub fn fold(text: &str) -> String {
    SIGNIFICANT.find_iter(&caseless(text)).map(|run| run.as_str()).collect()
}

/// Like [`fold`], but digits that stood apart stay apart: "1.11." is not "11.1.". It doesn't matter what parted them.
pub fn fold_keeping_numbers(text: &str) -> String {
    let mut folded = String::new();
    for run in SIGNIFICANT.find_iter(&without_invisible(&caseless(text))) {
        let parts_digits = folded.ends_with(char::is_numeric) && run.as_str().starts_with(char::is_numeric);
        folded.extend([if parts_digits { "." } else { "" }, run.as_str()]);
    }
    folded
}

/// Like [`fold`], but it keeps spaces, and punctuation other than the hyphen within a word. It also joins the letters, digits
/// and dashes that different keyboards have for each other.
pub fn fold_for_search(text: &str) -> String {
    let caseless = caseless(text);
    let visible = without_invisible(&caseless);
    let letters = visible.chars().filter(|&character| !is_combining_mark(character) && character != TATWEEL);
    let plain = |letter| match letter {
        'ة' | 'ە' => 'ه',
        'ى' | 'ی' => 'ي',
        'ک' => 'ك',
        'ł' => 'l',
        '’' | 'ʼ' => '\'',
        dash if is_dash(dash) => '-',
        other => digit(other).unwrap_or(other),
    };
    let (mut folded, mut letters) = (String::new(), letters.map(plain).peekable());
    while let Some(letter) = letters.next() {
        let joins_words = letter == '-'
            && folded.ends_with(char::is_alphabetic)
            && letters.peek().is_some_and(|next| next.is_alphabetic());
        if !joins_words {
            folded.push(letter);
        }
    }
    folded
}

/// Decomposed, so that accents stand apart.
fn caseless(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.nfkd().default_case_fold().nfkd().map(|letter| if letter == 'ı' { 'i' } else { letter }).collect()
}

/// Whether a mail program might turn it into a link.
pub fn looks_like_link(text: &str) -> bool {
    let plain = text.nfkc().collect::<String>().to_lowercase();
    ["://", "www.", "http:", "https:"].iter().any(|sign| plain.contains(sign))
}
