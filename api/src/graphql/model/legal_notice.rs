//! Notices of illegal content, and the operator's decisions.

use async_graphql::{Context, Enum, ID, Object, SimpleObject};

use super::files::Attachment;
use super::page::PageInfo;
use super::report_case::ReportReason;
use crate::console::{Page, legal_notices};
use crate::entity::content;
use crate::graphql::scalars::DateTime;
use crate::graphql::scope::Scoped;
use crate::platform::error::Result;

/// Up to 40 notices of illegal content.
#[derive(SimpleObject)]
pub struct LegalNoticeConnection {
    /// The notices.
    nodes: Vec<LegalNotice>,
    /// How to go on.
    page_info: PageInfo,
}

impl From<Page<legal_notices::LegalNotice>> for LegalNoticeConnection {
    fn from(page: Page<legal_notices::LegalNotice>) -> Self {
        let page_info = PageInfo::of_console(&page, |notice| notice.cursor().encode());
        Self { nodes: page.items.into_iter().map(LegalNotice).collect(), page_info }
    }
}

struct LegalNotice(legal_notices::LegalNotice);

/// A notice of illegal content, with the note or reply as it was reported. Only its mail says who sent it.
#[Object]
impl LegalNotice {
    /// Its id.
    async fn id(&self) -> ID {
        self.0.row.id.into()
    }

    /// The id of what was reported, which the mail has too.
    async fn note_id(&self) -> ID {
        self.0.row.note_id.into()
    }

    /// The Kita's name.
    async fn kita_name(&self) -> &str {
        &self.0.kita_name
    }

    /// When it came.
    async fn created_at(&self) -> DateTime {
        DateTime(self.0.row.created_at)
    }

    /// Why it was sent.
    async fn reason(&self) -> ReportReason {
        self.0.row.reason.into()
    }

    /// Why the reporter holds the content illegal.
    async fn explanation(&self) -> &str {
        &self.0.row.explanation
    }

    /// The note's title.
    async fn title(&self) -> &str {
        &self.content().title
    }

    /// The note's text.
    async fn text(&self) -> &str {
        &self.content().text
    }

    /// The name on the note.
    async fn author(&self) -> Option<&str> {
        self.content().author.as_deref()
    }

    /// The contact on the note.
    async fn contact(&self) -> Option<&str> {
        self.content().contact.as_deref()
    }

    /// The labels of the note's tabs, its poll and its question.
    async fn labels(&self) -> Vec<&str> {
        legal_notices::labels(self.content()).collect()
    }

    /// The files as they were reported, while the notice is open. Their addresses need the operator's session.
    async fn attachments(&self, ctx: &Context<'_>) -> Result<Vec<Attachment<'_>>> {
        Ok(Attachment::all(self.0.files(ctx.app()).await?, "legal"))
    }

    /// What has become of the note since.
    async fn note_state(&self, ctx: &Context<'_>) -> Result<NoteState> {
        self.0.note_state(ctx.app(), ctx.operator().await?).await.map(Into::into)
    }

    /// Null while it is open.
    async fn decision(&self, ctx: &Context<'_>) -> Option<LegalDecision> {
        let wording = self.0.wording(ctx.app(), ctx.caller().language)?;
        Some(LegalDecision {
            at: DateTime(self.0.row.decided_at?),
            removed: self.0.row.removed,
            to_reporter: wording.to_reporter,
            to_kita: wording.to_kita,
            to_author: wording.to_author,
        })
    }
}

impl LegalNotice {
    fn content(&self) -> &content::Content {
        &self.0.row.content
    }
}

/// What has become of a reported note.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "legal_notices::NoteState")]
enum NoteState {
    /// It is as it was reported.
    Unchanged,
    /// Its author has changed it.
    Edited,
    /// It has expired or been removed.
    Gone,
}

/// A decision, with wording in the request's language for the operator to complete and send. Kibo sends none of it.
#[derive(SimpleObject)]
struct LegalDecision {
    /// When it was made.
    at: DateTime,
    /// Whether the note was removed.
    removed: bool,
    /// For whoever sent the notice.
    to_reporter: String,
    /// For the Kita.
    to_kita: String,
    /// The statement of reasons, if the note was removed and gave a contact.
    to_author: Option<String>,
}
