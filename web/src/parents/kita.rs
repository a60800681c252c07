//! The page behind a link: the Kita's name, its boards, and the one that is open.

use kibo_web::api::Error;
use kibo_web::browser::use_refresh;
use kibo_web::hooks::use_query;
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, Masthead, banner, loading, placard};
use yew::prelude::*;

use crate::board::{Board, BoardContext};
use crate::board_tabs::BoardTabs;
use crate::dead_link::DeadLink;
use crate::operations::Kita;
use crate::operations::kita::{ResponseData, Variables};
use crate::push::{Bells, use_bells};
use crate::route::{Route, use_route};

#[component]
pub fn KitaPage() -> Html {
    let texts = use_texts();
    let route = use_route();
    let query = use_query::<Kita>(Variables { link: route.link.clone() });
    let bells = use_bells();
    use_refresh(query.reload.clone());

    let content = match (&query.data, &query.error) {
        (_, Some(error)) if error.has_code("NOT_FOUND") => {
            html! { <DeadLink link={route.link} /> }
        }
        (Some(data), _) => return kita(data, route, bells, texts),
        (None, Some(error)) => not_loaded(error, &query.reload, texts),
        (None, None) => loading(texts),
    };
    page("Kibo", Html::default(), content)
}

fn kita(ResponseData { instance, kita }: &ResponseData, route: Route, bells: Bells, texts: &Texts) -> Html {
    let open = kita.boards.iter().find(|board| route.board_id.as_ref().is_none_or(|id| *id == board.id));
    let tabs = html! {
        if !kita.boards.is_empty() {
            <BoardTabs link={route.link.clone()} boards={kita.boards.clone()} open_id={open.map(|board| board.id.clone())} />
        }
    };
    let content = match open {
        Some(board) => {
            let closure = kita.paused.then_some(texts.paused()).or(board.read_only.then_some(texts.read_only()));
            let context = BoardContext {
                link: route.link,
                kita_id: kita.id.clone(),
                view_url: kita.view_url.clone(),
                board_id: board.id.clone(),
                today: instance.today.clone(),
                is_open: closure.is_none(),
                is_paused: kita.paused,
                has_bell: board.notifications,
                operator_email: instance.operator_email.clone(),
            };
            html! {
                <>
                    { closure.map(|reason| banner(Icon::PAUSE, reason)) }
                    <Board key={board.id.clone()} {context} claim={route.claim} {bells} />
                </>
            }
        }
        None if kita.boards.is_empty() => {
            placard(Icon::PIN, texts.no_boards_title(), texts.no_boards(), Html::default())
        }
        None => placard(Icon::MAGNIFIER, texts.board_gone_title(), texts.board_gone(), Html::default()),
    };
    page(&kita.name, tabs, content)
}

fn page(title: &str, tabs: Html, content: Html) -> Html {
    html! {
        <>
            <Masthead title={title.to_owned()}>{ tabs }</Masthead>
            <main class="cork">{ content }</main>
        </>
    }
}

pub fn not_loaded(error: &Error, reload: &Callback<()>, texts: &Texts) -> Html {
    let retry = html! { <button class="button primary" onclick={reload.reform(drop)}>{ texts.try_again() }</button> };
    placard(Icon::CLOUD_OFF, texts.not_loaded_title(), &error.message(texts), retry)
}
