//! The parts that staff screens are made of, beyond those of `kibo_web::ui`.

mod buttons;
mod form;
mod layout;
mod pager;
mod qr;
mod search;

pub use buttons::{Ask, Button, CopyButton, Modal, Switch, failure};
pub use form::{Check, Choices, Input, Password, Several, TaskForm, chip, chips, email_input, toggled, use_task_form};
pub use layout::{Link, Page, Sheet, entry_page, guide_link, row};
pub use pager::skipping_pager;
pub use qr::qr_code;
pub use search::Search;
