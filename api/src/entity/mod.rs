//! A file per table. Any feature may read a table; only its owner writes it.

pub mod board;
pub mod kita;
pub mod link;
pub mod note;
pub mod spam_counter;
pub mod spam_fingerprint;
pub mod spam_key;
