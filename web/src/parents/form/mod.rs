//! Writing a note, new or anew, and the parts that the other forms share with it.

mod draft;
mod edit;
mod fields;
mod pin;
mod token;
mod trap;
mod unanswered;

pub use edit::EditDialog;
pub use pin::PinDialog;
pub use token::{Purpose, Tokens};
pub use trap::use_trap;
pub use unanswered::settle_pin;
