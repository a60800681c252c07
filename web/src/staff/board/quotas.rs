//! How much of the shared allowances is used, and the remedies for a flood, mildest first.

use kibo_web::dates::moment;
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::{Fold, Icon};
use yew::prelude::*;

use super::flood::RemoveSince;
use super::{Board, deletion};
use crate::kita::{Kita, link_renewal};
use crate::operations::Quota;

#[derive(PartialEq, Properties)]
pub struct QuotasProps {
    pub kita: Kita,
    pub board: Board,
    pub quotas: Vec<Quota>,
}

#[component]
pub fn Quotas(QuotasProps { kita, board, quotas }: &QuotasProps) -> Html {
    let texts = use_texts();
    let (of_reports, of_notes): (Vec<_>, Vec<_>) = quotas.iter().partition(|quota| is_for_reports(quota));
    let gauges =
        |quotas: &[&Quota]| html! { <div class="quotas">{ for quotas.iter().map(|quota| gauge(quota, texts)) }</div> };
    // On a quiet day the notes matter more, and a phone has no room for both.
    let is_flooded = of_notes.iter().any(|quota| quota.used * 2 >= quota.limit);
    html! {
        <Fold icon={Icon::SHIELD} summary={texts.spam_protection()} is_filled={is_flooded} is_faulty=false>
            <p>{ texts.quotas_help() }</p>
            { gauges(&of_notes) }
            <h3>{ texts.what_to_do_about_spam() }</h3>
            <ol class="remedies">
                <li>
                    <p>{ texts.remedy_remove() }</p>
                    <RemoveSince board_id={board.id.clone()} />
                </li>
                <li>
                    <p>{ texts.remedy_renew() }</p>
                    { link_renewal(kita, texts) }
                </li>
                <li>
                    <p>{ texts.remedy_delete() }</p>
                    { deletion(kita, board, texts) }
                </li>
            </ol>
            <h3>{ texts.reports() }</h3>
            <p>{ texts.report_quotas_help() }</p>
            { gauges(&of_reports) }
        </Fold>
    }
}

fn is_for_reports(quota: &Quota) -> bool {
    quota.name.starts_with("report:")
}

pub fn quota_label<'a>(name: &'a str, texts: &'static Texts) -> &'a str {
    match name {
        "note:board-hour" => texts.board_per_hour(),
        "note:board-day" => texts.board_per_day(),
        "note:kita-hour" => texts.kita_per_hour(),
        "note:kita-day" => texts.kita_per_day(),
        "report:board-hour" => texts.reported_per_hour(),
        "report:board-day" => texts.reported_per_day(),
        other => other,
    }
}

fn gauge(quota: &Quota, texts: &'static Texts) -> Html {
    let Quota { name, used, limit, resets_at } = quota;
    let label = quota_label(name, texts);
    let usage = if is_for_reports(quota) { texts.reports_used(limit, used) } else { texts.notes_used(limit, used) };
    html! {
        <div class="quota">
            <p>{ label }</p>
            <progress aria-label={label.to_owned()} value={used.to_string()} max={limit.to_string()} />
            <p class="muted">{ usage }</p>
            if used >= limit {
                <p><strong>{ texts.full_until(moment(resets_at, texts)) }</strong></p>
            }
        </div>
    }
}
