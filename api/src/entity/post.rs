//! A parent's note or a notice of the team. The table and the GraphQL type are called `note` for both.

use sea_orm::FromJsonQueryResult;
use sea_orm::entity::prelude::*;
use serde::{Deserialize, Serialize};

use super::content::{Attachment, Category, Content, Event, Poll, Question, ReadyMade, Repeat, Tab};

pub const FIRST_VERSION: i32 = 1;

#[derive(Clone, Debug, Default, PartialEq, DeriveEntityModel, Serialize, Deserialize)]
#[sea_orm(table_name = "note")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: Uuid,
    pub kita_id: Uuid,
    pub kind: Kind,
    pub audience: Audience,
    /// Set for [`Audience::Board`].
    pub board_id: Option<Uuid>,
    /// Set for a notice.
    pub placement: Option<Placement>,

    pub category: Category,
    pub title: String,
    pub text: String,
    pub author: Option<String>,
    pub contact: Option<String>,
    pub event_date: Option<Date>,
    pub event_time: Option<Time>,
    pub event_last_day: Option<Date>,
    pub event_end_time: Option<Time>,
    pub repeat: Option<Repeat>,
    /// In the post's own row, so that a page is one query.
    pub tabs: Option<Tabs>,
    pub ready_made: Option<ReadyMade>,
    pub poll: Option<Poll>,
    pub question: Option<Question>,
    pub seen_count: Option<i32>,
    #[serde(default)]
    pub takes_replies: bool,
    pub attachments: Option<Attachments>,
    /// The title and the text, folded for the search. A ready-made notice has none.
    pub search_text: Option<String>,
    /// The tag of the language that its own words seem to be in.
    pub language: Option<String>,

    /// Rises with each edit.
    pub version: i32,
    /// It waits for the team's approval, or has been refused.
    pub pending: bool,
    #[serde(default)]
    pub refused: bool,
    /// Set while it is pending. It goes then, if it was never shown.
    pub pending_until: Option<DateTimeUtc>,
    /// It has been pending ever since it was pinned.
    #[serde(default)]
    pub never_shown: bool,
    pub created_at: DateTimeUtc,
    /// Parents see it from then on.
    pub publish_at: DateTimeUtc,
    /// Set while its pushes have yet to be queued.
    pub announce_at: Option<DateTimeUtc>,
    pub expires_at: DateTimeUtc,
    /// Set for a notice that the team has taken down.
    pub removed_at: Option<DateTimeUtc>,
    /// The notice that this one takes down when it appears. Cleared once it has.
    pub replaces_id: Option<Uuid>,

    /// Set for a note. One key names one note on a board.
    pub author_key_hash: Option<Vec<u8>>,
    /// An HMAC of the note's id and its author's push endpoint.
    pub author_endpoint: Option<Vec<u8>>,
    /// Set for a notice. It tells a second try from a new notice, and gives no rights.
    pub retry_key_hash: Option<Vec<u8>>,
    /// Shared by the copies of a provider's notice in several Kitas.
    #[serde(alias = "copy_group")]
    pub broadcast_id: Option<Uuid>,
    /// For a notice of the parents' council, the account that has posted it.
    pub council_author: Option<Uuid>,
    /// No link opens it, but only the cards of its groups.
    #[serde(default)]
    pub cards_only: bool,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

impl Model {
    pub fn content(&self) -> Content {
        let Self {
            category,
            title,
            text,
            author,
            contact,
            repeat,
            ready_made,
            poll,
            question,
            seen_count,
            takes_replies,
            ..
        } = self.clone();
        let (event, tabs, attachments) = (self.event(), self.tabs().to_vec(), self.attachments().to_vec());
        Content {
            category,
            title,
            text,
            author,
            contact,
            event,
            repeat,
            tabs,
            ready_made,
            poll,
            question,
            seen_count,
            takes_replies,
            attachments,
        }
    }

    pub fn with_content(self, content: Content) -> Self {
        let Content {
            category,
            title,
            text,
            author,
            contact,
            event,
            repeat,
            tabs,
            ready_made,
            poll,
            question,
            seen_count,
            takes_replies,
            attachments,
        } = content;
        Self {
            category,
            title,
            text,
            author,
            contact,
            event_date: event.map(|event| event.date),
            event_time: event.and_then(|event| event.time),
            event_last_day: event.and_then(|event| event.last_day),
            event_end_time: event.and_then(|event| event.end_time),
            repeat,
            tabs: (!tabs.is_empty()).then_some(Tabs(tabs)),
            ready_made,
            poll,
            question,
            seen_count,
            takes_replies,
            ..self.with_attachments(attachments)
        }
    }

    pub fn with_attachments(self, attachments: Vec<Attachment>) -> Self {
        Self { attachments: (!attachments.is_empty()).then_some(Attachments(attachments)), ..self }
    }

    pub fn attachments(&self) -> &[Attachment] {
        self.attachments.as_ref().map_or(&[], |attachments| &attachments.0)
    }

    /// The first date, if it repeats.
    pub fn event(&self) -> Option<Event> {
        self.event_date.map(|date| Event {
            date,
            time: self.event_time,
            last_day: self.event_last_day,
            end_time: self.event_end_time,
        })
    }

    pub fn dates(&self) -> impl Iterator<Item = Event> {
        self.event().into_iter().flat_map(|event| event.dates(self.repeat.as_ref()))
    }

    /// Those that are not over on this day.
    pub fn dates_from(&self, day: Date) -> impl Iterator<Item = Event> {
        self.dates().filter(move |event| event.ends_on() >= day)
    }

    /// The next date, or the last once all are over.
    pub fn event_as_of(&self, today: Date) -> Option<Event> {
        self.dates_from(today).next().or_else(|| self.dates().last())
    }

    /// Places, voters and "seen".
    pub fn response_count(&self) -> i32 {
        let places: i32 = self.tabs().iter().map(|tab| tab.taken).sum();
        places + self.poll.as_ref().map_or(0, |poll| poll.voters) + self.seen_count.unwrap_or(0)
    }

    pub fn tabs(&self) -> &[Tab] {
        self.tabs.as_ref().map_or(&[], |tabs| &tabs.0)
    }

    /// What its author has typed for all to read: title, text, the labels of tabs and options. A ready-made notice
    /// has no title, and its addition is its text. An appointment's label is its date, and is left empty.
    pub fn own_words(&self) -> Vec<&str> {
        let (title, text) = match &self.ready_made {
            Some(choice) => ("", choice.addition.as_deref().unwrap_or_default()),
            None => (&*self.title, &*self.text),
        };
        let tabs = self.tabs().iter().map(|tab| if tab.event.is_some() { "" } else { &tab.label });
        let options = self.poll.iter().flat_map(|poll| &poll.options).map(|option| &*option.label);
        let answers = self.question.iter().flat_map(|question| &question.options).map(|option| &*option.label);
        [title, text].into_iter().chain(tabs).chain(options).chain(answers).collect()
    }

    /// Most of what reading it from the database costs.
    pub fn text_bytes(&self) -> usize {
        let others = [&self.author, &self.contact, &self.search_text].into_iter().flatten().map(String::as_str);
        self.own_words().into_iter().chain(others).map(str::len).sum()
    }

    /// The inverse of [`Self::own_words`].
    pub fn with_own_words(mut self, words: Vec<String>) -> Self {
        let (mut spare_title, mut spare_text) = Default::default();
        let (title, text) = match &mut self.ready_made {
            Some(choice) => (&mut spare_title, choice.addition.as_mut().unwrap_or(&mut spare_text)),
            None => (&mut self.title, &mut self.text),
        };
        let tabs = self.tabs.iter_mut().flat_map(|tabs| &mut tabs.0).map(|tab| &mut tab.label);
        let options = self.poll.iter_mut().flat_map(|poll| &mut poll.options).map(|option| &mut option.label);
        let answers =
            self.question.iter_mut().flat_map(|question| &mut question.options).map(|option| &mut option.label);
        for (place, words) in [title, text].into_iter().chain(tabs).chain(options).chain(answers).zip(words) {
            if !words.is_empty() {
                *place = words;
            }
        }
        self
    }

    pub fn edits(&self) -> i32 {
        self.version - FIRST_VERSION
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, DeriveActiveEnum, Serialize, Deserialize)]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    #[default]
    Note,
    Notice,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, DeriveActiveEnum, Serialize, Deserialize)]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Audience {
    /// A note belongs to one board, and goes with it.
    #[default]
    Board,
    /// Those in `note_board`. The post is taken down with the last of them.
    Boards,
    /// All boards, later ones too.
    Kita,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, DeriveActiveEnum, Serialize, Deserialize)]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Placement {
    Urgent,
    News,
    Calendar,
    Info,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, FromJsonQueryResult)]
pub struct Tabs(pub Vec<Tab>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, FromJsonQueryResult)]
pub struct Attachments(pub Vec<Attachment>);
