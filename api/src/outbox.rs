//! Mail to the team about new cases and pending notes: at least once, and at most one an hour per person and Kita.

use chrono::TimeDelta;
use futures_util::{StreamExt, stream};
use sea_orm::prelude::*;
use sea_orm::sea_query::{SelectStatement, UnionType};
use sea_orm::{ExprTrait, IntoActiveModel, QueryOrder, QuerySelect, QueryTrait, Set};
use sha2::{Digest, Sha256};

use crate::entity::outbox::{ActiveModel, Column, Entity, Model};
use crate::entity::{account, approval_job, kita, outbox_job as job, post, report_case};
use crate::kitas::members;
use crate::kitas::team::lock_kita;
use crate::mail::{self, Letter};
use crate::platform::address::Address;
use crate::platform::app::{App, Tx};
use crate::platform::clock::{HOUR, MINUTE};
use crate::platform::config::Config;
use crate::platform::db::insert;
use crate::platform::error::{Error, Result};
use crate::platform::language::{Language, texts};
use crate::visibility;

/// Several times what a delivery may take.
const LEASE: TimeDelta = TimeDelta::minutes(2);
/// The pauses double from one minute, so the last try comes after eight and a half hours.
const MAX_TRIES: i32 = 10;
const SENT_AT_ONCE: usize = 4;

/// What one mail is about.
struct Jobs {
    case_ids: Vec<Uuid>,
    /// Each with its version.
    notes: Vec<(Uuid, i32)>,
}

/// Returns how many members have had their mail for this hour. The caller holds the Kita's lock.
pub async fn add_case(tx: &Tx, case: &report_case::Model) -> Result<u64> {
    for account_id in open_all(tx, case.kita_id).await? {
        insert(&tx.db, job::Model { kita_id: case.kita_id, account_id, case_id: case.id }).await?;
    }
    let waiting = Column::KitaId.eq(case.kita_id).and(Column::Lease.is_null()).and(Column::DueAt.gt(tx.now));
    Ok(Entity::find().filter(waiting).count(&tx.db).await?)
}

/// For a note that waits for approval. The caller holds the Kita's lock.
pub async fn add_note(tx: &Tx, note: &post::Model) -> Result<()> {
    for account_id in open_all(tx, note.kita_id).await? {
        let job = approval_job::Model { kita_id: note.kita_id, account_id, note_id: note.id }.into_active_model();
        approval_job::Entity::insert(job).on_conflict_do_nothing().exec_without_returning(&tx.db).await?;
    }
    Ok(())
}

pub async fn drop_note(tx: &Tx, note_id: Uuid) -> Result<()> {
    approval_job::Entity::delete_many().filter(approval_job::Column::NoteId.eq(note_id)).exec(&tx.db).await?;
    Ok(())
}

/// Gives every member an outbox, and returns their accounts.
async fn open_all(tx: &Tx, kita_id: Uuid) -> Result<Vec<Uuid>> {
    let account_ids: Vec<_> = members::of_kita(&tx.db, kita_id).await?.iter().map(|(_, account)| account.id).collect();
    for &account_id in &account_ids {
        let outbox = Model { kita_id, account_id, due_at: tx.now, lease: None, failures: 0 }.into_active_model();
        Entity::insert(outbox).on_conflict_do_nothing().exec_without_returning(&tx.db).await?;
    }
    let idle = Column::KitaId.eq(kita_id).and(Column::Lease.is_null());
    // Each job gets all its tries, however the mail about earlier ones has fared.
    let afresh = ActiveModel { due_at: Set(tx.now), failures: Set(0), ..Default::default() };
    Entity::update_many().set(afresh).filter(idle.and(Column::Failures.gt(0))).exec(&tx.db).await?;
    Ok(account_ids)
}

pub async fn drop_cases(tx: &Tx, case_ids: SelectStatement) -> Result<()> {
    job::Entity::delete_many().filter(job::Column::CaseId.in_subquery(case_ids)).exec(&tx.db).await?;
    Ok(())
}

/// Sends every mail that is due.
pub async fn run_once(app: &App) -> Result<()> {
    let people = |table| SelectStatement::new().columns(["kita_id", "account_id"]).from(table).take();
    let with_jobs =
        people(job::Entity.table_name()).union(UnionType::All, people(approval_job::Entity.table_name())).take();
    let person = Expr::tuple([Column::KitaId.into_expr(), Column::AccountId.into_expr()]);
    let due = Entity::find().filter(Column::DueAt.lte(app.now())).filter(person.in_subquery(with_jobs));
    let due = stream::iter(due.all(app.db.reader()).await?).take_until(app.stopping.cancelled());
    let outcomes: Vec<_> = due.map(|outbox| send(app, outbox)).buffer_unordered(SENT_AT_ONCE).collect().await;
    // What isn't found belonged to a person or a Kita that has just gone.
    outcomes.into_iter().filter(|outcome| !matches!(outcome, Err(Error::NotFound))).collect()
}

async fn send(app: &App, outbox: Model) -> Result<()> {
    let Some(outbox) = lease(app, outbox).await? else { return Ok(()) };
    let db = app.db.reader();
    let jobs = job::Entity::find().filter(jobs_of(&outbox)).order_by_asc(job::Column::CaseId).all(db).await?;
    let note_ids = approval_job::Entity::find().filter(jobs_of(&outbox)).select_only();
    let note_ids = note_ids.column(approval_job::Column::NoteId).into_query();
    let notes = post::Entity::find().filter(post::Column::Id.in_subquery(note_ids));
    let notes = notes.filter(visibility::has_ended(app.now()).not()).order_by_asc(post::Column::Id).select_only();
    let jobs = Jobs {
        case_ids: jobs.iter().map(|job| job.case_id).collect(),
        notes: notes.columns([post::Column::Id, post::Column::Version]).into_tuple().all(db).await?,
    };
    if jobs.case_ids.is_empty() && jobs.notes.is_empty() {
        return Ok(());
    }
    let account = account::Entity::find_by_id(outbox.account_id).one(db).await?.ok_or(Error::NotFound)?;
    let kita = kita::Entity::find_by_id(outbox.kita_id).one(db).await?.ok_or(Error::NotFound)?;
    let letter = letter(&app.config, &account, &kita, &jobs);
    let delivered = mail::deliver(app, &Address::stored(&account.email)?, letter).await;
    app.metrics.count("report", if delivered { "mail-sent" } else { "mail-failed" });
    confirm(app, outbox, jobs, delivered).await
}

/// None if another process was faster.
async fn lease(app: &App, outbox: Model) -> Result<Option<Model>> {
    let leased = ActiveModel { lease: Set(Some(Uuid::new_v4())), due_at: Set(app.now() + LEASE), ..Default::default() };
    let still_due = row_of(&outbox).and(Column::DueAt.lte(app.now()));
    Ok(Entity::update_many().set(leased).filter(still_due).exec_with_returning(app.db.unsynced()).await?.pop())
}

async fn confirm(app: &App, outbox: Model, jobs: Jobs, delivered: bool) -> Result<()> {
    let given_up = !delivered && outbox.failures + 1 >= MAX_TRIES;
    let (pause, failures) = match (delivered, given_up) {
        (true, _) => (HOUR, 0),
        (_, true) => (TimeDelta::zero(), 0),
        _ => (MINUTE * (1 << outbox.failures), outbox.failures + 1),
    };
    let tx = app.begin_for(outbox.kita_id).await?;
    lock_kita(&tx, outbox.kita_id).await?;
    let next =
        ActiveModel { lease: Set(None), due_at: Set(tx.now + pause), failures: Set(failures), ..Default::default() };
    let under_lease = row_of(&outbox).and(Column::Lease.eq(outbox.lease));
    if Entity::update_many().set(next).filter(under_lease).exec(&tx.db).await?.rows_affected == 0 {
        return Ok(());
    }
    if delivered || given_up {
        job::Entity::delete_many()
            .filter(jobs_of(&outbox).and(job::Column::CaseId.is_in(jobs.case_ids)))
            .exec(&tx.db)
            .await?;
        let notes = jobs_of(&outbox).and(approval_job::Column::NoteId.is_in(jobs.notes.iter().map(|(id, _)| *id)));
        approval_job::Entity::delete_many().filter(notes).exec(&tx.db).await?;
    }
    tx.commit().await?;
    if given_up {
        app.metrics.count("report", "mail-given-up");
    }
    Ok(())
}

fn row_of(outbox: &Model) -> Expr {
    Column::KitaId.eq(outbox.kita_id).and(Column::AccountId.eq(outbox.account_id))
}

/// In either table of jobs.
fn jobs_of(outbox: &Model) -> Expr {
    Expr::col("kita_id").eq(outbox.kita_id).and(Expr::col("account_id").eq(outbox.account_id))
}

/// It holds nothing that a stranger wrote.
fn letter(config: &Config, to: &account::Model, kita: &kita::Model, Jobs { case_ids, notes }: &Jobs) -> Letter {
    let url = |page| config.url(&format!("/admin/kitas/{}/{page}", kita.id));
    let digest = case_ids.iter().fold(Sha256::new_with_prefix(to.id), |digest, id| digest.chain_update(id));
    // A mailbox drops a mail whose id it has seen, and an edited note waits anew.
    let with_note =
        |digest: Sha256, (id, version): &(Uuid, i32)| digest.chain_update(id).chain_update(version.to_be_bytes());
    let digest = notes.iter().fold(digest, with_note).finalize();
    let subject = match case_ids.len() {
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
    letter
        .paragraph(texts::reports_mail_reason())
        .identified_by(Uuid::from_bytes(std::array::from_fn(|index| digest[index])))
}
