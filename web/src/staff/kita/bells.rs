//! How many phones an urgent notice would ring.

use kibo_web::language::use_texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use super::KitaProps;
use crate::changes::use_data;
use crate::operations::{self, bells};
use crate::ui::Sheet;

#[component]
pub fn Bells(KitaProps { kita }: &KitaProps) -> Html {
    let texts = use_texts();
    let loaded = use_data::<operations::Bells>(bells::Variables { kita_id: kita.id.clone() });
    let Some(data) = loaded.data else { return loaded.error.map(|_| loaded.placeholder).unwrap_or_default() };
    let bells = &data.managed_kita.bells;
    let line = |name: &str, phones: i64| html! { <li><bdi>{ name }</bdi>{ " " }<strong>{ phones }</strong></li> };
    html! {
        <Sheet icon={Icon::BELL} title={texts.phones_with_bell()} class="wanted">
            <ul class="rows figures">
                { line(texts.whole_kita(), bells.phones) }
                <>{ for bells.groups.iter().map(|group| line(&group.name, group.phones)) }</>
            </ul>
            <p class="muted">{ texts.phones_with_bell_help() }</p>
        </Sheet>
    }
}
