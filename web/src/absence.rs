//! Why a child stays away, as families and the team report it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum AbsenceReason {
    #[default]
    Ill,
    Holiday,
    Other,
}

impl AbsenceReason {
    pub const ALL: [Self; 3] = [Self::Ill, Self::Holiday, Self::Other];
}
