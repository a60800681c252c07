//! A notice's question, which is answered once for each child.

pub mod answers;
pub mod emergency_care;
pub mod options;
pub mod table;
pub mod tally;
