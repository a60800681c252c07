//! The export, and how much of its room for files the Kita uses.

use kibo_web::files::size;
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use super::{Kita, KitaProps, export};
use crate::changes::use_data;
use crate::operations::storage::StorageUse;
use crate::operations::{self, storage};
use crate::task::Task;
use crate::ui::{Button, Sheet};

pub fn page(kita: &Kita, texts: &'static Texts) -> Html {
    let download = |ending: &str| {
        let name = [&kita.id, ending].concat();
        Task::new(|_| export::download(name)).with_toast(texts.file_has_been_downloaded())
    };
    html! {
        <div class="pile">
            <Sheet icon={Icon::DOWNLOAD} title={texts.export()}>
                <p>{ texts.export_help() }</p>
                if kita.cards {
                    <p>{ texts.export_holds_children() }</p>
                }
                <div class="actions">
                    <Button label={texts.download()} task={download("")} />
                    <Button label={texts.with_files_as_zip()} task={download(".zip")} />
                </div>
            </Sheet>
            <Storage kita={kita.clone()} />
        </div>
    }
}

#[component]
fn Storage(KitaProps { kita }: &KitaProps) -> Html {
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
