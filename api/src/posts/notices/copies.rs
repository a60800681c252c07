//! `postNotice`: a notice of its own on each board.

use chrono::{Days, NaiveDate};
use sea_orm::prelude::*;

use super::ready_made;
use super::write::check_room;
use crate::entity::content::{Content, ReadyMadeKind as Kind};
use crate::entity::post::{self, Column, Placement};
use crate::kitas::boards;
use crate::kitas::team::Member;
use crate::platform::app::App;
use crate::platform::clock::{Calendar, Instant, new_id};
use crate::platform::db::insert;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::posts::author_key::{self, AuthorKey};
use crate::posts::publish::publish;
use crate::posts::tabs::TabLimits;
use crate::posts::{self, event, expiry};
use crate::visibility::Reader;

const MAX_PER_BOARD: u64 = 10;
const ILLNESS_SHOWN: Days = Days::new(14);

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
    let content = ready_made::completed(notice.content, TabLimits::NOTE)?;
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
        if notices.clone().filter(Column::BoardId.eq(board.id)).count(&tx.db).await? >= MAX_PER_BOARD {
            return Err(Error::LimitReached(texts::too_many_notices(board.name)));
        }
        let copy = post::Model {
            kind: post::Kind::Notice,
            placement: Some(Placement::News),
            retry_key_hash: Some(retry_key_hash.clone()),
            copy_group,
            ..posts::new(kita.id, board.id, content.clone(), now, expires_at)
        };
        insert(&tx.db, copy.clone()).await?;
        publish(&tx, &copy).await?;
        posted.push(copy);
    }
    check_room(&tx, *member, Placement::News).await?;
    tx.commit().await?;
    Ok(posted)
}

impl Notice {
    /// Checks its dates, and returns the moment at which it disappears.
    fn expiry(&self, calendar: Calendar, now: Instant) -> Result<Instant> {
        let (Content { event, ready_made, .. }, today) = (&self.content, calendar.day_of(now));
        ready_made::check(&self.content)?;
        // What runs for several days can still be announced once it has begun.
        let runs_until = ready_made.as_ref().and_then(|choice| choice.last_day);
        match runs_until {
            Some(day) => event::check_day("lastDay", day, today)?,
            None => event::check(*event, today)?,
        }
        let is_illness = ready_made.as_ref().is_some_and(|choice| choice.kind == Kind::Illness);
        let last_day = self.expires_on.unwrap_or_else(|| match runs_until.or(event.map(|event| event.ends_on())) {
            _ if is_illness => today + ILLNESS_SHOWN,
            Some(day) => day.min(expiry::latest_day(calendar, now)),
            None => expiry::default_day(None, calendar, now),
        });
        expiry::after(last_day, calendar, now, now)
    }
}
