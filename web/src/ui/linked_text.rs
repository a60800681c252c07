use kibo_text::direction::part_in_order;
use kibo_text::links;
use web_sys::Url;
use yew::prelude::*;

use super::Dialog;
use super::card::part_with_contact_links;
use crate::language::use_texts;

#[derive(PartialEq, Properties)]
pub struct LinkedTextProps {
    pub text: String,
    pub lang: Option<String>,
    /// Only the addresses in this open at once, and others after their host was shown. Anyone with the Kita's link can
    /// write a note, and a translation can have an address that its original lacks.
    pub teams_text: Option<String>,
    /// Whether its phone numbers and mail addresses can be tapped too.
    pub links_contacts: bool,
}

#[component]
pub fn LinkedText(LinkedTextProps { text, lang, teams_text, links_contacts }: &LinkedTextProps) -> Html {
    let texts = use_texts();
    let asked = use_state(|| None::<Url>);
    let close = use_callback(asked.setter(), |(), asked| asked.set(None));
    let trusted = links::split(teams_text.as_deref().unwrap_or_default());
    let piece = |(words, address): (&str, Option<String>)| match address.and_then(|address| Url::new(&address).ok()) {
        None if *links_contacts => part_with_contact_links(words, text),
        None => part_in_order(words, text).into(),
        Some(url) if trusted.iter().any(|(known, _)| *known == words) => {
            html! { <a href={url.href()} target="_blank" rel="noreferrer" dir="ltr">{ words }</a> }
        }
        Some(url) => {
            let asked = asked.setter();
            html! { <button class="link" dir="ltr" onclick={move |_| asked.set(Some(url.clone()))}>{ words }</button> }
        }
    };
    html! {
        <>
            <p class="note-text" dir="auto" lang={lang.clone()}>{ for links::split(text).into_iter().map(piece) }</p>
            if let Some(url) = &*asked {
                <Dialog title={texts.link_title()} on_close={&close}>
                    <div class="stack">
                        <p>{ texts.link_warning() }</p>
                        <p class="host" dir="ltr">{ url.hostname() }</p>
                        <a class="button primary wide guarded" href={url.href()} target="_blank" rel="noreferrer" onclick={close.reform(drop)}>
                            { texts.open_link() }
                        </a>
                    </div>
                </Dialog>
            }
        </>
    }
}
