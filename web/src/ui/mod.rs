//! The parts that screens are made of. Their styles are in `web/styles/shared`.

mod card;
mod dialog;
mod extras;
mod field;
mod fold;
mod form;
mod frame;
mod icon;
mod messages;

pub use card::NoteCard;
pub use dialog::Dialog;
pub use extras::{EventDraft, EventFields, TabDraft, TabFields};
pub use field::Field;
pub use fold::Fold;
pub use form::Form;
pub use frame::{Footer, Masthead};
pub use icon::Icon;
pub use messages::{Alert, Toast, banner, loading, placard};
