//! The API's dates, and their wording by the browser's `Intl`.

use js_sys::Intl::RelativeTimeFormat;
use js_sys::{Array, JSON, Object};
use wasm_bindgen::{JsValue, UnwrapThrowExt};

use crate::note::Event;
use crate::texts::Texts;

/// A day, such as `2027-01-31`. Text order is time order.
pub type Date = String;
/// A time of day, such as `16:30`.
pub type Time = String;
/// An instant in RFC 3339.
pub type DateTime = String;

pub fn days_after(date: &str, days: u32) -> Date {
    let moment = parse(date);
    moment.set_utc_date(moment.get_utc_date() + days);
    String::from(moment.to_iso_string()).chars().take("2027-01-31".len()).collect()
}

/// "31 Jan", wherever the phone is.
pub fn day(date: &str, texts: &Texts) -> String {
    format(date, texts, r#"{"day":"numeric","month":"short","timeZone":"UTC"}"#)
}

/// "31 Jan", by the phone's time zone.
pub fn day_of(instant: &str, texts: &Texts) -> String {
    format(instant, texts, r#"{"day":"numeric","month":"short"}"#)
}

/// "31 Jan, 14:30", by the device's time zone.
pub fn moment(instant: &str, texts: &Texts) -> String {
    format(instant, texts, r#"{"day":"numeric","month":"short","hour":"2-digit","minute":"2-digit"}"#)
}

/// "31 January 2027", by the device's time zone.
pub fn full_day(instant: &str, texts: &Texts) -> String {
    format(instant, texts, r#"{"day":"numeric","month":"long","year":"numeric"}"#)
}

/// "Sun 31 Jan, 16:30", as the Kita's clock will show it. A far one has its year, which may be mistyped.
pub fn event(Event { date, time }: &Event, texts: &Texts) -> String {
    const DAY: &str = r#""weekday":"short","day":"numeric","month":"short","timeZone":"UTC""#;
    const TIME: &str = r#""hour":"numeric","minute":"2-digit","hourCycle":"h23""#;
    const FAR_MS: f64 = 300.0 * 86_400_000.0;
    let year = if milliseconds(date) - js_sys::Date::now() > FAR_MS { r#","year":"numeric""# } else { "" };
    match time {
        Some(time) => format(&format!("{date}T{time}Z"), texts, &format!("{{{DAY}{year},{TIME}}}")),
        None => format(date, texts, &format!("{{{DAY}{year}}}")),
    }
}

/// An event, up to its last day if it has several.
pub fn span(first: &Event, last_day: Option<Date>, texts: &Texts) -> String {
    let start = event(first, texts);
    match last_day.filter(|day| *day != first.date) {
        Some(date) => format!("{start} – {}", event(&Event { date, time: None }, texts)),
        None => start,
    }
}

/// Since 1970.
pub fn milliseconds(instant: &str) -> f64 {
    parse(instant).get_time()
}

/// "in 5 minutes", rounded up so that the wait is enough.
pub fn after_waiting(seconds: u32, texts: &Texts) -> String {
    let minutes = seconds.div_ceil(60);
    let (count, unit) = if minutes <= 90 { (minutes, "minute") } else { (minutes.div_ceil(60), "hour") };
    RelativeTimeFormat::new(&Array::of1(&texts.language.locale().into()), &Object::new())
        .format(count.into(), unit)
        .into()
}

/// `options` are those of `Intl.DateTimeFormat`, as JSON.
fn format(moment: &str, texts: &Texts, options: &str) -> String {
    parse(moment).to_locale_date_string(texts.language.locale(), &JSON::parse(options).unwrap_throw()).into()
}

fn parse(moment: &str) -> js_sys::Date {
    js_sys::Date::new(&JsValue::from_str(moment))
}
