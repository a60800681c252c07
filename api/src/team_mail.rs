//! Mail to the team about new cases, pending notes and messages: at most one an hour per person and Kita.

use std::collections::BTreeSet;

use sea_orm::prelude::*;
use sea_orm::{ExprTrait, QueryOrder, QuerySelect};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::entity::{account, child, kita, member, message, post, report_case};
use crate::kitas::members;
use crate::kitas::team::{Member, lock_kita};
use crate::mail::{self, Letter};
use crate::platform::address::Address;
use crate::platform::app::{App, Tx};
use crate::platform::clock::HOUR;
use crate::platform::config::Config;
use crate::platform::error::{Error, Result};
use crate::platform::language::{Language, texts};
use crate::queue::{self, Job, Lease, State};
use crate::visibility::{self, Reader};

/// What one member has yet to hear of. After a mail the job stays for an hour, and gathers what comes meanwhile.
#[derive(Default, Serialize, Deserialize)]
pub struct TeamMail {
    kita_id: Uuid,
    account_id: Uuid,
    cases: BTreeSet<Uuid>,
    notes: BTreeSet<Uuid>,
    #[serde(default)]
    messages: BTreeSet<Uuid>,
}

/// Of that, what still needs a decision or is unread.
struct News {
    case_ids: Vec<Uuid>,
    /// Each with its version.
    notes: Vec<(Uuid, i32)>,
    /// Each with its number.
    messages: Vec<(Uuid, i32)>,
}

/// Returns how many members have had their mail for this hour. The caller holds the Kita's lock.
pub async fn add_case(tx: &Tx, case: &report_case::Model) -> Result<u64> {
    let team = members::moderating(&tx.db, case.kita_id, Some(case.board_id)).await?;
    add(tx, case.kita_id, team, |mail| mail.cases.insert(case.id)).await
}

/// For a note that waits for approval. The caller holds the Kita's lock.
pub async fn add_note(tx: &Tx, note: &post::Model) -> Result<()> {
    let team = members::moderating(&tx.db, note.kita_id, note.board_id).await?;
    add(tx, note.kita_id, team, |mail| mail.notes.insert(note.id)).await.map(drop)
}

/// For a family's message. The caller holds the Kita's lock.
pub async fn add_message(tx: &Tx, message: &message::Model, account_ids: Vec<Uuid>) -> Result<()> {
    add(tx, message.kita_id, account_ids, |mail| mail.messages.insert(message.id)).await.map(drop)
}

async fn add(tx: &Tx, kita_id: Uuid, account_ids: Vec<Uuid>, insert: impl Fn(&mut TeamMail) -> bool) -> Result<u64> {
    let mut throttled = 0;
    for account_id in account_ids {
        let mut first = TeamMail { kita_id, account_id, ..Default::default() };
        let Some(mut queued) = queue::find(&tx.db, first.subject()).await? else {
            insert(&mut first);
            queue::add(tx, &first).await?;
            continue;
        };
        insert(&mut queued.job);
        queued.save(tx).await?;
        if queued.has_failed() {
            // What is new gets all its tries, however the mail about the rest has fared.
            queued.restart(tx).await?;
        } else if queued.state(tx.now) == State::Waiting {
            throttled += 1;
        }
    }
    Ok(throttled)
}

impl Job for TeamMail {
    const KIND: &'static str = "team-mail";
    const GIVEN_UP: (&'static str, &'static str) = ("report", "mail-given-up");

    fn subject(&self) -> String {
        format!("{} {}", self.kita_id, self.account_id)
    }

    async fn run(&self, app: &App, lease: &Lease) -> Result<()> {
        let has_mailed = self.send(app).await?;
        let tx = app.begin_for(self.kita_id).await?;
        lock_kita(&tx, self.kita_id).await?;
        lease.check(&tx).await?;
        let mut rest = queue::find::<Self>(&tx.db, self.subject()).await?.ok_or(Error::NotFound)?;
        rest.job.cases = &rest.job.cases - &self.cases;
        rest.job.notes = &rest.job.notes - &self.notes;
        rest.job.messages = &rest.job.messages - &self.messages;
        rest.save(&tx).await?;
        if has_mailed {
            lease.repeat_at(&tx, tx.now + HOUR).await?;
        } else if rest.job.cases.is_empty() && rest.job.notes.is_empty() && rest.job.messages.is_empty() {
            lease.finish(&tx.db).await?;
        } else {
            lease.repeat_at(&tx, tx.now).await?;
        }
        tx.commit().await
    }
}

impl TeamMail {
    /// False if there is nothing to tell, or this person has left the team.
    async fn send(&self, app: &App) -> Result<bool> {
        let db = app.db.reader();
        let member = member::Entity::find_by_id((self.kita_id, self.account_id)).find_both_related(account::Entity);
        let Some((member, account)) = member.one(db).await? else { return Ok(false) };
        let news = self.news(app, member.into()).await?;
        if news.case_ids.is_empty() && news.notes.is_empty() && news.messages.is_empty() {
            return Ok(false);
        }
        let kita =
            kita::Entity::live().filter(kita::Column::Id.eq(self.kita_id)).one(db).await?.ok_or(Error::NotFound)?;
        let letter = letter(&app.config, &account, &kita, &news);
        let outcome = mail::deliver(app, &Address::stored(&account.email)?, &letter).await;
        app.metrics.count("report", if outcome.is_ok() { "mail-sent" } else { "mail-failed" });
        outcome.map(|()| true)
    }

    async fn news(&self, app: &App, member: Member) -> Result<News> {
        let open = report_case::Column::Id.is_in(self.cases.clone()).and(report_case::Column::ClosedAt.is_null());
        let cases = report_case::Entity::find()
            .filter(open.and(visibility::cases_of(member)))
            .order_by_asc(report_case::Column::Id)
            .select_only();
        let notes = Reader::Team(member)
            .posts(app.now())
            .filter(post::Column::Id.is_in(self.notes.clone()))
            .filter(post::Column::Pending.eq(true))
            .order_by_asc(post::Column::Id)
            .select_only();
        let unread = message::Column::Id.is_in(self.messages.clone()).and(message::Column::ReadAt.is_null());
        let messages = message::Entity::find()
            .inner_join(child::Entity)
            .filter(unread.and(child::is_present(app.now())).and(member.cares_for(child::Column::BoardId)))
            .order_by_asc(message::Column::Id)
            .select_only();
        Ok(News {
            messages: messages
                .columns([message::Column::Id, message::Column::Number])
                .into_tuple()
                .all(app.db.reader())
                .await?,
            case_ids: cases.column(report_case::Column::Id).into_tuple().all(app.db.reader()).await?,
            notes: notes.columns([post::Column::Id, post::Column::Version]).into_tuple().all(app.db.reader()).await?,
        })
    }
}

/// It holds nothing that a stranger wrote, and no child's name.
fn letter(
    config: &Config,
    to: &account::Model,
    kita: &kita::Model,
    News { case_ids, notes, messages }: &News,
) -> Letter {
    let url = |page| config.url(&format!("/admin/kitas/{}/{page}", kita.id));
    let digest = case_ids.iter().fold(Sha256::new_with_prefix(to.id), |digest, id| digest.chain_update(id));
    // A mailbox drops a mail whose id it has seen, and an edited note waits anew.
    let with_note =
        |digest: Sha256, (id, version): &(Uuid, i32)| digest.chain_update(id).chain_update(version.to_be_bytes());
    let digest = notes.iter().chain(messages).fold(digest, with_note).finalize();
    let subject = match case_ids.len() {
        0 if notes.is_empty() => texts::messages_mail_subject(messages.len(), &kita.name),
        0 => texts::approvals_mail_subject(notes.len(), &kita.name),
        count => texts::reports_mail_subject(count, &kita.name),
    };
    let mut letter = Letter::new(Language::negotiate(&to.language), subject);
    if !case_ids.is_empty() {
        letter = letter
            .paragraph(texts::reports_mail_count(case_ids.len()))
            .paragraph(texts::reports_mail_text())
            .button(texts::reports_mail_button(), url("reports"));
    }
    if !notes.is_empty() {
        letter = letter
            .paragraph(texts::approvals_mail_count(notes.len()))
            .paragraph(texts::approvals_mail_text())
            .button(texts::approvals_mail_button(), url("approvals"));
    }
    if !messages.is_empty() {
        letter = letter
            .paragraph(texts::messages_mail_count(messages.len()))
            .paragraph(texts::messages_mail_text())
            .button(texts::messages_mail_button(), url("messages"));
    }
    letter
        .paragraph(texts::reports_mail_reason())
        .identified_by(Uuid::from_bytes(std::array::from_fn(|index| digest[index])))
}
