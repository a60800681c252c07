//! Staff read German or English. Both wordings stand where they are used, so neither can be missing.

use kibo_web::dates;
use kibo_web::language::{Language, use_language};
use kibo_web::texts::Texts;
use yew::prelude::*;

/// Picks one of the two. A `{}` in them is filled with `str::replace`.
pub type Wording = fn(german: &'static str, english: &'static str) -> &'static str;

#[hook]
pub fn use_wording() -> Wording {
    match use_language() {
        Language::German => |german, _| german,
        _ => |_, english| english,
    }
}

/// "31 Jan, 14:30", by the device's time zone.
pub fn moment(instant: &str, texts: &Texts) -> String {
    dates::format(instant, texts, r#"{"day":"numeric","month":"short","hour":"2-digit","minute":"2-digit"}"#)
}

/// "31 January 2027", by the device's time zone.
pub fn full_day(instant: &str, texts: &Texts) -> String {
    dates::format(instant, texts, r#"{"day":"numeric","month":"long","year":"numeric"}"#)
}

pub fn count_of_notes(count: i64, t: Wording) -> String {
    format!("{count} {}", t("Zettel", if count == 1 { "note" } else { "notes" }))
}
