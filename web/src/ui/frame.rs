//! The top and the bottom of every page.

use gloo_utils::{body, document};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::{Alert, Icon};
use crate::api::Error;
use crate::language::{Language, Languages, use_languages, use_texts};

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
    let languages = use_languages();
    use_effect_with(props.title.clone(), |title| document().set_title(title));
    html! {
        <header class="masthead">
            <div class="masthead-row">
                <h1 dir="auto">{ &props.title }</h1>
                <LanguageSwitch />
            </div>
            if languages.failures > 0 {
                <Alert error={Error::Unreachable} />
            }
            { props.children.clone() }
        </header>
    }
}

#[component]
fn LanguageSwitch() -> Html {
    let Languages { texts, offered, failures, choose } = use_languages();
    let (current, node) = (texts.language, use_node_ref());
    // After a choice that could not be loaded, it shows the current language again.
    use_effect_with((node.clone(), current, failures), |(node, current, _)| {
        node.cast::<HtmlSelectElement>().iter().for_each(|select| select.set_value(current.tag()));
    });
    let onchange = choose.reform(move |event: Event| {
        Language::from_tag(&event.target_unchecked_into::<HtmlSelectElement>().value(), offered).unwrap_or(current)
    });
    let option = |&language: &Language| {
        let tag = language.tag();
        html! { <option value={tag} lang={tag}>{ language.name() }</option> }
    };
    html! {
        <div class="language">
            <select ref={node} aria-label={texts.language_switch()} {onchange}>{ for offered.iter().map(option) }</select>
            <span aria-hidden="true">{ Icon::GLOBE.with(current.short_name()) }</span>
        </div>
    }
}

/// The addresses come with the page, so they are there even when the API is not.
#[component]
pub fn Footer() -> Html {
    let texts = use_texts();
    let privacy = if texts.language.tag() == "de" { "/privacy#de" } else { "/privacy#en" };
    let links = [
        (body().get_attribute("data-imprint"), texts.imprint()),
        (body().get_attribute("data-terms"), texts.terms()),
        (body().get_attribute("data-accessibility"), texts.accessibility()),
        (Some(privacy.to_owned()), texts.privacy()),
    ];
    html! {
        <footer class="footer">
            { for links.into_iter().filter_map(|(href, label)| Some(html! { <a href={href?}>{ label }</a> })) }
        </footer>
    }
}
