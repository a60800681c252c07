//! How much of the shared allowances is used, and the remedies for a flood, mildest first.

use kibo_web::dates::moment;
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, banner};
use yew::prelude::*;

use super::{Kita, KitaProps, link_renewal};
use crate::board::{RemoveSince, deletion};
use crate::changes::use_data;
use crate::operations::quotas::QuotasManagedKitaBoards as Board;
use crate::operations::{Quota, Quotas, StartParentsEvening, quotas, start_parents_evening};
use crate::task::send;
use crate::ui::{Button, Sheet, chip, chips};

#[component]
pub fn SpamPage(KitaProps { kita }: &KitaProps) -> Html {
    let (texts, chosen) = (use_texts(), use_state(|| None::<String>));
    // It stays, so that no remedy turns to another board under one's finger.
    let busiest = use_mut_ref(|| None::<String>);
    let protection = use_data::<Quotas>(quotas::Variables { kita_id: kita.id.clone() }).view(|data| {
        let (boards, mut busiest) = (&data.managed_kita.boards, busiest.borrow_mut());
        let with_id = |id: &Option<String>| boards.iter().find(|board| Some(&board.id) == id.as_ref());
        let pinned = |board: &&Board| {
            board.quotas.iter().filter(|quota| !is_for_reports(quota)).map(|quota| quota.used).sum::<i64>()
        };
        let usual = with_id(&busiest).or(boards.iter().rev().max_by_key(pinned));
        *busiest = usual.map(|board| board.id.clone());
        let Some(shown) = with_id(&chosen).or(usual) else { return Html::default() };
        let option = |board: &Board| {
            let (chosen, id) = (chosen.setter(), board.id.clone());
            let choose = Callback::from(move |_| chosen.set(Some(id.clone())));
            chip("radio", "board", board.id == shown.id, choose, board.name.as_str().into())
        };
        html! {
            <Sheet icon={Icon::SHIELD} title={texts.spam_protection()}>
                if boards.len() > 1 {
                    { chips(texts.on_which_board(), boards.iter().map(option)) }
                }
                { of_board(kita, shown, &data.managed_kita.quotas, texts) }
            </Sheet>
        }
    });
    html! { <div class="pile">{ protection }{ parents_evening(kita, texts) }</div> }
}

fn of_board(kita: &Kita, board: &Board, of_kita: &[Quota], texts: &'static Texts) -> Html {
    let (of_reports, of_notes): (Vec<_>, Vec<_>) =
        board.quotas.iter().chain(of_kita).partition(|quota| is_for_reports(quota));
    let gauges =
        |quotas: &[&Quota]| html! { <div class="quotas">{ for quotas.iter().map(|quota| gauge(quota, texts)) }</div> };
    html! {
        <div key={&*board.id} class="stack">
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
                    { deletion(kita, &board.id, &board.name, texts) }
                </li>
            </ol>
            <h3>{ texts.reports() }</h3>
            <p>{ texts.report_quotas_help() }</p>
            { gauges(&of_reports) }
        </div>
    }
}

fn parents_evening(kita: &Kita, texts: &'static Texts) -> Html {
    let task = send::<StartParentsEvening>(start_parents_evening::Variables { kita_id: kita.id.clone() })
        .with_toast(texts.have_good_evening());
    html! {
        <Sheet icon={Icon::PEOPLE} title={texts.parents_evening()} class="event">
            <p>{ texts.parents_evening_help() }</p>
            if let Some(until) = &kita.parents_evening_until {
                { banner(Icon::CHECK, &texts.parents_evening_until(moment(until, texts))) }
            } else {
                <Button class="button primary" label={texts.start_parents_evening()} {task} />
            }
        </Sheet>
    }
}

/// Whether half of an allowance for notes is used.
pub fn is_flooded(quotas: &[Quota]) -> bool {
    quotas.iter().any(|quota| !is_for_reports(quota) && quota.used * 2 >= quota.limit)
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
