//! Languages, and the server's messages in them. The texts are in `locales/`.

use std::fmt::Display;
use std::sync::LazyLock;

use chrono::TimeDelta;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

/// A function for each message, with its arguments.
pub mod texts {
    use super::Message;

    include!(concat!(env!("OUT_DIR"), "/texts.rs"));
}

/// A line of `locales/languages.txt`. The first is the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "&str")]
pub struct Language(usize);

impl From<String> for Language {
    fn from(tag: String) -> Self {
        Self::negotiate(&tag)
    }
}

impl From<Language> for &str {
    fn from(language: Language) -> Self {
        language.tag()
    }
}

include!(concat!(env!("OUT_DIR"), "/language.rs"));

impl Language {
    /// What its speakers get of the texts for staff.
    pub fn of_staff(self) -> Self {
        if Self::FOR_STAFF.contains(&self) { self } else { Self::ENGLISH }
    }

    /// The known language with the highest weight in an `Accept-Language` value, or in a bare tag.
    pub fn negotiate(preferences: &str) -> Self {
        let known = preferences.split(',').filter_map(|entry| {
            let (tag, weight) = entry.split_once(';').unwrap_or((entry, "q=1"));
            let weight: f32 = weight.split_once('=')?.1.trim().parse().ok()?;
            let primary = tag.trim().split(['-', '_']).next()?;
            let language = Self::ALL.iter().find(|each| each.tag().eq_ignore_ascii_case(primary))?;
            (weight > 0.0).then_some((*language, weight))
        });
        known.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|best| best.0).unwrap_or_default()
    }

    /// A wait, rounded up, in the form that follows "in": "5 Minuten".
    pub fn wait_in_words(self, wait: TimeDelta) -> String {
        let minutes = wait.num_seconds().unsigned_abs().div_ceil(60).max(1);
        if minutes <= 90 { texts::wait_minutes(minutes) } else { texts::wait_hours(minutes.div_ceil(60)) }.text(self)
    }

    fn bundle(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(self.tag().parse().into_iter().collect());
        // The marks would end up in mail headers and calendar files.
        bundle.set_use_isolating(false);
        // The build has checked the syntax.
        let resource = FluentResource::try_new(texts::SOURCES[self.0].to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(resource, _)| resource));
        bundle
    }
}

static BUNDLES: LazyLock<Vec<FluentBundle<FluentResource>>> =
    LazyLock::new(|| Language::ALL.iter().map(|language| language.bundle()).collect());

/// A message with its arguments, before the reader's language is known.
#[derive(Debug)]
pub struct Message {
    id: &'static str,
    arguments: Vec<(&'static str, String)>,
}

impl Message {
    fn new(id: &'static str, arguments: &[(&'static str, &dyn Display)]) -> Self {
        Self { id, arguments: arguments.iter().map(|(name, value)| (*name, value.to_string())).collect() }
    }

    /// For a language whose wording of this message depends on `$formal`.
    pub fn formal(mut self, is_formal: bool) -> Self {
        self.arguments.extend(is_formal.then(|| ("formal", "yes".to_owned())));
        self
    }

    pub fn text(&self, language: Language) -> String {
        let mut arguments = FluentArgs::new();
        for (name, value) in &self.arguments {
            // Only `$count` chooses a plural. A Kita may be called "007".
            arguments.set(*name, if *name == "count" { FluentValue::try_number(value) } else { value.as_str().into() });
        }
        let bundle = &BUNDLES[language.0];
        let pattern = bundle.get_message(self.id).and_then(|message| message.value());
        pattern
            .map_or(self.id.into(), |pattern| bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()))
            .into()
    }
}
