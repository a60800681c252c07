//! A post's pictures and PDFs, and the team's say over what parents pin.

use async_graphql::{Context, Enum, ID, Object, SimpleObject};

use super::Scoped;
use super::managed::ManagedBoard;
use super::note::Note;
use super::rules::Gate;
use super::scalars::uuid;
use crate::entity::file::Format;
use crate::entity::post::Kind;
use crate::entity::{board, content};
use crate::files::attach::Wanted;
use crate::files::quotas::{KitaUse, Use};
use crate::kitas::boards;
use crate::platform::error::Result;
use crate::posts::notes::approval;

#[derive(Default)]
pub struct Mutation;

#[Object(name = "FileMutation", guard = "Gate")]
impl Mutation {
    /// Lets parents add pictures to their notes on a board, or ends that. Those that hang stay.
    async fn set_board_photos(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The board.")] board_id: ID,
        #[graphql(desc = "True allows them.")] enabled: bool,
    ) -> Result<ManagedBoard> {
        boards::set_photos(ctx.app(), &ctx.team_board(&board_id).await?, enabled).await.map(ManagedBoard)
    }

    /// Says which of a board's new and edited notes wait for the team. Those that wait already go on waiting.
    async fn set_board_approval(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The board.")] board_id: ID,
        #[graphql(desc = "Which notes wait.")] approval: Approval,
    ) -> Result<ManagedBoard> {
        boards::set_approval(ctx.app(), &ctx.team_board(&board_id).await?, approval.into()).await.map(ManagedBoard)
    }

    /// Shows a pending note. If it has been edited or refused since, that is `CONFLICT`.
    async fn approve_note(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The note.")] id: ID,
        #[graphql(desc = "The `version` that was seen.")] version: i32,
    ) -> Result<Note> {
        approval::approve(ctx.app(), &ctx.team_post(&id, Some(Kind::Note)).await?, version).await.map(Note::for_team)
    }

    /// Refuses a pending note: its pictures are deleted, and its author sees it as `refused` for seven days. If it has
    /// been edited or approved since, that is `CONFLICT`.
    async fn refuse_note(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The note.")] id: ID,
        #[graphql(desc = "The `version` that was seen.")] version: i32,
    ) -> Result<bool> {
        approval::refuse(ctx.app(), &ctx.team_post(&id, Some(Kind::Note)).await?, version).await.map(|()| true)
    }
}

/// Which of the parents' notes a board holds back until the team approves them.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "board::Approval")]
pub enum Approval {
    /// None.
    Never,
    /// Those with a picture.
    WithPhoto,
    /// All.
    Always,
}

/// What is no id names no upload.
pub fn wanted(kind: Kind, ids: Option<Vec<ID>>, descriptions: Option<Vec<String>>) -> Result<Wanted> {
    let ids = ids.iter().flatten().map(|id| uuid(id).unwrap_or_default()).collect();
    Wanted::new(kind, ids, descriptions.unwrap_or_default())
}

/// A picture or a PDF. The two addresses are paths on this server, which work while the reader may see the post.
#[derive(SimpleObject)]
pub struct Attachment<'a> {
    /// Its id.
    id: ID,
    /// `image/jpeg` or `application/pdf`.
    content_type: &'static str,
    /// The PDF, or the picture at up to 1,600 px. The author of a pending note adds `?authorKey=`.
    url: String,
    /// A picture of at most 40 KB. Null for a PDF.
    preview_url: Option<String>,
    /// The name under which the team has uploaded it. Null for a parent's picture.
    name: Option<&'a str>,
    /// What it shows, in its author's words.
    description: Option<&'a str>,
    /// In pixels. Null for a PDF.
    width: Option<i32>,
    /// In pixels. Null for a PDF.
    height: Option<i32>,
    /// The size of what `url` has.
    bytes: i32,
}

impl<'a> Attachment<'a> {
    /// `access` is the Kita's link, or for the team its id.
    pub fn all(attachments: impl IntoIterator<Item = &'a content::Attachment>, access: &str) -> Vec<Self> {
        let of = |attachment: &'a content::Attachment| {
            let &content::Attachment { id, format, width, height, bytes, .. } = attachment;
            let url = format!("/files/{access}/{id}");
            Self {
                id: id.into(),
                content_type: format.content_type(),
                preview_url: (format == Format::Jpeg).then(|| format!("{url}/preview")),
                url,
                name: attachment.name.as_deref(),
                description: attachment.description.as_deref(),
                width,
                height,
                bytes,
            }
        };
        attachments.into_iter().map(of).collect()
    }
}

/// How much of its room for files a Kita uses.
#[derive(SimpleObject)]
pub struct Storage {
    /// The team's pictures and PDFs.
    team: StorageUse,
    /// Parents' pictures, and the copies that open cases keep.
    parents: StorageUse,
    /// What parents have uploaded today. A new link starts it afresh.
    parents_today: StorageUse,
}

/// In kilobytes of 1,024 bytes.
#[derive(SimpleObject)]
struct StorageUse {
    /// What is taken.
    used_kilobytes: i64,
    /// What there is room for.
    limit_kilobytes: i64,
}

impl From<KitaUse> for Storage {
    fn from(kita: KitaUse) -> Self {
        let of = |Use { used, limit }| StorageUse { used_kilobytes: used >> 10, limit_kilobytes: limit >> 10 };
        Self { team: of(kita.team), parents: of(kita.parents), parents_today: of(kita.parents_today) }
    }
}
