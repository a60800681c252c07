//! The notes of a board, with the filter above them and the way to older ones below.

use kibo_web::api::{As, request};
use kibo_web::browser::focus;
use kibo_web::hooks::use_action;
use kibo_web::language::use_texts;
use kibo_web::note::{Category, Note};
use kibo_web::texts::Texts;
use kibo_web::ui::{Alert, Icon, placard};
use yew::prelude::*;

use crate::board::{BoardContext, Task};
use crate::card::Cards;
use crate::feed::{Answer, Change, Feed};
use crate::operations::{OlderPage, older_page};
use crate::route::Claim;

#[derive(PartialEq, Properties)]
pub struct WallProps {
    pub context: BoardContext,
    pub feed: UseReducerHandle<Feed>,
    /// How many notes were pinned here. Each is brought into view, whatever the filter was.
    pub pins: u32,
    /// Grows when this browser learns of an own note or place, so that the wall is drawn anew.
    pub news: u32,
    /// A private link makes a note one's own, so the wall is drawn anew after it.
    pub claim: Option<Claim>,
    pub last_visit: Option<f64>,
    pub on_task: Callback<Task>,
}

#[component]
pub fn Wall(WallProps { context, feed, pins, last_visit, on_task, .. }: &WallProps) -> Html {
    let texts = use_texts();
    let filter = use_state_eq(|| None::<Category>);
    let top = use_node_ref();
    use_effect_with((*pins, filter.setter(), top.clone()), |(pins, filter, top)| {
        filter.set(None);
        if let Some(top) = top.cast::<web_sys::Element>().filter(|_| *pins > 0) {
            top.scroll_into_view();
        }
    });

    let card = |note| Cards { context, last_visit: *last_visit, on_task, texts }.item(note);
    // Older pages are not fetched again, so their notes can expire on screen.
    let is_shown = |note: &&Note| note.expires_on >= context.today && filter.is_none_or(|only| note.category == only);
    let cards: Vec<Html> = feed.notes.iter().filter(is_shown).map(card).collect();

    if feed.notes.is_empty() && feed.older.is_none() {
        let advice = if context.is_open { texts.empty() } else { texts.empty_and_closed() };
        let invitation = placard(Icon::PIN, texts.empty_title(), advice, Html::default());
        return if feed.notices.is_empty() { invitation } else { Html::default() };
    }
    let advice = if feed.older.is_some() { texts.no_match_yet() } else { texts.no_match() };
    html! {
        <>
            <div ref={top} class="filter" role="group" aria-label={texts.filter()}>
                { chip(None, &filter, texts) }
                { for Category::ALL.map(|category| chip(Some(category), &filter, texts)) }
            </div>
            if cards.is_empty() {
                { placard(Icon::MAGNIFIER, texts.no_match_title(), advice, Html::default()) }
            } else {
                <ul class="notes">{ for cards }</ul>
            }
            <Older context={context.clone()} feed={feed.clone()} />
        </>
    }
}

fn chip(category: Option<Category>, filter: &UseStateHandle<Option<Category>>, texts: &Texts) -> Html {
    let pressed = if **filter == category { "true" } else { "false" };
    let filter = filter.setter();
    html! {
        <button
            class={classes!("chip", category.map(Category::class))}
            aria-pressed={pressed}
            onclick={move |_| filter.set(category)}
        >
            { category.map_or_else(|| texts.all().into(), |category| category.icon().with(category.word(texts))) }
        </button>
    }
}

#[derive(PartialEq, Properties)]
struct OlderProps {
    context: BoardContext,
    feed: UseReducerHandle<Feed>,
}

#[component]
fn Older(OlderProps { context, feed }: &OlderProps) -> Html {
    let texts = use_texts();
    let action = use_action();
    let came = use_state(|| None);
    let status = use_node_ref();

    let button = feed.older.clone().map(|after| {
        let busy = action.is_busy();
        let handles = (context.clone(), feed.dispatcher(), came.setter(), status.clone(), after);
        let onclick = action.handler(handles, |(context, feed, came, status, after)| async move {
            // Emptied first, or a second page of the same size would not be announced.
            came.set(None);
            let variables =
                older_page::Variables { link: context.link, board_id: context.board_id, after: after.clone() };
            let page = Feed::from(&request::<As<OlderPage, Answer>>(variables).await?);
            came.set(Some(page.notes.len()));
            if page.older.is_none() {
                focus(&status);
            }
            feed.dispatch(Change::OlderPage { after, page });
            Ok(())
        });
        // Not `disabled`, which would throw a keyboard's focus out.
        html! {
            <button class="button" aria-disabled={busy.then_some("true")} {onclick}>
                { if busy { texts.loading() } else { texts.older_notes() } }
            </button>
        }
    });

    html! {
        <div class="older">
            if let Some(error) = action.error() {
                <Alert {error} />
            }
            { button.unwrap_or_default() }
            <p ref={status} role="status" tabindex="-1">
                if let Some(count) = *came {
                    <span class="chip">{ texts.older_notes_came(count) }</span>
                }
            </p>
        </div>
    }
}
