//! An absence, the same for the family and the team, and a group's day.

use async_graphql::{Enum, ID, Object};

use crate::children::today::{self, Away};
use crate::entity::{absence, child};
use crate::graphql::scalars::{Date, DateTime};

/// Why a child stays away.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "absence::Reason")]
pub enum AbsenceReason {
    /// It is ill.
    Ill,
    /// It is on holiday.
    Holiday,
    /// Anything else.
    Other,
}

pub struct Absence {
    row: absence::Model,
    child: child::Model,
}

impl Absence {
    pub fn all(absences: Vec<Away>) -> Vec<Self> {
        absences.into_iter().map(Self::from).collect()
    }

    pub fn all_of(child: &child::Model, rows: Vec<absence::Model>) -> Vec<Self> {
        rows.into_iter().map(|row| Self { row, child: child.clone() }).collect()
    }
}

impl From<Away> for Absence {
    fn from((row, child): Away) -> Self {
        Self { row, child }
    }
}

/// A report that a child stays away. Only its cards and its group's staff get it, until 30 days after its last day.
#[Object]
impl Absence {
    /// Its id.
    async fn id(&self) -> ID {
        self.row.id.into()
    }

    /// The child.
    async fn child_id(&self) -> ID {
        self.child.id.into()
    }

    /// The child's name.
    async fn child_name(&self) -> &str {
        &self.child.name
    }

    /// The first day away.
    async fn first_day(&self) -> Date {
        Date(self.row.first_day)
    }

    /// The last day away.
    async fn last_day(&self) -> Date {
        Date(self.row.last_day)
    }

    /// Why.
    async fn reason(&self) -> AbsenceReason {
        self.row.reason.into()
    }

    /// What was added in words.
    async fn message(&self) -> Option<&str> {
        self.row.message.as_deref()
    }

    /// Whether the team has seen this version.
    async fn acknowledged(&self) -> bool {
        self.row.acknowledged
    }

    /// Whether the team has entered this version.
    async fn by_team(&self) -> bool {
        self.row.by_team
    }

    /// It starts at 1, and rises with each change.
    async fn version(&self) -> i32 {
        self.row.version
    }

    /// When this version arrived.
    async fn reported_at(&self) -> DateTime {
        DateTime(self.row.reported_at)
    }
}

pub struct GroupDay(pub today::GroupDay);

/// A group on one day.
#[Object]
impl GroupDay {
    /// The group.
    async fn board_id(&self) -> ID {
        self.0.group.id.into()
    }

    /// Its name.
    async fn name(&self) -> &str {
        &self.0.group.name
    }

    /// How many children it has.
    async fn child_count(&self) -> usize {
        self.0.children
    }

    /// How many of them are not reported absent.
    async fn expected_count(&self) -> usize {
        self.0.expected()
    }

    /// How many are reported ill.
    async fn ill_count(&self) -> usize {
        self.0.ill()
    }

    /// By the child's name. A child whose reports overlap has several, which stand together.
    async fn absences(&self) -> Vec<Absence> {
        Absence::all(self.0.reports.clone())
    }
}
