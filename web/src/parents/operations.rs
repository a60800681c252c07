//! The types of `operations/parents/`. The build derives them from the schema.

#![allow(clippy::upper_case_acronyms, reason = "the schema's names")]

use kibo_web::absence::AbsenceReason;
use kibo_web::dates::{Date, DateTime, Time};
use kibo_web::fragments::*;
use kibo_web::note::{Approval, BoardKind, Category};
use kibo_web::report::ReportReason;
use serde::{Deserialize, Serialize};

include!(concat!(env!("OUT_DIR"), "/parents.rs"));

impl From<Event> for EventInput {
    fn from(Event { date, time, last_day, end_time }: Event) -> Self {
        Self { date, time, last_day, end_time }
    }
}
