//! Finding the days in a line, as they are written: perhaps without a year, and before another day without a month.

use std::ops::Range;

use chrono::Weekday;

use super::Doubt;
use super::tokens::Token;

const MONTHS: [&str; 12] = [
    "januar january jänner",
    "februar february",
    "märz maerz mrz march",
    "april",
    "mai may",
    "juni june",
    "juli july",
    "august",
    "september",
    "oktober october",
    "november",
    "dezember december",
];
const WEEKDAYS: [&str; 7] = [
    "montag monday",
    "dienstag tuesday",
    "mittwoch wednesday",
    "donnerstag thursday",
    "freitag friday",
    "samstag sonnabend saturday",
    "sonntag sunday",
];
const ORDINAL: [&str; 5] = [".", "st", "nd", "rd", "th"];
const COUNTED: [&str; 6] = ["tage", "schließtage", "jahre", "kinder", "days", "years"];
pub const UNTIL: [&str; 5] = ["-", "bis", "to", "until", "till"];
pub const AND: [&str; 6] = ["und", "and", "u", "&", "+", "/"];
/// These say nothing about a day.
pub const FILLERS: [&str; 12] =
    ["am", "vom", "von", "zum", "den", "dem", "einschließlich", "einschl", "inkl", "on", "from", "the"];

#[derive(Clone, Default)]
pub struct Day {
    pub day: u32,
    pub month: Option<u32>,
    pub year: Option<i32>,
    pub weekday: Option<Weekday>,
    /// Either of two numbers may be its day.
    pub is_ambiguous: bool,
    pub tokens: Range<usize>,
}

pub fn month(token: &Token) -> Option<u32> {
    token.position_in(&MONTHS, 3).map(|index| index as u32 + 1)
}

pub fn weekday(token: &Token) -> Option<Weekday> {
    Weekday::try_from(token.position_in(&WEEKDAYS, 2)? as u8).ok()
}

pub fn find_all(tokens: &[Token]) -> Result<Vec<Day>, Doubt> {
    let (mut days, mut at) = (Vec::<Day>::new(), 0);
    while at < tokens.len() {
        let found = Cursor { tokens, at }.day();
        at = found.as_ref().map_or(at + 1, |day| day.tokens.end);
        days.extend(found);
    }
    // A bare number is a day only if it leads on to one, as in "27. bis 31.12.".
    let mut kept = Vec::<Day>::new();
    for day in days.into_iter().rev() {
        let leads_on = kept.last().is_some_and(|next| {
            let between = &tokens[day.tokens.end..next.tokens.start];
            let joins = |token: &Token| token.is_any(&UNTIL) || token.is_any(&AND) || token.text == ",";
            let is_ordinal = tokens[day.tokens.end - 1].number(&[1, 2]).is_none();
            // A comma after a plain number ends a cell.
            between.first().is_some_and(|first| joins(first) && (is_ordinal || first.text != ","))
                && between[1..].iter().all(|token| token.is_any(&FILLERS) || token.text == ".")
        });
        // As in "Teamtag 2 – 7.5.", where it may belong to the words.
        let is_loose = day.month.is_none() && day.tokens.start > 0 && day.tokens.len() == 1;
        if is_loose && leads_on && !tokens[day.tokens.end].is_attached && tokens[day.tokens.end].text == "-" {
            return Err(Doubt::SeveralDates);
        }
        if day.month.is_some() || leads_on {
            kept.push(day);
        }
    }
    kept.reverse();
    if kept.iter().any(|day| day.is_ambiguous) { Err(Doubt::DayOrMonthFirst) } else { Ok(kept) }
}

#[derive(Clone, Copy)]
struct Cursor<'a> {
    tokens: &'a [Token],
    at: usize,
}

impl Cursor<'_> {
    fn day(mut self) -> Option<Day> {
        let start = self.at;
        let before = self.take(weekday);
        while before.is_some() && (self.skip(&[".", ",", "\t", ";"]) || self.skip(&["den", "dem", "der", "the"])) {}
        let forms = [
            Self::year_first,
            Self::with_slashes,
            Self::with_month_name,
            Self::with_dots,
            Self::month_first,
            Self::bare,
        ];
        let day = forms.into_iter().find_map(|form| self.attempt(form))?;
        self.attempt(Self::midnight);
        let after = self.attempt(|it| {
            it.skip(&["("]).then_some(())?;
            let weekday = it.take(weekday)?;
            it.skip(&["."]);
            it.skip(&[")"]).then_some(weekday)
        });
        Some(Day { weekday: before.or(after), tokens: start..self.at, ..day })
    }

    /// 2027-05-07.
    fn year_first(&mut self) -> Option<Day> {
        let year = self.number(&[4])? as i32;
        let mut part = || self.attached(&["-", "/", "."]).and_then(|()| self.attached_number(&[1, 2]));
        let (month, day) = (Some(part()?), part()?);
        Some(Day { day, month, year: Some(year), ..Day::default() })
    }

    /// 23/12/2027 and 12-23-27.
    fn with_slashes(&mut self) -> Option<Day> {
        let first = self.number(&[1, 2])?;
        let sign = ["/", "-"].into_iter().find(|sign| self.attached(&[sign]).is_some())?;
        let second = self.attached_number(&[1, 2])?;
        self.attached(&[sign])?;
        let year = Some(in_full(self.attached_number(&[2, 4])?));
        let (day, month) = if second > 12 { (second, first) } else { (first, second) };
        Some(Day { day, month: Some(month), year, is_ambiguous: day <= 12 && day != month, ..Day::default() })
    }

    /// 7. Mai 2027, and Excel's 07-Mai-27.
    fn with_month_name(&mut self) -> Option<Day> {
        let day = self.number(&[1, 2])?;
        self.skip(&ORDINAL);
        let has_dashes = self.attached(&["-"]).is_some();
        self.skip(&["of"]);
        let month = Some(self.take(month)?);
        self.attached(&["."]);
        let year = self.attempt(|it| {
            if has_dashes {
                it.attached(&["-"])?;
            }
            it.year()
        });
        // As in a numbered list's "1. May 7".
        let mut ahead = *self;
        let is_ambiguous = year.is_none() && ahead.number(&[1, 2]).is_some() && !ahead.skip(&["."]);
        Some(Day { day, month, year, is_ambiguous, ..Day::default() })
    }

    /// 7.5., 07.05.27 and 7. 5. 2027.
    fn with_dots(&mut self) -> Option<Day> {
        let day = self.number(&[1, 2])?;
        self.attached(&["."])?;
        let is_spaced = !self.tokens.get(self.at)?.is_attached;
        let month = self.number(&[1, 2])?;
        let has_dot = self.attached(&["."]).is_some();
        let next = self.tokens.get(self.at);
        let goes_on = next.is_some_and(|next| next.is_attached && next.text.parse::<u64>().is_ok());
        let year = if has_dot { self.attempt(Self::year) } else { None };
        // What stands before the date in a numbered list is no day.
        let counts_on = next.is_some_and(|next| next.number(&[1, 2]).is_some());
        let is_next_day = (counts_on && year.is_none()) || next.and_then(self::month).is_some();
        if is_spaced && (!has_dot || month > 12 || is_next_day) {
            return None;
        }
        // A year with a digit too few or too many makes it a day that doesn't exist.
        let year = year.or_else(|| goes_on.then(|| self.take(|_| Some(i32::MAX)))?);
        Some(Day { day, month: Some(month), year, ..Day::default() })
    }

    /// May 7, 2027.
    fn month_first(&mut self) -> Option<Day> {
        let month = Some(self.take(month)?);
        self.attached(&["."]);
        let day = self.number(&[1, 2])?;
        if self.attached(&["."]).is_some() {
            return None;
        }
        self.skip(&ORDINAL[1..]);
        let year = self.attempt(|it| {
            it.skip(&[","]);
            it.number(&[4])
        });
        Some(Day { day, month, year: year.map(in_full), ..Day::default() })
    }

    fn bare(&mut self) -> Option<Day> {
        let day = self.number(&[1, 2])?;
        self.skip(&ORDINAL);
        Some(Day { day, ..Day::default() })
    }

    /// Two digits with a dot after them are the next day, and after a space they may count something.
    fn year(&mut self) -> Option<i32> {
        self.skip(&["'", "’"]);
        let is_attached = self.tokens.get(self.at)?.is_attached;
        let short = |it: &mut Self| {
            let year = it.number(&[2]).filter(|year| is_attached || (*year > 20 && !it.skip(&COUNTED)))?;
            it.attached(&[".", ":"]).is_none_or(|()| it.attached_number(&[1, 2, 4]).is_none()).then_some(year)
        };
        self.number(&[4]).or_else(|| self.attempt(short)).map(in_full)
    }

    /// A spreadsheet's date may bring it along.
    fn midnight(&mut self) -> Option<()> {
        self.skip(&["t"]);
        (self.skip(&["0", "00"]) && self.skip(&[":"]) && self.skip(&["00"])).then_some(())?;
        while self.attached(&[":", ".", "00", "000", "z"]).is_some() {}
        Some(())
    }

    /// Moves on only if it succeeds.
    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    fn take<T>(&mut self, read: impl FnOnce(&Token) -> Option<T>) -> Option<T> {
        read(self.tokens.get(self.at)?).inspect(|_| self.at += 1)
    }

    fn skip(&mut self, texts: &[&str]) -> bool {
        self.take(|token| token.is_any(texts).then_some(())).is_some()
    }

    fn attached(&mut self, texts: &[&str]) -> Option<()> {
        self.take(|token| (token.is_attached && token.is_any(texts)).then_some(()))
    }

    fn number(&mut self, digits: &[usize]) -> Option<u32> {
        self.take(|token| token.number(digits))
    }

    fn attached_number(&mut self, digits: &[usize]) -> Option<u32> {
        self.take(|token| token.number(digits).filter(|_| token.is_attached))
    }
}

fn in_full(year: u32) -> i32 {
    (if year < 100 { 2000 + year } else { year }) as i32
}
