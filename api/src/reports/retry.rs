//! A report that is sent again with its key, perhaps corrected.

use sea_orm::prelude::*;
use sea_orm::{IntoActiveModel, QuerySelect, QueryTrait};

use super::cases;
use super::operator::OperatorNotice;
use super::report::{REPORTS_KEPT, Report};
use crate::entity::{legal_notice, report, report_case};
use crate::platform::app::Tx;
use crate::platform::error::Result;
use crate::platform::text::fold_keeping_numbers;

/// What earlier tries have left to do. For a first try, that is everything.
pub(super) struct Remainder {
    pub must_count: bool,
    /// None without the operator option.
    pub notice_id: Option<Uuid>,
    pub must_notify: bool,
}

pub(super) async fn settle(tx: &Tx, report: &Report) -> Result<Remainder> {
    let must_count = !correct_earlier_try(tx, report).await?;
    let Some(notice) = &report.notice else { return Ok(Remainder { must_count, notice_id: None, must_notify: false }) };
    let (id, stored) = continued_notice(tx, report, notice).await?;
    let is_unheard = notice.fingerprint(tx, id).claim(tx, report.note_id).await?;
    // A correction may go back to the words of an earlier try.
    let must_notify = is_unheard || stored.is_some_and(|stored| notice.differs_from(&stored));
    Ok(Remainder { must_count, notice_id: Some(id), must_notify })
}

/// The same in each try, until the operator has decided. A decision stays with the words that it was about, so other
/// words then make a new notice, whose id follows from the decided one's.
async fn continued_notice(
    tx: &Tx,
    report: &Report,
    notice: &OperatorNotice,
) -> Result<(Uuid, Option<legal_notice::Model>)> {
    let (mut unused, mut latest) = (report.key.row_id(report.reported_id(), tx.now), None);
    while let Some(stored) = legal_notice::Entity::find_by_id(unused).one(&tx.db).await? {
        (unused, latest) = (report.key.row_id(stored.id, tx.now), Some(stored));
    }
    let continued = latest.filter(|stored| stored.decided_at.is_none() || !notice.differs_from(stored));
    Ok((continued.as_ref().map_or(unused, |stored| stored.id), continued))
}

/// Returns whether an earlier try stands for this one. Nobody reads a closed case, so a correction that tells the team
/// something new is a report of its own, and takes over the key.
async fn correct_earlier_try(tx: &Tx, report: &Report) -> Result<bool> {
    let (reported_id, key, reason, hint) = (report.reported_id(), &report.key, report.reason, report.hint.as_deref());
    let cases = report_case::Entity::find().filter(report_case::Column::NoteId.eq(reported_id));
    let of_cases = report::Column::CaseId.in_subquery(cases.select_only().column(report_case::Column::Id).into_query());
    let earlier = report::Entity::find().filter(of_cases).filter(report::Column::RetryKeyHash.eq(key.hash()));
    let Some(earlier) = earlier.one(&tx.db).await? else { return Ok(false) };
    let is_open = cases::open().filter(report_case::Column::Id.eq(earlier.case_id)).count(&tx.db).await? > 0;
    let corrected = if is_open {
        let hint = hint.filter(|_| earlier.number <= REPORTS_KEPT).map(str::to_owned);
        report::Model { reason, hint, ..earlier }
    } else if reason != earlier.reason || is_new_hint(tx, earlier.case_id, hint).await? {
        report::Model { retry_key_hash: None, ..earlier }
    } else {
        return Ok(true);
    };
    corrected.into_active_model().reset_all().update(&tx.db).await?;
    Ok(is_open)
}

/// Any report of the case may have it, since equal hints are kept once.
async fn is_new_hint(tx: &Tx, case_id: Uuid, hint: Option<&str>) -> Result<bool> {
    let Some(hint) = hint.map(fold_keeping_numbers) else { return Ok(false) };
    let reports = report::Entity::find().filter(report::Column::CaseId.eq(case_id));
    let reports = reports.filter(report::Column::Hint.is_not_null()).all(&tx.db).await?;
    Ok(reports.iter().flat_map(|report| &report.hint).all(|known| fold_keeping_numbers(known) != hint))
}
