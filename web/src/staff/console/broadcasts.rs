//! The provider's notices to its Kitas.

use kibo_web::api::Error;
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, NoteCard};
use yew::prelude::*;

use super::broadcast_form::{EditButton, NewButton};
use crate::changes::use_data;
use crate::icons;
use crate::operations::broadcasts::BroadcastsOperatorBroadcasts as Broadcast;
use crate::operations::{Broadcasts, RemoveBroadcast, broadcasts, remove_broadcast};
use crate::task::{send, use_outdated};
use crate::ui::{Ask, Sheet, failure};

/// More names than these are folded away.
const NAMES_IN_LINE: i64 = 5;

#[component]
pub fn BroadcastList() -> Html {
    let (texts, (outdated, on_outdated)) = (use_texts(), use_outdated());
    use_data::<Broadcasts>(broadcasts::Variables).view(|data| {
        let running = &data.operator.broadcasts;
        let sender = running.first().and_then(|newest| newest.notice.author.clone()).unwrap_or_default();
        html! {
            <>
                <Sheet icon={icons::MEGAPHONE} title={texts.broadcasts()} class="medium">
                    <p>{ texts.broadcasts_help() }</p>
                    <NewButton {sender} />
                </Sheet>
                // A notice that is still there says so in its form.
                <div class="outdated">{ failure(outdated.clone().filter(|error| error.has_code("NOT_FOUND"))) }</div>
                <div class="cases one-column">{ for running.iter().map(|broadcast| card(broadcast, &on_outdated, texts)) }</div>
            </>
        }
    })
}

fn card(broadcast: &Broadcast, on_outdated: &Callback<Option<Error>>, texts: &'static Texts) -> Html {
    let Broadcast { id, notice, .. } = broadcast;
    let task =
        send::<RemoveBroadcast>(remove_broadcast::Variables { id: id.clone() }).with_toast(texts.notice_is_down());
    html! {
        <NoteCard key={&**id} note={notice.clone()}>
            { recipients(broadcast, texts) }
            <div class="actions note-tools">
                <EditButton broadcast={broadcast.clone()} {on_outdated} />
                <Ask label={texts.take_down()} about={notice.title.clone()} class="button risky" dangerous=true {task}>
                    <p>{ texts.take_down_everywhere(&notice.title) }</p>
                </Ask>
            </div>
        </NoteCard>
    }
}

fn recipients(Broadcast { kita_count, kita_names, .. }: &Broadcast, texts: &Texts) -> Html {
    let (count, unnamed) = (texts.kita_count(kita_count), kita_count - kita_names.len() as i64);
    match *kita_count {
        0 => html! { <p class="note-detail">{ Icon::HOUSE.with(&count) }</p> },
        ..=NAMES_IN_LINE => {
            html! { <p class="note-detail">{ Icon::HOUSE.with(&format!("{count}: {}", kita_names.join(" · "))) }</p> }
        }
        _ => html! {
            <details class="fold recipients">
                <summary>{ Icon::HOUSE.with(&count) }</summary>
                <ul>{ for kita_names.iter().map(|name| html! { <li><bdi>{ name }</bdi></li> }) }</ul>
                if unnamed > 0 {
                    <p class="muted">{ texts.and_more_kitas(unnamed) }</p>
                }
            </details>
        },
    }
}
