//! Dates as iCalendar files (RFC 5545). They are written here because the `icalendar` crate, as of 0.17.17,
//! never finishes folding some texts that a stranger can pin.

use chrono::Days;
use kibo_text::direction::with_numbers_in_order;
use sea_orm::prelude::*;
use sea_orm::{QueryOrder, QuerySelect, QueryTrait};

use super::tabs::{self, TabId};
use crate::closed_days;
use crate::entity::content::Event;
use crate::entity::kita;
use crate::entity::post::{self, Column};
use crate::kitas::view_key::Subscriber;
use crate::platform::app::App;
use crate::platform::clock::HOUR;
use crate::platform::error::{Error, Result};
use crate::platform::language::{Language, Message, texts};
use crate::visibility::{IN_CALENDARS_FOR, Reader, shown_to_groups};
use crate::{dates, ready_made};

const LINE_BYTES: usize = 75;
const DATE: &str = "%Y%m%d";
const UTC_TIME: &str = "%Y%m%dT%H%M%SZ";
const REFRESH: &str = "REFRESH-INTERVAL;VALUE=DURATION:PT6H";
/// Stands in a feed without dates, since a calendar must have a component.
const UTC_ZONE: [&str; 8] = [
    "BEGIN:VTIMEZONE",
    "TZID:UTC",
    "BEGIN:STANDARD",
    "DTSTART:19700101T000000",
    "TZOFFSETFROM:+0000",
    "TZOFFSETTO:+0000",
    "END:STANDARD",
    "END:VTIMEZONE",
];
/// Room for all of a Kita's current notices. The oldest of the past ones go first.
const MAX_ENTRIES: u64 = 500;
/// For the dates of what repeats, each of which has its notice's text. Those that are furthest from today go first.
const MAX_REPEATED_BYTES: usize = 1 << 20;
/// Some calendar services fetch a feed only every day or two.
const REMINDER_LEAD: Days = Days::new(2);

/// One post's date, or one appointment's. It holds no link, because calendars get shared.
pub async fn file(app: &App, reader: Reader<'_>, id: &str, language: Language) -> Result<String> {
    let (note_id, number) = match id.parse::<Uuid>() {
        Ok(note_id) => (note_id, None),
        Err(_) => TabId::parse(id).map(|tab| (tab.note_id, Some(tab.index)))?,
    };
    let found = reader.post(note_id, app.now()).all(app.db.reader()).await?;
    let post = closed_days::left_out_of(app, found).await?.pop().ok_or(Error::NotFound)?;
    let kita = kita::Entity::find_by_id(post.kita_id).one(app.db.reader()).await?.ok_or(Error::NotFound)?;
    if number.is_none() && post.repeat.is_some() {
        let today = app.config.calendar.day_of(app.now());
        let dates = post.dates_from(today).map(|event| (&post, event)).collect();
        return Ok(calendar(&[], repeated(app, &kita, dates, language)));
    }
    let (uid, event) = match number {
        Some(index) => (TabId { note_id, index }.to_string(), tabs::find(&post, index).and_then(|tab| tab.event)),
        None => (note_id.to_string(), post.event()),
    };
    Ok(calendar(&[], entry(app, &kita, &post, &uid, event.ok_or(Error::NotFound)?, language)))
}

/// The team's dates, for subscribing. With no boards, those of all, or for a card those of its child's group.
pub async fn feed(
    app: &App,
    subscriber: &Subscriber,
    board_ids: Option<&[Uuid]>,
    language: Language,
) -> Result<String> {
    let board_ids = board_ids.or(subscriber.group_id.as_ref().map(std::slice::from_ref));
    let dated = Reader::Subscriber(subscriber).posts(app.now());
    let dated = dated.apply_if(board_ids, |posts, ids| posts.filter(shown_to_groups(subscriber.kita().id, ids)));
    let latest = dated
        .order_by_desc(Column::ExpiresAt.gt(app.now()))
        .order_by_desc(Column::EventDate)
        .order_by_desc(Column::Id)
        .limit(MAX_ENTRIES);
    let posts = closed_days::left_out_of(app, latest.all(app.db.reader()).await?).await?;
    let (repeating, single): (Vec<_>, Vec<_>) = posts.iter().rev().partition(|post| post.repeat.is_some());
    let since = app.config.calendar.day_of(app.now() - IN_CALENDARS_FOR);
    let dates = repeating.into_iter().flat_map(|post| post.dates_from(since).map(move |event| (post, event)));
    let repeated = repeated(app, subscriber.kita(), dates.collect(), language);
    let entries = single.into_iter().filter_map(|post| {
        Some(entry(
            app,
            subscriber.kita(),
            post,
            &post.broadcast_id.unwrap_or(post.id).to_string(),
            post.event()?,
            language,
        ))
    });
    let reminder = subscriber.ends_at().map(|end| {
        let last_day = dates::day(app.config.calendar.last_day_before(end), language);
        reminder(app, texts::view_ends(last_day), language)
    });
    let name = format!("X-WR-CALNAME:{}", escaped(&subscriber.kita().name));
    Ok(calendar(&[&name, REFRESH], reminder.into_iter().chain(entries).chain([repeated]).collect()))
}

/// For a key whose link has ended. It tells nothing of the Kita.
pub fn ended_feed(app: &App, language: Language) -> String {
    calendar(&[REFRESH], reminder(app, texts::view_gone(), language))
}

fn calendar(properties: &[&str], entries: String) -> String {
    let head =
        ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Kibo//Kibo//EN"].into_iter().chain(properties.iter().copied());
    let components = if entries.is_empty() { UTC_ZONE.map(folded).concat() } else { entries };
    head.map(folded).chain([components, folded("END:VCALENDAR")]).collect()
}

fn entry(app: &App, kita: &kita::Model, post: &post::Model, uid: &str, event: Event, language: Language) -> String {
    let words = [
        ("SUMMARY", &*with_numbers_in_order(&ready_made::title_with_band(post, language))),
        ("DESCRIPTION", &*with_numbers_in_order(&ready_made::text(post, language))),
        ("LOCATION", &kita.name),
    ];
    component(app, uid, post.edits(), event, &words)
}

/// An entry for each date. A rule would need the time zone's whole definition, and apps differ on its exceptions.
fn repeated(app: &App, kita: &kita::Model, mut dates: Vec<(&post::Model, Event)>, language: Language) -> String {
    let (today, mut entries) = (app.config.calendar.day_of(app.now()), String::new());
    dates.sort_by_key(|(_, event)| (event.date - today).abs());
    for (post, event) in dates {
        if entries.len() > MAX_REPEATED_BYTES {
            break;
        }
        entries += &entry(app, kita, post, &format!("{}-{}", post.id, event.date.format(DATE)), event, language);
    }
    entries
}

/// It moves along with the days, so that it is seen.
fn reminder(app: &App, reason: Message, language: Language) -> String {
    let today = app.config.calendar.day_of(app.now());
    let days = Event { date: today, time: None, last_day: Some(today + REMINDER_LEAD), end_time: None };
    let (title, text) = (texts::calendar_subscribe_again().text(language), reason.text(language));
    let properties = [("SUMMARY", &*title), ("DESCRIPTION", &text), ("TRANSP", "TRANSPARENT")];
    component(app, "kibo-subscribe-again", today.to_epoch_days(), days, &properties)
}

fn component(app: &App, uid: &str, sequence: i32, event: Event, properties: &[(&str, &str)]) -> String {
    let (calendar, last_day) = (app.config.calendar, event.ends_on());
    let (value_type, start, end) = match event.time {
        Some(time) => {
            let start = calendar.instant_of(event.date.and_time(time));
            let end = match event.end_time {
                Some(time) => calendar.instant_of(last_day.and_time(time)),
                None if last_day == event.date => start + HOUR,
                None => calendar.end_of(last_day),
            };
            ("", start.format(UTC_TIME), end.format(UTC_TIME))
        }
        None => (";VALUE=DATE", event.date.format(DATE), (last_day + Days::new(1)).format(DATE)),
    };
    let head = [
        "BEGIN:VEVENT".to_owned(),
        format!("UID:{uid}"),
        format!("SEQUENCE:{sequence}"),
        format!("DTSTAMP:{}", app.now().format(UTC_TIME)),
        format!("DTSTART{value_type}:{start}"),
        format!("DTEND{value_type}:{end}"),
    ];
    let properties = properties.iter().map(|(name, text)| format!("{name}:{}", escaped(text)));
    head.into_iter().chain(properties).chain(["END:VEVENT".to_owned()]).map(|line| folded(&line)).collect()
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
