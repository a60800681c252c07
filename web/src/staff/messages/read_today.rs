//! What families have written and a colleague has read, so that the late shift knows of it too.

use kibo_web::dates;
use kibo_web::language::use_texts;
use kibo_web::ui::{Icon, with_contact_links};
use yew::prelude::*;

use super::Message;
use crate::changes::use_data;
use crate::kita::KitaProps;
use crate::operations::{MessagesReadToday, messages_read_today};
use crate::route::Section;
use crate::ui::{Link, Sheet};

/// Nothing, without any.
#[component]
pub fn ReadToday(KitaProps { kita }: &KitaProps) -> Html {
    let texts = use_texts();
    let loaded = use_data::<MessagesReadToday>(messages_read_today::Variables { kita_id: kita.id.clone() });
    let messages = loaded.data.as_ref().map_or(&[][..], |data| &data.managed_kita.messages_read_today);
    let row = |Message { id, child_id, child_name, text, sent_at, .. }: &Message| {
        html! {
            <li key={&**id}>
                <div class="row-text">
                    <strong><Link to={Section::Thread(child_id.clone()).of(&kita.id)}><bdi>{ child_name }</bdi></Link></strong>
                    <span class="muted">{ " · " }{ dates::moment(sent_at, texts) }</span>
                    <p class="note-text" dir="auto">{ with_contact_links(text) }</p>
                </div>
            </li>
        }
    };
    html! {
        if !messages.is_empty() {
            <Sheet icon={Icon::CHECK} title={texts.read_today()}><ul class="rows read-today">{ for messages.iter().map(row) }</ul></Sheet>
        }
    }
}
