//! What operators have done: all of it in the console, and a Kita's part for its owner.

use kibo_web::dates::moment;
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use super::pager::{After, pager};
use crate::changes::use_data;
use crate::operations::{
    self, ConsoleLog, LogPage, LogPageNodes as Entry, OperatorAction as Action, console_log, kita_log,
};
use crate::ui::{Sheet, row};

#[component]
pub fn WholeLog() -> Html {
    let (texts, after) = (use_texts(), use_state(|| None));
    let loaded = use_data::<ConsoleLog>(console_log::Variables { after: (*after).clone() });
    html! {
        <Sheet icon={Icon::CLOCK} title={texts.log_tab()} class="medium">
            <p>{ texts.log_help() }</p>
            { loaded.view(|data| entries(&data.operator.log, &after, texts)) }
        </Sheet>
    }
}

#[derive(PartialEq, Properties)]
pub struct KitaLogProps {
    pub kita_id: String,
}

/// Nothing while the operator has done nothing.
#[component]
pub fn KitaLog(KitaLogProps { kita_id }: &KitaLogProps) -> Html {
    let (texts, after) = (use_texts(), use_state(|| None));
    let variables = kita_log::Variables { kita_id: kita_id.clone(), after: (*after).clone() };
    let data = use_data::<operations::KitaLog>(variables).data;
    html! {
        if let Some(data) = data.filter(|data| !data.managed_kita.operator_log.nodes.is_empty()) {
            <Sheet icon={Icon::CLOCK} title={texts.done_by_operator()}>{ entries(&data.managed_kita.operator_log, &after, texts) }</Sheet>
        }
    }
}

fn entries(page: &LogPage, after: &After, texts: &'static Texts) -> Html {
    let entry = |Entry { id, at, operator, action, subject }: &Entry| {
        let who = operator.as_deref().unwrap_or(texts.by_command());
        let what = html! { <>{ words(action, texts) }{ ": " }<span class="subject">{ subject }</span></> };
        row(id, what, &format!("{} · {who}", moment(at, texts)), Html::default())
    };
    html! {
        <>
            <ul class="rows log">{ for page.nodes.iter().map(entry) }</ul>
            { pager(after, page.page_info.has_next_page, &page.page_info.end_cursor, texts) }
        </>
    }
}

fn words<'a>(action: &'a Action, texts: &'static Texts) -> &'a str {
    match action {
        Action::KITA_CREATED => texts.log_kita_created(),
        Action::KITA_PAUSED => texts.log_kita_paused(),
        Action::KITA_RESUMED => texts.log_kita_resumed(),
        Action::KITA_DELETED => texts.log_kita_deleted(),
        Action::KITA_RESTORED => texts.log_kita_restored(),
        Action::KITA_ERASED => texts.log_kita_erased(),
        Action::LINK_RENEWED => texts.log_link_renewed(),
        Action::HEAD_INVITED => texts.log_head_invited(),
        Action::OWNER_SET => texts.log_owner_set(),
        Action::SECOND_FACTOR_RESET => texts.log_second_factor_reset(),
        Action::ADDRESS_CHANGED => texts.log_address_changed(),
        Action::OPERATOR_ADDED => texts.log_operator_added(),
        Action::OPERATOR_REMOVED => texts.log_operator_removed(),
        Action::BROADCAST_POSTED => texts.log_broadcast_posted(),
        Action::BROADCAST_EDITED => texts.log_broadcast_edited(),
        Action::BROADCAST_REMOVED => texts.log_broadcast_removed(),
        Action::NOTE_REMOVED => texts.log_note_removed(),
        Action::NOTE_KEPT => texts.log_note_kept(),
        Action::Other(name) => name,
    }
}
