//! The bell, the number on the app's icon, and the service worker.

pub mod bell;
mod browser;

pub use bell::{Bell, follow_groups, is_lost, leave_to_server, sync};
pub use browser::{PushProblem, forget_card, is_ios, keep_app};

/// Sent with a note, so that its author hears of its responses and not of the note itself.
pub async fn endpoint() -> Option<String> {
    Some(browser::Subscription::current().await?.endpoint)
}
