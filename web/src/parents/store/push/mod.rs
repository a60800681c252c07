//! The bell, the number on the app's icon, and the service worker.

pub mod bell;
mod browser;

pub use bell::{Bell, follow_groups, is_lost, leave_to_server, sync};
pub use browser::{forget_card, keep_app};
use kibo_web::browser::push::Subscription;
pub use kibo_web::browser::push::{PushProblem, is_ios};

/// Sent with a note, so that its author hears of its responses and not of the note itself.
pub async fn endpoint() -> Option<String> {
    Some(Subscription::current().await?.endpoint)
}
