//! How much of the shared allowances is used, and the remedies for a flood, mildest first.

use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::{Fold, Icon};
use yew::prelude::*;

use super::flood::RemoveSince;
use super::{Board, deletion};
use crate::kita::{Kita, link_renewal};
use crate::operations::managed_board::Quota;
use crate::wording::{Wording, moment, use_wording};

#[derive(PartialEq, Properties)]
pub struct QuotasProps {
    pub kita: Kita,
    pub board: Board,
    pub quotas: Vec<Quota>,
}

#[component]
pub fn Quotas(QuotasProps { kita, board, quotas }: &QuotasProps) -> Html {
    let (t, texts) = (use_wording(), use_texts());
    let (of_reports, of_notes): (Vec<_>, Vec<_>) = quotas.iter().partition(|quota| is_for_reports(quota));
    let gauges = |quotas: &[&Quota]| html! { <div class="quotas">{ for quotas.iter().map(|quota| gauge(quota, t, texts)) }</div> };
    // On a quiet day the notes matter more, and a phone has no room for both.
    let is_flooded = of_notes.iter().any(|quota| quota.used * 2 >= quota.limit);
    html! {
        <Fold icon={Icon::SHIELD} summary={t("Schutz vor Spam", "Spam protection")} is_filled={is_flooded} is_faulty=false>
            <p>{ t("Ist ein Balken voll, nimmt Kibo vorerst keine Zettel mehr an.", "Once a bar is full, Kibo takes no more notes for a while.") }</p>
            { gauges(&of_notes) }
            <h3>{ t("Was tun bei Spam?", "What to do about spam") }</h3>
            <ol class="remedies">
                <li>
                    <p>{ t("Entfernen Sie die Zettel. Oft genügt das.", "Remove the notes. Often that is enough.") }</p>
                    <RemoveSince board_id={board.id.clone()} />
                </li>
                <li>
                    <p>{ t(
                        "Kommt mehr, erneuern Sie den Link. Das setzt auch die Zähler zurück. Verteilen Sie ihn neu; Eltern schalten ihre Benachrichtigungen dann wieder ein.",
                        "If more comes, renew the link, which also resets the counts. Hand it out again; parents then switch their notifications on anew.",
                    ) }</p>
                    { link_renewal(kita, t) }
                </li>
                <li>
                    <p>{ t("Im schlimmsten Fall löschen Sie die Pinnwand.", "At worst, delete the board.") }</p>
                    { deletion(&kita.id, board, t) }
                </li>
            </ol>
            <h3>{ t("Meldungen", "Reports") }</h3>
            <p>{ t(
                "Meldungen haben eigene Grenzen und halten keine Zettel auf. Ein neuer Link setzt auch sie zurück.",
                "Reports have limits of their own, and hold up no notes. A new link resets them too.",
            ) }</p>
            { gauges(&of_reports) }
        </Fold>
    }
}

fn is_for_reports(quota: &Quota) -> bool {
    quota.name.starts_with("report:")
}

fn gauge(quota: &Quota, t: Wording, texts: &Texts) -> Html {
    let Quota { name, used, limit, resets_at } = quota;
    let label = match name.as_str() {
        "note:board-hour" => t("Pinnwand, pro Stunde", "Board, per hour"),
        "note:board-day" => t("Pinnwand, pro Tag", "Board, per day"),
        "note:kita-hour" => t("Kita, pro Stunde", "Kita, per hour"),
        "note:kita-day" => t("Kita, pro Tag", "Kita, per day"),
        "report:board-hour" => t("Gemeldet, pro Stunde", "Reported, per hour"),
        "report:board-day" => t("Gemeldet, pro Tag", "Reported, per day"),
        other => other,
    };
    let unit = if is_for_reports(quota) { t("Meldungen", "reports") } else { t("Zetteln", "notes") };
    html! {
        <div class="quota">
            <p>{ label }</p>
            <progress aria-label={label.to_owned()} value={used.to_string()} max={limit.to_string()} />
            <p class="muted">{ format!("{used} {} {limit} {unit}", t("von", "of")) }</p>
            if used >= limit {
                <p><strong>{ t("Voll bis {}", "Full until {}").replace("{}", &moment(resets_at, texts)) }</strong></p>
            }
        </div>
    }
}
