//! A note's date as an iCalendar file (RFC 5545). It is written here because the `icalendar` crate, as of 0.17.17,
//! never finishes folding some texts that a stranger can pin.

use chrono::Days;
use sea_orm::prelude::*;

use crate::entity::content::Event;
use crate::kitas::access;
use crate::kitas::link::Link;
use crate::platform::app::App;
use crate::platform::clock::HOUR;
use crate::platform::error::{Error, Result};
use crate::platform::language::Language;
use crate::ready_made;
use crate::visibility::Reader;

const LINE_BYTES: usize = 75;
const DATE: &str = "%Y%m%d";
const UTC_TIME: &str = "%Y%m%dT%H%M%SZ";

/// It holds no link, because calendars get shared.
pub async fn file(app: &App, link: &Link, note_id: Uuid, language: Language) -> Result<String> {
    let kita = access::kita_behind(app, link).await?;
    let note = Reader::Parent(link).post(note_id, app.now());
    let note = note.one(app.db.reader()).await?.ok_or(Error::NotFound)?;
    let Event { date, time } = note.event().ok_or(Error::NotFound)?;

    let last_day = note.ready_made.as_ref().and_then(|ready_made| ready_made.last_day).unwrap_or(date);
    let (value_type, start, end) = match time.filter(|_| last_day == date) {
        Some(time) => {
            let start = app.config.calendar.instant_of(date.and_time(time));
            ("", start.format(UTC_TIME), (start + HOUR).format(UTC_TIME))
        }
        None => (";VALUE=DATE", date.format(DATE), (last_day + Days::new(1)).format(DATE)),
    };
    let lines = [
        "BEGIN:VCALENDAR",
        "VERSION:2.0",
        "PRODID:-//Kibo//Kibo//EN",
        "BEGIN:VEVENT",
        &format!("UID:{}", note.id),
        &format!("SEQUENCE:{}", note.edits()),
        &format!("DTSTAMP:{}", app.now().format(UTC_TIME)),
        &format!("DTSTART{value_type}:{start}"),
        &format!("DTEND{value_type}:{end}"),
        &format!("SUMMARY:{}", escaped(&ready_made::title(&note, language))),
        &format!("DESCRIPTION:{}", escaped(&ready_made::text(&note, language))),
        &format!("LOCATION:{}", escaped(&kita.name)),
        "END:VEVENT",
        "END:VCALENDAR",
    ];
    Ok(lines.map(folded).concat())
}

/// A stored text has no control character but the line feed.
fn escaped(text: &str) -> String {
    text.replace('\\', r"\\").replace(';', r"\;").replace(',', r"\,").replace('\n', r"\n")
}

fn folded(mut line: &str) -> String {
    let mut pieces = Vec::new();
    while !line.is_empty() {
        // One byte is left for the space that marks a continuation.
        let (piece, rest) = line.split_at(line.floor_char_boundary(LINE_BYTES - 1));
        pieces.push(piece);
        line = rest;
    }
    pieces.join("\r\n ") + "\r\n"
}
