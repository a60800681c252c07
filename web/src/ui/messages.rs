//! The ways in which an app tells people something.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::Icon;
use crate::api::Error;
use crate::browser::focus;
use crate::language::use_texts;
use crate::texts::Texts;

const TOAST_MS: u32 = 5_000;

#[derive(PartialEq, Properties)]
pub struct AlertProps {
    pub error: Error,
    #[prop_or_default]
    pub reassurance: Option<&'static str>,
}

/// Why an action failed. It takes the focus, which also scrolls it into view.
#[component]
pub fn Alert(props: &AlertProps) -> Html {
    let texts = use_texts();
    let node = use_node_ref();
    use_effect_with((node.clone(), props.error.clone()), |(node, _)| focus(node));
    html! {
        <div ref={node} class="banner alert" role="alert" tabindex="-1">
            { Icon::WARNING.view() }
            <p>{ props.error.message(texts) }{ " " }{ props.reassurance }</p>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ToastProps {
    pub message: Option<&'static str>,
    pub on_expired: Callback<()>,
}

/// Confirms an action for a few seconds. Render it always: screen readers only hear changes to what is there.
#[component]
pub fn Toast(props: &ToastProps) -> Html {
    let on_expired = props.on_expired.clone();
    use_effect_with(props.message, |message| {
        let timeout = message.map(|_| Timeout::new(TOAST_MS, move || on_expired.emit(())));
        move || drop(timeout)
    });
    html! {
        <div class="toast" aria-live="polite">
            if let Some(message) = props.message {
                <p>{ Icon::CHECK.with(message) }</p>
            }
        </div>
    }
}

/// A state of affairs, in a strip.
pub fn banner(icon: Icon, text: &str) -> Html {
    html! { <div class="banner">{ icon.view() }<p>{ text }</p></div> }
}

/// A sheet in the place of what is missing, with the way forward.
pub fn placard(icon: Icon, title: &str, text: &str, remedy: Html) -> Html {
    html! {
        <section class="paper placard">
            { icon.view() }
            <h2>{ title }</h2>
            <p>{ text }</p>
            { remedy }
        </section>
    }
}

/// Blank notes, like those that the page shows before the app starts.
pub fn loading(texts: &Texts) -> Html {
    html! {
        <div class="notes" role="img" aria-label={texts.loading()}>
            { for ["info", "offer", "event"].map(|colour| html! { <div class={classes!("paper", "blank", colour)} /> }) }
        </div>
    }
}
