//! One child's thread. A shared tablet keeps no draft of a message.

use gloo_utils::document;
use kibo_web::api::{Error, request};
use kibo_web::dates;
use kibo_web::language::use_texts;
use kibo_web::message::ReadyMadeMessage;
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, banner, with_contact_links};
use yew::prelude::*;

use super::{Message, read_button, reading};
use crate::changes::use_data;
use crate::children::use_roster;
use crate::kita::Kita;
use crate::live::use_live;
use crate::operations::{ChildThread, SendMessage, child_thread, send_message};
use crate::route::Section;
use crate::task::{Task, use_runner};
use crate::ui::{Choices, Input, Link, Sheet, TaskForm, use_task_form};

const TEXT_LIMIT: usize = 1000;

#[derive(PartialEq, Properties)]
pub struct ThreadProps {
    pub kita: Kita,
    pub child_id: String,
}

#[component]
pub fn ThreadPage(ThreadProps { kita, child_id }: &ThreadProps) -> Html {
    let (texts, runner, roster) = (use_texts(), use_runner(), use_roster(kita));
    let loaded =
        use_data::<ChildThread>(child_thread::Variables { kita_id: kita.id.clone(), child_id: child_id.clone() });
    let trouble = use_live(&loaded);
    let messages = loaded.data.iter().flat_map(|data| &data.managed_kita.child.messages);
    let unread = messages.rev().find(|message| !message.from_team && message.read_at.is_none()).cloned();
    // Whoever opens it reads it. What comes later needs a tap, since a tablet may stand there with nobody looking.
    let (on_opening, is_marking) = (unread.as_ref().map(reading), runner.is_sending());
    use_effect_with(loaded.data.is_some() && roster.data.is_some(), move |&is_shown| {
        on_opening.iter().filter(|_| is_shown && !document().hidden()).for_each(|task| runner.run(task));
    });

    let Some(roster) = roster.data else { return roster.placeholder };
    let child = roster.managed_kita.children.iter().find(|child| child.id == *child_id);
    loaded.view(|data| {
        let messages = &data.managed_kita.child.messages;
        let options = [(String::new(), texts.own_words().into())].into_iter();
        let options = options.chain(sentences(texts).map(|(_, name)| (name.to_owned(), name.into())));
        html! {
            <Sheet icon={Icon::SPEECH} title={texts.thread_of(child.map_or("", |child| &child.name))} class="medium">
                { trouble }
                if messages.is_empty() {
                    <p class="muted">{ texts.thread_is_empty() }</p>
                }
                <div class="latest-in-sight" role="log" tabindex="0" aria-label={texts.messages_heading()}>
                    <ol class="thread">{ for messages.iter().map(|message| bubble(message, texts)) }</ol>
                </div>
                <div class="actions">{ unread.as_ref().filter(|_| !is_marking).map(|last| read_button(last, texts)) }</div>
                if child.is_some_and(|child| child.lacks_card()) {
                    { banner(Icon::WARNING, texts.nobody_reads_without_card()) }
                }
                <TaskForm submit={texts.send_to_family()} task={sending(child_id.clone(), texts)}>
                    <Choices name="readyMade" legend={texts.what_is_it_about()} options={options.collect::<Vec<(String, Html)>>()} />
                    <Words />
                </TaskForm>
                <div class="actions">
                    <Link to={Section::Messages.of(&kita.id)} class="button">{ texts.to_all_messages() }</Link>
                    <Link to={Section::Child(child_id.clone()).of(&kita.id)} class="button">{ texts.to_child() }</Link>
                </div>
            </Sheet>
        }
    })
}

/// Those that the team says, each with its name, which is its value in the form too.
fn sentences(texts: &Texts) -> [(ReadyMadeMessage, &'static str); 3] {
    [
        (ReadyMadeMessage::NappiesMissing, texts.sentence_nappies()),
        (ReadyMadeMessage::SpareClothesMissing, texts.sentence_spare_clothes()),
        (ReadyMadeMessage::PleaseCall, texts.sentence_please_call()),
    ]
}

#[component]
fn Words() -> Html {
    let texts = use_texts();
    let (optional, label, hint) = match use_task_form().values.given("readyMade") {
        Some(_) => (true, texts.addition(), texts.sentence_is_translated()),
        None => (false, texts.message(), texts.all_cards_read_message()),
    };
    html! { <Input name="text" kind="textarea" {optional} {label} {hint} limit={TEXT_LIMIT} /> }
}

fn sending(child_id: String, texts: &'static Texts) -> Task {
    Task::new(move |form| async move {
        let chosen = sentences(texts).into_iter().find(|(_, name)| *name == form.get("readyMade"));
        let ready_made = chosen.map(|(sentence, _)| sentence);
        if ready_made.is_none() && form.given("text").is_none() {
            return Err(Error::local(texts.message_is_empty(), Some("text")));
        }
        let (key, text) = (form.key_of_value(), form.get("text"));
        request::<SendMessage>(send_message::Variables { child_id, key, text, ready_made }).await.map(drop)
    })
}

fn bubble(message: &Message, texts: &Texts) -> Html {
    let state = match (&message.read_at, message.from_team) {
        (Some(time), true) => Some(texts.read_by_family(dates::moment(time, texts))),
        (None, true) => Some(texts.arrived_unread().to_owned()),
        (Some(_), false) => None,
        (None, false) => Some(texts.not_yet_read().to_owned()),
    };
    let sender = if message.from_team { texts.team() } else { texts.family_sender() };
    let facts: Vec<_> = [sender.to_owned(), dates::moment(&message.sent_at, texts)].into_iter().chain(state).collect();
    html! {
        <li key={&*message.id} class={classes!("bubble", message.from_team.then_some("own"))}>
            <p class="note-text" dir="auto">{ with_contact_links(&message.text) }</p>
            <small>{ facts.join(" · ") }</small>
        </li>
    }
}
