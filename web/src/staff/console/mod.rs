//! The operator's console.

mod broadcast_files;
mod broadcast_form;
mod broadcasts;
mod closures;
mod gate;
mod health;
mod import;
mod kitas;
mod legal;
mod log;
mod pager;

use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::Icon;
pub use log::KitaLog;
use yew::prelude::*;

use crate::changes::use_data;
use crate::icons;
use crate::operations::{Console, console};
use crate::route::{ConsoleSection as Section, Route};
use crate::ui::{Link, Page};

#[derive(PartialEq, Properties)]
pub struct ConsoleProps {
    pub section: Section,
}

#[component]
pub fn ConsolePage(&ConsoleProps { section }: &ConsoleProps) -> Html {
    let texts = use_texts();
    let loaded = use_data::<Console>(console::Variables);
    if let Some(refusal) = loaded.error.as_ref().filter(|error| error.has_code("FORBIDDEN")) {
        return html! { <gate::Gate refusal={refusal.message(texts)} /> };
    }
    let Some(data) = loaded.data else { return html! { <Page>{ loaded.placeholder }</Page> } };
    let content = match section {
        Section::Kitas => html! { <kitas::Kitas /> },
        Section::Import => html! { <import::Import /> },
        Section::Broadcasts => html! { <broadcasts::BroadcastList /> },
        Section::Legal => html! { <legal::Legal /> },
        Section::Health => html! { <health::HealthPage /> },
        Section::Log => html! { <log::WholeLog /> },
    };
    html! {
        <Page title={texts.console()} tabs={tabs(section, data.operator.open_legal_notice_count, texts)}>
            { loaded.staleness }
            { content }
        </Page>
    }
}

fn tabs(open: Section, legal_notices: i64, texts: &'static Texts) -> Html {
    let open = if open == Section::Import { Section::Kitas } else { open };
    let tab = |section: Section, icon: Icon, word| {
        html! {
            <Link current={section == open} to={Route::Console(section)}>
                { icon.with(word) }
                if section == Section::Legal && legal_notices > 0 {
                    <span class="count">{ legal_notices }</span>
                }
            </Link>
        }
    };
    html! {
        <nav class="tabs sections" aria-label={texts.sections()}>
            { tab(Section::Kitas, Icon::HOUSE, texts.all_kitas_tab()) }
            { tab(Section::Broadcasts, icons::MEGAPHONE, texts.broadcasts_tab()) }
            { tab(Section::Legal, Icon::FLAG, texts.reported_tab()) }
            { tab(Section::Health, Icon::HEART, texts.health()) }
            { tab(Section::Log, Icon::CLOCK, texts.log_tab()) }
        </nav>
    }
}
