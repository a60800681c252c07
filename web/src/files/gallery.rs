//! A post's previews, its full view, and its PDFs.

use gloo_events::EventListener;
use gloo_utils::{body, document_element, history, window};
use wasm_bindgen::JsValue;
use web_sys::Element;
use yew::prelude::*;

use super::{Attachment, size};
use crate::language::use_texts;
use crate::text::with_numbers_in_order;
use crate::texts::Texts;
use crate::ui::{Dialog, Icon};

/// More previews stand in one row, to swipe through.
const MOST_IN_GRID: usize = 6;
/// A bit for each preview of the row that loads: the one in view and the next two. `loading="lazy"` reaches several
/// screens ahead, and on a slow line the first picture would wait for all those.
const NEAR: u32 = 0b111;
const SWIPE_PIXELS: i32 = 50;

#[derive(PartialEq, Properties)]
pub struct GalleryProps {
    pub attachments: Vec<Attachment>,
    /// That of the post.
    pub title: String,
}

#[component]
pub fn Gallery(GalleryProps { attachments, title }: &GalleryProps) -> Html {
    let (texts, open_id) = (use_texts(), use_state_eq(|| None::<String>));
    let (loading, swipe_start) = (use_state_eq(|| NEAR), use_mut_ref(|| None::<i32>));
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
    let (count, is_row) = (pictures.len(), pictures.len() > MOST_IN_GRID);
    let previews = pictures.iter().enumerate().map(|(index, picture)| {
let src = picture.preview_url.clone().filter(|_| !is_row || *loading >> index & 1 == 1);
let number = is_row.then(|| html! { <span aria-hidden="true">{ format!("{}/{count}", index + 1) }</span> });
html! { <button type="button" class="guarded" onclick={opener(picture)}>{ image(index, src) }{ number }</button> }
});
    let onscroll = {
        let loading = loading.clone();
        move |event: Event| {
            let row: Element = event.target_unchecked_into();
            // It is negative from right to left.
            let first = row.scroll_left().abs() * count as i32 / row.scroll_width().max(1);
            loading.set(*loading | NEAR << first);
        }
    };
    let full_view = pictures.iter().position(|picture| open_id.as_ref() == Some(&picture.id)).map(|index| {
        let (picture, closer) = (pictures[index], open_id.setter());
        let has_closed = std::cell::Cell::new(false);
        let on_close = move |()| {
            if !has_closed.replace(true) {
                closer.set(None);
                history().back().ok();
            }
        };
        let [previous, next] = [count - 1, 1].map(|by| opener(pictures[(index + by) % count]));
let step = |onclick: &Callback<MouseEvent>, words: &str| {
html! { <button type="button" class="button" {onclick}>{ words }</button> }
};
let (pressed, released, steps) = (swipe_start.clone(), swipe_start.clone(), [previous.clone(), next.clone()]);
// A second finger means zooming.
let onpointerdown = move |event: PointerEvent| _ = pressed.replace(event.is_primary().then(|| event.client_x()));
let onpointerup = move |event: PointerEvent| {
let distance = released.take().map_or(0, |start| event.client_x() - start);
let is_rtl = document_element().get_attribute("dir").is_some_and(|dir| dir == "rtl");
if distance.abs() >= SWIPE_PIXELS {
steps[usize::from((distance > 0) == is_rtl)].emit(event.into());
}
};
        let title = if pictures.len() == 1 { title.clone() } else { texts.picture_of(pictures.len(), index + 1) };
        let is_tall = picture.width.zip(picture.height).is_some_and(|(width, height)| height > 2 * width);
        let dialog = html! {
            <div class="full-view">
                <Dialog {title} {on_close}>
                    <figure key={&*picture.id} class={classes!(is_tall.then_some("tall-picture"))} {onpointerdown} {onpointerup}>
                        // It stands in while the picture loads.
                        <div aria-hidden="true">{ image(index, picture.preview_url.clone()) }</div>
                        { image(index, Some(picture.url.clone())) }
                        <figcaption dir="auto">{ picture.description.as_deref().map(with_numbers_in_order) }</figcaption>
                    </figure>
                    <div class="file-pickers" hidden={pictures.len() == 1}>
                        { step(&previous, texts.previous_picture()) }
                        { step(&next, texts.next_picture()) }
                    </div>
                </Dialog>
            </div>
        };
        // Out of the card, whose tilt would carry it along in an old Safari.
        create_portal(dialog, body().into())
    });
    html! {
        <div class="attachments">
            <div class={classes!("previews", is_row.then_some("in-a-row"))} hidden={pictures.is_empty()} {onscroll}>{ for previews }</div>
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
