//! From what the team has entered to a notice's row, the same for a new notice and for an edit.

use chrono::{Days, DurationRound, Months, NaiveDate};
use sea_orm::EntityTrait;
use uuid::Uuid;

use super::audience::Audience;
use super::{question, ready_made, repeat};
use crate::entity::content::{Attachment, Content, Event};
use crate::entity::file::Format;
use crate::entity::post::{self, Placement};
use crate::entity::{account, kita};
use crate::files::attach::Wanted;
use crate::kitas::team::Member;
use crate::platform::app::Tx;
use crate::platform::clock::{Instant, MINUTE};
use crate::platform::error::{Error, Result};
use crate::platform::language::{Language, texts};
use crate::posts::stable_ids::Revision;
use crate::posts::tabs::TabId;
use crate::posts::{event, expiry, responses, search};

const URGENT_DAYS: Days = Days::new(3);
const NEWS_DAYS: Days = Days::new(30);
/// For reading the result of a poll that has closed.
const RESULT_DAYS: Days = Days::new(3);
const SCHEDULED_AT_MOST: Months = Months::new(12);

pub struct Draft {
    /// None for the whole Kita.
    pub board_ids: Option<Vec<Uuid>>,
    pub placement: Placement,
    /// Its tabs and its poll's options have no numbers or counts yet.
    pub content: Content,
    /// Whether it goes on repeating as it does, whatever `content` says.
    pub keeps_repeat: bool,
    /// The notice that it takes down when it appears.
    pub replaces_id: Option<Uuid>,
    /// For each tab, the one that it continues.
    pub tab_ids: Vec<Option<TabId>>,
    /// The same for the poll's options.
    pub option_ids: Vec<Option<TabId>>,
    /// And for the question's.
    pub question_option_ids: Vec<Option<TabId>>,
    pub files: Wanted,
    /// Whether it shows its author's name. None leaves that as it is.
    pub signed: Option<bool>,
    /// None leaves that as it is, until the notice gets a picture.
    pub cards_only: Option<bool>,
    pub publish_at: Option<Instant>,
    pub expires_on: Option<NaiveDate>,
}

impl Draft {
    /// A name that the notice has stays, whoever edits it.
    pub(super) async fn signed_by(mut self, tx: &Tx, member: Member, before: &post::Model) -> Result<Self> {
        self.content.author = match (self.signed, &before.author, member.account_id()) {
            (Some(false), ..) => None,
            (Some(true), None, Some(id)) => {
                account::Entity::find_by_id(id).one(&tx.db).await?.map(|account| account.name)
            }
            (_, name, _) => name.clone(),
        };
        Ok(self)
    }

    /// The row that `before` becomes in this version. It keeps the responses to whatever the draft continues.
    pub(super) async fn applied(
        &self,
        tx: &Tx,
        kita: &kita::Model,
        audience: &Audience,
        before: &post::Model,
        version: i32,
    ) -> Result<post::Model> {
        // Parents take both for the word of the Kita itself.
        if before.council_author.is_some() && (self.placement == Placement::Urgent || self.content.ready_made.is_some())
        {
            return Err(Error::Forbidden(texts::council_notice_is_plain()));
        }
        let today = tx.config.calendar.day_of(tx.now);
        let mut content = ready_made::worded(self.content.clone(), kita.formal, audience.group.clone())?;
        if self.keeps_repeat {
            repeat::keep(&mut content, before, today);
        }
        repeat::check(&mut content, before, today)?;
        if self.placement == Placement::Calendar && content.event.is_none() {
            return Err(Error::invalid("event", texts::notice_needs_date()));
        }
        let revision = Revision { before, version, today };
        content.tabs = revision.tabs(content.tabs, &self.tab_ids)?;
        content.poll = content.poll.map(|poll| revision.poll(poll, &self.option_ids)).transpose()?;
        content.seen_count = content.seen_count.map(|none_yet| before.seen_count.unwrap_or(none_yet));
        // Before the look-up too, which the count bounds.
        self.files.check_fits_notice(self.cards_only.unwrap_or(kita.cards || before.cards_only))?;
        content.attachments = self.files.found(tx, before).await?;
        let cards_only = self.is_for_cards(kita, before, &content)?;
        self.files.check_fits_notice(cards_only)?;
        content.question = question::continued(revision, kita, &content, &self.question_option_ids)?;
        let publish_at = self.publication(before.publish_at, tx.now)?;
        // Whoever has answered would take it for gone.
        if publish_at > tx.now && responses::has_any(tx, before).await? {
            return Err(Error::invalid("publishAt", texts::notice_has_responses()));
        }
        let after = post::Model {
            audience: audience.kind(),
            placement: Some(self.placement),
            cards_only,
            version,
            publish_at,
            expires_at: self.expiry(tx, &content, publish_at)?,
            ..before.clone()
        };
        Ok(search::indexed(after, content, Language::default()))
    }

    fn is_for_cards(&self, kita: &kita::Model, before: &post::Model, content: &Content) -> Result<bool> {
        let has_picture = |files: &[Attachment]| files.iter().any(|file| file.format == Format::Jpeg);
        match self.cards_only {
            Some(true) if !kita.cards && !before.cards_only => Err(Error::invalid("cardsOnly", texts::cards_are_off())),
            Some(wanted) => Ok(wanted),
            None if before.cards_only => Ok(true),
            None => Ok(kita.cards && has_picture(&content.attachments) && !has_picture(before.attachments())),
        }
    }

    fn publication(&self, before: Instant, now: Instant) -> Result<Instant> {
        match self.publish_at.filter(|&wanted| wanted > now) {
            None => Ok(before.min(now)),
            Some(wanted) if wanted > now + SCHEDULED_AT_MOST => {
                Err(Error::invalid("publishAt", texts::notice_scheduled_too_late()))
            }
            // Cached answers last until the minute ends.
            Some(wanted) => wanted.duration_round_up(MINUTE).map_err(Error::unavailable),
        }
    }

    fn expiry(&self, tx: &Tx, content: &Content, publish_at: Instant) -> Result<Instant> {
        let calendar = tx.config.calendar;
        let (today, first_day) = (calendar.day_of(tx.now), calendar.day_of(publish_at));
        let dates = content.dates().chain(content.tabs.iter().filter_map(|tab| tab.event));
        let last_date = dates.map(Event::ends_on).max();
        let poll_closes = content.poll.as_ref().and_then(|poll| poll.closes_on);
        let question_closes = content.question.as_ref().and_then(|question| question.closes_on);
        let closes_on = poll_closes.max(question_closes);
        let at_least = closes_on.map_or(today, |day| today.max(day + RESULT_DAYS));
        let is_too_early = |day: Option<NaiveDate>| publish_at > tx.now && day.is_some_and(|day| day < first_day);
        if is_too_early(poll_closes) {
            return Err(Error::invalid("poll", texts::poll_closes_before_it_shows()));
        }
        if is_too_early(question_closes) {
            return Err(Error::invalid("question", texts::question_closes_before_it_shows()));
        }
        let last_day = match (self.expires_on, self.placement) {
            (Some(day), _) if day == expiry::NEVER.date_naive() => return Ok(expiry::NEVER),
            (Some(day), _) => event::check_day("expiresOn", day, today).map(|()| day)?,
            (None, Placement::Info) => return Ok(expiry::NEVER),
            (None, Placement::Urgent) => last_date.unwrap_or(first_day + URGENT_DAYS).max(at_least),
            (None, Placement::News | Placement::Calendar) => last_date.unwrap_or(first_day + NEWS_DAYS).max(at_least),
        };
        if last_date.max(closes_on).is_some_and(|date| last_day < date) {
            return Err(Error::invalid("expiresOn", texts::notice_ends_before_its_date()));
        }
        if last_day < first_day {
            return Err(Error::invalid("publishAt", texts::notice_ends_before_it_shows()));
        }
        Ok(calendar.end_of(last_day))
    }
}
