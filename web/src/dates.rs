//! The API's dates, and their wording by the browser's `Intl`.

use js_sys::JSON;
use wasm_bindgen::{JsValue, UnwrapThrowExt};

use crate::note::{Event, Note};
use crate::texts::Texts;

/// A day, such as `2027-01-31`. Text order is time order.
pub type Date = String;
/// A time of day, such as `16:30`.
pub type Time = String;
/// An instant in RFC 3339.
pub type DateTime = String;

const DAY_MS: f64 = 86_400_000.0;
/// Of the days that a weekly date leaves out, the next ones.
const MOST_NAMED: usize = 6;

pub fn device_today() -> Date {
    device_day(&String::from(js_sys::Date::new_0().to_iso_string()))
}

pub fn device_day(instant: &str) -> Date {
    to_local(instant).chars().take("2027-01-31".len()).collect()
}

/// Empty if `date` is none.
pub fn days_after(date: &str, days: i32) -> Date {
    let moment = parse(date);
    moment.set_time(moment.get_time() + f64::from(days) * DAY_MS);
    moment.to_json().as_string().unwrap_or_default().chars().take("2027-01-31".len()).collect()
}

/// "31 Jan", wherever the phone is.
pub fn day(date: &str, texts: &Texts) -> String {
    format(date, texts, r#"{"day":"numeric","month":"short","timeZone":"UTC"}"#)
}

/// "31 Jan 2027".
pub fn day_with_year(date: &str, texts: &Texts) -> String {
    format(date, texts, r#"{"day":"numeric","month":"short","year":"numeric","timeZone":"UTC"}"#)
}

/// "31 Jan", by the phone's time zone.
pub fn day_of(instant: &str, texts: &Texts) -> String {
    format(instant, texts, r#"{"day":"numeric","month":"short"}"#)
}

/// "31 Jan, 14:30", by the device's time zone.
pub fn moment(instant: &str, texts: &Texts) -> String {
    format(instant, texts, r#"{"day":"numeric","month":"short","hour":"2-digit","minute":"2-digit","hourCycle":"h23"}"#)
}

/// "31 January 2027", by the device's time zone.
pub fn full_day(instant: &str, texts: &Texts) -> String {
    format(instant, texts, r#"{"day":"numeric","month":"long","year":"numeric"}"#)
}

/// "31" and "Jan".
pub fn leaf(date: &str, texts: &Texts) -> (String, String) {
    let month = |length| format(date, texts, &format!(r#"{{"month":"{length}","timeZone":"UTC"}}"#));
    // Bulgarian's short month is a number.
    let named = Some(month("short")).filter(|short| short.contains(char::is_alphabetic));
    (parse(date).get_utc_date().to_string(), named.unwrap_or_else(|| month("long").chars().take(3).collect()))
}

/// "January 2027".
pub fn month(date: &str, texts: &Texts) -> String {
    format(date, texts, r#"{"month":"long","year":"numeric","timeZone":"UTC"}"#)
}

/// "Sun 31 Jan". A far one has its year, which may be mistyped.
pub fn weekday(date: &str, texts: &Texts) -> String {
    let is_near = (-60.0..300.0).contains(&((milliseconds(date) - js_sys::Date::now()) / DAY_MS));
    let year = if is_near { "" } else { r#","year":"numeric""# };
    format(date, texts, &format!(r#"{{"weekday":"short","day":"numeric","month":"short","timeZone":"UTC"{year}}}"#))
}

/// "Sun".
pub fn weekday_name(date: &str, texts: &Texts) -> String {
    format(date, texts, r#"{"weekday":"short","timeZone":"UTC"}"#)
}

/// "Sun 31 Jan 2027".
pub fn weekday_with_year(date: &str, texts: &Texts) -> String {
    format(date, texts, r#"{"weekday":"short","day":"numeric","month":"short","year":"numeric","timeZone":"UTC"}"#)
}

/// "Sun 31 Jan, 16:30–18:00", or from its first day to its last, as the Kita's clock will show it.
pub fn event(event: &Event, texts: &Texts) -> String {
    let at = |day, time: Option<String>| match time {
        Some(time) => weekday(day, texts) + texts.language.comma() + &time,
        None => weekday(day, texts),
    };
    match &event.last_day {
        Some(last_day) => format!("{} – {}", at(&event.date, event.time.clone()), at(last_day, event.end_time.clone())),
        None => at(&event.date, hours(event)),
    }
}

/// "Every week until Tue 29 Jun · not on 30 Mar, 6 Apr". None unless it repeats.
pub fn repetition(note: &Note, texts: &Texts) -> Option<String> {
    let (repeat, last, today) = (note.repeat.as_ref()?, note.repeat_days.as_ref()?.last()?, device_today());
    let rule = match repeat.every_weeks {
        1 => texts.repeat_weekly(weekday(last, texts)),
        weeks => texts.repeat_every(weekday(last, texts), weeks),
    };
    let mut named = Vec::new();
    for date in repeat.except.iter().filter(|date| **date >= today && *date < last).take(MOST_NAMED + 1) {
        named.push(if named.len() < MOST_NAMED { day(date, texts) } else { "…".into() });
    }
    Some(if named.is_empty() { rule } else { rule + " · " + &texts.repeat_except(named.join(texts.language.comma())) })
}

/// "16:30–18:00". The marks keep its order amid Arabic.
pub fn hours(Event { time, end_time, .. }: &Event) -> Option<String> {
    let start = time.clone()?;
    Some(end_time.as_ref().map_or(start.clone(), |end| format!("\u{2066}{start}–{end}\u{2069}")))
}

pub fn is_weekend(date: &str) -> bool {
    matches!(weekday_number(date), 0 | 6)
}

/// Sunday is 0.
pub fn weekday_number(date: &str) -> u32 {
    parse(date).get_utc_day()
}

/// As an input of the type `datetime-local` holds it.
pub fn to_local(instant: &str) -> String {
    let moment = parse(instant);
    moment.set_time(moment.get_time() - moment.get_timezone_offset() * 60_000.0);
    String::from(moment.to_iso_string()).chars().take("2027-01-31T16:30".len()).collect()
}

/// None if it is no moment at all.
pub fn from_local(typed: &str) -> Option<DateTime> {
    parse(typed).to_json().as_string()
}

/// Since 1970.
pub fn milliseconds(instant: &str) -> f64 {
    parse(instant).get_time()
}

/// "in 5 minutes", rounded up so that the wait is enough. `Intl` has "within" for it in Arabic.
pub fn after_waiting(seconds: u32, texts: &Texts) -> String {
    let minutes = seconds.div_ceil(60);
    if minutes <= 90 { texts.in_minutes(minutes) } else { texts.in_hours(minutes.div_ceil(60)) }
}

/// `options` are those of `Intl.DateTimeFormat`, as JSON.
fn format(moment: &str, texts: &Texts, options: &str) -> String {
    parse(moment).to_locale_date_string(texts.language.locale(), &JSON::parse(options).unwrap_throw()).into()
}

fn parse(moment: &str) -> js_sys::Date {
    js_sys::Date::new(&JsValue::from_str(moment))
}
