//! Days and times in figures, for where no browser puts them into words: on paper, in a calendar and in a push.

use chrono::{Datelike, NaiveDate, NaiveTime};

use crate::entity::content::Event;
use crate::entity::post;
use crate::platform::language::{Language, texts};

/// Of the days that are left out, the next ones.
const MOST_NAMED: usize = 6;

/// As on the Kita's own notices: "Mo 11.01.2027".
pub fn day(date: NaiveDate, language: Language) -> String {
    let weekday = language.weekdays().split(',').nth(date.weekday().num_days_from_monday() as usize);
    format!("{}\u{A0}{}", weekday.unwrap_or_default().trim(), date.format("%d.%m.%Y"))
}

pub fn when(Event { date, time, last_day, end_time }: Event, language: Language) -> String {
    let clock = |time: NaiveTime| time.format("%H:%M").to_string();
    let at = |date, time: Option<String>| match time {
        Some(time) => day(date, language) + language.comma() + &time,
        None => day(date, language),
    };
    match (last_day, time.zip(end_time)) {
        (Some(last_day), _) => format!("{} – {}", at(date, time.map(clock)), at(last_day, end_time.map(clock))),
        // The marks keep the order amid Arabic, and both times on one line.
        (None, Some((start, end))) => {
            at(date, Some(format!("\u{2066}{}–\u{2060}{}\u{2069}", clock(start), clock(end))))
        }
        (None, None) => at(date, time.map(clock)),
    }
}

/// "Every week until Tue 29.06.2027 · not on 30.03., 06.04.". None unless it repeats.
pub fn repetition(post: &post::Model, today: NaiveDate, language: Language) -> Option<String> {
    let (repeat, last) = (post.repeat.as_ref()?, post.dates().last()?.date);
    let rule = match repeat.every_weeks {
        1 => texts::repeat_weekly(day(last, language)),
        weeks => texts::repeat_every(day(last, language), weeks),
    };
    let left_out = repeat.except.iter().filter(|day| (today..last).contains(day));
    let mut named: Vec<_> = left_out.take(MOST_NAMED + 1).map(|day| day.format("%d.%m.").to_string()).collect();
    if let Some(more) = named.get_mut(MOST_NAMED) {
        *more = "…".into();
    }
    // The marks keep the order amid Arabic.
    let except = (!named.is_empty()).then(|| texts::repeat_except(format!("\u{2066}{}\u{2069}", named.join(", "))));
    Some(Vec::from_iter([rule].into_iter().chain(except).map(|part| part.text(language))).join(" · "))
}
