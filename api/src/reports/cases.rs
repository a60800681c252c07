//! What the team does about reports. Removing a note closes its case, whichever way the team removes it.

use std::collections::HashMap;

use sea_orm::prelude::*;
use sea_orm::{QueryOrder, QuerySelect, QueryTrait};

use super::outbox;
use crate::auth::identity::Staff;
use crate::entity::report_case::{Column, Entity, Model};
use crate::entity::{board, note, report};
use crate::kitas::team::{Member, TeamBoard};
use crate::notes::moderate::{self, Selection};
use crate::platform::app::{App, Tx};
use crate::platform::error::{Error, Result};

pub struct OpenCase {
    pub case: Model,
    pub board_name: String,
    /// As it hangs now.
    pub note: Option<note::Model>,
}

/// Oldest first.
pub async fn open_in(app: &App, member: &Member) -> Result<Vec<OpenCase>> {
    let cases = open().filter(Column::KitaId.eq(member.kita_id()));
    let reported = cases.clone().select_only().column(Column::NoteId).into_query();
    let hanging = note::hanging(app.now()).filter(note::Column::Id.in_subquery(reported));
    let mut hanging: HashMap<_, _> =
        hanging.all(app.db.reader()).await?.into_iter().map(|note| (note.id, note)).collect();
    let cases = cases.find_both_related(board::Entity).order_by_asc(Column::CreatedAt).all(app.db.reader()).await?;
    let open_case = |(case, board): (Model, board::Model)| OpenCase {
        note: hanging.remove(&case.note_id),
        board_name: board.name,
        case,
    };
    Ok(cases.into_iter().map(open_case).collect())
}

impl OpenCase {
    pub async fn reports(&self, app: &App) -> Result<Vec<report::Model>> {
        let reports = report::Entity::find().filter(report::Column::CaseId.eq(self.case.id));
        Ok(reports.order_by_asc(report::Column::Number).all(app.db.reader()).await?)
    }
}

pub async fn close(app: &App, staff: &Staff, case_id: Uuid, remove_note: bool) -> Result<()> {
    let case = Entity::find_by_id(case_id).one(app.db.reader()).await?.ok_or(Error::NotFound)?;
    let member = Member::of(app, staff, case.kita_id).await?;
    let tx = app.begin().await?;
    member.lock(&tx).await?;
    if close_all(&tx, Column::Id.eq(case.id)).await? == 0 {
        return Err(Error::NotFound);
    }
    if remove_note {
        moderate::delete(&tx, note::Column::Id.eq(case.note_id)).await?;
    }
    tx.commit().await
}

/// Returns how many there were.
pub async fn remove_notes(app: &App, board: &TeamBoard, selection: Selection) -> Result<u64> {
    let tx = app.begin().await?;
    board.lock(&tx).await?;
    let ids = selection.on(board, tx.now).select_only().column(note::Column::Id).into_query();
    close_all(&tx, Column::NoteId.in_subquery(ids.clone())).await?;
    let removed = moderate::delete(&tx, note::Column::Id.in_subquery(ids)).await?;
    tx.commit().await?;
    Ok(removed)
}

pub(super) fn open() -> Select<Entity> {
    Entity::find().filter(Column::ClosedAt.is_null())
}

async fn close_all(tx: &Tx, cases: Expr) -> Result<u64> {
    let ids = open().filter(cases).select_only().column(Column::Id).into_query();
    outbox::drop_jobs(tx, ids.clone()).await?;
    let closing =
        Entity::update_many().col_expr(Column::ClosedAt, Expr::val(tx.now)).filter(Column::Id.in_subquery(ids));
    Ok(closing.exec(&tx.db).await?.rows_affected)
}
