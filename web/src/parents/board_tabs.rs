//! A Kita's boards, as a row of tabs.

use kibo_web::browser::history;
use kibo_web::language::use_texts;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::operations::kita::KitaKitaBoards as Board;
use crate::route::board_path;

#[derive(PartialEq, Properties)]
pub struct BoardTabsProps {
    pub link: String,
    pub boards: Vec<Board>,
    pub open_id: Option<String>,
}

#[component]
pub fn BoardTabs(BoardTabsProps { link, boards, open_id }: &BoardTabsProps) -> Html {
    let texts = use_texts();
    let row = use_node_ref();
    // A push can open a board whose tab lies beyond the edge of a phone.
    use_effect_with((row.clone(), open_id.clone(), texts.language.direction()), |(row, ..)| {
        centre_open_tab(row);
    });
    let tab = |Board { id, name, .. }: &Board| {
        let href = board_path(link, id);
        let current = (open_id.as_ref() == Some(id)).then_some("page");
        html! { <a onclick={history::follow(href.clone())} href={href.clone()} aria-current={current} dir="auto">{ name }</a> }
    };
    html! { <nav ref={row} class="tabs" aria-label={texts.boards()}>{ for boards.iter().map(tab) }</nav> }
}

fn centre_open_tab(row: &NodeRef) -> Option<()> {
    let row = row.cast::<HtmlElement>()?;
    let tab: HtmlElement = row.query_selector("[aria-current]").ok()??.dyn_into().ok()?;
    row.set_scroll_left(tab.offset_left() + (tab.offset_width() - row.client_width()) / 2);
    Some(())
}
