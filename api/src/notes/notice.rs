//! Notices: what the team pins, above the parents' notes and outside their budgets.

use chrono::{Days, Months, NaiveDate};
use sea_orm::prelude::*;

use super::author_key::AuthorKey;
use super::content::Content;
use super::event::{self, Event};
use super::tabs::{self, NewTab};
use super::{expiry, read};
use crate::entity::note::{self, Category, ReadyMade, ReadyMadeKind as Kind};
use crate::kitas::team::Member;
use crate::kitas::{boards, manage};
use crate::platform::app::App;
use crate::platform::clock::{Calendar, Instant, new_id};
use crate::platform::db::insert;
use crate::platform::error::{Error, Result};
use crate::platform::language::{Language, texts};
use crate::{push, ready_made};

const MAX_PER_BOARD: u64 = 10;
const ILLNESS_HANGS: Days = Days::new(14);
const YEAR: Months = Months::new(12);

#[derive(Default)]
pub struct Notice {
    pub title: String,
    pub text: String,
    pub ready_made: Option<ReadyMade>,
    pub event: Option<Event>,
    pub tabs: Vec<NewTab>,
    pub expires_on: Option<NaiveDate>,
    /// The same in each try to post it.
    pub retry_key: Option<String>,
}

/// Posts it on one board, or on all or none of them.
pub async fn post(app: &App, member: &Member, board_id: Option<Uuid>, notice: Notice) -> Result<Vec<note::Model>> {
    let template = notice.into_note(app.config.calendar, app.now())?;
    let tx = app.begin_for(member.kita_id()).await?;
    let kita = member.lock(&tx).await?;
    if kita.paused {
        return Err(Error::KitaPaused);
    }
    let mut boards = boards::of_kita(&tx.db, kita.id).await?;
    boards.retain(|board| board_id.is_none_or(|id| id == board.id));
    if boards.is_empty() {
        return Err(Error::NotFound);
    }
    let link = manage::link_of(&tx.db, kita.id).await?;
    let mut posted = Vec::new();
    for board in boards {
        let note = note::Model { id: new_id(tx.now), board_id: board.id, ..template.clone() };
        if let Some(earlier_try) = note::Entity::find().filter(note.same_key()).one(&tx.db).await? {
            posted.push(earlier_try);
            continue;
        }
        if read::notices(board.id, tx.now).count(&tx.db).await? >= MAX_PER_BOARD {
            return Err(Error::LimitReached(texts::too_many_notices(board.name)));
        }
        insert(&tx.db, note.clone()).await?;
        if board.notifications {
            push::batches::add_note(&tx, &link, &note).await?;
        }
        posted.push(note);
    }
    tx.commit().await?;
    Ok(posted)
}

impl Notice {
    /// The row for any board.
    fn into_note(self, calendar: Calendar, now: Instant) -> Result<note::Model> {
        let today = calendar.day_of(now);
        self.check_ready_made()?;
        let ready_made = self.ready_made;
        // What runs for several days can still be announced once it has begun.
        let runs_until = ready_made.as_ref().and_then(|choice| choice.last_day);
        match runs_until {
            Some(day) => event::check_day("lastDay", day, today)?,
            None => event::check(self.event, today)?,
        }
        let is_illness = ready_made.as_ref().is_some_and(|choice| choice.kind == Kind::Illness);
        let last_day = self.expires_on.unwrap_or_else(|| match runs_until.or(self.event.map(|event| event.date)) {
            _ if is_illness => today + ILLNESS_HANGS,
            Some(day) => day.min(expiry::latest_day(calendar, now)),
            None => expiry::default_day(None, calendar, now),
        });
        let expires_at = expiry::after(last_day, calendar, now, now)?;

        // The stored wording serves the export and report cases.
        let (title, text) = match &ready_made {
            Some(choice) => ready_made::wording(choice, Language::default()),
            None => (self.title, self.text),
        };
        let category = if self.event.is_some() { Category::Event } else { Category::Info };
        let content = Content { category, title, text, author: None, contact: None, event: self.event }.cleaned()?;
        let key = AuthorKey::chosen_or_random("retryKey", self.retry_key)?;
        let note = content.into_note(Uuid::nil(), &key.secret, now, expires_at);
        // No author key has such a hash, so whoever knows the key has no say over the notice.
        let author_key_hash = [b"notice", &note.author_key_hash[..]].concat();
        Ok(note::Model { author_key_hash, from_team: true, ready_made, tabs: tabs::cleaned(&self.tabs)?, ..note })
    }

    fn check_ready_made(&self) -> Result<()> {
        let Some(ReadyMade { kind, last_day, illness, ref items }) = self.ready_made else { return Ok(()) };
        let spans_days = matches!(kind, Kind::Closed | Kind::ReducedCare);
        let needs_date = !matches!(kind, Kind::Illness | Kind::PleaseBring);
        let (date, time) = (self.event.map(|event| event.date), self.event.and_then(|event| event.time));
        let mistakes = [
            ("title", texts::notice_takes_no_own_words(), !self.title.trim().is_empty()),
            ("text", texts::notice_takes_no_own_words(), !self.text.trim().is_empty()),
            ("event", texts::notice_needs_date(), date.is_none() && needs_date),
            ("event", texts::notice_needs_time(), time.is_none() && kind == Kind::ClosingEarly),
            ("lastDay", texts::notice_not_for_this_kind(), last_day.is_some() && !spans_days),
            ("lastDay", texts::notice_ends_before_it_begins(), last_day.is_some() && last_day < date),
            ("lastDay", texts::notice_longer_than_a_year(), date.zip(last_day).is_some_and(|(first, last)| first + YEAR <= last)),
            ("illness", texts::notice_needs_illness(), illness.is_none() && kind == Kind::Illness),
            ("illness", texts::notice_not_for_this_kind(), illness.is_some() && kind != Kind::Illness),
            ("items", texts::notice_needs_items(), items.is_empty() && kind == Kind::PleaseBring),
            ("items", texts::notice_not_for_this_kind(), !items.is_empty() && !matches!(kind, Kind::PleaseBring | Kind::Outing)),
        ];
        if let Some((field, message, _)) = mistakes.into_iter().find(|(.., made)| *made) {
            return Err(Error::invalid(field, message));
        }
        Ok(())
    }
}

