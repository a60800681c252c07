//! The top and the bottom of every page.

use gloo_utils::{body, document};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::Icon;
use crate::language::{Language, Languages, use_language};

#[derive(PartialEq, Properties)]
pub struct MastheadProps {
    /// Names the browser's tab as well.
    pub title: AttrValue,
    /// Navigation, below the title.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Masthead(props: &MastheadProps) -> Html {
    let languages = use_context::<Languages>();
    use_effect_with(props.title.clone(), |title| document().set_title(title));
    html! {
        <header class="masthead">
            <div class="masthead-row">
                <h1 dir="auto">{ &props.title }</h1>
                { languages.map(language_switch) }
            </div>
            { props.children.clone() }
        </header>
    }
}

fn language_switch(Languages { current, offered, choose }: Languages) -> Html {
    let onchange = choose.reform(move |event: Event| {
        Language::from_tag(&event.target_unchecked_into::<HtmlSelectElement>().value(), offered).unwrap_or(current)
    });
    let option = |&language: &Language| {
        let texts = language.texts();
        html! { <option value={texts.tag} lang={texts.tag} selected={language == current}>{ texts.name }</option> }
    };
    html! {
        <div class="language">
            <select aria-label={current.texts().language} {onchange}>{ for offered.iter().map(option) }</select>
            <span aria-hidden="true">{ Icon::GLOBE.with(current.texts().short_name) }</span>
        </div>
    }
}

/// The imprint's address comes with the page, so it is there even when the API is not.
#[component]
pub fn Footer() -> Html {
    let language = use_language();
    let texts = language.texts();
    let privacy = if language == Language::German { "/privacy#de" } else { "/privacy#en" };
    html! {
        <footer class="footer">
            if let Some(href) = body().get_attribute("data-imprint") {
                <a {href}>{ texts.imprint }</a>
            }
            <a href={privacy}>{ texts.privacy }</a>
        </footer>
    }
}
