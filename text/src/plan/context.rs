//! What only the other lines tell about one.

use chrono::{Datelike, NaiveDate};

use super::days::{self, FILLERS, UNTIL};
use super::{Closure, Doubt, FIRST_COLUMN, LAST_COLUMN, Line, MOST_WEEKS, tokens, words};

const GREETINGS: [&str; 6] = ["dear", "geehrte", "hallo", "hello", "liebe", "lieber"];
const FAREWELLS: &str = "gruß gruss grüße grüsse grüßen grüssen regards sincerely wishes";
/// A line with one of these is a sentence, which may name a day for any purpose.
const SENTENCE_WORDS: &str = "bitte findet hat ist sie sind wir is please we";

/// `by_order` are the lines for which no heading names a year.
pub fn doubt_years_out_of_order(lines: &mut [Line], by_order: &[usize], today: NaiveDate) {
    let mut soonest_after = NaiveDate::MAX;
    for &index in by_order.iter().rev() {
        let closures = lines[index].closures.iter().flatten();
        let Some(day) = closures.filter(|closure| closure.lacks_year).map(|closure| closure.first_day).max() else {
            continue;
        };
        if day.year() > today.year() && day > soonest_after {
            lines[index].closures = Err(Doubt::WhichYear);
        }
        soonest_after = soonest_after.min(day);
    }
}

/// Some programs copy a table with each cell on a line of its own, so that a span looks like two single days.
pub fn doubt_single_cells(lines: &mut [Line]) {
    let is_heading = |line: &Line, names: &[&str]| {
        !has_days(line) && tokens::split(&line.text).first().is_some_and(|word| word.is_any(names))
    };
    let has_columns =
        lines.windows(2).any(|two| is_heading(&two[0], &FIRST_COLUMN) && is_heading(&two[1], &LAST_COLUMN));
    let cells = Vec::from_iter((0..lines.len()).filter(|&at| !is_between_days(&lines[at])));
    let mut doubted = Vec::<usize>::new();
    for run in cells.chunk_by(|&one, &next| has_days(&lines[one]) == has_days(&lines[next])) {
        let is_open = |&at: &usize| lines[at].closures == Err(Doubt::OpenEnd);
        let is_beside_words = run.len() < lines.len();
        if has_columns || matches!(*run, [first, last] if is_beside_words && may_be_span(&lines[first], &lines[last])) {
            doubted.extend(run);
        }
        doubted.extend(run.windows(2).filter(|two| two.iter().any(is_open)).flatten());
    }
    for at in doubted {
        let line = &mut lines[at];
        if single_day(line).is_some_and(|closure| closure.reason.is_empty()) {
            line.closures = Err(Doubt::SingleCell);
        }
    }
}

/// A PDF's lines end where its page does, which may be within a span.
pub fn doubt_broken_spans(lines: &mut [Line]) {
    let words = |line: &Line| tokens::split(&line.text).into_iter().filter(|word| !word.is_any(&FILLERS));
    for next in 1..lines.len() {
        let ends =
            [(next - 1, words(&lines[next - 1]).next_back(), next), (next, words(&lines[next]).next(), next - 1)];
        for (open, word, other) in ends {
            // A dash may be a bullet, or an empty cell.
            let joins = word.is_some_and(|word| word.is_any(&UNTIL) && word.text != "-");
            if joins && lines[open].closures == Err(Doubt::OpenEnd) && single_day(&lines[other]).is_some() {
                lines[other].closures = Err(Doubt::SingleCell);
            }
        }
    }
}

/// No list has all that a Kita celebrates. So among events, and in a sentence, a reason must sound like a closure's.
pub fn doubt_other_dates(lines: &mut [Line]) {
    let has_events =
        lines.iter().any(|line| has_days(line) && words::event(tokens::split(&line.text).iter()).is_some());
    for line in lines {
        let Ok([closure, ..]) = line.closures.as_deref() else { continue };
        let is_sentence = tokens::split(&closure.reason).iter().any(|word| word.is_in(SENTENCE_WORDS));
        if (has_events || is_sentence) && closure.has_unusual_reason() {
            line.closures = Err(Doubt::Event(closure.reason.clone()));
        }
    }
}

/// A letter's head and foot name no closure, but its date, which is mostly today.
pub fn read_as_letter(lines: &mut [Line], today: NaiveDate) {
    let is_farewell = |line: &Line| tokens::split(&line.text).iter().any(|word| word.is_in(FAREWELLS));
    let is_greeting = |line: &Line| {
        !is_farewell(line) && tokens::split(&line.text).iter().take(2).any(|word| word.is_any(&GREETINGS))
    };
    let start = lines.iter().position(is_greeting).map_or(0, |at| at + 1);
    let body = start..lines.iter().rposition(is_farewell).filter(|end| *end >= start).unwrap_or(lines.len());
    for (at, line) in lines.iter_mut().enumerate() {
        let (words, is_frame) = (tokens::split(&line.text), !body.contains(&at));
        let may_date_it = single_day(line).is_some_and(|closure| is_frame || closure.first_day == today);
        if may_date_it && !words.iter().any(words::says_closed) {
            line.closures = Err(Doubt::LetterDate);
        } else if is_frame && line.closures == Err(Doubt::NoDate) && !words::name_closure(&words) {
            line.closures = Ok(Vec::new());
        }
    }
}

fn has_days(line: &Line) -> bool {
    line.closures.as_ref().map_or_else(|doubt| *doubt != Doubt::NoDate, |closures| !closures.is_empty())
}

/// As "bis" and "Fr" are.
fn is_between_days(line: &Line) -> bool {
    tokens::split(&line.text)
        .iter()
        .all(|it| it.is_any(&UNTIL) || it.is_any(&[".", ","]) || days::weekday(it).is_some())
}

fn single_day(line: &Line) -> Option<&Closure> {
    match line.closures.as_deref() {
        Ok([closure]) if closure.first_day == closure.last_day => Some(closure),
        _ => None,
    }
}

fn may_be_span(first: &Line, last: &Line) -> bool {
    let length = single_day(first).zip(single_day(last)).map(|(first, last)| last.first_day - first.first_day);
    length.is_some_and(|length| (0..7 * MOST_WEEKS).contains(&length.num_days()))
}
