//! A link that has died. An app on the home screen always starts with it and has no address bar, so it asks for the
//! new one and goes there from then on.

use gloo_utils::window;
use kibo_web::api::{Error, request};
use kibo_web::browser::storage;
use kibo_web::hooks::use_action;
use kibo_web::language::use_texts;
use kibo_web::ui::{Field, Form, Icon, loading, placard};
use yew::prelude::*;

use crate::operations::{Kita, kita};

#[derive(PartialEq, Properties)]
pub struct DeadLinkProps {
    pub link: String,
}

#[component]
pub fn DeadLink(DeadLinkProps { link }: &DeadLinkProps) -> Html {
    let texts = use_texts();
    let action = use_action();
    let typed = use_state(String::new);
    let slot = format!("kibo:successor:{link}");
    let successor = storage::get(&slot);
    use_effect_with(successor.clone(), |successor| {
        if let Some(link) = successor {
            window().location().replace(&format!("/k/{link}")).ok();
        }
    });
    if successor.is_some() {
        return loading(texts);
    }

    let on_submit = action.handler((slot, link_in(&typed)), move |(slot, link)| async move {
        request::<Kita>(kita::Variables { link: link.clone() }).await.map_err(|error| {
            if error.has_code("NOT_FOUND") { Error::local(texts.new_link_dead(), Some("link")) } else { error }
        })?;
        storage::set(&slot, &link);
        Ok(())
    });
    let form = html! {
        <Form submit={texts.open_link()} {on_submit} busy={action.is_busy()} error={action.error()}>
            <Field name="link" label={texts.new_link()} value={(*typed).clone()} on_input={move |value| typed.set(value)} error={action.error()} />
        </Form>
    };
    placard(Icon::CHAIN, texts.dead_link_title(), texts.dead_link(), form)
}

/// From an address, even within a pasted message, or from the link alone as it was typed off the poster.
fn link_in(typed: &str) -> String {
    match typed.to_ascii_lowercase().split_once("/k/") {
        Some((_, rest)) => rest.chars().take_while(char::is_ascii_alphanumeric).collect(),
        None => typed.chars().filter(char::is_ascii_alphanumeric).collect(),
    }
}
