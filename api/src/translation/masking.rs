//! Keeps addresses and long numbers from the service, which would translate or garble them. It gets a numbered placeholder
//! in HTML for each, which both services leave alone.

use std::sync::LazyLock;

use regex::Regex;

use crate::platform::text::pattern;

static MARKUP: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"<span translate=["']no["']>\s*(\d+)\s*</span>|<br\s*/?>"#));
/// The ampersand comes last, so that nothing is unescaped twice.
const ENTITIES: [(&str, &str); 7] = [
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&quot;", "\""),
    ("&#39;", "'"),
    ("&#x27;", "'"),
    ("&nbsp;", "\u{A0}"),
    ("&amp;", "&"),
];

pub struct Masked<'a> {
    /// What stands before, between and after the hidden pieces.
    words: Vec<&'a str>,
    hidden: Vec<&'a str>,
}

impl<'a> Masked<'a> {
    pub fn new(text: &'a str) -> Self {
        let (mut words, mut hidden, mut at) = (Vec::new(), Vec::new(), 0);
        for span in kibo_text::verbatim(text) {
            words.push(&text[at..span.start]);
            at = span.end;
            hidden.push(&text[span]);
        }
        words.push(&text[at..]);
        Self { words, hidden }
    }

    pub fn hides_something(&self) -> bool {
        !self.hidden.is_empty()
    }

    pub fn plain(&self) -> String {
        self.words.join("…")
    }

    pub fn html(&self) -> String {
        let piece = |(number, words): (usize, &&str)| {
            let words = words.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('\n', "<br>");
            if number < self.hidden.len() { format!(r#"{words}<span translate="no">{number}</span>"#) } else { words }
        };
        self.words.iter().enumerate().map(piece).collect()
    }

    /// The text for a translation of [`Self::html`]. Each hidden piece is in it once: at the end, if the service has lost it.
    pub fn restored(&self, html: &str, is_escaped: bool) -> String {
        let mut unused: Vec<_> = self.hidden.iter().copied().map(Some).collect();
        let (mut text, mut markup) = (Joined::default(), MARKUP.captures_iter(html));
        for words in MARKUP.split(html) {
            let entities = ENTITIES.iter().filter(|_| is_escaped);
            text.add(&entities.fold(words.to_owned(), |words, (entity, sign)| words.replace(entity, sign)), false);
            match markup.next().map(|found| found.get(1)) {
                Some(Some(number)) => {
                    let piece = number.as_str().parse().ok().and_then(|number: usize| unused.get_mut(number)?.take());
                    text.add(piece.unwrap_or_default(), true);
                }
                Some(None) => text.add("\n", false),
                None => {}
            }
        }
        unused.into_iter().flatten().for_each(|piece| text.add(&format!(" {piece}"), true));
        text.text
    }
}

/// A word that touched an address would become a part of it.
#[derive(Default)]
struct Joined {
    text: String,
    ends_hidden: bool,
}

impl Joined {
    fn add(&mut self, piece: &str, is_hidden: bool) {
        let Some(first) = piece.chars().next() else { return };
        let touches_word = is_hidden && first != ' ' && self.text.ends_with(char::is_alphanumeric);
        let touches_hidden = self.ends_hidden && (first.is_alphanumeric() || "'’-".contains(first));
        self.text.extend([if touches_word || touches_hidden { " " } else { "" }, piece]);
        self.ends_hidden = is_hidden;
    }
}
