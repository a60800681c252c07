//! The sentences that a family and the team each read in their own language.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum ReadyMadeMessage {
    PickedUpByAnother,
    ComesLater,
    NappiesMissing,
    SpareClothesMissing,
    PleaseCall,
}
