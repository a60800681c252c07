//! Languages, and the texts that the server says in them.

use std::fmt::Display;

use chrono::TimeDelta;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    #[default]
    German,
    English,
    Turkish,
    Ukrainian,
    Arabic,
}

impl Language {
    pub const ALL: [Self; 5] = [Self::German, Self::English, Self::Turkish, Self::Ukrainian, Self::Arabic];

    pub fn code(self) -> &'static str {
        match self {
            Self::German => "de",
            Self::English => "en",
            Self::Turkish => "tr",
            Self::Ukrainian => "uk",
            Self::Arabic => "ar",
        }
    }

    /// The one of the staff's two languages in which this one's speakers are addressed.
    pub fn of_staff(self) -> Self {
        if self == Self::German { self } else { Self::English }
    }

    /// The known language with the highest weight in an `Accept-Language` value, or in a bare code.
    pub fn negotiate(preferences: &str) -> Self {
        let known = preferences.split(',').filter_map(|entry| {
            let (tag, weight) = entry.split_once(';').unwrap_or((entry, "q=1"));
            let weight: f32 = weight.split_once('=')?.1.trim().parse().ok()?;
            let primary = tag.trim().split(['-', '_']).next()?;
            let language = Self::ALL.into_iter().find(|each| each.code().eq_ignore_ascii_case(primary))?;
            (weight > 0.0).then_some((language, weight))
        });
        known.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|best| best.0).unwrap_or_default()
    }

    /// A wait, rounded up, in the form that follows "in": "5 Minuten".
    pub fn wait_in_words(self, wait: TimeDelta) -> String {
        let minutes = wait.num_seconds().unsigned_abs().div_ceil(60).max(1);
        let (count, unit) = if minutes <= 90 { (minutes, 0) } else { (minutes.div_ceil(60), 1) };
        let word = match self {
            Self::German if count == 1 => ["Minute", "Stunde"],
            Self::German => ["Minuten", "Stunden"],
            Self::English if count == 1 => ["minute", "hour"],
            Self::English => ["minutes", "hours"],
            Self::Turkish => ["dakika", "saat"],
            Self::Ukrainian => match (count / 10, count % 10) {
                (1, _) | (_, 0 | 5..) => ["хвилин", "годин"],
                (_, 1) => ["хвилину", "годину"],
                _ => ["хвилини", "години"],
            },
            Self::Arabic => match count {
                1 => return ["دقيقة", "ساعة"][unit].to_owned(),
                2 => return ["دقيقتين", "ساعتين"][unit].to_owned(),
                3..=10 => ["دقائق", "ساعات"],
                _ => ["دقيقة", "ساعة"],
            },
        };
        format!("{count} {}", word[unit])
    }
}

/// One text in every language, so that a missing one fails the build. `{}` stands for an argument.
#[derive(Debug)]
pub struct Phrase {
    pub de: &'static str,
    pub en: &'static str,
    pub tr: &'static str,
    pub uk: &'static str,
    pub ar: &'static str,
}

impl Phrase {
    /// A text that parents never see. Staff and API clients get German or English.
    pub const fn staff(de: &'static str, en: &'static str) -> Self {
        Self { de, en, tr: en, uk: en, ar: en }
    }

    pub fn text(&self, language: Language) -> &'static str {
        match language {
            Language::German => self.de,
            Language::English => self.en,
            Language::Turkish => self.tr,
            Language::Ukrainian => self.uk,
            Language::Arabic => self.ar,
        }
    }

    pub fn fill(&self, language: Language, argument: impl Display) -> String {
        self.text(language).replacen("{}", &argument.to_string(), 1)
    }

    pub fn with(&'static self, argument: impl Display) -> Message {
        Message { phrase: self, argument: argument.to_string() }
    }
}

/// A phrase with its argument, waiting to learn the reader's language.
#[derive(Debug)]
pub struct Message {
    phrase: &'static Phrase,
    argument: String,
}

impl Message {
    pub fn text(&self, language: Language) -> String {
        self.phrase.fill(language, &self.argument)
    }
}

impl From<&'static Phrase> for Message {
    fn from(phrase: &'static Phrase) -> Self {
        phrase.with("")
    }
}
