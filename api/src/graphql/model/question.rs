//! A notice's question, and the answers to it.

use async_graphql::{Context, Enum, ID, Object, SimpleObject};

use super::files::Attachment;
use super::managed_child::ManagedChild;
use super::note::{Event, Note, Repeat};
use crate::children::access::Caregiver;
use crate::children::questions::answers::Answered;
use crate::children::questions::{options, tally};
use crate::entity::{answer, child, content, post};
use crate::graphql::scalars::{Date, DateTime};
use crate::graphql::scope::Scoped;
use crate::platform::error::Result;
use crate::posts::tabs::TabId;

/// What a notice asks for each child.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "content::QuestionKind")]
pub enum QuestionKind {
    /// Its options are yes and no, in this order. An answer needs a name.
    Consent,
    /// Its options are: needs a place, can manage if need be, and stays home.
    EmergencyCare,
    /// An option for each open day of the notice's event. An answer may name none.
    HolidayCare,
    /// The team's own options.
    Own,
}

pub struct Question<'a> {
    notice: &'a post::Model,
    stored: &'a content::Question,
}

impl<'a> Question<'a> {
    pub fn of(notice: &'a post::Model) -> Option<Self> {
        Some(Self { notice, stored: notice.question.as_ref()? })
    }
}

/// A question that is answered once for each child, with its card. It tells nothing of the answers.
#[Object]
impl Question<'_> {
    /// What is asked.
    async fn kind(&self) -> QuestionKind {
        self.stored.kind.into()
    }

    /// What can be chosen. Holiday care leaves out weekends and the ready-made closures.
    async fn options(&self, ctx: &Context<'_>) -> Result<Vec<QuestionOption>> {
        let option = |option: &options::Choice| QuestionOption {
            id: TabId { note_id: self.notice.id, index: option.number }.into(),
            label: option.label(ctx.caller().language),
            day: option.day().map(Date),
        };
        Ok(Box::pin(options::of(ctx.app().db.reader(), self.notice, ctx.app().now()))
            .await?
            .iter()
            .map(option)
            .collect())
    }

    /// Whether an answer can name several options.
    async fn multiple(&self) -> bool {
        self.stored.multiple
    }

    /// The last day for answering. Without one, it is open for as long as the notice shows.
    async fn closes_on(&self) -> Option<Date> {
        self.stored.closes_on.map(Date)
    }

    /// Whether that day has passed.
    async fn closed(&self, ctx: &Context<'_>) -> bool {
        self.stored.is_closed(ctx.app().config.calendar.day_of(ctx.app().now()))
    }

    /// The notice's `version` in which the families were last asked anew.
    async fn round(&self) -> i32 {
        self.stored.round
    }
}

/// One possible answer to a question.
#[derive(SimpleObject)]
struct QuestionOption {
    /// Pass it in `optionIds`.
    id: ID,
    /// It follows `Accept-Language`, unless the team has written it.
    label: String,
    /// Set in holiday care.
    day: Option<Date>,
}

pub struct Answer {
    row: answer::Model,
    child: child::Model,
}

impl Answer {
    pub fn all(answers: Vec<Answered>) -> Vec<Self> {
        answers.into_iter().map(Self::from).collect()
    }
}

impl From<Answered> for Answer {
    fn from((row, child): Answered) -> Self {
        Self { row, child }
    }
}

/// A child's answer. Only its cards and its group's staff get it.
#[Object]
impl Answer {
    /// The notice.
    async fn note_id(&self) -> ID {
        self.row.note_id.into()
    }

    /// The child.
    async fn child_id(&self) -> ID {
        self.child.id.into()
    }

    /// The child's name.
    async fn child_name(&self) -> &str {
        &self.child.name
    }

    /// The child's group.
    async fn board_id(&self) -> ID {
        self.child.board_id.unwrap_or_default().into()
    }

    /// What was chosen.
    async fn option_ids(&self) -> Vec<ID> {
        self.row.choices.0.iter().map(|&index| TabId { note_id: self.row.note_id, index }.into()).collect()
    }

    /// Who has given a consent.
    async fn name(&self) -> Option<&str> {
        self.row.name.as_deref()
    }

    /// What was added in words.
    async fn comment(&self) -> Option<&str> {
        self.row.comment.as_deref()
    }

    /// When it was last changed.
    async fn answered_at(&self) -> DateTime {
        DateTime(self.row.answered_at)
    }

    /// Whether the team has entered it, from paper or a call.
    async fn by_team(&self) -> bool {
        self.row.card_created_at.is_none()
    }

    /// When the card that gave it was made, which tells a child's cards apart.
    async fn card_created_at(&self) -> Option<DateTime> {
        self.row.card_created_at.map(DateTime)
    }

    /// Whether it has replaced an answer that said something else.
    async fn changed(&self) -> bool {
        self.row.changed
    }

    /// In emergency care, what the team has decided. Null until it has, and for a child that stays home.
    async fn has_place(&self) -> Option<bool> {
        self.row.has_place
    }

    /// The question's `round` that it belongs to.
    async fn round(&self) -> i32 {
        self.row.round
    }

    /// What a consent was given to.
    async fn words(&self) -> Option<ConsentWords<'_>> {
        let words = self.row.words.as_ref()?;
        Some(ConsentWords {
            title: &words.title,
            text: &words.text,
            event: words.event.map(Into::into),
            repeat: Repeat::of(words.event, words.repeat.as_ref()),
            pdfs: Attachment::all(&words.pdfs, &self.child.kita_id.to_string()),
        })
    }
}

/// A notice as it stood when a consent was given.
#[derive(SimpleObject)]
struct ConsentWords<'a> {
    /// Its title.
    title: &'a str,
    /// Its text.
    text: &'a str,
    /// Its date, or the first one.
    event: Option<Event>,
    /// How that comes again.
    repeat: Option<Repeat>,
    /// Its PDFs, at the team's addresses. They stay as long as the notice, even if an edit has replaced them.
    pdfs: Vec<Attachment<'a>>,
}

/// A question that is up, and how far the caller's groups are with it.
#[derive(SimpleObject)]
pub struct QuestionProgress {
    /// The notice.
    notice: Note,
    /// How many children are asked.
    asked_count: usize,
    /// How many of them have an answer.
    answered_count: usize,
    /// In emergency care, how many ask for a place and have no result.
    undecided_count: usize,
}

impl QuestionProgress {
    pub async fn all(ctx: &Context<'_>, caregiver: Caregiver) -> Result<Vec<Self>> {
        let mut all = Vec::new();
        for notice in tally::current_notices(ctx.app(), caregiver).await? {
            let tally = tally::of_notice(ctx.app(), caregiver, &notice).await?;
            let (answered_count, undecided_count) = (tally.answered.len(), tally.undecided());
            let (notice, asked_count) = (Note::for_team(notice), answered_count + tally.missing.len());
            all.push(Self { notice, asked_count, answered_count, undecided_count });
        }
        Ok(all)
    }
}

/// A child that has stayed home in emergency care, by choice or for want of a place.
#[derive(SimpleObject)]
pub struct StayedHome {
    /// The child.
    pub child_id: ID,
    /// The first day of each such time, the latest first.
    pub days: Vec<Date>,
}

/// The children that a notice is for, by whether their family has said that it has seen it.
#[derive(SimpleObject)]
pub struct SeenByChild {
    /// By name.
    pub seen: Vec<ManagedChild>,
    /// By name.
    pub missing: Vec<ManagedChild>,
}

/// The children that were missing at a reminder.
#[derive(SimpleObject)]
pub struct Reminded {
    /// Those whose bell has been rung today, now or earlier.
    pub rung: Vec<ManagedChild>,
    /// Those whose family has no bell, and has to be asked in another way.
    pub without_bell: Vec<ManagedChild>,
}
