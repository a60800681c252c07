//! A child's messages to and from the team, and the form for the next.

use std::rc::Rc;

use kibo_web::api::{Result, send};
use kibo_web::dates;
use kibo_web::form::{Attempt, DraftHandle, FormHandle, use_draft};
use kibo_web::message::ReadyMadeMessage;
use kibo_web::texts::Texts;
use kibo_web::ui::{Field, Icon, banner, with_contact_links};
use serde::{Deserialize, Serialize};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{FormProps, Kind, frame, sender};
use crate::operations::{MarkMessagesRead, OwnMessage, SendMessage, mark_messages_read, send_message};
use crate::store::mine::cards::{self, Card};
use crate::store::{Dialog, Done, Store};
use crate::ui::{element, group, paragraph, quote, toggle, when};

const TEXT_LIMIT: usize = 1_000;

#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
struct Message {
    ready_made: Option<ReadyMadeMessage>,
    text: String,
    /// The number of the thread's last message at the first try. An earlier one with the same words is not this one.
    follows: Option<i64>,
}

impl Message {
    fn is_in(&self, thread: &[OwnMessage], texts: &Texts) -> bool {
        let sentence = sentences(texts).into_iter().find(|(kind, _)| self.ready_made == Some(*kind));
        let words = [sentence.map_or("", |(_, words)| words), "\n", self.text.trim()].concat();
        let is_later = |stored: &OwnMessage| self.follows.is_some_and(|number| stored.number > number);
        thread.iter().any(|stored| !stored.from_team && is_later(stored) && stored.text == words.trim())
    }
}

#[component]
pub fn Thread(FormProps { store, dialog, .. }: &FormProps) -> Html {
    let (store, texts) = (*store, store.texts());
    let Dialog::Thread(card) = dialog.clone() else { unreachable!("it is drawn for this dialog alone") };
    let (draft, exchange) = (use_draft(Some(&dialog.form()), Message::default()), store.exchange(&card));
    let code = card.code.clone();
    use_effect_with(exchange.as_ref().and_then(|it| it.unread()).map(|message| message.number), move |unread| {
        if let Some(up_to) = *unread {
            spawn_local(mark_read(store, code, up_to));
        }
    });

    let (thread, last) = match &exchange {
        Some(known) => (list(&known.messages, texts), Some(known.messages.last().map_or(0, |last| last.number))),
        None if store.family.has_failed.get() => (banner(Icon::CLOUD_OFF, texts.unreachable()), None),
        None => (paragraph("muted", texts.loading()), None),
    };
    let messaging = exchange.as_ref().map(|known| &known.messaging);
    let hint = messaging.and_then(|it| it.hint.as_deref()).map(|hint| quote("p", hint)).unwrap_or_default();
    // What was typed stays in sight, and the server says why it can't be sent.
    if messaging.is_some_and(|it| !it.open) && !draft.has_draft() {
        return Html::from_iter([thread, group("div", "", [banner(Icon::INFO, texts.family_thread_closed()), hint])]);
    }
    let Message { ready_made, text, .. } = draft.get();
    let chip = |(kind, words): (ReadyMadeMessage, &str)| {
        let is_chosen = ready_made == Some(kind);
        let onclick = draft.setter(|message| &mut message.ready_made).reform(move |_| (!is_chosen).then_some(kind));
        toggle(classes!("chip"), words.into(), Some(is_chosen), false, onclick)
    };
    let about = [
        element("strong", "", texts.not_for_emergencies().into()),
        hint,
        paragraph("", &texts.family_thread_readers(&card.child.name)),
    ];
    let fields = [
        draft.draft_banner(texts.draft_restored(), texts),
        group("div", "sentences", sentences(texts).map(chip)),
        html! {
            <Field
                name="text" kind="textarea" label={texts.message()} optional={ready_made.is_some()} limit={TEXT_LIMIT}
                value={text} on_input={draft.setter(|message| &mut message.text)} error={draft.error()}
            />
        },
        group("div", "thread-about", about),
    ];
    let submit = sender(store, dialog, &draft, move |attempt| deliver(store, card.clone(), attempt));
    let on_submit = submit.reform(move |()| {
        if draft.has_draft() && !draft.is_sending() {
            draft.change(|message| message.follows = message.follows.or(last));
        }
    });
    Html::from_iter([
        thread,
        frame(store, dialog, Kind::Typing, texts.absent_send(), on_submit, Html::from_iter(fields)),
    ])
}

/// Whether a message was sent for this child with no answer, and the thread doesn't show it.
pub fn is_unconfirmed(card: &Card) -> bool {
    let draft = draft_of(card);
    draft.attempt().is_retry() && !draft.is_sending()
}

/// Ends the drafts that the threads show to have arrived.
pub fn confirm_arrivals(store: &Store) {
    for card in cards::all() {
        let (draft, Some(exchange)) = (draft_of(&card), store.exchange(&card)) else { continue };
        let has_arrived = |message: &Message| message.is_in(&exchange.messages, store.texts());
        let Attempt { value, earlier, .. } = draft.attempt();
        if draft.is_sending() || !earlier.iter().any(has_arrived) {
            continue;
        }
        draft.discard();
        // What was typed since then is the next message.
        if !has_arrived(&value) {
            draft.set(&Message { follows: None, ..value });
        }
    }
}

fn draft_of(card: &Card) -> DraftHandle<Message> {
    FormHandle::named(&Dialog::Thread(card.clone().into()).form()).with_draft(Message::default())
}

/// Those that a family has a use for, in the server's words.
fn sentences(texts: &Texts) -> [(ReadyMadeMessage, &'static str); 3] {
    [
        (ReadyMadeMessage::PickedUpByAnother, texts.say_picked_up_by_another()),
        (ReadyMadeMessage::ComesLater, texts.say_comes_later()),
        (ReadyMadeMessage::PleaseCall, texts.say_please_call()),
    ]
}

fn list(messages: &[OwnMessage], texts: &Texts) -> Html {
    let bubble = |OwnMessage { text, from_team, sent_at, read_at, .. }: &OwnMessage| {
        let (icon, state) = match (from_team, read_at) {
            (true, _) => (Icon::SHIELD, texts.from_team()),
            (false, Some(_)) => (Icon::CHECK, texts.read_by_team()),
            (false, None) => (Icon::CHECK, texts.arrived_at_kita()),
        };
        let facts = icon.with(&[state, &dates::moment(sent_at, texts)].join(" · "));
        let words = html! { <p class="quote" dir="auto">{ with_contact_links(text) }</p> };
        group("li", if *from_team { "from-team" } else { "" }, [words, element("small", "", facts)])
    };
    // Always there, since screen readers only hear changes to what is.
    html! {
        <div class="thread" role="log" aria-label={texts.message()} tabindex={(!messages.is_empty()).then_some("0")}>
            { when(!messages.is_empty(), || group("ol", "", messages.iter().map(bubble))) }
        </div>
    }
}

/// If it fails, the messages stay unread, and the next opening tries again.
async fn mark_read(store: &'static Store, card: String, up_to: i64) {
    if send::<MarkMessagesRead>(mark_messages_read::Variables { card, up_to }).await.is_ok() {
        store.refresh_family().await.ok();
    }
}

async fn deliver(store: &Store, card: Rc<Card>, attempt: Attempt<Message>) -> Result<Done> {
    let (key, Message { text, ready_made, .. }) = (attempt.key_of_value(), attempt.value);
    let variables = send_message::Variables { card: card.code.clone(), key, text, ready_made };
    store.keep_message(&card.code, send::<SendMessage>(variables).await?.send_message);
    Ok(Done::default())
}
