//! The Kitas that are closed or in emergency care today.

use kibo_web::language::use_texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use crate::changes::use_data;
use crate::operations::closures_today::ClosuresTodayOperatorClosuresToday as Closure;
use crate::operations::{self, ClosureKind, closures_today};
use crate::ui::Sheet;

/// More are folded away, as all are between Christmas and the new year.
const MOST_UNFOLDED: usize = 5;

#[component]
pub fn ClosuresToday() -> Html {
    let texts = use_texts();
    let loaded = use_data::<operations::ClosuresToday>(closures_today::Variables);
    let Some(data) = loaded.data else { return loaded.error.map(|_| loaded.placeholder).unwrap_or_default() };
    let closures = &data.operator.closures_today;
    let line = |Closure { kita_name, groups, .. }: &Closure| {
        let groups = groups.as_ref().map(|names| html! { <span class="muted">{ " · " }{ names.join(", ") }</span> });
        html! { <li><bdi>{ kita_name }</bdi>{ groups }</li> }
    };
    let list = |kind: ClosureKind, icon: Icon, word: &str| {
        let lines: Vec<_> = closures.iter().filter(|closure| closure.kind == kind).map(line).collect();
        html! {
            if !lines.is_empty() {
                <details class="fold recipients" open={lines.len() <= MOST_UNFOLDED}>
                    <summary><strong class="group">{ icon.with(&format!("{word}: {}", texts.kita_count(lines.len()))) }</strong></summary>
                    <div><ul>{ for lines }</ul></div>
                </details>
            }
        }
    };
    html! {
        <Sheet icon={Icon::CALENDAR} title={texts.today_tab()} class={classes!((!closures.is_empty()).then_some("info"))}>
            if closures.is_empty() {
                <p class="muted">{ texts.no_kita_is_closed() }</p>
            }
            { list(ClosureKind::EMERGENCY_CARE, Icon::WARNING, texts.kind_reduced_care()) }
            { list(ClosureKind::CLOSED, Icon::PAUSE, texts.kind_closed()) }
        </Sheet>
    }
}
