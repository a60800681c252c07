//! Notes: pinning, reading, and what an author may do afterwards.

pub mod author_key;
pub mod budgets;
pub mod calendar;
pub mod content;
pub mod cursor;
pub mod duplicate;
pub mod event;
pub mod expiry;
pub mod form_token;
pub mod moderate;
pub mod notice;
pub mod own;
pub mod pin;
pub mod read;
pub mod tabs;

use sea_orm::ColumnTrait;

use crate::entity::{note, spam_fingerprint};
use crate::platform::app::App;
use crate::platform::error::Result;

pub async fn purge(app: &App) -> Result<()> {
    app.db.purge(spam_fingerprint::Entity, spam_fingerprint::Column::ExpiresAt.lte(app.now())).await?;
    app.db.purge(note::Entity, note::Column::ExpiresAt.lte(app.now())).await
}
