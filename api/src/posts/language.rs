//! The language that a post is written in, for screen readers and for knowing what needs translating.

use whatlang::{Detector, Lang, Script};

use crate::entity::post;
use crate::platform::language::Language;

/// In a few words, most Latin languages look alike. Below this, they count as the default language.
const LEAST_CONFIDENCE: f64 = 0.3;
const CHARACTERS_READ: usize = 600;
const UNDETERMINED: &str = "und";

/// A BCP 47 tag. None if it has no words of its own.
pub fn of(post: &post::Model) -> Option<&str> {
    post.language.as_deref().or_else(|| detected(post))
}

pub(super) fn detected(post: &post::Model) -> Option<&'static str> {
    let words: String = post.own_words().join(" ").trim().chars().take(CHARACTERS_READ).collect();
    (!words.is_empty()).then(|| detect(&words))
}

fn detect(words: &str) -> &'static str {
    let known = Language::ALL.iter().filter_map(|language| Lang::from_code(language.detected_as())).collect();
    let guess = Detector::with_allowlist(known).detect(words);
    let is_latin = whatlang::detect_script(words).is_none_or(|script| script == Script::Latin);
    let guess = guess.filter(|guess| !is_latin || guess.confidence() >= LEAST_CONFIDENCE);
    let language = guess.and_then(|guess| Language::ALL.iter().find(|each| each.detected_as() == guess.lang().code()));
    language.copied().or(is_latin.then(Language::default)).map_or(UNDETERMINED, Language::tag)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_is_told_from_the_others() {
        for language in Language::ALL {
            let paragraph = crate::platform::language::texts::page_home().text(*language);
            assert_eq!(detect(&paragraph), language.tag());
        }
    }

    #[test]
    fn a_few_latin_words_count_as_german_and_another_script_does_not() {
        for words in ["Sommerfest", "Laufrad zu verschenken", "Matschhose, Größe 98", "Elternabend am Montag", "12 🎉"]
        {
            assert_eq!(detect(words), "de", "{words}");
        }
        assert_eq!(detect("Χαρίζεται παιδικό ποδήλατο"), UNDETERMINED);
    }
}
