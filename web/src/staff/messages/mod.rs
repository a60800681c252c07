//! Messages between the team and each child's family.

mod bell;
mod read_today;
mod thread;

use kibo_web::dates;
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, with_contact_links};
pub use read_today::ReadToday;
pub use thread::ThreadPage;
use yew::prelude::*;

use crate::changes::use_data;
use crate::children::use_roster;
use crate::icons;
use crate::kita::{Board, Kita, KitaProps};
use crate::live::use_live;
use crate::operations::messaging::MessagingManagedKita as Settings;
use crate::operations::{
    Child, MarkMessagesRead, Messaging, SetKitaMessages, ThreadMessage as Message, mark_messages_read, messaging,
    set_kita_messages,
};
use crate::route::Section;
use crate::task::{Task, Values, send, submit};
use crate::ui::{Ask, Button, Check, Input, Link, Sheet};

const HINT_LIMIT: usize = 200;

#[component]
pub fn MessagesPage(KitaProps { kita }: &KitaProps) -> Html {
    let texts = use_texts();
    let loaded = use_data::<Messaging>(messaging::Variables { kita_id: kita.id.clone() });
    let trouble = use_live(&loaded);
    let content = loaded.view(|data| {
        let messages = &data.managed_kita.unread_messages;
        html! {
            <div class="columns">
                <div>
                    <Sheet icon={Icon::SPEECH} title={texts.unread_from_families()} class="wanted">
                        if messages.is_empty() {
                            <p>{ texts.all_messages_are_read() }</p>
                        }
                        { unread(kita, messages, texts) }
                    </Sheet>
                    <ReadToday kita={kita.clone()} />
                    <Threads kita={kita.clone()} />
                </div>
                <div>
                    { bell::sheet(kita, data.managed_kita.message_bell, &data.vapid_public_key, texts) }
                    { settings(kita, &data.managed_kita, texts) }
                </div>
            </div>
        }
    });
    html! { <>{ trouble }{ content }</> }
}

/// One row for each child, that of the oldest message first.
pub fn unread(kita: &Kita, messages: &[Message], texts: &'static Texts) -> Html {
    let row = |(index, first): (usize, &Message)| {
        let own = messages.iter().enumerate().filter(|(_, message)| message.child_id == first.child_id);
        let (positions, own): (Vec<_>, Vec<_>) = own.unzip();
        let last = own.last().filter(|_| positions.first() == Some(&index))?;
        let text = |message: &&Message| {
            html! { <><p class="note-text" dir="auto">{ with_contact_links(&message.text) }</p><p class="muted">{ dates::moment(&message.sent_at, texts) }</p></> }
        };
        Some(html! {
            <li key={&*first.child_id}>
                <div class="row-text">
                    <strong><Link to={Section::Thread(first.child_id.clone()).of(&kita.id)}><bdi>{ &first.child_name }</bdi></Link></strong>
                    { for own.iter().map(text) }
                </div>
                <div class="actions">{ read_button(last, texts) }</div>
            </li>
        })
    };
    html! { <ul class="rows unread">{ for messages.iter().enumerate().filter_map(row) }</ul> }
}

/// It holds up to the last one that is shown.
fn reading(last: &Message) -> Task {
    send::<MarkMessagesRead>(mark_messages_read::Variables { child_id: last.child_id.clone(), up_to: last.number })
        .then(drop)
}

fn read_button(last: &Message, texts: &Texts) -> Html {
    html! { <Button class="button primary" icon={Icon::CHECK} label={texts.mark_as_read()} about={last.child_name.clone()} task={reading(last)} /> }
}

#[component]
fn Threads(KitaProps { kita }: &KitaProps) -> Html {
    let texts = use_texts();
    let link = |child: &Child| {
        html! { <li key={&*child.id}><Link to={Section::Thread(child.id.clone()).of(&kita.id)} class="button"><bdi>{ &child.name }</bdi></Link></li> }
    };
    let content = use_roster(kita).view(|data| {
        let group = |group: &Board| {
            let links: Vec<_> = data.managed_kita.children.iter().filter(|child| child.board_id == group.id).map(link).collect();
            html! { if !links.is_empty() { <h3 class="group"><bdi>{ &group.name }</bdi></h3><ul class="names">{ for links }</ul> } }
        };
        kita.own_groups().map(group).collect()
    });
    html! { <Sheet icon={Icon::PENCIL} title={texts.write_or_look_up()}>{ content }</Sheet> }
}

fn settings(kita: &Kita, Settings { message_hint, team_starts_threads, .. }: &Settings, texts: &'static Texts) -> Html {
    let kita_id = kita.id.clone();
    let task = submit::<SetKitaMessages>(|form| set_kita_messages::Variables {
        kita_id,
        hint: form.given("hint"),
        team_starts_threads: form.given("teamStarts").is_some(),
    });
    let initial = Values::of("hint", message_hint.clone().unwrap_or_default())
        .with("teamStarts", if *team_starts_threads { "yes" } else { "" });
    html! {
        <Sheet icon={icons::SLIDERS} title={texts.rules_for_families()}>
            <p>{ if *team_starts_threads { texts.families_only_answer() } else { texts.families_write_any_time() } }</p>
            if let Some(hint) = message_hint {
                <p>{ texts.families_read_hint() }{ " " }<strong dir="auto">{ hint }</strong></p>
            } else {
                <p class="muted">{ texts.families_read_no_hint() }</p>
            }
            if kita.is_admin() {
                <Ask label={texts.change()} title={texts.rules_for_families()} submit={texts.save_button()} {initial} task={task.with_toast(texts.notice_is_saved())}>
                    <Input name="hint" optional=true label={texts.when_team_reads()} hint={texts.when_team_reads_example()} limit={HINT_LIMIT} />
                    <Check name="teamStarts" label={texts.only_team_starts()} />
                </Ask>
            }
        </Sheet>
    }
}
