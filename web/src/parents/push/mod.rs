//! The bell, and the number on the app's icon.

mod bell;
mod bells;
mod browser;

pub use bell::Bell;
pub use bells::{Bells, use_bells};

/// Sent with a note, so that its author hears of its tabs and not of the note itself.
pub async fn endpoint() -> Option<String> {
    Some(browser::Subscription::current().await?.endpoint)
}
