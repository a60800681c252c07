//! What only this browser knows: its Kitas, its cards, its groups, its keys, its places and what it has read.

pub mod cards;
pub mod groups;
pub mod keys;
pub mod kitas;
pub mod places;
pub mod private_link;
pub mod read;
