//! Children and their cards, and what those do: absences, answers and messages. Who may see a child is in [`access`].

pub mod absences;
pub mod access;
pub mod appointments;
pub mod messages;
pub mod notices;
pub mod questions;
pub mod reminders;
pub mod seen;
pub mod budgets;
pub mod cards;
pub mod former;
pub mod names;
pub mod record;
pub mod roster;
pub mod switch;
pub mod today;

use crate::platform::app::App;
use crate::platform::error::Result;

pub async fn purge(app: &App) -> Result<()> {
    former::purge(app).await?;
messages::purge(app).await?;
    absences::purge(app).await
}
