//! What a Kita's start page shows.

use async_graphql::{Context, ID, Object, SimpleObject};
use uuid::Uuid;

use super::kita::Kita;
use super::note::Note;
use super::page::NoteConnection;
use super::translation::Translation;
use crate::entity::post;
use crate::graphql::scalars::DateTime;
use crate::graphql::scope::Scoped;
use crate::platform::error::Result;
use crate::posts::overview::{self, Boards};
use crate::translation;

pub struct Overview {
    pub kita: Kita,
    pub board_ids: Option<Vec<Uuid>>,
}

impl Overview {
    fn scope(&self) -> Boards<'_> {
        Boards { kita_id: self.kita.row.id, link: &self.kita.link, ids: self.board_ids.as_deref() }
    }
}

/// A Kita with the current posts of some of its boards.
#[Object]
impl Overview {
    /// The Kita.
    async fn kita(&self) -> &Kita {
        &self.kita
    }

    /// Each once, newest first. A `CALENDAR` notice is among them from 14 days before its date.
    async fn notices(&self, ctx: &Context<'_>) -> Result<Vec<Note>> {
        Ok(Note::all_behind(ctx, &self.kita.link, overview::notices(ctx.app(), self.scope()).await?))
    }

    /// All notices with a date that has not passed, and the next 40 such notes, soonest first. One that repeats is there once.
    async fn calendar(&self, ctx: &Context<'_>) -> Result<Vec<Note>> {
        Ok(Note::all_behind(ctx, &self.kita.link, overview::calendar(ctx.app(), self.scope()).await?))
    }

    /// The newest notes. Each board's `notes` has the older ones.
    async fn notes(&self, ctx: &Context<'_>) -> Result<NoteConnection> {
        let page = overview::notes(ctx.app(), self.scope()).await?;
        Ok(NoteConnection::behind(ctx, &self.kita.link, page))
    }

    /// Those of the notices that exist in the language of the request, up to 1 MiB. `translation` has the others.
    async fn translations(&self, ctx: &Context<'_>) -> Result<Vec<Translation>> {
        let (notices, language) = (self.scope().posts(ctx.app(), post::Kind::Notice), ctx.caller().language);
        let done = translation::done(ctx.app(), &self.kita.row, notices, language).await?;
        Ok(done.iter().map(|notice| Translation::of(notice, language)).collect())
    }

    /// The newest 20 notes of each board, for counting the unread ones.
    async fn latest(&self, ctx: &Context<'_>) -> Result<Vec<NoteMark>> {
        let mark = |overview::Latest { id, board_id, publish_at }| NoteMark {
            id: id.into(),
            board_ids: [board_id.into()],
            created_at: DateTime(publish_at),
        };
        Ok(overview::latest(ctx.app(), self.scope()).await?.into_iter().map(mark).collect())
    }
}

/// A note without its content.
#[derive(SimpleObject)]
struct NoteMark {
    /// Its id.
    id: ID,
    /// Its board.
    board_ids: [ID; 1],
    /// When it was pinned.
    created_at: DateTime,
}
