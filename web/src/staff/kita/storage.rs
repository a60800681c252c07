//! How much of its room for files the Kita uses.

use kibo_web::files::size;
use kibo_web::language::use_texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use super::KitaProps;
use crate::changes::use_data;
use crate::operations::storage::StorageUse;
use crate::operations::{self, storage};
use crate::ui::Sheet;

#[component]
pub fn Storage(KitaProps { kita }: &KitaProps) -> Html {
    let texts = use_texts();
    let gauge = |label: &'static str, &StorageUse { used_kilobytes: used, limit_kilobytes: limit }| {
        html! {
            <div class="quota">
                <p>{ label }</p>
                <progress aria-label={label} value={used.to_string()} max={limit.to_string()} />
                <p class="muted">{ texts.storage_used(size(limit << 10, texts), size(used << 10, texts)) }</p>
            </div>
        }
    };
    let loaded = use_data::<operations::Storage>(storage::Variables { id: kita.id.clone() });
    let Some(data) = loaded.data else { return Html::default() };
    let storage = &data.managed_kita.storage;
    html! {
        <Sheet icon={Icon::PICTURE} title={texts.storage()}>
            <p>{ texts.storage_help() }</p>
            <div class="quotas">
                { gauge(texts.storage_of_team(), &storage.team) }
                { gauge(texts.storage_of_parents(), &storage.parents) }
                { gauge(texts.storage_of_parents_today(), &storage.parents_today) }
            </div>
        </Sheet>
    }
}
