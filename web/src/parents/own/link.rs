//! The private link, which carries an author key to another browser: handing it out, and following it.

use kibo_web::api::As;
use kibo_web::api::Error;
use kibo_web::browser::{copy, storage};
use kibo_web::hooks::{use_action, use_query};
use kibo_web::language::use_texts;
use kibo_web::note::OneNote;
use kibo_web::ui::{Alert, Dialog, Form, Icon, banner};
use yew::prelude::*;

use super::Owned;
use crate::board::{BoardContext, Task};
use crate::card::Cards;
use crate::operations::{OwnNote, own_note};
use crate::route::{self, Claim};

#[derive(PartialEq, Properties)]
pub struct LinkProps {
    pub context: BoardContext,
    pub owned: Owned,
    pub on_close: Callback<()>,
}

#[component]
pub fn LinkDialog(LinkProps { context, owned, on_close }: &LinkProps) -> Html {
    let texts = use_texts();
    let action = use_action();
    let copied = use_state(|| false);
    let claim = Claim { note_id: owned.note.id.clone(), author_key: owned.author_key.clone() };
    let url = claim.url(&context.link, &context.board_id);

    let on_submit = action.handler((url.clone(), copied.setter()), move |(url, copied)| {
        let copying = copy(&url);
        async move { copying.await.map(|()| copied.set(true)).ok_or_else(|| Error::local(texts.copy_by_hand(), None)) }
    });

    html! {
        <Dialog title={texts.private_link()} {on_close}>
            <Form submit={texts.copy()} {on_submit} busy=false error={action.error()}>
                { storage::is_forgetful().then(|| banner(Icon::INFO, texts.forgetful_browser())) }
                <p>{ texts.private_link_help() }</p>
                <p class="copyable" dir="ltr">{ url }</p>
                <div aria-live="polite">{ copied.then(|| banner(Icon::CHECK, texts.copied())) }</div>
            </Form>
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
pub struct ClaimProps {
    pub context: BoardContext,
    pub claim: Claim,
    pub on_task: Callback<Task>,
}

/// Shows the note of a private link by itself, since it may be on an older page.
#[component]
pub fn ClaimDialog(ClaimProps { context, claim, on_task }: &ClaimProps) -> Html {
    let texts = use_texts();
    let Claim { note_id, author_key } = claim.clone();
    let query =
        use_query::<As<OwnNote, OneNote>>(own_note::Variables { link: context.link.clone(), note_id, author_key });
    let owned = query.data.map(|data| Owned { note: data.note.clone(), author_key: claim.author_key.clone() });
    use_effect_with(owned.clone(), |owned| owned.iter().for_each(Owned::remember));

    let on_task = on_task.reform(|task| {
        route::drop_claim();
        task
    });
    let content = match (owned, query.error) {
        (Some(owned), _) => {
            Cards { context, last_visit: None, on_task: &on_task, texts }.card(&owned.note, Some(owned.clone()))
        }
        (None, Some(error)) if error.has_code("NOT_FOUND") || error.has_code("BAD_REQUEST") => {
            html! { <Alert error={Error::local(texts.private_link_dead(), None)} /> }
        }
        (None, error @ Some(_)) => {
            html! { <Form submit={texts.try_again()} on_submit={query.reload} busy=false {error}>{ "" }</Form> }
        }
        (None, None) => html! { <p>{ texts.loading() }</p> },
    };
    html! { <Dialog title={texts.yours()} on_close={|()| route::drop_claim()}>{ content }</Dialog> }
}
