//! The parts that screens are made of. Their styles are in `web/styles/shared`.

mod card;
mod dialog;
mod field;
mod form;
mod frame;
mod icon;
mod messages;

pub use card::NoteCard;
pub use dialog::Dialog;
pub use field::Field;
pub use form::Form;
pub use frame::{Footer, Masthead};
pub use icon::Icon;
pub use messages::{Alert, Toast, banner, loading, placard};
