//! What parents write: pinning a note, and what its author may do afterwards.

pub mod approval;
pub mod own;
pub mod pin;
