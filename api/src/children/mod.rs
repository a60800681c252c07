//! Children and their cards, and what those do: absences, answers and messages. Who may see a child is in [`access`].

pub mod absences;
pub mod access;
pub mod appointments;
pub mod budgets;
pub mod cards;
pub mod former;
pub mod messages;
pub mod names;
pub mod notices;
pub mod questions;
pub mod record;
pub mod reminders;
pub mod roster;
pub mod seen;
pub mod switch;
pub mod today;

use crate::platform::app::App;
use crate::platform::error::Result;

pub async fn purge(app: &App) -> Result<()> {
    former::purge(app).await?;
    messages::purge(app).await?;
    reminders::purge(app).await?;
    absences::purge(app).await
}
