//! The language that a post is written in, for screen readers and for knowing what needs translating.

use std::collections::HashSet;

use whatlang::{Detector, Lang, Script};

use crate::entity::post::{self, Kind};
use crate::platform::language::Language;

/// Below this, the detector's guess needs support. In a few words, the languages of one script look alike.
const SURE: f64 = 0.7;
/// Common on a notice board, and no words of Kibo's other languages.
const GERMAN_WORDS: &str = "der das dem und ist sind wir ich ihr euch ein eine einen für mit zu zum zur im vom von auf bis \
    bitte nicht wer liebe eltern kinder heute morgen uhr größe suche gesucht gefunden verloren vermisst abzugeben \
    montag dienstag mittwoch donnerstag freitag samstag sonntag geschlossen";
const GERMAN_SPELLINGS: [&str; 7] = ["ä", "ß", "tz", "pf", "sche", "schu", "tsch"];
/// Beside ASCII's.
const GERMAN_LETTERS: &str = "äöüßéÄÖÜẞÉ";
/// By the detector.
const CHARACTERS_READ: usize = 600;
/// Fewer may be a name or a signature.
const WORDS_OF_A_SENTENCE: usize = 3;
const SENTENCES_READ: usize = 30;
/// Every reader is offered a translation of it.
pub const UNDETERMINED: &str = "und";

/// A BCP 47 tag. None if it has no words of its own. `app` is the language in which a note's author uses Kibo.
pub(super) fn of(post: &post::Model, app: Language) -> Option<&'static str> {
    let own = post.own_words();
    let words = without_addresses(own.join("\n").trim());
    (!words.is_empty()).then(|| match post.kind {
        Kind::Note => of_note(&words, app),
        Kind::Notice => of_notice(own[0], &words),
    })
}

pub fn of_note(words: &str, app: Language) -> &'static str {
    let german = Language::default();
    let Some(guess) = Guess::at(words) else { return app.tag() };
    let is_apps = guess.language == Some(app);
    // Against such an app, one sign of German is too little: "schedule" and "Kinder" are English too.
    let writes_latin = app != german && script_of(app) == Some(Script::Latin);
    let language = match guess.script {
        Script::Latin if guess.is_sure => guess.language,
        Script::Latin if has_foreign_letter(words) => guess.language.filter(|_| is_apps && app != german),
        Script::Latin if signs_of_german(words) > usize::from(writes_latin) => Some(german),
        // Many use the app in German and write in their own language.
        Script::Latin => is_apps.then_some(app).filter(|_| app != german),
        // Here a wrong guess is often a confident one, and whoever has chosen such a language writes it.
        script if script_of(app) == Some(script) && (is_apps || !guess.is_certain) => Some(app),
        _ => guess.language.filter(|_| guess.is_certain),
    };
    language.map_or(UNDETERMINED, Language::tag)
}

/// Teams write German, perhaps with another language beside it. A notice that is taken for foreign reaches German readers
/// as a machine's translation.
pub fn of_notice(title: &str, words: &str) -> &'static str {
    let is_latin = |part: &str| whatlang::detect_script(part) == Some(Script::Latin);
    let has_german = |guess: &Guess| match guess.script {
        _ if german_words(words) > 1 || has_german_line(words) => true,
        Script::Latin => !guess.is_sure,
        _ => title.split(['/', '|', '·', '–', '(']).any(is_latin),
    };
    match Guess::at(words).filter(|guess| !has_german(guess)) {
        Some(guess) => guess.language.filter(|_| guess.is_sure).map_or(UNDETERMINED, Language::tag),
        None => Language::default().tag(),
    }
}

struct Guess {
    script: Script,
    /// None unless it is one of Kibo's.
    language: Option<Language>,
    is_sure: bool,
    is_certain: bool,
}

impl Guess {
    /// None without letters.
    fn at(words: &str) -> Option<Self> {
        // The detector's German has no é, and so would take each café for French.
        let words = words.chars().take(CHARACTERS_READ).collect::<String>().replace("afé", "afe");
        let script = whatlang::detect_script(&words)?;
        let known = Language::ALL.iter().filter_map(|language| Lang::from_code(language.detected_as())).collect();
        let found = Detector::with_allowlist(known).detect(&words);
        let (code, confidence) = found.map_or(("", 0.0), |found| (found.lang().code(), found.confidence()));
        let language = Language::ALL.iter().copied().find(|each| each.detected_as() == code);
        Some(Self { script, language, is_sure: confidence >= SURE, is_certain: confidence >= 1.0 })
    }
}

fn script_of(language: Language) -> Option<Script> {
    whatlang::detect_script(language.name())
}

fn without_addresses(text: &str) -> String {
    let mut words = text.to_owned();
    kibo_text::verbatim(text).into_iter().rev().for_each(|span| words.replace_range(span, ""));
    words
}

/// How many different ones it has.
fn german_words(words: &str) -> usize {
    let words = words.to_lowercase();
    let words: HashSet<_> = words.split(|sign: char| !sign.is_alphabetic()).collect();
    GERMAN_WORDS.split(' ').filter(|word| words.contains(word)).count()
}

fn signs_of_german(words: &str) -> usize {
    let lower = words.to_lowercase();
    german_words(words) + usize::from(GERMAN_SPELLINGS.iter().any(|letters| lower.contains(letters)))
}

/// One sentence of German is lost on the detector beside a long text in another language.
fn has_german_line(words: &str) -> bool {
    let lines = words.lines().filter(|line| line.split_whitespace().count() >= WORDS_OF_A_SENTENCE);
    let is_german = |line: &str| Guess::at(line).is_some_and(|guess| guess.language == Some(Language::default()));
    lines.filter(|line| signs_of_german(line) > 0).take(SENTENCES_READ).any(is_german)
}

/// But for those in what may be a name.
fn has_foreign_letter(words: &str) -> bool {
    let words = words.split_whitespace().enumerate();
    let plain = words.filter(|(position, word)| *position == 0 || !word.starts_with(char::is_uppercase));
    let mut letters = plain.flat_map(|(_, word)| word.chars());
    letters.any(|letter| letter.is_alphabetic() && !letter.is_ascii() && !GERMAN_LETTERS.contains(letter))
}
