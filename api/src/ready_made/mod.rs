//! Ready-made notices in the reader's language. Dates and times are left to the client, which has the reader's
//! calendar conventions.

mod illnesses;
mod items;
mod kinds;

use std::borrow::Cow;

use crate::entity::note::{self, ReadyMade};
use crate::platform::language::{Language, Phrase};

pub fn title(note: &note::Model, language: Language) -> Cow<'_, str> {
    note.ready_made.as_ref().map_or(Cow::Borrowed(&note.title), |choice| wording(choice, language).0.into())
}

pub fn text(note: &note::Model, language: Language) -> Cow<'_, str> {
    note.ready_made.as_ref().map_or(Cow::Borrowed(&note.text), |choice| wording(choice, language).1.into())
}

/// The title and the text.
pub fn wording(choice: &ReadyMade, language: Language) -> (String, String) {
    let (title, text) = kinds::wording(choice.kind);
    let (illness, advice) = choice.illness.map(illnesses::wording).unzip();
    let items: Vec<_> = choice.items.iter().map(|item| items::name(*item).text(language)).collect();
    let bring = (!items.is_empty()).then(|| items::BRING.fill(language, items.join(items::COMMA.text(language))));
    let sentences = [text, advice].into_iter().flatten().map(|phrase| phrase.text(language).to_owned()).chain(bring);
    (title.fill(language, illness.map_or("", |name| name.text(language))), sentences.collect::<Vec<_>>().join(" "))
}

/// For the tables of short names.
const fn phrase([de, en, tr, uk, ar]: [&'static str; 5]) -> Phrase {
    Phrase { de, en, tr, uk, ar }
}
