//! What the team enters for a notice.

use async_graphql::{ID, InputObject, MaybeUndefined};

use crate::entity::content::{self, Content, Poll, PollOption, Repeat};
use crate::entity::post;
use crate::graphql::inputs::{EventInput, TabDraft, stored_id, wanted_files};
use crate::graphql::model::note::Placement;
use crate::graphql::model::question::QuestionKind;
use crate::graphql::model::ready_made::{Illness, Item, ReadyMadeKind};
use crate::graphql::scalars::{Date, DateTime, uuid};
use crate::platform::error::Result;
use crate::posts::notices::draft::Draft;
use crate::posts::tabs::TabId;

/// All of a notice. Characters are counted as people see them.
#[derive(InputObject)]
pub struct NoticeDraft {
    /// Leave it out for the whole Kita, boards made later included.
    board_ids: Option<Vec<ID>>,
    /// Where parents see it.
    #[graphql(default_with = "Placement::News")]
    placement: Placement,
    /// One line of up to 100 characters. Required, unless it is ready-made.
    title: Option<String>,
    /// Up to 2,000 characters. With `readyMade`, the team's own addition.
    text: Option<String>,
    /// Stands in for the title, and begins the text.
    ready_made: Option<ReadyMadeInput>,
    /// The date that it is about. One that spans days may have begun up to 30 days ago.
    event: Option<EventInput>,
    /// Makes `event`, of one day, the first of several dates. An edit that leaves it out keeps it, and null ends it.
    repeat: MaybeUndefined<RepeatInput>,
    /// A notice that is taken down when this one appears, and can be restored. Nothing happens if it is down by then.
    replaces_id: Option<ID>,
    /// When parents first see it: up to a year ahead, rounded up to the minute. Without it, at once.
    publish_at: Option<DateTime>,
    /// The last day shown: up to two years ahead, and not before its date. `placement` has the defaults.
    expires_on: Option<Date>,
    /// Up to 40 tabs. In an edit, a tab that is left out goes with its takers.
    tabs: Option<Vec<TabDraft>>,
    /// An opinion poll.
    poll: Option<PollDraft>,
    /// Answered once for each child, in a Kita with cards. An edit that changes what it asks rings, and asks anew.
    question: Option<QuestionDraft>,
    /// Whether only the cards of its groups get it. In a Kita with cards, null makes it so when the notice gets its first
    /// picture. Otherwise null changes nothing.
    cards_only: Option<bool>,
    /// Whether parents are asked to say that they have seen it.
    #[graphql(default)]
    ask_seen: bool,
    /// Whether `author` is the name of who posts it. In an edit, null changes nothing, and true keeps a name that it has.
    signed: Option<bool>,
    /// Up to 6 ids, or 20 for cards only, from `POST /upload/<kitaId>`, or of its own attachments. In an edit, one that is left out is deleted.
    attachment_ids: Option<Vec<ID>>,
    /// What each of `attachmentIds` shows, in the same order: one line of up to 200 characters, or empty.
    attachment_descriptions: Option<Vec<String>>,
    /// Another notice of the Kita, whose attachments may be among `attachmentIds`. They are copied, and take storage again.
    attachments_from: Option<ID>,
}

impl NoticeDraft {
    pub fn parsed(self) -> Result<Draft> {
        let (tabs, tab_ids) = TabDraft::parse_all(self.tabs.unwrap_or_default())?;
        let option_ids = stored_ids(self.poll.iter().flat_map(|poll| &poll.options))?;
        let question_option_ids = stored_ids(self.question.iter().flat_map(|question| &question.options).flatten())?;
        let poll = |poll: PollDraft| Poll {
            options: poll
                .options
                .into_iter()
                .map(|option| PollOption { label: option.label, ..Default::default() })
                .collect(),
            multiple: poll.multiple,
            closes_on: poll.closes_on.map(|day| day.0),
            voters: 0,
        };
        let keeps_repeat = self.repeat.is_undefined();
        let content = Content {
            title: self.title.unwrap_or_default(),
            text: self.text.unwrap_or_default(),
            ready_made: self.ready_made.map(Into::into),
            event: self.event.map(Into::into),
            repeat: self.repeat.take().map(RepeatInput::parsed).transpose()?,
            tabs,
            poll: self.poll.map(poll),
            question: self.question.map(Into::into),
            seen_count: self.ask_seen.then_some(0),
            ..Content::default()
        };
        Ok(Draft {
            board_ids: self.board_ids.map(|ids| ids.iter().map(uuid).collect()).transpose()?,
            placement: self.placement.into(),
            content,
            keeps_repeat,
            replaces_id: self.replaces_id.as_ref().map(uuid).transpose()?,
            tab_ids,
            option_ids,
            files: wanted_files(post::Kind::Notice, self.attachment_ids, self.attachment_descriptions)?
                .also_from(self.attachments_from.as_ref().map(uuid).transpose()?),
            signed: self.signed,
            cards_only: self.cards_only,
            question_option_ids,
            publish_at: self.publish_at.map(|time| time.0),
            expires_on: self.expires_on.map(|day| day.0),
        })
    }
}

/// How a notice's date comes again, at the same time on the Kita's clock. By default the notice ends with its last date.
#[derive(InputObject)]
struct RepeatInput {
    /// From 1 to 52.
    every_weeks: i32,
    /// Up to two years after the first day. The first day itself means that it doesn't repeat.
    until: Date,
    /// Days that are left out. One that lies within its span must be one of its days.
    except: Option<Vec<Date>>,
}

impl RepeatInput {
    fn parsed(self) -> Result<Repeat> {
        Repeat::new(self.every_weeks, self.until.0, self.except.into_iter().flatten().map(|day| day.0).collect())
    }
}

/// A poll of a notice.
#[derive(InputObject)]
struct PollDraft {
    /// From 2 to 12. In an edit, an option that is left out goes with its votes.
    options: Vec<PollOptionDraft>,
    /// Whether a vote can name several.
    #[graphql(default)]
    multiple: bool,
    /// The last day for voting.
    closes_on: Option<Date>,
}

/// A question of a notice.
#[derive(InputObject)]
struct QuestionDraft {
    /// What is asked. `HOLIDAY_CARE` needs the notice's `event`, of up to 92 days.
    kind: QuestionKind,
    /// For `OWN`: from 2 to 12. In an edit, an option that is left out goes from the answers.
    options: Option<Vec<PollOptionDraft>>,
    /// For `OWN`: whether an answer can name several.
    #[graphql(default)]
    multiple: bool,
    /// The last day for answering.
    closes_on: Option<Date>,
}

impl From<QuestionDraft> for content::Question {
    fn from(QuestionDraft { kind, options, multiple, closes_on }: QuestionDraft) -> Self {
        let option = |option: PollOptionDraft| content::QuestionOption { number: 0, label: option.label };
        let options = options.into_iter().flatten().map(option).collect();
        Self { kind: kind.into(), options, multiple, closes_on: closes_on.map(|day| day.0), round: 0 }
    }
}

fn stored_ids<'a>(options: impl Iterator<Item = &'a PollOptionDraft>) -> Result<Vec<Option<TabId>>> {
    options.map(|option| stored_id(&option.id)).collect()
}

/// An answer of a poll or a question.
#[derive(InputObject)]
struct PollOptionDraft {
    /// With it, it is that option and keeps its votes.
    id: Option<ID>,
    /// One line of up to 60 characters.
    label: String,
}

/// A notice that each parent reads in their own language.
#[derive(InputObject)]
pub struct ReadyMadeInput {
    /// What it is about. All kinds but `ILLNESS` and `PLEASE_BRING` need the notice's `event`.
    kind: ReadyMadeKind,
    /// For `CLOSED` and `REDUCED_CARE` on several days.
    last_day: Option<Date>,
    /// Required for `ILLNESS`.
    illness: Option<Illness>,
    /// Required for `PLEASE_BRING`, and possible for `OUTING`.
    items: Option<Vec<Item>>,
}

impl From<ReadyMadeInput> for content::ReadyMade {
    fn from(input: ReadyMadeInput) -> Self {
        let mut items: Vec<content::Item> = input.items.into_iter().flatten().map(Into::into).collect();
        items.sort_by_key(|item| *item as u8);
        items.dedup();
        Self {
            last_day: input.last_day.map(|day| day.0),
            illness: input.illness.map(Into::into),
            items,
            ..Self::of_kind(input.kind.into())
        }
    }
}
