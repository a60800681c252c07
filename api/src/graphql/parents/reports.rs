//! Reporting a note.

use async_graphql::{Context, Guard, ID, InputObject, Object, SimpleObject};
use async_trait::async_trait;

use crate::form_token::check_trap;
use crate::graphql::guards::{Verdict, counted};
use crate::graphql::model::report_case::ReportReason;
use crate::graphql::scalars::{board_address, uuid};
use crate::graphql::scope::Scoped;
use crate::kitas::access::BoardAddress;
use crate::platform::app::App;
use crate::platform::error::Result;
use crate::reports::operator::Notifier;
use crate::reports::report;

#[derive(Default)]
pub struct Mutation;

#[Object(name = "ParentsReportsMutation")]
impl Mutation {
    /// Tells the team about a note. Nothing about the reporter is stored.
    #[graphql(guard = "Reporting(&input)")]
    async fn report_note(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The note, and what is wrong with it.")] input: ReportNoteInput,
    ) -> Result<ReportOutcome> {
        let cards = ctx.cards(&input.cards).await?;
        let (board, report) = input.parsed(ctx.app())?;
        let outcome = report::report(ctx.app(), ctx.caller(), &board, &cards, report).await;
        ctx.app().metrics.count_result("report", &outcome);
        outcome.map(|operator_notified| ReportOutcome { operator_notified })
    }
}

/// The input and the honeypot, whose failure costs no try, and then the networks' tiers.
struct Reporting<'a>(&'a ReportNoteInput);

#[async_trait]
impl Guard for Reporting<'_> {
    async fn check(&self, ctx: &Context<'_>) -> Verdict {
        let checks = async {
            check_trap(self.0.trap.as_deref())?;
            let (board, report) = self.0.clone().parsed(ctx.app())?;
            report.limits(ctx.caller(), &board).charge(ctx.app()).await
        };
        counted(ctx, "report", checks).await
    }
}

/// A report. It needs no form token.
#[derive(Clone, InputObject)]
struct ReportNoteInput {
    /// The Kita's link.
    link: String,
    /// The board that shows the note.
    board_id: ID,
    /// The note.
    note_id: ID,
    /// Reports a reply to the note, and not the note.
    reply: Option<ReportedReplyInput>,
    /// Up to 8, to open a notice for cards only. They sign nothing.
    cards: Option<Vec<String>>,
    /// Why it is reported.
    reason: ReportReason,
    /// Up to 1,000 characters. With `operator` it is required, and says why the content is illegal.
    hint: Option<String>,
    /// The honeypot: leave it empty.
    trap: Option<String>,
    /// Also notifies the operator, where `instance` has an `operatorEmail`.
    operator: Option<OperatorNoticeInput>,
    /// A random key of 22 to 256 characters. Reporting with it again replaces the reason and the hint, and counts once.
    /// After a decision, other words make a new case, or a new notice to the operator.
    retry_key: Option<String>,
}

impl ReportNoteInput {
    fn parsed(self, app: &App) -> Result<(BoardAddress, report::Report)> {
        let board = board_address(&self.link, &self.board_id)?;
        let notifier = |OperatorNoticeInput { name, email, good_faith }| Notifier { name, email, good_faith };
        let draft = report::Draft {
            note_id: uuid(&self.note_id)?,
            reply: self.reply.map(ReportedReplyInput::parse).transpose()?,
            reason: self.reason.into(),
            hint: self.hint,
            operator: self.operator.map(notifier),
            retry_key: self.retry_key,
        };
        Ok((board, draft.checked(&app.config)?))
    }
}

/// A reply to one's own note.
#[derive(Clone, InputObject)]
struct ReportedReplyInput {
    /// The reply.
    id: ID,
    /// The note's key from `createNote`.
    author_key: String,
}

impl ReportedReplyInput {
    fn parse(self) -> Result<report::ReportedReply> {
        Ok(report::ReportedReply { id: uuid(&self.id)?, author_key: self.author_key })
    }
}

/// Who notifies the operator of illegal content. This goes into one mail and nowhere else.
#[derive(Clone, InputObject)]
struct OperatorNoticeInput {
    /// Up to 100 characters. Required, except for `CHILD_ABUSE`.
    name: Option<String>,
    /// Gets a receipt and the operator's answer. Required, except for `CHILD_ABUSE`.
    email: Option<String>,
    /// The statement that the notice is accurate and complete. It must be true.
    good_faith: bool,
}

/// The answer to a report, the same for a first and a later one.
#[derive(SimpleObject)]
struct ReportOutcome {
    /// Whether a mail server has taken the operator's mail. If it hasn't, the notice is stored and Kibo keeps trying. Null without the operator option.
    operator_notified: Option<bool>,
}
