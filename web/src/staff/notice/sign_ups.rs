//! Who has signed up for a notice's list or its appointments. Printed, it is the plan.

use gloo_utils::window;
use kibo_web::language::use_texts;
use kibo_web::note::Tab;
use kibo_web::text::with_numbers_in_order;
use kibo_web::ui::Icon;
use yew::prelude::*;

use crate::board::takers::free_place;
use crate::changes::use_data;
use crate::icons;
use crate::operations::sign_ups::SignUpsManagedKitaTakenTabs as Taken;
use crate::operations::{self, TeamNotice, sign_ups};
use crate::ui::{CopyButton, Sheet};

#[derive(PartialEq, Properties)]
pub struct SignUpsProps {
    pub kita_id: String,
    /// Any that shows the notice. Without one, no place can be freed.
    #[prop_or_default]
    pub board_id: Option<String>,
    pub notice: TeamNotice,
}

#[component]
pub fn SignUps(SignUpsProps { kita_id, board_id, notice }: &SignUpsProps) -> Html {
    let texts = use_texts();
    let taker = |Taken { id, name, message, .. }: &Taken| {
        html! {
            <li key={&**id}>
                <span><bdi>{ name }</bdi>{ " " }<bdi class="muted">{ message.as_deref().map(with_numbers_in_order) }</bdi></span>
                { board_id.as_ref().map(|board_id| free_place(board_id, id, name, texts)) }
            </li>
        }
    };
    let loaded =
        use_data::<operations::SignUps>(sign_ups::Variables { kita_id: kita_id.clone(), note_id: notice.id.clone() });
    let content = loaded.view(|data| {
        let takers_of = |tab: &Tab| -> Vec<_> { data.managed_kita.taken_tabs.iter().filter(|taken| taken.tab_id == tab.id).collect() };
        let row = |tab: &Tab| {
            let takers = takers_of(tab);
            // A past notice keeps its counts for longer than its names.
            let taken = if notice.responses_kept_until.is_some() { tab.taken() } else { takers.len() as i64 };
            html! {
                <tr key={&*tab.id}>
                    <th scope="row">
                        <bdi>{ tab.name(texts) }</bdi>{ " " }
                        if tab.event.is_none() || tab.places > 1 || taken > takers.len() as i64 {
                            <span class="muted">{ texts.places_taken(tab.places, taken) }</span>
                        }
                    </th>
                    <td><ul>{ for takers.into_iter().map(taker) }</ul></td>
                </tr>
            }
        };
        let line = |tab: &Tab| {
            let names: Vec<_> = takers_of(tab).into_iter().map(|taken| &*taken.name).collect();
            format!("{}: {}\n", tab.name(texts), names.join(", "))
        };
        html! {
            <>
                <table class="plan"><tbody>{ for notice.tabs.iter().map(row) }</tbody></table>
                <div class="actions">
                    <button class="button" onclick={|_| drop(window().print())}>{ icons::PRINTER.with(texts.print_list()) }</button>
                    <CopyButton label={texts.copy_list()} text={notice.tabs.iter().map(line).collect::<String>()} />
                </div>
            </>
        }
    });
    html! { <Sheet icon={Icon::PEOPLE} title={texts.sign_ups()}>{ content }</Sheet> }
}
