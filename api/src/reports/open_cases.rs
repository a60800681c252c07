//! The cases that await a decision, page by page.

use std::collections::HashMap;

use sea_orm::prelude::*;
use sea_orm::{ExprTrait, QueryOrder, QuerySelect, QueryTrait};

use super::cases;
use super::report::REPORTS_KEPT;
use crate::entity::report_case::{Column, Entity, Model};
use crate::entity::{board, post, report};
use crate::kitas::team::Member;
use crate::platform::app::App;
use crate::platform::error::Result;
use crate::posts::cursor::Cursor;
use crate::visibility::{Reader, cases_of};

const PAGE_SIZE: u64 = 40;
/// Strangers choose how long notes and hints are, and must not be able to make a page too large to load.
const PAGE_BYTES: i64 = 512 * 1024;

pub struct OpenCase {
    pub case: Model,
    pub board_name: String,
    /// As it is now.
    pub note: Option<post::Model>,
    pub reports: Vec<report::Model>,
}

pub async fn count(app: &App, member: &Member, after: Option<Cursor>) -> Result<u64> {
    Ok(of_kita(member, after).count(app.db.reader()).await?)
}

/// Oldest first.
pub async fn page(app: &App, member: &Member, after: Option<Cursor>) -> Result<Vec<OpenCase>> {
    let db = app.db.reader();
    let ids = ids_of_page(db, of_kita(member, after)).await?;
    // Before their reports, so that a case's version never covers a report that the page lacks.
    let cases = oldest_first(Entity::find().filter(Column::Id.is_in(ids.clone())));
    let cases = cases.find_both_related(board::Entity).all(db).await?;

    let notes = Reader::Team(*member)
        .posts(app.now())
        .filter(post::Column::Id.is_in(cases.iter().map(|(case, _)| case.note_id)));
    let mut notes: HashMap<_, _> = notes.all(db).await?.into_iter().map(|note| (note.id, note)).collect();
    let reports = report::Entity::find().filter(report::Column::CaseId.is_in(ids));
    let reports = reports.filter(report::Column::Number.lte(REPORTS_KEPT));
    let mut reports = reports.order_by_asc(report::Column::Number).all(db).await?;

    let open_case = |(case, board): (Model, board::Model)| OpenCase {
        board_name: board.name,
        note: notes.remove(&case.note_id),
        reports: reports.extract_if(.., |report| report.case_id == case.id).collect(),
        case,
    };
    Ok(cases.into_iter().map(open_case).collect())
}

impl OpenCase {
    pub fn cursor(&self) -> Cursor {
        Cursor { created_at: self.case.created_at, id: self.case.id }
    }

    pub fn version(&self) -> i32 {
        cases::version(&self.case, self.note.as_ref())
    }
}

/// The first cases that fit on a page, and at least one. Their texts are measured without being fetched.
async fn ids_of_page(db: &impl ConnectionTrait, cases: Select<Entity>) -> Result<Vec<Uuid>> {
    const NOTE: &str = "octet_length(title || text || coalesce(author, '') || coalesce(contact, '') \
                           || coalesce(CAST(tabs AS text), '') || coalesce(CAST(poll AS text), '') \
                           || coalesce(CAST(question AS text), '') || coalesce(CAST(attachments AS text), ''))";
    let bytes = Expr::cust(format!(
        "octet_length(CAST(content AS text)) + coalesce((SELECT {NOTE} FROM note WHERE note.id = report_case.note_id), 0) \
         + coalesce((SELECT sum(octet_length(hint)) FROM report WHERE report.case_id = report_case.id), 0)"
    ));
    let first = oldest_first(cases).limit(PAGE_SIZE).select_only().column(Column::Id).into_query();
    let sizes = oldest_first(Entity::find().filter(Column::Id.in_subquery(first)));
    let sizes: Vec<(Uuid, i64)> = sizes.select_only().column(Column::Id).expr(bytes).into_tuple().all(db).await?;

    let (mut ids, mut total) = (Vec::new(), 0);
    for (id, bytes) in sizes {
        total += bytes;
        if total > PAGE_BYTES && !ids.is_empty() {
            break;
        }
        ids.push(id);
    }
    Ok(ids)
}

fn of_kita(member: &Member, after: Option<Cursor>) -> Select<Entity> {
    cases::open().filter(cases_of(*member)).apply_if(after, |cases, cursor| {
        let position = Expr::tuple([Column::CreatedAt.into_expr(), Column::Id.into_expr()]);
        cases.filter(position.gt(Expr::tuple([Expr::val(cursor.created_at), Expr::val(cursor.id)])))
    })
}

fn oldest_first(cases: Select<Entity>) -> Select<Entity> {
    cases.order_by_asc(Column::CreatedAt).order_by_asc(Column::Id)
}
