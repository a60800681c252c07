//! The types of the fragments in `operations/parents/posts.graphql`, which both apps use. The build derives them.

#![allow(clippy::upper_case_acronyms, reason = "the schema's names")]

use serde::Deserialize;

use crate::dates::{Date, DateTime, Time};
use crate::note::{Category, Placement};
use crate::question::QuestionKind;
use crate::ready_made::{Illness, Item, ReadyMadeKind};

include!(concat!(env!("OUT_DIR"), "/fragments.rs"));
