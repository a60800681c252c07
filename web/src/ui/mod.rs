//! The parts that screens are made of. Their styles are in `web/styles/shared`.

mod card;
mod care_days;
mod dialog;
mod extras;
mod field;
mod fold;
mod form;
mod frame;
mod icon;
mod linked_text;
mod messages;
mod poll;

pub use card::{NoteCard, with_contact_links};
pub use care_days::care_days;
pub use dialog::Dialog;
pub use extras::{EventDraft, EventFields, TabFields, remove_button};
pub use field::{Field, row_input};
pub use fold::Fold;
pub use form::Form;
pub use frame::{Footer, Masthead};
pub use icon::Icon;
pub use messages::{Alert, Toast, banner, loading, placard};
pub use poll::{poll_bar, poll_status};
