//! What the team does about reports. Removing a note closes its case, whichever way the team removes it.

use sea_orm::prelude::*;
use sea_orm::{ExprTrait, QueryOrder, QuerySelect, QueryTrait};

use crate::auth::identity::Staff;
use crate::entity::report_case::{Column, Entity, Model};
use crate::entity::{board, post, reply};
use crate::files::attach;
use crate::kitas::team::{Member, TeamBoard};
use crate::platform::app::{App, Tx};
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::posts::remove::{self, Selection};
use crate::posts::team_post::{TeamPost, check_may_change};
use crate::visibility::{Reader, cases_of, shows};

/// The version of a case whose note is gone, and which so can't change any more.
const FINAL_VERSION: i32 = 0;

pub struct Decision {
    pub remove_note: bool,
    /// The version of the case that the member saw.
    pub seen: Option<i32>,
}

/// Rises with each report and each edit of the note.
pub(super) fn version(case: &Model, note: Option<&post::Model>) -> i32 {
    match note {
        Some(note) => case.report_count + note.edits(),
        None if case.of_reply => case.report_count,
        None => FINAL_VERSION,
    }
}

pub async fn close(app: &App, staff: &Staff, case_id: Uuid, decision: Decision) -> Result<()> {
    let kita_id = Entity::find_by_id(case_id).one(app.db.reader()).await?.ok_or(Error::NotFound)?.kita_id;
    let member = Member::of(app, staff, kita_id).await?;
    let tx = app.begin_for(member.kita_id()).await?;
    member.lock(&tx).await?;
    let case = Entity::find_by_id(case_id).filter(cases_of(member)).one(&tx.db).await?.ok_or(Error::NotFound)?;
    let note = Reader::Team(member).post(case.note_id, tx.now).one(&tx.db).await?;
    let is_there = note.is_some() || reply::Entity::find_by_id(case.note_id).count(&tx.db).await? > 0;
    decision.check(&case, is_there.then(|| version(&case, note.as_ref())))?;
    close_all(&tx, Column::Id.eq(case.id)).await?;
    if decision.remove_note {
        remove::take_down(&tx, member, post::Column::Id.eq(case.note_id)).await?;
        reply::Entity::delete_by_id(case.note_id).exec(&tx.db).await?;
    }
    tx.commit().await
}

impl Decision {
    /// One whose outcome has already come about passes, so that it can be retried, or made by two colleagues.
    /// `current` is the case's version, unless what was reported has gone.
    fn check(&self, case: &Model, current: Option<i32>) -> Result<()> {
        let is_closed = case.closed_at.is_some();
        let Some(seen) = self.seen else { return if is_closed { Err(Error::NotFound) } else { Ok(()) } };
        let conflict = match current {
            None => (!self.remove_note && seen != FINAL_VERSION && (is_closed || !case.of_reply))
                .then_some(texts::case_note_gone()),
            Some(_) if is_closed => self.remove_note.then_some(texts::case_already_kept()),
            Some(current) => (seen != current).then_some(texts::case_changed()),
        };
        conflict.map_or(Ok(()), |message| Err(Error::Conflict(message)))
    }
}

/// Returns how many there were. If that is more than `at_most`, none is removed.
pub async fn remove_notes(app: &App, board: &TeamBoard, selection: Selection, at_most: Option<u64>) -> Result<u64> {
    let tx = app.begin_for(board.kita_id).await?;
    board.lock(&tx).await?;
    if board::Entity::find_by_id(board.id).filter(board.member().cares_for(board::Column::Id)).count(&tx.db).await? == 0
    {
        return Err(Error::Forbidden(texts::not_own_group()));
    }
    let posts = selection.on(board, tx.now);
    check_may_change(&tx, board.member(), posts.clone()).await?;
    let ids = posts.select_only().column(post::Column::Id).into_query();
    close_all(&tx, Column::NoteId.in_subquery(ids.clone())).await?;
    let removed = remove::take_down(&tx, board.member(), post::Column::Id.in_subquery(ids)).await?;
    if at_most.is_some_and(|at_most| removed > at_most) {
        return Err(Error::Conflict(texts::more_notes_than_confirmed(removed)));
    }
    tx.commit().await?;
    Ok(removed)
}

/// Takes a notice down from all its boards. A case stays open if it is not the member's to decide, or the council could
/// end a report about its notice by taking that down and restoring it.
pub async fn remove_notice(app: &App, notice: &TeamPost) -> Result<()> {
    let tx = app.begin_for(notice.member.kita_id()).await?;
    notice.lock(&tx).await?;
    close_all(&tx, cases_of(notice.member).and(Column::NoteId.eq(notice.id))).await?;
    if remove::take_down(&tx, notice.member, post::Column::Id.eq(notice.id)).await? == 0 {
        return Err(Error::NotFound);
    }
    tx.commit().await
}

/// Before a board is deleted with its cases. Those about a notice that stays up move to another of its boards.
pub async fn move_off(tx: &Tx, doomed: &TeamBoard) -> Result<()> {
    let reported = open().filter(Column::BoardId.eq(doomed.id)).select_only().column(Column::NoteId).into_query();
    let notices = Reader::Team(doomed.member()).posts(tx.now).filter(post::Column::Kind.eq(post::Kind::Notice));
    for notice in notices.filter(post::Column::Id.in_subquery(reported)).all(&tx.db).await? {
        let others =
            board::Entity::find().filter(shows(board::Column::Id, &notice)).filter(board::Column::Id.ne(doomed.id));
        let other = others.order_by_asc(board::Column::Position).one(&tx.db).await?;
        // A notice to the whole Kita outlasts even the last board, which a case can't.
        let other = other.ok_or_else(|| Error::Conflict(texts::last_board_has_open_case()))?;
        let moving = Entity::update_many().col_expr(Column::BoardId, Expr::val(other.id));
        moving.filter(Column::NoteId.eq(notice.id)).filter(Column::BoardId.eq(doomed.id)).exec(&tx.db).await?;
    }
    Ok(())
}

pub(super) fn open() -> Select<Entity> {
    Entity::find().filter(Column::ClosedAt.is_null())
}

async fn close_all(tx: &Tx, cases: Expr) -> Result<()> {
    let ids = open().filter(cases).select_only().column(Column::Id).into_query();
    attach::drop_of_cases(tx, ids.clone()).await?;
    Entity::update_many()
        .col_expr(Column::ClosedAt, Expr::val(tx.now))
        .filter(Column::Id.in_subquery(ids))
        .exec(&tx.db)
        .await?;
    Ok(())
}
