//! The year as a list by month, and the way to subscribe to it.

use kibo_web::api::As;
use kibo_web::dates;
use kibo_web::hooks::use_query;
use kibo_web::language::use_texts;
use kibo_web::note::Note;
use kibo_web::texts::Texts;
use kibo_web::ui::{Dialog, Fold, Icon};
use serde::Deserialize;
use yew::prelude::*;

use crate::board::BoardContext;
use crate::kita::not_loaded;
use crate::operations::{self, calendar};

#[derive(PartialEq, Deserialize)]
struct Answer {
    overview: Dates,
}

#[derive(PartialEq, Deserialize)]
struct Dates {
    calendar: Vec<Note>,
}

#[derive(PartialEq, Properties)]
pub struct CalendarProps {
    pub context: BoardContext,
    pub on_close: Callback<()>,
}

#[component]
pub fn Calendar(CalendarProps { context, on_close }: &CalendarProps) -> Html {
    let texts = use_texts();
    let query = use_query::<As<operations::Calendar, Answer>>(calendar::Variables { link: context.link.clone() });
    let content = match (&query.data, &query.error) {
        (Some(data), _) => {
            let dates: Vec<_> = data.overview.calendar.iter().filter(|post| post.shows_on(&context.board_id)).collect();
            months(&dates, &context.today, texts)
        }
        (None, Some(error)) => not_loaded(error, &query.reload, texts),
        (None, None) => html! { <p>{ texts.loading() }</p> },
    };
    html! { <Dialog title={texts.calendar()} {on_close}><div class="stack">{ subscription(context, texts) }{ content }</div></Dialog> }
}

/// What has begun in an earlier month stands in this one.
fn months(posts: &[&Note], today: &str, texts: &Texts) -> Html {
    let month_of = |post: &Note| dates::month(post.event.as_ref().map_or(today, |event| today.max(&event.date)), texts);
    let entry = |post: &&Note| {
        let event = post.event.as_ref()?;
        Some(
            html! { <li><span class="muted">{ dates::event(event, texts) }</span>{ " " }<strong dir="auto">{ &post.title }</strong></li> },
        )
    };
    let month = |posts: &[&Note]| html! { <><h3>{ month_of(posts[0]) }</h3><ul class="dates">{ for posts.iter().filter_map(entry) }</ul></> };
    html! {
        if posts.is_empty() {
            <p>{ texts.no_dates() }</p>
        } else {
            { for posts.chunk_by(|one, next| month_of(one) == month_of(next)).map(month) }
        }
    }
}

fn subscription(context: &BoardContext, texts: &Texts) -> Html {
    let address =
        format!("{}/calendar.ics?lang={}&boards={}", context.view_url, texts.language.tag(), context.board_id);
    let for_apps = address.split_once(':').map(|(_, rest)| format!("webcal:{rest}"));
    html! {
        <Fold icon={Icon::CALENDAR} summary={texts.subscribe()} is_filled=false is_faulty=false>
            <p>{ texts.subscribe_help() }</p>
            <a class="button primary wide" href={for_apps}>{ texts.subscribe_in_app() }</a>
            <p>{ texts.subscribe_by_address() }</p>
            <p class="copyable" dir="ltr">{ address }</p>
        </Fold>
    }
}
