//! Notices: what the team pins, above the parents' notes and outside their budgets.

use chrono::{Days, Months, NaiveDate};
use sea_orm::prelude::*;

use super::author_key::{self, AuthorKey};
use super::publish::publish;
use super::{event, expiry, feed};
use crate::entity::content::{Category, Content, ReadyMade, ReadyMadeKind as Kind};
use crate::entity::post::{self, Column, Placement};
use crate::kitas::boards;
use crate::kitas::team::Member;
use crate::platform::app::App;
use crate::platform::clock::{Calendar, Instant, new_id};
use crate::platform::db::insert;
use crate::platform::error::{Error, Result};
use crate::platform::language::{Language, texts};
use crate::ready_made;
use crate::visibility::Reader;

const MAX_PER_BOARD: u64 = 10;
const ILLNESS_SHOWN: Days = Days::new(14);
const YEAR: Months = Months::new(12);

#[derive(Default)]
pub struct Notice {
    pub content: Content,
    pub expires_on: Option<NaiveDate>,
    /// The same in each try to post it.
    pub retry_key: Option<String>,
}

/// Posts it on one board, or a copy of it on all boards or on none.
pub async fn post(app: &App, member: &Member, board_id: Option<Uuid>, notice: Notice) -> Result<Vec<post::Model>> {
    let now = app.now();
    let expires_at = notice.expiry(app.config.calendar, now)?;
    let content = completed(notice.content).cleaned()?;
    let retry_key_hash = author_key::hash(&AuthorKey::chosen_or_random("retryKey", notice.retry_key)?.secret);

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
    let notices = Reader::Team(*member).posts(tx.now).filter(Column::Kind.eq(post::Kind::Notice));
    let earlier_tries = notices.clone().filter(Column::RetryKeyHash.eq(&*retry_key_hash)).all(&tx.db).await?;
    let copy_group = earlier_tries.first().map_or(Some(new_id(now)), |copy| copy.copy_group);
    let mut posted = Vec::new();
    for board in boards {
        if let Some(earlier_try) = earlier_tries.iter().find(|copy| copy.board_id == Some(board.id)) {
            posted.push(earlier_try.clone());
            continue;
        }
        if feed::notices(notices.clone(), board.id).count(&tx.db).await? >= MAX_PER_BOARD {
            return Err(Error::LimitReached(texts::too_many_notices(board.name)));
        }
        let copy = post::Model {
            kind: post::Kind::Notice,
            placement: Some(Placement::News),
            retry_key_hash: Some(retry_key_hash.clone()),
            copy_group,
            ..super::new(kita.id, board.id, content.clone(), now, expires_at)
        };
        insert(&tx.db, copy.clone()).await?;
        publish(&tx, &copy).await?;
        posted.push(copy);
    }
    tx.commit().await?;
    Ok(posted)
}

/// Adds what the team doesn't write itself.
fn completed(mut content: Content) -> Content {
    content.category = if content.event.is_some() { Category::Event } else { Category::Info };
    if let Some(choice) = &content.ready_made {
        // The stored wording serves the export and report cases.
        (content.title, content.text) = ready_made::wording(choice, Language::default());
    }
    content
}

impl Notice {
    /// Checks its dates, and returns the moment at which it disappears.
    fn expiry(&self, calendar: Calendar, now: Instant) -> Result<Instant> {
        let (Content { event, ready_made, .. }, today) = (&self.content, calendar.day_of(now));
        self.check_ready_made()?;
        // What runs for several days can still be announced once it has begun.
        let runs_until = ready_made.as_ref().and_then(|choice| choice.last_day);
        match runs_until {
            Some(day) => event::check_day("lastDay", day, today)?,
            None => event::check(*event, today)?,
        }
        let is_illness = ready_made.as_ref().is_some_and(|choice| choice.kind == Kind::Illness);
        let last_day = self.expires_on.unwrap_or_else(|| match runs_until.or(event.map(|event| event.date)) {
            _ if is_illness => today + ILLNESS_SHOWN,
            Some(day) => day.min(expiry::latest_day(calendar, now)),
            None => expiry::default_day(None, calendar, now),
        });
        expiry::after(last_day, calendar, now, now)
    }

    fn check_ready_made(&self) -> Result<()> {
        let Some(ReadyMade { kind, last_day, illness, ref items }) = self.content.ready_made else { return Ok(()) };
        let spans_days = matches!(kind, Kind::Closed | Kind::ReducedCare);
        let needs_date = !matches!(kind, Kind::Illness | Kind::PleaseBring);
        let (date, time) =
            (self.content.event.map(|event| event.date), self.content.event.and_then(|event| event.time));
        let mistakes = [
            ("title", texts::notice_takes_no_own_words(), !self.content.title.trim().is_empty()),
            ("text", texts::notice_takes_no_own_words(), !self.content.text.trim().is_empty()),
            ("event", texts::notice_needs_date(), date.is_none() && needs_date),
            ("event", texts::notice_needs_time(), time.is_none() && kind == Kind::ClosingEarly),
            ("lastDay", texts::notice_not_for_this_kind(), last_day.is_some() && !spans_days),
            ("lastDay", texts::notice_ends_before_it_begins(), last_day.is_some() && last_day < date),
            (
                "lastDay",
                texts::notice_longer_than_a_year(),
                date.zip(last_day).is_some_and(|(first, last)| first + YEAR <= last),
            ),
            ("illness", texts::notice_needs_illness(), illness.is_none() && kind == Kind::Illness),
            ("illness", texts::notice_not_for_this_kind(), illness.is_some() && kind != Kind::Illness),
            ("items", texts::notice_needs_items(), items.is_empty() && kind == Kind::PleaseBring),
            (
                "items",
                texts::notice_not_for_this_kind(),
                !items.is_empty() && !matches!(kind, Kind::PleaseBring | Kind::Outing),
            ),
        ];
        if let Some((field, message, _)) = mistakes.into_iter().find(|(.., made)| *made) {
            return Err(Error::invalid(field, message));
        }
        Ok(())
    }
}
