//! A year's closures, pasted from a document or a spreadsheet. Each line is understood whole, or says what is unclear.

mod days;
#[cfg(test)]
mod tests;
mod tokens;
mod years;

use std::ops::Range;

pub use chrono::NaiveDate;
use chrono::{Datelike, Months};

use self::days::{AND, Day, FILLERS, UNTIL};
use self::tokens::Token;
use self::years::Years;

/// Anything longer is a mistyped month, or the span of the plan itself.
pub const MOST_WEEKS: i64 = 8;
/// As far as the server takes a date.
const HORIZON: Months = Months::new(24);
/// Beside a date, these put in doubt that the Kita is closed on all of it.
const RESERVATIONS: &str = "? ½ ab abgesagt außer betreuungstag ca entfällt evtl eventuell früher frühschluss geöffnet ggf \
    halber halbtags kitatag mittag mittags nachmittag nachmittags nicht notbetreuung notdienst notgruppe nur oder offen \
    rückkehr stand vorauss voraussichtlich vorbehalt vorläufig vormittag vormittags wieder wiedereröffnung \
    afternoon cancelled except half morning not only open or reopens";
/// Right before a day, these make it one end of a longer time.
const BOUNDS: [&str; 6] = ["nach", "seit", "vor", "after", "before", "since"];
/// So do these, anywhere beside a single day.
const DURATIONS: [&str; 9] = ["beginn", "ende", "ff", "tage", "woche", "wochen", "days", "week", "weeks"];
const FIRST_COLUMN: [&str; 7] = ["von", "vom", "beginn", "anfang", "erster", "from", "start"];
const LAST_COLUMN: [&str; 6] = ["bis", "ende", "letzter", "to", "until", "end"];
const OTHER_COLUMNS: [&str; 9] =
    ["datum", "zeitraum", "anlass", "schließtage", "schliesstage", "schließzeiten", "date", "dates", "closures"];

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub text: String,
    /// A heading has no closure.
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
    let mut plan = Plan { today, years: Years::Unsaid, has_two_columns: false, rows: 0 };
    let (mut lines, mut by_order) = (Vec::new(), Vec::new());
    for text in tokens::rows(text) {
        if text.contains(char::is_alphanumeric) {
            by_order.extend(matches!(plan.years, Years::Unsaid).then_some(lines.len()));
            lines.push(Line { closures: plan.line(&text), text: text.trim().to_owned() });
        }
    }
    let mut soonest_after = NaiveDate::MAX;
    for index in by_order.into_iter().rev() {
        let closures = lines[index].closures.iter().flatten();
        let Some(day) = closures.filter(|closure| closure.lacks_year).map(|closure| closure.first_day).max() else {
            continue;
        };
        if day.year() > today.year() && day > soonest_after {
            lines[index].closures = Err(Doubt::WhichYear);
        }
        soonest_after = soonest_after.min(day);
    }
    lines
}

/// What the lines so far have said.
struct Plan {
    today: NaiveDate,
    years: Years,
    /// Its heading names a first and a last day.
    has_two_columns: bool,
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
        self.has_two_columns |= has_two_columns;
        Ok(Vec::new())
    }

    fn closures(&self, text: &str, tokens: &[Token], mut days: Vec<Day>) -> Result<Vec<Closure>, Doubt> {
        let (start, end) = (days[0].tokens.start, days[days.len() - 1].tokens.end);
        let (before, after) = (&tokens[..start], &tokens[end..]);
        if tokens.iter().any(|token| token.is_any(&["uhr", "pm"])) || has_time(before) || has_time(after) {
            return Err(Doubt::HasTime);
        }
        let has_tabs = text.trim().contains('\t');
        let is_span: Vec<_> = days
            .windows(2)
            .map(|two| self.is_span(&tokens[two[0].tokens.end..two[1].tokens.start], has_tabs))
            .collect::<Result<_, _>>()?;
        self.check_words(text, before, after, is_span.contains(&true))?;
        check_is_whole(before, after, &is_span)?;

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
            closures.push(Closure { first_day, last_day, reason: reason(text, before, after), lacks_year });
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

    /// What stands around the days must say nothing more about when.
    fn check_words(&self, text: &str, before: &[Token], after: &[Token], has_span: bool) -> Result<(), Doubt> {
        let opens_span = |token: &Token| {
            has_span && token.text == "ab" && Some(token.span.start) == before.last().map(|last| last.span.start)
        };
        let is_reservation =
            |token: &&Token| RESERVATIONS.split(' ').any(|word| word == token.text) && !opens_span(token);
        let word = before.iter().chain(after).find(is_reservation).map(|word| word.span.clone());
        if let Some(span) = word.or_else(|| half(text, before)).or_else(|| half(text, after)) {
            return Err(Doubt::Reservation(text[span].to_owned()));
        }
        let is_when = |token: &Token| {
            token.number(&[1, 2]).is_some() || days::month(token).is_some() || days::weekday(token).is_some()
        };
        let goes_on = |next: &Token| next.is_any(&UNTIL) || next.is_any(&AND);
        let trails_off = match after {
            [sign] => !has_span && goes_on(sign),
            [sign, rest @ ..] => goes_on(sign) && rest.iter().take(2).any(is_when),
            [] => false,
        };
        if trails_off || before.iter().chain(after).any(|token| token.is_any(&["bis", "until", "till"])) {
            return Err(Doubt::OpenEnd);
        }
        match before {
            // The number of a list's item.
            [number, dot] if dot.text == "." && number.number(&[1, 2]).is_some_and(|number| number <= self.rows) => {
                Ok(())
            }
            [.., number, dot] if dot.text == "." && number.number(&[1, 2]).is_some() => Err(Doubt::SeveralDates),
            _ => Ok(()),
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

/// As in "14:00", "12h" and "um 12".
fn has_time(words: &[Token]) -> bool {
    let is_hour = |token: &Token| token.number(&[1, 2]).is_some();
    let has_minutes = |three: &[Token]| {
        is_hour(&three[0]) && three[1].text == ":" && three[2].is_attached && three[2].number(&[2]).is_some()
    };
    let is_whole_hour =
        |two: &[Token]| (two[0].text == "um" && is_hour(&two[1])) || (is_hour(&two[0]) && two[1].text == "h");
    words.windows(3).any(has_minutes) || words.windows(2).any(is_whole_hour)
}

/// Where the words count half a day.
fn half(text: &str, words: &[Token]) -> Option<Range<usize>> {
    let mut spans = words.windows(3).map(|three| three[0].span.start..three[2].span.end);
    spans.find(|span| ["0,5", "1/2"].contains(&&text[span.clone()]))
}

/// The days must be all of the closure, and not just its ends or one of them.
fn check_is_whole(before: &[Token], after: &[Token], is_span: &[bool]) -> Result<(), Doubt> {
    let lead = before.iter().rfind(|token| !token.is_any(&FILLERS));
    let follows = |words: &[&str]| lead.is_some_and(|token| token.is_any(words));
    let lasts_longer = is_span.is_empty() && before.iter().chain(after).any(|token| token.is_any(&DURATIONS));
    if follows(&["zwischen", "between"]) && is_span != [true] {
        Err(Doubt::SeveralDates)
    } else if lasts_longer || (follows(&BOUNDS) && !is_span.contains(&true)) {
        Err(Doubt::OpenEnd)
    } else {
        Ok(())
    }
}

/// The words around the days, without bullets, and without the cells that hold just a count, a month or a weekday.
fn reason(text: &str, before: &[Token], after: &[Token]) -> String {
    let before = &before
        [..before.iter().rposition(|token| !token.is_any(&FILLERS) && token.text != "ab").map_or(0, |at| at + 1)];
    let is_content = |token: &Token| token.text.contains(char::is_alphanumeric);
    let is_label = |token: &Token| {
        token.text.parse::<u32>().is_ok() || days::month(token).is_some() || days::weekday(token).is_some()
    };
    let ends_cell = |token: &Token| token.is_any(&["\t", "|"]) || (token.is_any(&[";", ","]) && token.is_tight);
    let words = |cell: &[Token]| {
        // Word's bullets come as a letter in its own cell.
        cell.iter().find(|token| is_content(token) && !is_label(token) && token.text != "o")?;
        let (first, last) = (
            cell.iter().position(is_content)?,
            cell.iter().rposition(|token| !token.text.starts_with(|sign: char| sign.is_ascii_punctuation()))?,
        );
        let mut words = text[cell[first].span.start..cell[last].span.end].replace("\"\"", "\"");
        // Brackets and quotes that it has opened or closed within.
        if words.matches('"').count() % 2 == 1 && !words.contains('„') {
            words.insert(if words.contains(" \"") { words.len() } else { 0 }, '"');
        }
        for (opening, closing) in [('(', ')'), ('„', '“')] {
            match words.matches(opening).count().cmp(&words.matches(closing).count()) {
                std::cmp::Ordering::Greater => words.push(closing),
                std::cmp::Ordering::Less => words.insert(0, opening),
                std::cmp::Ordering::Equal => {}
            }
        }
        Some(words.split_whitespace().collect::<Vec<_>>().join(" "))
    };
    Vec::from_iter(before.split(ends_cell).chain(after.split(ends_cell)).filter_map(words)).join(", ")
}
