//! A name and a message: for signing up, and for replying.

use kibo_web::api::{Error, Result};
use kibo_web::browser::storage;
use kibo_web::form::{Attempt, use_draft};
use kibo_web::text;
use kibo_web::ui::{Field, Icon, banner};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::link::done_with_offer;
use super::{FormProps, Kind, current, frame, sender, trap};
use crate::operations::{Reply, TakeTab, reply, take_tab};
use crate::store::mine::places;
use crate::store::{Dialog, Done, Store};
use crate::ui::{button, quote_in};

/// The name that was given last, which the next form suggests.
const LAST_NAME: &str = "kibo:name";

#[derive(Clone, PartialEq, Deserialize, Serialize)]
struct Message {
    name: String,
    message: String,
}

#[component]
pub fn MessageForm(FormProps { store, dialog, .. }: &FormProps) -> Html {
    let (store, texts) = (*store, store.texts());
    let pristine = Message { name: storage::get(LAST_NAME).unwrap_or_default(), message: String::new() };
    let draft = use_draft(Some(&dialog.form()), pristine);
    let (note, tab) = match dialog {
        Dialog::Take(note, tab) => (note.clone(), Some(tab)),
        Dialog::Reply(note) => (note.clone(), None),
        _ => return Html::default(),
    };
    let opened_on = note.clone();
    use_effect_with((), move |()| store.prepare_token(&opened_on));

    let data = store.data();
    let remark = match (tab, data.held_appointment(&current(store, &note))) {
        _ if draft.is_sending() => Html::default(),
        (Some(tab), _) if data.responses.tab_ids.contains(&tab.id) => Html::from_iter([
            banner(Icon::CHECK, texts.signed_up_unsure()),
            button("button wide", texts.give_back().into(), store.opener(Dialog::GiveBack(note.clone(), tab.clone()))),
        ]),
        (Some(tab), Some(held)) if tab.event.is_some() => banner(Icon::INFO, &texts.swap_help(held.name(texts))),
        _ => Html::default(),
    };
    let (Message { name, message }, error, is_reply) = (draft.get(), draft.error(), tab.is_none());
    let fields = html! {
        <>
            { Html::from_iter([draft.draft_banner(texts.draft_restored(), texts), quote_in(note.title_language(), "h3", &note.title), remark, trap::view()]) }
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
    let on_submit = sender(store, dialog, &draft, move |attempt| send(store, sent.clone(), attempt));
    frame(store, dialog, Kind::Typing, if is_reply { texts.send_reply() } else { texts.take() }, on_submit, fields)
}

async fn send(store: &Store, dialog: Dialog, attempt: Attempt<Message>) -> Result<Done> {
    let Attempt { value: Message { name, message }, key, .. } = attempt;
    let (texts, link, trap) = (store.texts(), store.link.clone(), trap::value());
    if text::length(&name) == 0 {
        return Err(Error::local(texts.name_missing(), Some("name")));
    }
    storage::set(LAST_NAME, &name);
    Ok(match dialog {
        Dialog::Take(note, tab) => {
            let (form_token, key) = (store.token_for(&note).await?, Some(places::key_for(&note, &tab)));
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
                cards: store.cards_to_open(&note.id),
            };
            store.send_with_token::<TakeTab>(take_tab::Variables { input }).await?;
            done_with_offer(texts.taken())
        }
        Dialog::Reply(note) => {
            let (form_token, key) = (store.token_for(&note).await?, Some(key));
            let reply = reply::ReplyInput { link, note_id: note.id.clone(), name, message, key, form_token, trap };
            store.send_with_token::<Reply>(reply::Variables { reply }).await?;
            Done::toast(texts.reply_sent())
        }
        _ => Done::default(),
    })
}
