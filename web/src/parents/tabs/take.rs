use kibo_web::api::{Error, request};
use kibo_web::browser::{random_key, storage};
use kibo_web::hooks::use_action;
use kibo_web::language::use_texts;
use kibo_web::note::Note;
use kibo_web::persisted_draft::use_persisted_draft;
use kibo_web::text;
use kibo_web::ui::{Dialog, Field, Form, Icon, banner};
use serde::{Deserialize, Serialize};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::Picked;
use super::places::{self, SignUp};
use crate::board::BoardContext;
use crate::form::{Purpose, Tokens, use_trap};
use crate::operations::{GiveBackTab, TakeTab, give_back_tab, take_tab};

/// The name that was given last, which the next tab suggests.
const LAST_NAME: &str = "kibo:name";

#[derive(Clone, PartialEq, Properties)]
pub struct TabProps {
    pub context: BoardContext,
    pub picked: Picked,
    pub on_done: Callback<Note>,
    pub on_close: Callback<()>,
}

#[derive(Clone, Deserialize, Serialize)]
pub(super) struct Answer {
    name: String,
    message: String,
    /// Sent with every try, so that one whose reply was lost takes no second place.
    pub key: String,
}

#[component]
pub fn TakeDialog(props: &TabProps) -> Html {
    let texts = use_texts();
    let action = use_action();
    let trap = use_trap();
    let pristine =
        Answer { name: storage::get(LAST_NAME).unwrap_or_default(), message: String::new(), key: random_key() };
    let answer = use_persisted_draft(&props.picked.tab.id, pristine);
    let tokens = use_memo((), |()| Tokens::new(&props.context, Purpose::Tab));
    use_effect_with((), {
        // Its waiting time runs while the name is typed. If it fails, sending asks again.
        let tokens = tokens.clone();
        move |()| spawn_local(async move { drop(tokens.ask(texts).await) })
    });

    let handles = (props.clone(), answer.clone(), tokens, trap.clone());
    let on_submit =
        action.handler(handles, move |(TabProps { context, picked, on_done, .. }, answer, tokens, trap)| async move {
            let swapped = picked.swapped().map(|tab| tab.id.clone());
            // Stored before it is used, even if nothing was typed. With the key of the other appointment, it swaps.
            answer.change(|answer| {
                answer.key = swapped.as_deref().and_then(places::key_of).unwrap_or(answer.key.clone())
            });
            let Answer { name, message, key } = answer.get();
            if text::length(&name) == 0 {
                return Err(Error::local(texts.name_missing(), Some("name")));
            }
            let input = take_tab::TakeTabInput {
                link: context.link,
                board_id: context.board_id,
                tab_id: picked.tab.id.clone(),
                trap: trap.value(),
                form_token: tokens.wait_until_valid(texts).await?,
                name: name.clone(),
                message: Some(message),
                key: Some(key),
            };
            let taken = request::<TakeTab>(take_tab::Variables { input }).await;
            let receipt = taken.inspect_err(|error| tokens.note_refusal(error))?.take_tab;
            swapped.iter().for_each(|tab_id| places::forget(tab_id));
            SignUp::new(&context.kita_id, &picked.note, &picked.tab).hold(&receipt.key);
            storage::set(LAST_NAME, &name);
            answer.discard();
            on_done.emit(picked.note_with_free_places(-1));
            Ok(())
        });

    html! {
        <Dialog title={props.picked.tab.name(texts)} on_close={&props.on_close}>
            <Form submit={texts.take()} {on_submit} busy={action.is_busy()} error={action.error()} reassurance={texts.text_is_kept()}>
                <p dir="auto"><strong>{ &props.picked.note.title }</strong></p>
                { props.picked.swapped().map(|tab| banner(Icon::INFO, &texts.swap_help(tab.name(texts)))) }
                <Field
                    name="name" autocomplete="name" label={texts.author()} limit={60}
                    value={answer.get().name} on_input={answer.setter(|answer| &mut answer.name)} error={action.error()}
                />
                <Field
                    name="message" label={texts.message()} optional=true limit={200} hint={texts.take_help()}
                    value={answer.get().message} on_input={answer.setter(|answer| &mut answer.message)} error={action.error()}
                />
                { trap.view() }
            </Form>
        </Dialog>
    }
}

#[component]
pub fn GiveBackDialog(props: &TabProps) -> Html {
    let texts = use_texts();
    let action = use_action();

    let on_submit = action.handler(props.clone(), |TabProps { context, picked, on_done, .. }| async move {
        let key = places::key_of(&picked.tab.id).unwrap_or_default();
        let outcome = request::<GiveBackTab>(give_back_tab::Variables { link: context.link.clone(), key }).await;
        let freed = i64::from(context.was_removed(outcome).await?);
        places::forget(&picked.tab.id);
        on_done.emit(picked.note_with_free_places(freed));
        Ok(())
    });

    html! {
        <Dialog title={props.picked.tab.name(texts)} on_close={&props.on_close}>
            <Form submit={texts.give_back()} {on_submit} on_cancel={props.on_close.clone()} busy={action.is_busy()} error={action.error()}>
                <p>{ texts.give_back_help() }</p>
            </Form>
        </Dialog>
    }
}
