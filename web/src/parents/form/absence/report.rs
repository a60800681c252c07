//! What the form for an absence holds, and an absence in words.

use kibo_web::absence::AbsenceReason;
use kibo_web::dates::{self, Date};
use kibo_web::texts::Texts;
use serde::{Deserialize, Serialize};

use crate::operations::OwnAbsence;
use crate::store::Store;
use crate::store::mine::cards::{self, Card};

#[derive(Clone, PartialEq, Deserialize, Serialize)]
pub struct Report {
    pub child_ids: Vec<String>,
    /// As dates, so that a draft means the same days after midnight.
    pub first_day: Date,
    pub last_day: Date,
    /// Whether the fields for the days were asked for.
    pub is_span: bool,
    pub reason: AbsenceReason,
    pub message: String,
    /// That of the absence which it changes, when the draft began.
    pub version: Option<i64>,
}

impl Report {
    /// A new one is for today and ill.
    pub fn of(card: &Card, stored: Option<&OwnAbsence>, today: &Date) -> Self {
        Self {
            child_ids: vec![card.child.id.clone()],
            first_day: stored.map_or(today, |absence| &absence.first_day).clone(),
            last_day: stored.map_or(today, |absence| &absence.last_day).clone(),
            is_span: stored.is_some_and(|absence| absence.first_day != absence.last_day),
            reason: stored.map_or(AbsenceReason::Ill, |absence| absence.reason),
            message: stored.and_then(|absence| absence.message.clone()).unwrap_or_default(),
            version: stored.map(|absence| absence.version),
        }
    }

    /// Those of its children.
    pub fn cards(&self) -> Vec<Card> {
        cards::all().into_iter().filter(|card| self.child_ids.contains(&card.child.id)).collect()
    }

    pub fn is(&self, stored: &OwnAbsence) -> bool {
        (&self.first_day, &self.last_day, &self.reason) == (&stored.first_day, &stored.last_day, &stored.reason)
            && self.message.trim() == stored.message.as_deref().unwrap_or_default()
    }

    pub fn overlaps(&self, stored: &OwnAbsence) -> bool {
        self.first_day <= stored.last_day && stored.first_day <= self.last_day
    }
}

pub fn reason_word(reason: AbsenceReason, texts: &Texts) -> &'static str {
    match reason {
        AbsenceReason::Ill => texts.absent_ill(),
        AbsenceReason::Holiday => texts.absent_holiday(),
        AbsenceReason::Other => texts.absent_other(),
    }
}

/// "Today – Fri 8 Jan · Ill".
pub fn in_words(store: &Store, OwnAbsence { first_day, last_day, reason, .. }: &OwnAbsence) -> String {
    let (texts, today) = (store.texts(), store.today());
    let day = |day: &Date| match day {
        _ if *day == today => texts.today().to_owned(),
        _ if *day == dates::days_after(&today, 1) => texts.tomorrow().to_owned(),
        _ => dates::weekday(day, texts),
    };
    let days = if first_day == last_day { day(first_day) } else { format!("{} – {}", day(first_day), day(last_day)) };
    format!("{days} · {}", reason_word(*reason, texts))
}
