//! The output types that more than one field leads to. They refer to each other.

pub mod absence;
pub mod account;
pub mod bells;
pub mod child;
pub mod files;
pub mod health;
pub mod instance;
pub mod invitation;
pub mod kita;
pub mod legal_notice;
pub mod managed_board;
pub mod managed_child;
pub mod managed_kita;
pub mod message;
pub mod note;
pub mod operator;
pub mod operator_kita;
pub mod operator_log;
pub mod overview;
pub mod page;
pub mod question;
pub mod ready_made;
pub mod report_case;
pub mod responses;
pub mod security;
pub mod translation;
