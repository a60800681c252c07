//! Turning the pages of a list.

use kibo_web::texts::Texts;
use yew::prelude::*;

/// The cursor after which a list begins.
pub type After = UseStateHandle<Option<String>>;

pub fn pager(after: &After, has_next_page: bool, end_cursor: &Option<String>, texts: &'static Texts) -> Html {
    let turn_to = |cursor: Option<String>| {
        let after = after.setter();
        move |_: MouseEvent| after.set(cursor.clone())
    };
    html! {
        if after.is_some() || has_next_page {
            <div class="actions">
                if after.is_some() {
                    <button class="button" onclick={turn_to(None)}>{ texts.first_page() }</button>
                }
                if has_next_page {
                    <button class="button" onclick={turn_to(end_cursor.clone())}>{ texts.next_page() }</button>
                }
            </div>
        }
    }
}
