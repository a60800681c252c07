//! A notice, put into words for one language.

use std::collections::BTreeSet;

use chrono::{NaiveDate, NaiveTime};
use kibo_text::direction::with_numbers_in_order;
use unicode_segmentation::UnicodeSegmentation;
use uuid::Uuid;

use super::View;
use crate::dates::{day, repetition, when};
use crate::entity::content::{Attachment, Event};
use crate::entity::file::Format;
use crate::entity::post::{self, Placement};
use crate::entity::post_board;
use crate::platform::language::{Language, Message, texts};
use crate::{ready_made, translation};

#[derive(Clone)]
pub struct Item {
    /// Differs for each version of each notice.
    pub stamp: String,
    pub placement: Placement,
    /// That of all that Kibo words.
    pub language: Language,
    pub event: Option<Event>,
    pub when: String,
    /// Empty if it is for all. The parents' council is named before them.
    pub boards: String,
    pub title: String,
    pub title_tag: String,
    /// A ready-made notice's sentences.
    pub wording: String,
    /// The team's own words, and their language.
    pub text: String,
    pub text_tag: String,
    /// Of its sign-up list, its poll and its own question.
    pub labels: String,
    pub takes_responses: bool,
    pub files: Vec<Attachment>,
    /// Set if the own words were translated.
    pub original: Option<Original>,
    pub awaits_translation: bool,
    /// In milliseconds since 1970.
    pub ends_at: i64,
}

#[derive(Clone)]
pub struct Original {
    pub tag: String,
    pub words: String,
}

impl Item {
    pub(super) fn new(
        view: &View,
        notice: &post::Model,
        translated: Option<post::Model>,
        language: Language,
        shared: &[post_board::Model],
    ) -> Self {
        let tag_of = |post: &post::Model| post.language.as_deref().unwrap_or(language.tag()).to_owned();
        let shown = translated.as_ref().unwrap_or(notice);
        let own = shown.own_words();
        let (title, wording) = match shown.ready_made.clone() {
            Some(mut choice) => {
                choice.addition = None;
                ready_made::wording(&choice, language)
            }
            None => (shown.title.clone(), String::new()),
        };
        let is_named = |id: Uuid| shared.iter().any(|row| row.note_id == notice.id && row.board_id == id);
        let names =
            view.boards.iter().filter(|board| view.boards.len() > 1 && is_named(board.id)).map(|board| &*board.name);
        let council = notice.council_author.map(|_| texts::view_council().text(language));
        let event = notice.event_as_of(view.today);
        let next = event.map_or_else(|| appointment_days(notice, language), |event| when(event, language));
        let is_translatable = translation::translator_of(&view.call.app.config, view.kita()).is_some();
        Self {
            stamp: format!("{}.{}", notice.id, notice.version),
            placement: notice.placement.unwrap_or(Placement::News),
            language,
            event,
            when: joined([&*next, &repetition(notice, view.today, language).unwrap_or_default()], " · "),
            boards: brief(joined(
                council.as_deref().into_iter().chain(names.filter(|name| !title.contains(name))),
                ", ",
            )),
            title_tag: if shown.ready_made.is_some() { language.tag().to_owned() } else { tag_of(shown) },
            title: with_numbers_in_order(&title),
            wording,
            text: with_numbers_in_order(own[1]),
            text_tag: tag_of(shown),
            labels: with_numbers_in_order(&joined(own[2..].iter().copied(), " · ")),
            takes_responses: !notice.tabs().is_empty() || notice.poll.is_some() || notice.question.is_some(),
            files: notice.attachments().to_vec(),
            original: translated.is_some().then(|| Original {
                tag: tag_of(notice),
                words: with_numbers_in_order(&joined(notice.own_words(), "\n")),
            }),
            awaits_translation: is_translatable && translated.is_none() && translation::is_foreign(notice, language),
            ends_at: notice.expires_at.timestamp_millis(),
        }
    }

    pub fn start(&self) -> Option<(NaiveDate, Option<NaiveTime>)> {
        self.event.map(Event::start)
    }

    /// As about these of its dates alone. With none, it stays as it is.
    pub fn on(self, dates: &[Event]) -> Self {
        let Some(&first) = dates.first() else { return self };
        let each: Vec<_> = dates.iter().map(|&event| when(event, self.language)).collect();
        Self { event: Some(first), when: each.join(" · "), ..self }
    }

    pub fn is_urgent(&self) -> bool {
        self.placement == Placement::Urgent
    }

    pub fn say(&self, message: Message) -> String {
        message.text(self.language)
    }

    /// Whether it may go on in the next column.
    pub fn is_long(&self) -> bool {
        self.text.chars().count() + self.labels.chars().count() > 300 || self.text.lines().count() > 6
    }

    /// Those that a sheet has below it.
    pub fn remarks(&self) -> impl Iterator<Item = String> {
        let files = (!self.files.is_empty()).then(texts::view_has_files);
        let remarks = [
            self.takes_responses.then(texts::view_respond).or(files),
            self.original.as_ref().map(|_| texts::view_machine_made()),
        ];
        remarks.into_iter().flatten().map(|remark| self.say(remark))
    }

    pub fn pictures(&self) -> impl Iterator<Item = &Attachment> {
        self.files.iter().filter(|file| file.format == Format::Jpeg)
    }

    pub fn pdfs(&self) -> impl Iterator<Item = &Attachment> {
        self.files.iter().filter(|file| file.format == Format::Pdf)
    }

    /// With each of its longer parts cut to so many characters, and a mark that says so.
    pub fn shortened(&self, characters: usize) -> Self {
        let cut = |text: &str| match text.grapheme_indices(true).nth(characters) {
            _ if characters == 0 => String::new(),
            Some((end, _)) => {
                let kept = &text[..end];
                format!("{} […]", kept.rsplit_once(char::is_whitespace).map_or(kept, |(words, _)| words).trim_end())
            }
            None => text.to_owned(),
        };
        let lines = self.text.lines().map(str::trim);
        let is_bare = characters == 0 && !(self.text.is_empty() && self.labels.is_empty());
        let title = if is_bare { format!("{} […]", self.title) } else { self.title.clone() };
        Self { title, text: cut(&joined(lines, "\n")), labels: cut(&self.labels), ..self.clone() }
    }
}

fn appointment_days(notice: &post::Model, language: Language) -> String {
    let days: BTreeSet<_> = notice.tabs().iter().filter_map(|tab| Some(tab.event?.date)).collect();
    Vec::from_iter(days.into_iter().map(|date| day(date, language))).join(" · ")
}

/// Each of 300 notices may repeat the boards' names.
fn brief(names: String) -> String {
    const MAX_BYTES: usize = 600;
    if names.len() > MAX_BYTES { format!("{}…", &names[..names.floor_char_boundary(MAX_BYTES)]) } else { names }
}

fn joined<'a>(parts: impl IntoIterator<Item = &'a str>, separator: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(separator)
}
