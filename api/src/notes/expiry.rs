//! How long a note hangs.

use chrono::{Days, NaiveDate};

use crate::platform::clock::{Calendar, Instant};
use crate::platform::error::{Error, Result};
use crate::platform::language::Phrase;

const DEFAULT_DAYS: u64 = 30;
const MAX_DAYS: u64 = 90;

pub fn latest_day(calendar: Calendar, created: Instant) -> NaiveDate {
    calendar.day_of(created) + Days::new(MAX_DAYS)
}

/// The moment at which a note disappears whose last day is `wanted`.
pub fn after(wanted: Option<NaiveDate>, calendar: Calendar, created: Instant, now: Instant) -> Result<Instant> {
    let today = calendar.day_of(now);
    match wanted.unwrap_or(today + Days::new(DEFAULT_DAYS)) {
        day if day < today => Err(Error::invalid("expiresOn", &IN_THE_PAST)),
        day if day > latest_day(calendar, created) => Err(Error::invalid("expiresOn", TOO_LATE.with(MAX_DAYS))),
        day => Ok(calendar.end_of(day)),
    }
}

pub const IN_THE_PAST: Phrase = Phrase {
    de: "Dieser Tag ist schon vorbei.",
    en: "This day has already passed.",
    tr: "Bu tarih geçmişte kaldı.",
    uk: "Цей день уже минув.",
    ar: "لقد مضى هذا اليوم.",
};

const TOO_LATE: Phrase = Phrase {
    de: "Ein Zettel kann höchstens {} Tage hängen.",
    en: "A note can stay up for at most {} days.",
    tr: "Bir not en fazla {} gün asılı kalabilir.",
    uk: "Записка може висіти щонайбільше {} днів.",
    ar: "يمكن أن تبقى الملاحظة {} يومًا كحد أقصى.",
};
