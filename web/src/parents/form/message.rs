//! A name and a message: for signing up, and for replying.

use kibo_web::api::{Error, Result};
use kibo_web::browser::storage;
use kibo_web::persisted_draft::{PersistedDraft, use_persisted_draft};
use kibo_web::text;
use kibo_web::ui::{Field, Icon, banner};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::link::done_with_offer;
use super::{FormProps, Kind, current, frame, prepare_token, send_with_token, token_for, trap};
use crate::card::held_appointment;
use crate::mine::keys::{self, PLACE};
use crate::mine::places;
use crate::operations::{Reply, TakeTab, reply, take_tab};
use crate::store::{Dialog, Done, Store};
use crate::ui::{button, quote_in};

/// The name that was given last, which the next form suggests.
const LAST_NAME: &str = "kibo:name";
/// By the note and a checksum of the words, so that the same reply is stored once, and another doesn't replace it.
const REPLY_KEY: &str = "kibo:replied:";

#[derive(Clone, Deserialize, Serialize)]
struct Message {
    name: String,
    message: String,
    /// Apps without a start page kept a sign-up's key here.
    key: Option<String>,
}

#[component]
pub fn MessageForm(FormProps { store, dialog, .. }: &FormProps) -> Html {
    let (store, texts, form) = (*store, store.texts(), dialog.form());
    let draft = use_persisted_draft(
        &form,
        Message { name: storage::get(LAST_NAME).unwrap_or_default(), message: String::new(), key: None },
    );
    let (note, tab) = match dialog {
        Dialog::Take(note, tab) => (note.clone(), Some(tab)),
        Dialog::Reply(note) => (note.clone(), None),
        _ => Default::default(),
    };
    let opened_on = note.clone();
    use_effect_with((), move |()| prepare_token(store, &opened_on));

    let (data, submission) = (store.data(), store.submission(&form));
    let remark = match (tab, held_appointment(&data, &current(store, &note))) {
        _ if submission.is_sending() => Html::default(),
        (Some(tab), _) if data.responses.tab_ids.contains(&tab.id) => Html::from_iter([
            banner(Icon::CHECK, texts.signed_up_unsure()),
            button("button wide", texts.give_back().into(), store.opener(Dialog::GiveBack(note.clone(), tab.clone()))),
        ]),
        (Some(tab), Some(held)) if tab.event.is_some() => banner(Icon::INFO, &texts.swap_help(held.name(texts))),
        _ => Html::default(),
    };
    let (Message { name, message, .. }, error, is_reply) = (draft.get(), submission.error(), tab.is_none());
    let fields = html! {
        <>
            { Html::from_iter([quote_in(note.title_language(), "h3", &note.title), remark, trap::view()]) }
            <Field
                name="name" autocomplete="name" label={texts.author()} limit={60}
                value={name} on_input={draft.setter(|draft| &mut draft.name)} error={error.clone()}
            />
            <Field
                name="message" label={texts.message()} kind={if is_reply { "textarea" } else { "text" }} optional={!is_reply}
                limit={if is_reply { 500 } else { 200 }} hint={if is_reply { texts.reply_help() } else { texts.take_help() }}
                value={message} on_input={draft.setter(|draft| &mut draft.message)} {error}
            />
        </>
    };
    let sent = dialog.clone();
    let on_submit = Callback::from(move |()| store.submit(&form, send(store, sent.clone(), draft.clone())));
    frame(store, dialog, Kind::Typing, if is_reply { texts.send_reply() } else { texts.take() }, on_submit, fields)
}

async fn send(store: &Store, dialog: Dialog, draft: PersistedDraft<Message>) -> Result<Done> {
    let (texts, link, trap, Message { name, message, key }) =
        (store.texts(), store.link.clone(), trap::value(), draft.get());
    if text::length(&name) == 0 {
        return Err(Error::local(texts.name_missing(), Some("name")));
    }
    storage::set(LAST_NAME, &name);
    let done = match dialog {
        Dialog::Take(note, tab) => {
            if let Some(key) = key.filter(|_| places::key_of(&note, &tab).is_none()) {
                keys::set(PLACE, &tab.id, &key);
            }
            let (form_token, key) = (token_for(store, &note).await?, Some(places::key_for(&note, &tab)));
            let board_id = store.data().board_of(&note).map(|board| board.id.clone()).unwrap_or_default();
            let input = take_tab::TakeTabInput {
                link,
                board_id,
                tab_id: tab.id.clone(),
                trap,
                form_token,
                name,
                message: Some(message),
                key,
            };
            send_with_token::<TakeTab>(store, take_tab::Variables { input }).await?;
            done_with_offer(texts.taken())
        }
        Dialog::Reply(note) => {
            let form_token = token_for(store, &note).await?;
            let sum =
                name.bytes().chain(message.bytes()).fold(0_u32, |sum, byte| sum.wrapping_mul(31) ^ u32::from(byte));
            let key = Some(keys::get_or_make(REPLY_KEY, &format!("{}/{sum}", note.id)));
            let reply = reply::ReplyInput { link, note_id: note.id.clone(), name, message, key, form_token, trap };
            send_with_token::<Reply>(store, reply::Variables { reply }).await?;
            Done::saying(texts.reply_sent())
        }
        _ => Done::default(),
    };
    draft.forget();
    Ok(done)
}
