//! The types of `operations/staff/`. The build derives them from the schema.

#![allow(clippy::needless_borrow, clippy::upper_case_acronyms, non_camel_case_types, reason = "generated code")]

use kibo_web::absence::AbsenceReason;
use kibo_web::dates::{Date, DateTime, Time};
use kibo_web::fragments::*;
use kibo_web::message::ReadyMadeMessage;
use kibo_web::note::{Approval, BoardKind, Placement};
use kibo_web::question::QuestionKind;
use kibo_web::ready_made::{Illness, Item, ReadyMadeKind};
use kibo_web::report::ReportReason;
use serde::{Deserialize, Serialize};

use crate::mail::MailDelivery;
use crate::role::Role;

include!(concat!(env!("OUT_DIR"), "/staff.rs"));

impl From<Event> for EventInput {
    fn from(Event { date, time, last_day, end_time }: Event) -> Self {
        Self { date, time, last_day, end_time }
    }
}

impl TeamNotice {
    /// It has ended, or was taken down.
    pub fn is_down(&self) -> bool {
        self.restorable_until.is_some() || self.responses_kept_until.is_some()
    }
}

impl std::ops::Deref for TeamNotice {
    type Target = Note;

    fn deref(&self) -> &Note {
        &self.note
    }
}
