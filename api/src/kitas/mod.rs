//! Kitas, their links and boards, and who may reach them.

pub mod access;
pub mod boards;
pub mod card;
pub mod card_bells;
pub mod create;
pub mod ended_links;
pub mod evening;
pub mod letters;
pub mod link;
pub mod manage;
pub mod members;
pub mod new_year;
pub mod revision;
pub mod roles;
pub mod team;
pub mod view_key;
