//! A year's closures, pasted from a document or a spreadsheet. Each line is understood whole, or says what is unclear.

mod context;
mod days;
mod reason;
#[cfg(test)]
mod tests;
mod tokens;
mod words;
mod years;

pub use chrono::NaiveDate;
use chrono::{Datelike, Months};

use self::days::{AND, Day, FILLERS, UNTIL};
use self::tokens::Token;
use self::words::Words;
use self::years::Years;

/// Anything longer is a mistyped month, or the span of the plan itself.
pub const MOST_WEEKS: i64 = 8;
/// As far as the server takes a date.
const HORIZON: Months = Months::new(24);
const FIRST_COLUMN: [&str; 7] = ["von", "vom", "beginn", "anfang", "erster", "from", "start"];
const LAST_COLUMN: [&str; 6] = ["bis", "ende", "letzter", "to", "until", "end"];
const OTHER_COLUMNS: [&str; 10] = [
    "datum",
    "zeitraum",
    "anlass",
    "schließtage",
    "schliesstage",
    "schließzeiten",
    "date",
    "dates",
    "closing",
    "closures",
];

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub text: String,
    /// A heading or a greeting has no closure.
    pub closures: Result<Vec<Closure>, Doubt>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Closure {
    pub first_day: NaiveDate,
    pub last_day: NaiveDate,
    pub reason: String,
    /// Its line names no year: that is the heading's, or else the next in which it comes.
    pub lacks_year: bool,
}

impl Closure {
    /// Its reason doesn't sound like a closure's, so it may be an event that no list of words has.
    pub fn has_unusual_reason(&self) -> bool {
        !self.reason.is_empty() && !words::suggest_closure(&tokens::split(&self.reason))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    NoDate,
    NoSuchDay,
    DayOrMonthFirst,
    /// That of this day is another than the line names.
    WrongWeekday(NaiveDate),
    /// They are neither a span nor a list.
    SeveralDates,
    OpenEnd,
    HasTime,
    /// With the word.
    Reservation(String),
    /// With the words, which may name something that takes place in an open Kita.
    Event(String),
    /// It may be the day on which the letter was written.
    LetterDate,
    /// It stands alone in its line, and may be one end of a span whose other end does too.
    SingleCell,
    /// It has passed this year, and next year it would be out of the plan's order. Or it opens a year's plan with the turn
    /// of a year, which may be either.
    WhichYear,
    EndsBeforeItBegins,
    TooLong,
    Past,
    TooFarAhead,
}

/// Without the blank lines.
pub fn read(text: &str, today: NaiveDate) -> Vec<Line> {
    let mut plan = Plan { today, years: Years::Unsaid, has_two_columns: false, last_day_column: None, rows: 0 };
    let (mut lines, mut by_order) = (Vec::new(), Vec::new());
    for text in tokens::rows(text) {
        if text.contains(char::is_alphanumeric) {
            by_order.extend(matches!(plan.years, Years::Unsaid).then_some(lines.len()));
            lines.push(Line { closures: plan.line(&text), text: text.trim().to_owned() });
        }
    }
    context::doubt_years_out_of_order(&mut lines, &by_order, today);
    context::doubt_single_cells(&mut lines);
    context::doubt_broken_spans(&mut lines);
    context::read_as_letter(&mut lines, today);
    context::doubt_other_dates(&mut lines);
    lines
}

/// What the lines so far have said.
struct Plan {
    today: NaiveDate,
    years: Years,
    /// Its heading names a first and a last day.
    has_two_columns: bool,
    /// How many tabs stand before the last day's.
    last_day_column: Option<usize>,
    rows: u32,
}

impl Plan {
    fn line(&mut self, text: &str) -> Result<Vec<Closure>, Doubt> {
        let tokens = tokens::split(text);
        let found = days::find_all(&tokens);
        if found.as_ref().is_ok_and(Vec::is_empty) {
            return self.heading(&tokens);
        }
        self.rows += 1;
        let closures = found.and_then(|days| self.closures(text, &tokens, days));
        self.years = self.years.begun();
        closures
    }

    /// Further down, a line with a year may be a closure whose days are missing.
    fn heading(&mut self, tokens: &[Token]) -> Result<Vec<Closure>, Doubt> {
        let has = |words: &[&str]| tokens.iter().any(|token| token.is_any(words));
        let years = Years::named_in(&Vec::from_iter(tokens), self.today);
        let is_word = |token: &&Token| token.text.contains(char::is_alphabetic);
        let is_bare =
            tokens.iter().filter(is_word).all(|word| days::month(word).is_some() || word.text.contains("jahr"));
        let names_month = tokens.iter().any(|token| days::month(token).is_some());
        // As in "von Montag bis Freitag" and "von 2027 bis 2028".
        let is_sentence = tokens.windows(2).any(|two| {
            two[0].is_any(&FIRST_COLUMN) && (days::weekday(&two[1]).is_some() || two[1].number(&[1, 2, 4]).is_some())
        });
        let has_two_columns = has(&FIRST_COLUMN) && has(&LAST_COLUMN) && !names_month && !is_sentence;
        let is_label = tokens.iter().filter(is_word).count() == 1 && is_bare;
        let is_title = self.rows == 0 && !names_month && tokens.iter().all(|token| token.text.parse::<u64>().is_err());
        if !(has_two_columns
            || has(&OTHER_COLUMNS)
            || is_label
            || is_title
            || (years.is_some() && (self.rows == 0 || is_bare)))
        {
            return Err(Doubt::NoDate);
        }
        self.years = years.unwrap_or(self.years);
        if has_two_columns {
            let column = |names| tokens.iter().position(|word| word.is_any(names)).map(|at| tabs_in(&tokens[..at]));
            self.has_two_columns = true;
            self.last_day_column = column(&LAST_COLUMN).filter(|_| column(&LAST_COLUMN) > column(&FIRST_COLUMN));
        }
        Ok(Vec::new())
    }

    fn closures(&self, text: &str, tokens: &[Token], mut days: Vec<Day>) -> Result<Vec<Closure>, Doubt> {
        let (start, end) = (days[0].tokens.start, days[days.len() - 1].tokens.end);
        let (before, after) = (&tokens[..start], &tokens[end..]);
        let words = Words { text, before, after };
        if tokens.iter().any(|token| token.is_any(&["uhr", "pm"])) || words.name_a_time() {
            return Err(Doubt::HasTime);
        }
        let has_tabs = text.trim().contains('\t');
        let is_span: Vec<_> = days
            .windows(2)
            .map(|two| self.is_span(&tokens[two[0].tokens.end..two[1].tokens.start], has_tabs))
            .collect::<Result<_, _>>()?;
        words.check(&is_span, self.rows)?;
        if is_span.is_empty() && self.last_day_column == Some(tabs_in(before)) {
            return Err(Doubt::OpenEnd);
        }

        for at in (1..days.len()).rev() {
            let next = days[at].clone();
            let day = &mut days[at - 1];
            // In a span the year may turn, which `Years::span` sees to.
            if day.month.is_none() || (!is_span[at - 1] && day.month <= next.month) {
                (day.month, day.year) = (day.month.or(next.month), day.year.or(next.year));
            }
        }
        let own_years = Years::named_in(&Vec::from_iter(before.iter().chain(after)), self.today);
        let (mut closures, mut at) = (Vec::new(), 0);
        while at < days.len() {
            let last = at + usize::from(is_span.get(at) == Some(&true));
            if is_span.get(last) == Some(&true) {
                return Err(Doubt::SeveralDates);
            }
            let (first_day, last_day) = own_years.unwrap_or(self.years).span(&days[at], &days[last], self.today)?;
            self.check_span(first_day, last_day)?;
            let lacks_year = days[at].year.or(days[last].year).is_none() && own_years.is_none();
            let opens_year =
                matches!(self.years, Years::One(_)) && self.rows == 1 && last_day.year() > first_day.year();
            if lacks_year && opens_year && last_day - Months::new(12) >= self.today {
                return Err(Doubt::WhichYear);
            }
            closures.push(Closure { first_day, last_day, reason: reason::from_words(text, before, after), lacks_year });
            at = last + 1;
        }
        Ok(closures)
    }

    /// Whether what stands between two days makes them a span, or else a list.
    fn is_span(&self, between: &[Token], line_has_tabs: bool) -> Result<bool, Doubt> {
        let is_one_cell = line_has_tabs && between.iter().all(|token| token.text != "\t");
        let are_columns = self.has_two_columns && !is_one_cell;
        let signs: Vec<_> = between.iter().filter(|token| !token.is_any(&FILLERS) && token.text != ".").collect();
        let words: Vec<_> = signs.iter().filter(|token| !token.is_any(&["\t", "|", ";", ","])).collect();
        match (&words[..], &signs[..]) {
            ([word], _) if word.is_any(&UNTIL) => Ok(true),
            ([word], _) if word.is_any(&AND) => Ok(false),
            // A sentence has a space after these, and a spreadsheet's file has none.
            ([], [sign]) if sign.is_any(&[",", ";"]) && !sign.is_tight && !are_columns => Ok(false),
            ([], [sign]) if sign.is_any(&["\t", "|", ";"]) => Ok(true),
            ([], _) if are_columns => Ok(true),
            _ => Err(Doubt::SeveralDates),
        }
    }

    fn check_span(&self, first_day: NaiveDate, last_day: NaiveDate) -> Result<(), Doubt> {
        Err(match last_day {
            day if day < first_day => Doubt::EndsBeforeItBegins,
            day if (day - first_day).num_weeks() >= MOST_WEEKS => Doubt::TooLong,
            day if day < self.today => Doubt::Past,
            day if day > self.today + HORIZON => Doubt::TooFarAhead,
            _ => return Ok(()),
        })
    }
}

fn tabs_in(tokens: &[Token]) -> usize {
    tokens.iter().filter(|token| token.text == "\t").count()
}
