//! Notices: what the team posts, outside the parents' budgets.

mod audience;
pub mod broadcast;
pub mod draft;
pub mod filter;
pub mod group_name;
pub mod kept;
pub mod past;
pub mod question;
mod ready_made;
pub mod removed;
mod repeat;
pub mod replace;
mod room;
pub mod write;
