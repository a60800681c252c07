//! The bell, the number on the app's icon, and the service worker.

mod bell;
mod browser;
mod view;

pub use bell::{Bell, follow_groups, is_lost, sync};
pub use browser::{PushProblem, is_ios, keep_app_for_offline};
pub use view::{chip, explanation, lost_banner};

/// Sent with a note, so that its author hears of its responses and not of the note itself.
pub async fn endpoint() -> Option<String> {
    Some(browser::Subscription::current().await?.endpoint)
}
