//! Posts: parents' notes and the team's notices. Who may see one is in [`visibility`](crate::visibility).

pub mod budgets;
pub mod calendar;
mod content;
pub mod cursor;
pub mod duplicate;
mod event;
pub mod expiry;
pub mod feed;
pub mod form;
pub mod language;
pub mod notes;
pub mod notices;
pub mod old_rows;
pub mod overview;
pub mod publish;
pub mod remove;
pub mod responses;
pub mod search;
mod stable_ids;
pub mod tabs;
pub mod team_post;

use sea_orm::ColumnTrait;
use uuid::Uuid;

use crate::entity::content::Content;
use crate::entity::{post, spam_fingerprint};
use crate::platform::app::App;
use crate::platform::clock::{Instant, new_id};
use crate::platform::error::Result;
use crate::platform::language::Language;
use crate::visibility;

/// A note that shows at once, and whose key nobody has yet.
pub fn new(kita_id: Uuid, board_id: Uuid, content: Content, created_at: Instant, expires_at: Instant) -> post::Model {
    search::indexed(blank(kita_id, board_id, created_at, expires_at), content, Language::default())
}

fn blank(kita_id: Uuid, board_id: Uuid, created_at: Instant, expires_at: Instant) -> post::Model {
    post::Model {
        id: new_id(created_at),
        kita_id,
        board_id: Some(board_id),
        version: post::FIRST_VERSION,
        created_at,
        publish_at: created_at,
        expires_at,
        ..Default::default()
    }
}

pub async fn purge(app: &App) -> Result<()> {
    app.db.purge(spam_fingerprint::Entity, spam_fingerprint::Column::ExpiresAt.lte(app.now())).await?;
    app.db.purge(post::Entity, visibility::has_waited_too_long(app.now())).await?;
    notices::removed::purge(app).await?;
    notices::past::purge(app).await
}
