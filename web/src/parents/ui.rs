//! Elements that many screens have. As functions, the download holds each once.

use kibo_web::api::Error;
use kibo_web::browser::history;
use kibo_web::ui::{Alert, Icon};
use yew::prelude::*;

pub fn button(class: &'static str, content: Html, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {class} {onclick}>{ content }</button> }
}

pub fn icon_button(class: &'static str, icon: Icon, label: &'static str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {class} aria-label={label} title={label} {onclick}>{ icon.view() }</button> }
}

/// One that may be pressed or busy. It is never `disabled`, which would throw a keyboard's focus out.
pub fn toggle(
    class: Classes,
    content: Html,
    pressed: Option<bool>,
    is_busy: bool,
    onclick: Callback<MouseEvent>,
) -> Html {
    let pressed = pressed.map(|pressed| if pressed { "true" } else { "false" });
    html! { <button type="button" {class} aria-pressed={pressed} aria-disabled={is_busy.then_some("true")} {onclick}>{ content }</button> }
}

/// To another page of the app. When a list shifts, its key keeps a tap that is under way from leading elsewhere.
pub fn link(class: &'static str, href: String, is_current: bool, content: Html) -> Html {
    let onclick = history::follow(href.clone());
    html! { <a key={href.clone()} {class} {onclick} href={href.clone()} aria-current={is_current.then_some("page")}>{ content }</a> }
}

/// Each part keeps its position, so that one that comes or goes makes no other anew.
pub fn group(tag: &'static str, class: &'static str, parts: impl IntoIterator<Item = Html>) -> Html {
    element(tag, class, parts.into_iter().collect())
}

pub fn element(tag: &'static str, class: &'static str, content: Html) -> Html {
    html! { <@{tag} {class}>{ content }</@> }
}

pub fn alert(error: Error) -> Html {
    html! { <Alert {error} /> }
}

pub fn paragraph(class: &'static str, text: &str) -> Html {
    element("p", class, text.into())
}

/// What people have written, in its own direction.
pub fn quote(tag: &'static str, text: &str) -> Html {
    quote_in(None, tag, text)
}

/// The same where its language is known.
pub fn quote_in(lang: Option<String>, tag: &'static str, text: &str) -> Html {
    html! { <@{tag} class="quote" dir="auto" {lang}>{ kibo_web::text::with_numbers_in_order(text) }</@> }
}

/// Its `kind` is the input's `type`.
pub fn tick(kind: &'static str, name: &str, checked: bool, label: Html, on_change: Callback<bool>) -> Html {
    html! {
        <label class="tick">
            <input type={kind} name={name.to_owned()} {checked} onchange={on_change.reform(move |_| !checked)} />
            { label }
        </label>
    }
}

/// A radio button in the shape of a chip.
pub fn choice(name: &'static str, class: &'static str, checked: bool, label: Html, on_choose: Callback<()>) -> Html {
    html! {
        <label class="choice">
            <input type="radio" {name} {checked} onchange={on_choose.reform(drop)} />
            <span class={classes!("chip", class)}>{ label }</span>
        </label>
    }
}

/// Nothing, if the list is empty.
pub fn section(title: &str, class: &'static str, items: Vec<Html>) -> Html {
    when(!items.is_empty(), || labelled(title, group("ul", class, items)))
}

pub fn labelled(title: &str, content: Html) -> Html {
    html! { <section class="section" aria-label={title.to_owned()}>{ element("h2", "label", title.into()) }{ content }</section> }
}

pub fn when(condition: bool, content: impl FnOnce() -> Html) -> Html {
    if condition { content() } else { Html::default() }
}
