//! A report that is sent again with its key, perhaps corrected.

use sea_orm::prelude::*;
use sea_orm::{IntoActiveModel, QuerySelect, QueryTrait};

use super::cases;
use super::report::REPORTS_KEPT;
use crate::entity::report::Reason;
use crate::entity::{report, report_case};
use crate::platform::app::Tx;
use crate::platform::client_key::ClientKey;
use crate::platform::error::Result;
use crate::platform::text::fold_keeping_numbers;

/// Returns whether an earlier try stands for this one. Nobody reads a closed case, so a correction that tells the team
/// something new is a report of its own, and takes over the key.
pub(super) async fn correct_earlier_try(
    tx: &Tx,
    reported_id: Uuid,
    key: &ClientKey,
    reason: Reason,
    hint: Option<&str>,
) -> Result<bool> {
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
