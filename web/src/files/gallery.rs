//! A post's previews, its full view, and its PDFs.

use gloo_events::EventListener;
use gloo_utils::{body, history, window};
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::{Attachment, size};
use crate::language::use_texts;
use crate::text::with_numbers_in_order;
use crate::texts::Texts;
use crate::ui::{Dialog, Icon};

#[derive(PartialEq, Properties)]
pub struct GalleryProps {
    pub attachments: Vec<Attachment>,
    /// That of the post.
    pub title: String,
}

#[component]
pub fn Gallery(GalleryProps { attachments, title }: &GalleryProps) -> Html {
    let (texts, open_id) = (use_texts(), use_state_eq(|| None::<String>));
    // The full view has an entry in the browser's history, so that Back closes it.
    use_effect_with(open_id.is_some(), {
        let open_id = open_id.setter();
        move |is_open| {
            let listener = is_open.then(|| {
                history().push_state(&JsValue::TRUE, "").ok();
                EventListener::new(&window(), "popstate", move |_| open_id.set(None))
            });
            move || drop(listener)
        }
    });
    let (pictures, pdfs): (Vec<_>, Vec<_>) = attachments.iter().partition(|file| file.preview_url.is_some());
    let opener = |picture: &Attachment| {
        let (open_id, id) = (open_id.setter(), picture.id.clone());
        Callback::from(move |_| open_id.set(Some(id.clone())))
    };
    let image = |index: usize, src: Option<String>| {
        let Attachment { description, width, height, .. } = pictures[index];
        let alt = description.clone().unwrap_or_else(|| texts.picture_number(index + 1));
        let [width, height] = [width, height].map(|side| side.map(|side| side.to_string()));
        // Safari and Firefox ignore `loading` once `src` is set.
        html! { <img loading="lazy" {width} {height} {alt} {src} /> }
    };
    let previews = pictures.iter().enumerate().map(|(index, picture)| {
        html! { <button type="button" class="guarded" onclick={opener(picture)}>{ image(index, picture.preview_url.clone()) }</button> }
    });
    let full_view = pictures.iter().position(|picture| open_id.as_ref() == Some(&picture.id)).map(|index| {
        let (picture, closer) = (pictures[index], open_id.setter());
        let has_closed = std::cell::Cell::new(false);
        let on_close = move |()| {
            if !has_closed.replace(true) {
                closer.set(None);
                history().back().ok();
            }
        };
        let step = |by: usize, words: &str| {
            html! { <button type="button" class="button" onclick={opener(pictures[(index + by) % pictures.len()])}>{ words }</button> }
        };
        let title = if pictures.len() == 1 { title.clone() } else { texts.picture_of(pictures.len(), index + 1) };
        let is_tall = picture.width.zip(picture.height).is_some_and(|(width, height)| height > 2 * width);
        let dialog = html! {
            <div class="full-view">
                <Dialog {title} {on_close}>
                    <figure key={&*picture.id} class={classes!(is_tall.then_some("tall-picture"))}>
                        // It stands in while the picture loads.
                        <div aria-hidden="true">{ image(index, picture.preview_url.clone()) }</div>
                        { image(index, Some(picture.url.clone())) }
                        <figcaption dir="auto">{ picture.description.as_deref().map(with_numbers_in_order) }</figcaption>
                    </figure>
                    <div class="file-pickers" hidden={pictures.len() == 1}>
                        { step(pictures.len() - 1, texts.previous_picture()) }
                        { step(1, texts.next_picture()) }
                    </div>
                </Dialog>
            </div>
        };
        // Out of the card, whose tilt would carry it along in an old Safari.
        create_portal(dialog, body().into())
    });
    html! {
        <div class="attachments">
            <div class="previews" hidden={pictures.is_empty()}>{ for previews }</div>
            <>{ for pdfs.into_iter().map(|pdf| pdf_link(pdf, texts)) }</>
            // Always one child, or the previews would be drawn anew and lose the focus.
            { full_view.unwrap_or_default() }
        </div>
    }
}

/// In a window of its own, from which an installed app has a way back.
fn pdf_link(pdf: &Attachment, texts: &Texts) -> Html {
    let file_name = pdf.name.as_deref().unwrap_or("PDF");
    let name = pdf.description.as_deref().or(file_name.strip_suffix(".pdf")).unwrap_or(file_name);
    html! {
        <a class="pdf" href={pdf.url.clone()} target="_blank" rel="noopener">
            { Icon::DOCUMENT.view() }
            <strong><bdi>{ name }</bdi></strong>
            <small dir="ltr">{ format!("PDF · {}", size(pdf.bytes, texts)) }</small>
        </a>
    }
}
