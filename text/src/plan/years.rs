//! The year of a day that is written without one.

use chrono::{Datelike, NaiveDate};

use super::Doubt;
use super::days::Day;
use super::tokens::Token;

/// A Kita's year begins and ends in it.
const AUGUST: u32 = 8;

#[derive(Clone, Copy, Default)]
pub enum Years {
    /// The next time that the day comes.
    #[default]
    Unsaid,
    One(i32),
    /// As in "2027/28". Its August is the first until the plan has had a line.
    KitaYear {
        first: i32,
        has_begun: bool,
    },
}

impl Years {
    /// None unless these words name a year of this time.
    pub fn named_in(tokens: &[&Token], today: NaiveDate) -> Option<Self> {
        let is_near = |year: &i32| (today.year() - 5..=today.year() + 5).contains(year);
        tokens.iter().enumerate().find_map(|(at, token)| {
            let second = tokens.get(at + 1).filter(|sign| sign.is_any(&["/", "-", "bis"])).and(tokens.get(at + 2));
            let year = token.number(&[2, 4])? as i32;
            let goes_on =
                second.and_then(|next| next.number(&[2, 4])).is_some_and(|next| next as i32 % 100 == year % 100 + 1);
            match goes_on {
                true => Some(2000 + year % 100).filter(is_near).map(|first| Self::KitaYear { first, has_begun: false }),
                false => Some(year).filter(is_near).map(Self::One),
            }
        })
    }

    pub fn begun(self) -> Self {
        if let Self::KitaYear { first, .. } = self { Self::KitaYear { first, has_begun: true } } else { self }
    }

    /// The first and the last day. Each takes from the other what it lacks.
    pub fn span(self, first: &Day, last: &Day, today: NaiveDate) -> Result<(NaiveDate, NaiveDate), Doubt> {
        let (Some(first_month), Some(last_month)) = (first.month, last.month) else { return Err(Doubt::NoSuchDay) };
        let years_passed = i32::from(last_month < first_month);
        let year = first.year.or(last.year.map(|year| year - years_passed)).unwrap_or(match self {
            Self::Unsaid if (last_month, last.day) < (today.month(), today.day()) => today.year() + 1 - years_passed,
            Self::Unsaid => today.year() - years_passed,
            Self::One(year) => year,
            Self::KitaYear { first, has_begun } => {
                first + i32::from(first_month < AUGUST || (first_month == AUGUST && has_begun))
            }
        });
        let date = |year, month, day: &Day| {
            let date = NaiveDate::from_ymd_opt(year, month, day.day).ok_or(Doubt::NoSuchDay)?;
            if day.weekday.is_some_and(|named| named != date.weekday()) {
                Err(Doubt::WrongWeekday(date))
            } else {
                Ok(date)
            }
        };
        Ok((
            date(year, first_month, first)?,
            date(last.year.unwrap_or(year.saturating_add(years_passed)), last_month, last)?,
        ))
    }
}
