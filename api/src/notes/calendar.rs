//! A note's date as an iCalendar file.

use chrono::Days;
use icalendar::{Calendar, Component, EventLike};
use sea_orm::prelude::*;

use super::event::Event;
use super::read;
use crate::entity::note::{self, Column};
use crate::kitas::access;
use crate::kitas::link::Link;
use crate::platform::app::App;
use crate::platform::clock::HOUR;
use crate::platform::error::{Error, Result};
use crate::platform::language::Language;
use crate::ready_made;

/// It holds no link, because calendars get shared.
pub async fn file(app: &App, link: &Link, note_id: Uuid, language: Language) -> Result<String> {
    let kita = access::kita_behind(app, link).await?;
    let note = note::hanging(app.now()).filter(Column::Id.eq(note_id)).filter(read::reached_by(link));
    let note = note.one(app.db.reader()).await?.ok_or(Error::NotFound)?;
    let Event { date, time } = Event::of(&note).ok_or(Error::NotFound)?;

    let mut entry = icalendar::Event::new();
    entry
        .uid(&note.id.to_string())
        .sequence(note.edits.unsigned_abs())
        .timestamp(app.now())
        .summary(&ready_made::title(&note, language))
        .description(&ready_made::text(&note, language))
        .location(&kita.name);
    let last_day = note.ready_made.as_ref().and_then(|ready_made| ready_made.last_day).unwrap_or(date);
    match time.filter(|_| last_day == date) {
        Some(time) => {
            let start = app.config.calendar.instant_of(date.and_time(time));
            entry.starts(start).ends(start + HOUR)
        }
        None => entry.starts(date).ends(last_day + Days::new(1)),
    };
    Ok(Calendar::from([entry]).to_string())
}
