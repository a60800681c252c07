//! Reporting a note.

use sea_orm::prelude::*;
use sea_orm::{IntoActiveModel, Set};

use super::operator::{self, Notifier, OperatorNotice};
use super::retry::{self, Remainder};
use super::{budgets, cases};
use crate::budget::Limits;
use crate::entity::content::Content;
use crate::entity::report::Reason;
use crate::entity::{board, post, reply, report, report_case};
use crate::files::attach;
use crate::kitas::access::BoardAddress;
use crate::kitas::card::CardHolder;
use crate::platform::app::{App, Tx};
use crate::platform::caller::Caller;
use crate::platform::client_key::ClientKey;
use crate::platform::clock::new_id;
use crate::platform::config::Config;
use crate::platform::db::insert;
use crate::platform::error::{Error, Overrun, Result};
use crate::platform::text::Field;
use crate::posts::duplicate::Fingerprint;
use crate::team_mail;
use crate::visibility::{Reader, shown_on};

const HINT: Field = Field::paragraphs("hint", 1000);
/// Later reports of a case are counted, and lose their hints.
pub(super) const REPORTS_KEPT: i32 = 25;

/// As it was typed.
pub struct Draft {
    pub note_id: Uuid,
    /// Then that is what is reported.
    pub reply: Option<ReportedReply>,
    pub reason: Reason,
    pub hint: Option<String>,
    pub operator: Option<Notifier>,
    pub retry_key: Option<String>,
}

/// Only the note's author can read it, and so report it.
pub struct ReportedReply {
    pub id: Uuid,
    pub author_key: String,
}

pub struct Report {
    pub(super) note_id: Uuid,
    reply: Option<ReportedReply>,
    pub(super) reason: Reason,
    pub(super) hint: Option<String>,
    pub(super) notice: Option<OperatorNotice>,
    pub(super) key: ClientKey,
}

impl Draft {
    pub fn checked(self, config: &Config) -> Result<Report> {
        let Self { note_id, reply, reason, hint, operator, retry_key } = self;
        let hint = HINT.optional(hint.as_deref())?;
        let notice =
            operator.map(|notifier| OperatorNotice::new(config, notifier, reason, hint.as_deref())).transpose()?;
        Ok(Report { note_id, reply, reason, hint, notice, key: ClientKey::for_retries(retry_key)? })
    }
}

impl Report {
    pub fn limits(&self, caller: &Caller, board: &BoardAddress) -> Limits {
        budgets::reporting(caller.network, board, self.reported_id(), self.notice.is_some())
    }

    pub(super) fn reported_id(&self) -> Uuid {
        self.reply.as_ref().map_or(self.note_id, |reply| reply.id)
    }
}

/// With the operator option, it returns whether a mail server has taken the operator's mail. The field's guard has
/// charged the networks' tiers.
pub async fn report(
    app: &App,
    caller: &Caller,
    board: &BoardAddress,
    cards: &[CardHolder],
    report: Report,
) -> Result<Option<bool>> {
    let (limits, reported_id) = (report.limits(caller, board), report.reported_id());
    board.open(app).await?.unpaused()?;
    match limits.charge_after_look_up(app).await {
        // That refusal says that the team has been told, which takes an open case.
        Err(Error::OverBudget { overrun: Overrun::AlreadyReported, wait })
            if !has_open_case(app, board, reported_id).await? =>
        {
            return Err(Error::OverBudget { overrun: Overrun::Attempts, wait });
        }
        charged => charged?,
    }

    let (tx, access) = board.begin(app).await?;
    access.unpaused()?;
    let note = reported(&tx, board, cards, report.note_id, report.reply.as_ref()).await?;
    let on = board::Entity::find_by_id(board.board_id).one(&tx.db).await?.ok_or(Error::NotFound)?;
    let Remainder { must_count, notice_id, must_notify } = retry::settle(&tx, &report).await?;
    if must_count || must_notify {
        limits.reserve(&tx).await?;
    }
    let Report { note_id, reply, reason, hint, notice, key } = report;
    let (mut throttled, mut hint_repeated) = (0, false);
    if must_count {
        let case = count_on_case(&tx, &on, &note, reply.is_some()).await?;
        if case.report_count == 1 {
            throttled = team_mail::add_case(&tx, &case).await?;
        }
        let retry_key_hash = key.chosen_by_client.then(|| key.hash());
        let report = report::Model { case_id: case.id, number: case.report_count, reason, hint, retry_key_hash };
        hint_repeated = keep(&tx, report, note_id).await?;
    }
    let mail = match notice.zip(notice_id).filter(|_| must_notify) {
        Some((notice, id)) => Some(notice.store(&tx, id, caller, board, &on, &note).await?),
        None => None,
    };
    tx.commit().await?;

    (0..throttled).for_each(|_| app.metrics.count("report", "mail-throttled"));
    if hint_repeated {
        app.metrics.count("report", "duplicate");
    }
    if let Some(mail) = mail {
        mail.send(app).await;
    }
    Ok(match notice_id {
        Some(id) => Some(operator::is_mailed(app, id).await),
        None => None,
    })
}

/// A reply takes the shape of a note, under the title of the one that it answers.
async fn reported(
    tx: &Tx,
    board: &BoardAddress,
    cards: &[CardHolder],
    note_id: Uuid,
    reply: Option<&ReportedReply>,
) -> Result<post::Model> {
    let link = &board.link;
    let reader =
        reply.map_or(Reader::WithCards { link, cards }, |reply| Reader::Author { link, key: &reply.author_key });
    let note =
        reader.post(note_id, tx.now).filter(shown_on(board.board_id)).one(&tx.db).await?.ok_or(Error::NotFound)?;
    let Some(ReportedReply { id, .. }) = reply else { return Ok(note) };
    let reply = reply::Entity::find_by_id(*id)
        .filter(reply::Column::NoteId.eq(note.id))
        .one(&tx.db)
        .await?
        .ok_or(Error::NotFound)?;
    let content =
        Content { title: note.title.clone(), text: reply.message, author: Some(reply.name), ..Content::default() };
    Ok(post::Model { id: reply.id, ..note }.with_content(content))
}

async fn has_open_case(app: &App, board: &BoardAddress, note_id: Uuid) -> Result<bool> {
    let on_board = cases::open().filter(report_case::Column::BoardId.eq(board.board_id));
    Ok(on_board.filter(report_case::Column::NoteId.eq(note_id)).count(app.db.reader()).await? > 0)
}

/// The first report opens the case, with a copy of the note.
async fn count_on_case(
    tx: &Tx,
    board: &board::Model,
    note: &post::Model,
    of_reply: bool,
) -> Result<report_case::Model> {
    if let Some(case) = cases::open().filter(report_case::Column::NoteId.eq(note.id)).one(&tx.db).await? {
        let report_count = Set(case.report_count + 1);
        return Ok(report_case::ActiveModel { report_count, ..case.into_active_model() }.update(&tx.db).await?);
    }
    let case = report_case::Model {
        id: new_id(tx.now),
        kita_id: board.kita_id,
        board_id: board.id,
        note_id: note.id,
        of_reply,
        content: Content { attachments: attach::as_reported(note), ..note.content() },
        report_count: 1,
        created_at: tx.now,
        closed_at: None,
    };
    insert(&tx.db, case.clone()).await?;
    attach::copy_to_case(tx, note, case.id, &case.content.attachments).await?;
    Ok(case)
}

/// Returns whether its hint was left out, because the case has had the same one within a day.
async fn keep(tx: &Tx, mut report: report::Model, note_id: Uuid) -> Result<bool> {
    report.hint.take_if(|_| report.number > REPORTS_KEPT);
    let fingerprint = Fingerprint::new(tx, report.case_id, &[report.hint.as_deref().unwrap_or_default()]);
    let is_repeated = !fingerprint.claim(tx, note_id).await?;
    report.hint.take_if(|_| is_repeated);
    insert(&tx.db, report).await.map(|()| is_repeated)
}
