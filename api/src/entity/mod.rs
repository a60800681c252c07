//! A file per table. Any feature may read a table; only its owner writes it.

pub mod account;
pub mod api_token;
pub mod backup_code;
pub mod board;
pub mod challenge;
pub mod invitation;
pub mod kita;
pub mod link;
pub mod mail_token;
pub mod member;
pub mod note;
pub mod passkey;
pub mod session;
pub mod spam_counter;
pub mod spam_fingerprint;
pub mod spam_key;
pub mod trusted_device;
