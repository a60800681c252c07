//! What is searched for, and the other forms in which a text may have it.

use kibo_text::numbers::is_dash;
use unicode_normalization::UnicodeNormalization;

use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::platform::text::{Field, fold_for_search};

const TEXT: Field = Field::line("text", 100);
const PUNCTUATION: &str = ",.;:?!\"„“”«»،؟";
/// Of German and English plurals, the longer ones first.
const ENDINGS: [&str; 6] = ["en", "er", "es", "e", "n", "s"];
/// In bytes. A shorter one ends too many other words.
const SHORTEST_STEM: usize = 4;

/// Each word in each of its spellings.
pub struct Words(Vec<Vec<Spelling>>);

struct Spelling {
    folded: String,
    /// The length of what is left without its ending.
    stem: usize,
}

impl Words {
    pub fn typed(text: &str) -> Result<Self> {
        let text = TEXT.required(text)?;
        // So "Eltern-Café" also finds "Eltern Café", and "98-104" and "98/104" find "98 – 104".
        let words = text.split(|sign: char| sign.is_whitespace() || is_dash(sign) || sign == '/');
        let words: Vec<_> = words.map(spellings).filter(|spellings| !spellings.is_empty()).collect();
        if words.is_empty() { Err(Error::invalid("text", texts::text_empty())) } else { Ok(Self(words)) }
    }

    pub fn are_in(&self, folded: &str) -> bool {
        self.0.iter().all(|spellings| spellings.iter().any(|spelling| spelling.is_in(folded)))
    }

    /// How often [`Self::are_in`] goes through a text, at most.
    pub fn passes(&self) -> usize {
        self.0.iter().map(Vec::len).sum()
    }
}

impl Spelling {
    fn new(folded: String) -> Self {
        let stems = ENDINGS.iter().filter_map(|ending| folded.strip_suffix(ending));
        // "Erzieherinnen" and "Zeugnisse" double their last letter.
        let stems = stems.map(|stem| stem.len() - usize::from(stem.ends_with("inn") || stem.ends_with("niss")));
        Self { stem: stems.filter(|&stem| stem >= SHORTEST_STEM).min().unwrap_or(folded.len()), folded }
    }

    /// Whole, it may be any part of a word. With less of its ending it must end one, or "Kinder" would find "Kindheit".
    fn is_in(&self, text: &str) -> bool {
        let (stem, ending) = self.folded.split_at(self.stem);
        let goes_on_right = |(at, _): (usize, &str)| {
            let rest = &text[at + stem.len()..];
            let ends_after =
                |kept| rest.strip_prefix(&ending[..kept]).is_some_and(|next| !next.starts_with(char::is_alphabetic));
            rest.starts_with(ending) || (0..ending.len()).any(ends_after)
        };
        // `contains` is several times as fast, and most texts fail it.
        text.contains(stem) && text.match_indices(stem).any(goes_on_right)
    }
}

/// Folding makes "u" of "ü", and must leave "ue" alone, or "Eltern" would no longer be a part of "Kitaeltern".
fn spellings(word: &str) -> Vec<Spelling> {
    let spelt_out = word.nfd().map(|sign| if sign == '\u{308}' { 'e' } else { sign }).collect::<String>();
    let plain = fold_for_search(word);
    let mut all = vec![without_umlaut_e(&plain), plain.clone(), fold_for_search(&spelt_out)];
    // Arabic joins its article to the word.
    all.extend(plain.strip_prefix("ال").filter(|rest| rest.chars().count() > 2).map(str::to_owned));
    all.dedup();
    let all = all.iter().map(|folded| without_punctuation(folded)).filter(|folded| !folded.is_empty());
    all.map(|folded| Spelling::new(folded.to_owned())).collect()
}

/// The "ue" of "Feuer", "bauen" and "Quelle" is no umlaut.
fn without_umlaut_e(word: &str) -> String {
    let is_umlaut_e = |at| match word.as_bytes()[..=at] {
        [.., b'a' | b'e' | b'q', b'u', b'e'] => false,
        [.., b'a' | b'o' | b'u', b'e'] => true,
        _ => false,
    };
    word.char_indices().filter(|&(at, _)| !is_umlaut_e(at)).map(|(_, letter)| letter).collect()
}

/// People put quotation marks around a word, or a comma after it.
fn without_punctuation(word: &str) -> &str {
    Some(word.trim_matches(|sign| PUNCTUATION.contains(sign))).filter(|rest| !rest.is_empty()).unwrap_or(word)
}
