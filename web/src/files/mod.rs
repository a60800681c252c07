//! A post's pictures and PDFs: showing them, and adding them in a form.

mod fields;
mod gallery;
mod shrink;
mod transfer;
mod uploads;
mod wholeness;

pub use fields::{FileDraft, FileFields};
pub use gallery::Gallery;
pub use uploads::{Destination, Uploaded, uploaded};

pub use crate::fragments::Attachment;
use crate::texts::Texts;

/// In kilobytes, or from a thousand on in megabytes with one decimal.
pub fn size(bytes: i64, texts: &Texts) -> String {
    let (kilobytes, tenths) = ((bytes + 1023) >> 10, (bytes * 10) >> 20);
    let (amount, unit) = if kilobytes < 1024 { (kilobytes as f64, "KB") } else { (tenths as f64 / 10.0, "MB") };
    format!("{}\u{A0}{unit}", String::from(js_sys::Number::from(amount).to_locale_string(texts.language.locale())))
}
