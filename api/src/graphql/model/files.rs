//! Pictures and PDFs, and the room for them.

use async_graphql::{ID, SimpleObject};

use crate::entity::content;
use crate::entity::file::Format;
use crate::files::quotas::{KitaUse, Use};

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
    /// `access` is the Kita's link, a card's file key, or for the team its id.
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

impl From<KitaUse> for Storage {
    fn from(kita: KitaUse) -> Self {
        let of = |Use { used, limit }| StorageUse { used_kilobytes: used >> 10, limit_kilobytes: limit >> 10 };
        Self { team: of(kita.team), parents: of(kita.parents), parents_today: of(kita.parents_today) }
    }
}

/// In kilobytes of 1,024 bytes.
#[derive(SimpleObject)]
struct StorageUse {
    /// What is taken.
    used_kilobytes: i64,
    /// What there is room for.
    limit_kilobytes: i64,
}
