//! Writing a note, new or anew.

mod draft;
mod edit;
mod fields;
mod pin;
mod token;

pub use edit::EditDialog;
pub use pin::PinDialog;
