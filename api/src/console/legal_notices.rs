//! Deciding on notices of illegal content. `reports/operator.rs` stores them.

use chrono::TimeDelta;
use sea_orm::prelude::*;
use sea_orm::{ExprTrait, QueryOrder, QuerySelect, QueryTrait};

use super::{PAGE_SIZE, Page};
use crate::auth::operator::{Action, Operator};
use crate::entity::content::{Attachment, Content};
use crate::entity::legal_notice::{Column, Entity, Model};
use crate::entity::{file, kita, reply};
use crate::files::evidence;
use crate::kitas::team::lock_even_if_deleted;
use crate::platform::app::App;
use crate::platform::error::{Error, Result};
use crate::platform::language::{Language, texts};
use crate::posts::cursor::Cursor;
use crate::posts::remove;
use crate::visibility::Reader;

const KEPT_AFTER_DECISION: TimeDelta = TimeDelta::days(30);

pub struct LegalNotice {
    pub row: Model,
    pub kita_name: String,
}

/// What has become of the reported note since.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NoteState {
    Unchanged,
    Edited,
    Gone,
}

/// For the operator to complete and send.
pub struct Wording {
    pub to_reporter: String,
    pub to_kita: String,
    /// The statement of reasons of Article 17 of the Digital Services Act.
    pub to_author: Option<String>,
}

/// The open ones oldest first, the decided ones newest first.
pub async fn page(app: &App, _: &Operator, decided: bool, after: Option<Cursor>) -> Result<Page<LegalNotice>> {
    let position = || Expr::tuple([Column::CreatedAt.into_expr(), Column::Id.into_expr()]);
    let after = after.map(|cursor| Expr::tuple([Expr::val(cursor.created_at), Expr::val(cursor.id)]));
    let notices = match decided {
        true => Entity::find()
            .filter(Column::DecidedAt.is_not_null())
            .apply_if(after, |notices, after| notices.filter(position().lt(after)))
            .order_by_desc(Column::CreatedAt)
            .order_by_desc(Column::Id),
        false => open()
            .apply_if(after, |notices, after| notices.filter(position().gt(after)))
            .order_by_asc(Column::CreatedAt)
            .order_by_asc(Column::Id),
    };
    let rows = notices.limit(PAGE_SIZE as u64 + 1).find_both_related(kita::Entity).all(app.db.reader()).await?;
    Ok(Page::of(rows.into_iter().map(|(row, kita)| LegalNotice { row, kita_name: kita.name }).collect()))
}

pub async fn open_count(app: &App, _: &Operator) -> Result<u64> {
    Ok(open().count(app.db.reader()).await?)
}

/// A decision holds for every open notice about the note. The same one again changes nothing, and a
/// note that was kept can still be removed.
pub async fn decide(app: &App, operator: &Operator, id: Uuid, remove: bool) -> Result<()> {
    let notice = Entity::find_by_id(id).one(app.db.reader()).await?.ok_or(Error::NotFound)?;
    let tx = app.begin_for(notice.kita_id).await?;
    let kita = lock_even_if_deleted(&tx, notice.kita_id).await?;
    let notice = Entity::find_by_id(id).one(&tx.db).await?.ok_or(Error::NotFound)?;
    match (notice.decided_at, notice.removed == remove) {
        (Some(_), true) => {}
        _ if remove => remove::as_operator_in(&tx, operator, &kita, notice.note_id).await?,
        (Some(_), false) => return Err(Error::Conflict(texts::legal_notice_already_decided())),
        (None, _) => {
            evidence::release(&tx, notice.note_id).await?;
            let about_the_note = Entity::update_many().filter(Column::NoteId.eq(notice.note_id));
            let deciding = about_the_note.col_expr(Column::DecidedAt, Expr::val(tx.now));
            deciding.filter(Column::DecidedAt.is_null()).exec(&tx.db).await?;
            operator.record_on_kita(&tx, Action::NoteKept, &kita).await?;
        }
    }
    tx.commit().await
}

impl LegalNotice {
    pub fn cursor(&self) -> Cursor {
        Cursor { created_at: self.row.created_at, id: self.row.id }
    }

    pub async fn note_state(&self, app: &App, operator: &Operator) -> Result<NoteState> {
        let Model { note_id, content, .. } = &self.row;
        let post = Reader::Operator(operator).post(*note_id, app.now()).one(app.db.reader()).await?;
        let words = |content: Content| {
            let labels: Vec<_> = labels(&content).map(str::to_owned).collect();
            // The notice has copies, under other ids.
            let files: Vec<_> =
                content.attachments.into_iter().map(|file| Attachment { id: Uuid::nil(), ..file }).collect();
            (content.title, content.text, content.author, content.contact, files, labels)
        };
        Ok(match post.filter(|post| post.expires_at > app.now() && post.removed_at.is_none()) {
            Some(post) if words(post.content()) == words(content.clone()) => NoteState::Unchanged,
            Some(_) => NoteState::Edited,
            None if reply::Entity::find_by_id(*note_id).count(app.db.reader()).await? > 0 => NoteState::Unchanged,
            None => NoteState::Gone,
        })
    }

    /// Those that the operator can open.
    pub async fn files(&self, app: &App) -> Result<Vec<&Attachment>> {
        let mut reported: Vec<_> = self.row.content.attachments.iter().collect();
        if reported.is_empty() || self.row.decided_at.is_some() {
            return Ok(Vec::new());
        }
        let stored = file::Entity::find().filter(file::Column::Id.is_in(reported.iter().map(|file| file.id)));
        let stored = stored.all(app.db.reader()).await?;
        reported.retain(|attachment| stored.iter().any(|file| file.id == attachment.id));
        Ok(reported)
    }

    /// None until it is decided.
    pub fn wording(&self, app: &App, language: Language) -> Option<Wording> {
        self.row.decided_at?;
        let (Model { content, removed, .. }, kita) = (&self.row, &self.kita_name);
        let (day, title) = (app.config.calendar.day_of(self.row.created_at).format("%d.%m.%Y"), &content.title);
        let (to_reporter, to_kita) = match removed {
            true => (texts::wording_reporter_removed(&day, kita), texts::wording_kita_removed(&day, title)),
            false => (texts::wording_reporter_kept(&day, kita), texts::wording_kita_kept(&day, title)),
        };
        let to_author = (*removed && content.contact.is_some()).then(|| texts::wording_author(&day, kita, title));
        Some(Wording {
            to_reporter: to_reporter.text(language),
            to_kita: to_kita.text(language),
            to_author: to_author.map(|message| message.text(language)),
        })
    }
}

/// Of the tabs, the poll and the question.
pub fn labels(content: &Content) -> impl Iterator<Item = &str> {
    let options = content.poll.iter().flat_map(|poll| &poll.options).map(|option| &*option.label);
    let answers = content.question.iter().flat_map(|question| &question.options).map(|option| &*option.label);
    content.tabs.iter().map(|tab| &*tab.label).chain(options).chain(answers)
}

fn open() -> Select<Entity> {
    Entity::find().filter(Column::DecidedAt.is_null())
}

pub(super) async fn purge(app: &App) -> Result<()> {
    app.db.purge(Entity, Column::DecidedAt.lte(app.now() - KEPT_AFTER_DECISION)).await
}
