//! Extending and removing.

use kibo_web::api::As;
use kibo_web::api::{Error, request};
use kibo_web::dates;
use kibo_web::hooks::use_action;
use kibo_web::language::use_texts;
use kibo_web::note::OneNote;
use kibo_web::ui::{Dialog, Field, Form};
use yew::prelude::*;

use super::ChangeProps;
use crate::operations::{ExtendNote, RemoveNote, extend_note, remove_note};

const SUGGESTED_EXTRA_DAYS: u32 = 14;

#[component]
pub fn ExtendDialog(props: &ChangeProps) -> Html {
    let texts = use_texts();
    let action = use_action();
    let note = &props.owned.note;
    let day =
        use_state(|| dates::days_after(&note.expires_on, SUGGESTED_EXTRA_DAYS).min(note.extendable_until.clone()));

    let on_submit = action.handler(
        (props.clone(), (*day).clone()),
        move |(ChangeProps { context, owned, on_done, .. }, expires_on)| async move {
            if expires_on <= owned.note.expires_on {
                return Err(Error::local(texts.day_not_later(), Some("expiresOn")));
            }
            let (note_id, author_key) = (owned.note.id, owned.author_key);
            let variables = extend_note::Variables { link: context.link, note_id, author_key, expires_on };
            on_done.emit(request::<As<ExtendNote, OneNote>>(variables).await?.note);
            Ok(())
        },
    );

    html! {
        <Dialog title={texts.extend_title()} on_close={&props.on_close}>
            <Form submit={texts.extend()} {on_submit} busy={action.is_busy()} error={action.error()}>
                <Field
                    name="expiresOn"
                    kind="date"
                    label={texts.expires_on()}
                    hint={texts.extend_hint(dates::day(&note.extendable_until, texts))}
                    min={dates::days_after(&note.expires_on, 1)}
                    max={note.extendable_until.clone()}
                    value={(*day).clone()}
                    on_input={move |value| day.set(value)}
                    error={action.error()}
                />
            </Form>
        </Dialog>
    }
}

#[component]
pub fn RemoveDialog(props: &ChangeProps) -> Html {
    let texts = use_texts();
    let action = use_action();

    let on_submit = action.handler(props.clone(), |ChangeProps { context, owned, on_done, .. }| async move {
        let (note_id, author_key) = (owned.note.id.clone(), owned.author_key.clone());
        let outcome =
            request::<RemoveNote>(remove_note::Variables { link: context.link.clone(), note_id, author_key }).await;
        context.was_removed(outcome).await?;
        owned.forget();
        on_done.emit(owned.note);
        Ok(())
    });

    html! {
        <Dialog title={texts.remove_title()} on_close={&props.on_close}>
            <Form
                submit={texts.remove()}
                dangerous=true
                {on_submit}
                on_cancel={props.on_close.clone()}
                busy={action.is_busy()}
                error={action.error()}
            >
                <p dir="auto"><strong>{ &props.owned.note.title }</strong></p>
                <p>{ texts.remove_warning() }</p>
            </Form>
        </Dialog>
    }
}
