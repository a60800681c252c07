//! A notice of illegal content to the operator, as Article 16 of the Digital Services Act has it.

use sea_orm::IntoActiveModel;
use sea_orm::prelude::*;
use serde::{Deserialize, Serialize};

use crate::entity::content::Content;
use crate::entity::report::Reason;
use crate::entity::{board, legal_notice, post};
use crate::files::evidence;
use crate::kitas::access::BoardAddress;
use crate::mail::{self, Kind, Letter, Mail};
use crate::platform::address::Address;
use crate::platform::app::{App, Tx};
use crate::platform::caller::Caller;
use crate::platform::config::Config;
use crate::platform::db::insert;
use crate::platform::error::{Error, Result};
use crate::platform::language::{Language, texts};
use crate::platform::text::Field;
use crate::posts::duplicate::Fingerprint;
use crate::queue::{self, Job, Lease};

const NAME: Field = Field::line("name", 100);

/// What the reporter adds for the operator, as typed.
pub struct Notifier {
    pub name: Option<String>,
    pub email: Option<String>,
    pub good_faith: bool,
}

pub(super) struct OperatorNotice {
    operator: Address,
    reason: Reason,
    explanation: String,
    name: Option<String>,
    email: Option<Address>,
}

impl OperatorNotice {
    pub fn new(config: &Config, notifier: Notifier, reason: Reason, hint: Option<&str>) -> Result<Self> {
        let operator =
            config.operator_email.clone().ok_or_else(|| Error::invalid("operator", texts::report_has_no_operator()))?;
        let explanation = hint.ok_or_else(|| Error::invalid("hint", texts::report_needs_explanation()))?.to_owned();
        let name = NAME.optional(notifier.name.as_deref())?;
        let email = notifier.email.filter(|typed| !typed.trim().is_empty());
        let email = email.map(|typed| Address::parse("email", &typed)).transpose()?;
        match (&name, &email) {
            (None, _) if reason != Reason::ChildAbuse => Err(Error::invalid("name", texts::report_needs_sender())),
            (_, None) if reason != Reason::ChildAbuse => Err(Error::invalid("email", texts::report_needs_sender())),
            _ if !notifier.good_faith => Err(Error::invalid("goodFaith", texts::report_needs_good_faith())),
            _ => Ok(Self { operator, reason, explanation, name, email }),
        }
    }

    pub fn differs_from(&self, stored: &legal_notice::Model) -> bool {
        self.reason != stored.reason || self.explanation != stored.explanation
    }

    /// It covers the sender too, who isn't stored.
    pub fn fingerprint(&self, tx: &Tx, id: Uuid) -> Fingerprint {
        let sender = (&self.name, self.email.as_ref().map(Address::as_str));
        Fingerprint::exact(tx, id, &[format!("{:?}", (self.reason, &self.explanation, sender))])
    }

    /// The console gets it without the sender, who is only in the mail. A correction replaces its words, and is mailed too.
    pub async fn store(
        self,
        tx: &Tx,
        id: Uuid,
        caller: &Caller,
        at: &BoardAddress,
        board: &board::Model,
        note: &post::Model,
    ) -> Result<FirstTry> {
        let (reason, explanation) = (self.reason, self.explanation.clone());
        if let Some(earlier) = legal_notice::Entity::find_by_id(id).one(&tx.db).await? {
            legal_notice::Model { reason, explanation, ..earlier }
                .into_active_model()
                .reset_all()
                .update(&tx.db)
                .await?;
            queue::cancel::<LegalNoticeMail>(tx, id).await?;
        } else {
            let row = legal_notice::Model {
                id,
                kita_id: note.kita_id,
                note_id: note.id,
                content: Content { attachments: evidence::secure(tx, note).await?, ..note.content() },
                reason,
                explanation,
                created_at: tx.now,
                decided_at: None,
                removed: false,
            };
            insert(&tx.db, row).await?;
        }
        let letter = self.letter(&tx.config, at, board, note);
        let mail = LegalNoticeMail { notice_id: id, letter, receipt: self.receipt(tx, caller).await? };
        Ok(FirstTry { lease: queue::add_leased(tx, &mail).await?, mail })
    }

    /// It repeats nothing that was typed, or anyone could mail a text to any address.
    async fn receipt(&self, tx: &Tx, caller: &Caller) -> Result<Option<Mail>> {
        let Some(to) = self.email.clone() else { return Ok(None) };
        let letter = Letter::new(caller.language, texts::receipt_mail_subject())
            .paragraph(texts::receipt_mail_text())
            .reply_to(Some(self.operator.clone()));
        Ok(mail::charge(tx, Kind::ReportReceipt, &to, caller.network).await?.then_some(Mail { to, letter }))
    }

    /// In English, like everything else that the operator reads.
    fn letter(&self, config: &Config, at: &BoardAddress, board: &board::Model, note: &post::Model) -> Letter {
        let (url, files) = (config.url(&at.path()), config.url(&format!("/files/{}", at.link.as_str())));
        let reason = match self.reason {
            Reason::Spam => texts::reason_spam(),
            Reason::Offensive => texts::reason_offensive(),
            Reason::PersonalData => texts::reason_personal_data(),
            Reason::Illegal => texts::reason_illegal(),
            Reason::ChildAbuse => texts::reason_child_abuse(),
            Reason::Other => texts::reason_other(),
        };
        let (reason, not_given) =
            (reason.text(Language::ENGLISH), texts::illegal_content_not_given().text(Language::ENGLISH));
        let reporter = [self.name.as_deref(), self.email.as_ref().map(Address::as_str)];
        let content = [Some(&*note.title), Some(&note.text), note.author.as_deref(), note.contact.as_deref()];
        let labels = note.tabs().iter().map(|tab| &*tab.label);
        let files = note.attachments().iter().map(|attachment| format!("{files}/{}", attachment.id));
        let files = files.collect::<Vec<_>>();
        Letter::new(Language::ENGLISH, texts::illegal_content_subject(&reason))
            .paragraph(texts::illegal_content_reason(&reason))
            .quote(&self.explanation)
            .paragraph(texts::illegal_content_reporter())
            .quote(reporter.map(|part| part.unwrap_or(&not_given)).join("\n"))
            .paragraph(texts::illegal_content_note(note.created_at.format("%F"), note.created_at.format("%R")))
            .quote(
                content
                    .into_iter()
                    .flatten()
                    .chain(labels)
                    .chain(files.iter().map(String::as_str))
                    .collect::<Vec<_>>()
                    .join("\n"),
            )
            .paragraph(texts::illegal_content_board(&board.name, board.kita_id))
            .button(texts::illegal_content_button(), url)
            .paragraph(texts::illegal_content_command(config.url("/admin/console/legal"), note.id))
            .paragraph(texts::illegal_content_duty())
            .reply_to(self.email.clone())
    }
}

#[derive(Serialize, Deserialize)]
pub struct LegalNoticeMail {
    notice_id: Uuid,
    letter: Letter,
    /// It would be untrue before the operator's mail has gone.
    receipt: Option<Mail>,
}

impl Job for LegalNoticeMail {
    const KIND: &'static str = "legal-notice-mail";
    /// It is the only record of the sender, so it lasts as long as the notice.
    const TRIES: i32 = i32::MAX;

    fn subject(&self) -> String {
        self.notice_id.to_string()
    }

    async fn run(&self, app: &App, lease: &Lease) -> Result<()> {
        legal_notice::Entity::find_by_id(self.notice_id).one(app.db.reader()).await?.ok_or(Error::NotFound)?;
        // As it is set now, since a mistake in it may be why the mail has failed.
        let operator = app.config.operator_email.as_ref();
        let operator = operator.ok_or_else(|| Error::unavailable(anyhow::anyhow!("OPERATOR_EMAIL is unset")))?;
        let outcome = mail::deliver(app, operator, &self.letter).await;
        app.metrics.count("report", if outcome.is_ok() { "operator-sent" } else { "operator-failed" });
        outcome?;
        let tx = app.begin().await?;
        queue::add_all(&tx, self.receipt.as_slice()).await?;
        lease.finish(&tx.db).await?;
        tx.commit().await
    }
}

/// The reporter waits for it, so that the answer can say whether the mail has gone.
pub(super) struct FirstTry {
    mail: LegalNoticeMail,
    lease: Option<Lease>,
}

impl FirstTry {
    pub async fn send(self, app: &App) {
        if let Some(lease) = self.lease {
            // After a failure the job stays, and is tried again.
            queue::run(app, &self.mail, lease).await.ok();
        }
    }
}

/// False too for a mail that was only written to a file.
pub(super) async fn is_mailed(app: &App, notice_id: Uuid) -> bool {
    let waiting = queue::find::<LegalNoticeMail>(app.db.reader(), notice_id).await;
    app.config.smtp_url.is_some() && waiting.is_ok_and(|job| job.is_none())
}
