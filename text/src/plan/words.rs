//! The words around a line's days must leave no doubt that the Kita is closed on just these, and all day.

use std::ops::Range;

use super::Doubt;
use super::days::{self, AND, FILLERS, UNTIL};
use super::tokens::Token;

/// Beside a date, these put in doubt that all of the Kita is closed on all of it.
const RESERVATIONS: &str = "? ½ ab abgesagt außer betreuungstag ca eingeschränkt eingeschränkte eingeschränkter \
    entfällt evtl eventuell ferienbetreuung früher frühschluss geöffnet ggf halber halbtags hort kindergartentag \
    kitatag krippe nicht normal normalbetrieb normale normaler notbetreuung notdienst nur oder offen regelbetrieb \
    regulär reguläre regulärer rückkehr schulferien stand verschoben vorauss voraussichtlich vorbehalt vorläufig \
    wieder wiedereröffnung afternoon cancelled except half morning not only open or reopen reopens usual";
/// So do the words that end in one of these.
const PARTS: [&str; 3] = ["gruppe", "mittag", "mittags"];
/// These are reservations too, unless what they deny is care.
const DENIALS: [&str; 4] = ["kein", "keine", "ohne", "no"];
const CARE: &str = "betreuung betrieb kinder kinderbetreuung kindergarten kita kitabetrieb notbetreuung \
    notdienst notgruppe care childcare daycare";
/// A year's plan often lists these among its closures. Each stands for the words that end in it.
const EVENTS: &str = "abend ausflug basar cafe café feier fest flohmarkt fotograf fotografin frühstück \
    gottesdienst nikolaus umzug übernachtung evening outing party photographer";
/// Words that begin with one of these are about the team, or a public holiday.
const NO_EVENTS: [&str; 6] = ["betriebs", "heilig", "mitarbeit", "personal", "sonnabend", "team"];
const CLOSED: [&str; 6] = ["closed", "closure", "ferien", "geschlossen", "schließ", "schliess"];
/// Kitas commonly close for what has one of these in its name,
const REASON_PARTS: &str = "brückentag desinfektion feiertag fortbildung inhouse klausur konzept pädagog planung putztag \
    reinigung studientag urlaub vorbereitung weiterbildung holiday";
/// and for these.
const REASONS: &str = "allerheiligen einheit fronleichnam himmelfahrt jahreswechsel karfreitag neujahr \
    ostermontag ostern pfingsten pfingstmontag reformationstag silvester sommer sommerpause weihnachten winterpause \
    break bridge easter staff";
/// Right before a day, these make it one end of a longer time.
const BOUNDS: [&str; 6] = ["nach", "seit", "vor", "after", "before", "since"];
/// So do these, anywhere beside a single day.
const DURATIONS: &str = "beginn ende erster ff letzter start tage woche wochen days first last week weeks";

pub fn says_closed(word: &Token) -> bool {
    let is_other_word = ["anschlie", "ausschlie", "einschlie"].iter().any(|start| word.text.starts_with(start));
    CLOSED.iter().any(|part| word.text.contains(part)) && !is_other_word
}

/// The word for something that takes place in an open Kita.
pub fn event<'a>(mut words: impl Iterator<Item = &'a Token> + Clone) -> Option<&'a Token> {
    let is_closed = words.clone().any(rules_out_event);
    words.find(|word| EVENTS.split(' ').any(|ending| word.text.ends_with(ending))).filter(|_| !is_closed)
}

/// Whether they say that the Kita is closed, or name a common reason for it.
pub fn name_closure(words: &[Token]) -> bool {
    let is_reason = |word: &Token| word.is_in(REASONS) || REASON_PARTS.split(' ').any(|part| word.text.contains(part));
    words.iter().any(|word| says_closed(word) || is_reason(word)) || words.last().is_some_and(|it| it.text == "zu")
}

/// Beside a date, a word about the team is enough.
pub fn suggest_closure(words: &[Token]) -> bool {
    name_closure(words) || words.iter().any(rules_out_event)
}

fn rules_out_event(word: &Token) -> bool {
    says_closed(word) || word.is_any(&DENIALS) || NO_EVENTS.iter().any(|start| word.text.starts_with(start))
}

pub struct Words<'a> {
    pub text: &'a str,
    pub before: &'a [Token],
    pub after: &'a [Token],
}

impl Words<'_> {
    /// As in "14:00", "12h", "um 12" and "8-12".
    pub fn name_a_time(&self) -> bool {
        let is_hour = |token: &Token| token.number(&[1, 2]).is_some_and(|hour| hour <= 24);
        let starts_time = |words: &[Token]| match words {
            [hour, colon, minutes, ..] if colon.text == ":" => {
                is_hour(hour) && minutes.is_attached && minutes.number(&[2]).is_some()
            }
            [from, until, to, ..] if until.is_any(&UNTIL) => is_hour(from) && is_hour(to),
            [one, next, ..] => (one.text == "um" && is_hour(next)) || (is_hour(one) && next.text == "h"),
            _ => false,
        };
        self.tails().any(starts_time)
    }

    /// `is_span` says of each two days whether they are a span's ends. `row` counts the lines with days.
    pub fn check(&self, is_span: &[bool], row: u32) -> Result<(), Doubt> {
        let has_span = is_span.contains(&true);
        let lead = self.before.iter().rfind(|token| !token.is_any(&FILLERS));
        let follows = |words: &[&str]| lead.is_some_and(|token| token.is_any(words));
        let lasts_longer = is_span.is_empty() && self.all().any(|token| token.is_in(DURATIONS));
        if let Some(span) = self.reservation(has_span) {
            Err(Doubt::Reservation(self.text[span].to_owned()))
        } else if self.trail_off(has_span) {
            Err(Doubt::OpenEnd)
        } else if self.end_in_a_day(row) || (follows(&["zwischen", "between"]) && is_span != [true]) {
            Err(Doubt::SeveralDates)
        } else if lasts_longer || (follows(&BOUNDS) && !has_span) {
            Err(Doubt::OpenEnd)
        } else if let Some(word) = event(self.all()) {
            Err(Doubt::Event(self.text[word.span.clone()].to_owned()))
        } else {
            Ok(())
        }
    }

    fn reservation(&self, has_span: bool) -> Option<Range<usize>> {
        let opens_span = |words: &[Token]| has_span && matches!(words, [last] if last.text == "ab");
        let mut denied_until = 0;
        self.tails().find_map(|words| {
            let joined = |count: usize| Some(words[0].span.start..words.get(count - 1)?.span.end);
            let is_hyphenated = |[one, dash, other]: &[Token; 3]| {
                dash.text == "-" && RESERVATIONS.split(' ').any(|word| word == format!("{}{}", one.text, other.text))
            };
            let is_half = joined(3).is_some_and(|span| ["0,5", "1/2"].contains(&&self.text[span]));
            if is_half || words.first_chunk().is_some_and(is_hyphenated) {
                joined(3)
            } else if words[0].is_any(&DENIALS) {
                let count = if words.get(2).is_some_and(|dash| dash.is_attached && dash.text == "-") { 4 } else { 2 };
                let denied = joined(count)?;
                denied_until = denied.end;
                Some(denied).filter(|_| !words[count - 1].is_in(CARE))
            } else {
                let is_one = words[0].is_in(RESERVATIONS) || PARTS.iter().any(|end| words[0].text.ends_with(end));
                joined(1).filter(|word| is_one && word.end > denied_until && !opens_span(words))
            }
        })
    }

    /// As in "26.7. – Mitte August".
    fn trail_off(&self, has_span: bool) -> bool {
        let is_when = |token: &Token| {
            token.number(&[1, 2]).is_some() || days::month(token).is_some() || days::weekday(token).is_some()
        };
        let goes_on = |next: &Token| next.is_any(&UNTIL) || next.is_any(&AND);
        let leads_nowhere = match self.after {
            [sign] => !has_span && goes_on(sign),
            [sign, rest @ ..] => goes_on(sign) && rest.iter().take(2).any(is_when),
            [] => false,
        };
        leads_nowhere || self.all().any(|token| token.is_any(&["bis", "until", "till"]))
    }

    /// As in "27. 31.12.", unless that numbers a list's items.
    fn end_in_a_day(&self, row: u32) -> bool {
        let [earlier @ .., number, dot] = self.before else { return false };
        dot.text == "." && number.number(&[1, 2]).is_some_and(|number| !earlier.is_empty() || number > row)
    }

    fn all(&self) -> impl Iterator<Item = &Token> + Clone {
        self.before.iter().chain(self.after)
    }

    /// Each word with those that follow it on its side of the days.
    fn tails(&self) -> impl Iterator<Item = &[Token]> {
        [self.before, self.after].into_iter().flat_map(|words| (0..words.len()).map(|at| &words[at..]))
    }
}
