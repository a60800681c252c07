use std::cell::Cell;

use gloo_utils::document;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::Icon;
use crate::browser::double_tap;
use crate::language::use_texts;

thread_local! {
    /// Those of the dialog that has just closed. One that opens in its place inherits them.
    static WAYS_BACK: Cell<Vec<HtmlElement>> = Cell::default();
}

#[derive(PartialEq, Properties)]
pub struct DialogProps {
    pub title: AttrValue,
    pub on_close: Callback<()>,
    pub children: Html,
}

/// A modal dialog that is open for as long as it is rendered. Afterwards the focus returns to where it was.
#[component]
pub fn Dialog(props: &DialogProps) -> Html {
    let texts = use_texts();
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        double_tap::guard();
        let mut ways_back = WAYS_BACK.take();
        ways_back.extend(ways_from_focus());
        // Safari before 15.4 has no `showModal`; the styles then show the dialog by its attribute.
        if let Some(dialog) = node.cast::<HtmlDialogElement>()
            && dialog.show_modal().is_err()
        {
            dialog.set_attribute("open", "").ok();
        }
        // The opener is inert until the dialog has left the page.
        move || {
            double_tap::guard();
            WAYS_BACK.set(ways_back);
            spawn_local(async {
                if let Some(element) = WAYS_BACK.take().iter().find(|element| element.is_connected()) {
                    element.focus().ok();
                }
            })
        }
    });

    html! {
        // After Escape, `close` comes late, and would shut a dialog that was opened again meanwhile.
        <dialog ref={node} aria-label={&props.title} oncancel={props.on_close.reform(drop)} onclose={props.on_close.reform(drop)}>
            <div class="dialog-head">
                <h2 dir="auto">{ &props.title }</h2>
                <button type="button" class="icon-button" aria-label={texts.close()} onclick={props.on_close.reform(drop)}>
                    { Icon::CROSS.view() }
                </button>
            </div>
            { props.children.clone() }
        </dialog>
    }
}

/// What has the focus, and then buttons near it, in case the dialog takes it away with its note.
fn ways_from_focus() -> Vec<HtmlElement> {
    let opener = document().active_element();
    let item = opener.as_ref().and_then(|opener| opener.closest("li").ok()?);
    let around = item.into_iter().flat_map(|item| {
        [item.next_element_sibling(), item.previous_element_sibling(), item.closest("main").ok().flatten()]
    });
    let buttons = around.filter_map(|part| part?.query_selector("button").ok()?);
    opener.into_iter().chain(buttons).filter_map(|element| element.dyn_into().ok()).collect()
}
