//! Which figures are surely a whole phone number. No link is better than a wrong one.
//!
//! Nothing here knows what else figures can mean. It tries every place at which the number could end, and gives up if
//! more than one is plausible.

use std::ops::{Range, RangeInclusive};

use crate::numbers::{self, Group, is_dash, is_space};

/// A German number's digits, with its leading zero.
const MOBILE: RangeInclusive<usize> = 11..=12;
const LANDLINE: RangeInclusive<usize> = 7..=13;
/// With the country's code (E.164).
const FOREIGN: RangeInclusive<usize> = 10..=15;
/// Shorter numbers exist, but look like too much else.
const LEAST_LINKED: usize = 9;
/// With its zero. A date or an hour has fewer.
const LEAST_IN_AREA_CODE: usize = 3;

/// Each number's place, and what to dial.
pub fn find(text: &str) -> Vec<(Range<usize>, String)> {
    let mut found = Vec::new();
    for run in numbers::runs(text) {
        let mut rest = &run[..];
        // What follows figures that are no number may be the rest of them.
        while let Some((groups, dialled)) = first_number(text, rest) {
            found.push((numbers::span(&rest[..groups]), dialled));
            rest = &rest[groups..];
        }
    }
    found
}

/// The number that the run begins with: how many groups it takes, and what to dial.
fn first_number(text: &str, run: &[Group]) -> Option<(usize, String)> {
    if !run.first().is_some_and(can_begin) {
        return None;
    }
    let (mut dialled, mut readings) = (String::from(if run[0].has_plus { "+" } else { "" }), Vec::new());
    let mut is_closed = false;
    for (index, group) in run.iter().enumerate().take(*FOREIGN.end()) {
        if group.digits().count() != group.text.chars().count() || (index > 0 && matches!(group.gap, ":" | ",")) {
            break;
        }
        // "+49 (0)171": this zero is not dialled.
        if !(index == 1 && group.is_bracketed && group.text == "0") {
            dialled.extend(group.digits());
        }
        let rest = &run[index + 1..];
        // A bare dash leads on to an extension, which no mobile number has.
        let may_end = is_mobile(&dialled)
            || rest.first().is_none_or(|next| next.gap.is_empty() || !next.gap.chars().all(is_dash));
        if may_end && has_a_numbers_length(&dialled) {
            readings.push((index + 1, dialled.clone()));
            let has_second = rest.first().is_some_and(can_begin) && numbers::digits(rest) >= LEAST_LINKED;
            is_closed = (has_second && dialled.len() >= LEAST_LINKED)
                || (rest.is_empty() && ends_phrase(&text[group.span.end..]));
            if is_closed {
                break;
            }
        }
    }
    let (shortest, (longest, dialled)) = (readings.first()?.0, readings.pop()?);
    // As in "030 23 45 67 89": further groups like the others, with nothing behind them that they could count.
    let is_plain = |group: &Group| group.gap.chars().all(is_space) && !group.is_bracketed && group.digits().count() > 1;
    let is_sure = shortest == longest || (is_closed && run[shortest..longest].iter().all(is_plain));
    (is_sure && dialled.len() >= LEAST_LINKED).then_some((longest, dialled))
}

/// A mobile phone can't dial a number without its area code.
fn can_begin(group: &Group) -> bool {
    group.has_plus || (group.digits().next() == Some('0') && group.digits().count() >= LEAST_IN_AREA_CODE)
}

fn has_a_numbers_length(dialled: &str) -> bool {
    match german(dialled) {
        Some(number) if number.starts_with('0') => false,
        Some(number) => if is_mobile(dialled) { MOBILE } else { LANDLINE }.contains(&(number.len() + 1)),
        None => {
            international(dialled).is_some_and(|number| FOREIGN.contains(&number.len()) && !number.starts_with('0'))
        }
    }
}

fn is_mobile(dialled: &str) -> bool {
    matches!(german(dialled).map(str::as_bytes), Some([b'1', b'5'..=b'7', ..]))
}

/// Without its leading zero or its country's code.
fn german(dialled: &str) -> Option<&str> {
    international(dialled).map_or(dialled.strip_prefix('0'), |number| number.strip_prefix("49"))
}

fn international(dialled: &str) -> Option<&str> {
    dialled.strip_prefix('+').or_else(|| dialled.strip_prefix("00"))
}

/// A full stop within a line may be that of "2. Stock".
fn ends_phrase(after: &str) -> bool {
    let line = after.split('\n').next().unwrap_or_default().trim_matches(is_space);
    matches!(line, "" | ".") || line.starts_with([',', ';', '(', ')', '!', '?', '،'])
}
