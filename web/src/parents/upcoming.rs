//! What is coming up: a row of calendar leaves, each of which downloads its date.

use kibo_web::dates;
use kibo_web::note::Event;
use kibo_web::texts::Texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use crate::board::BoardContext;
use crate::operations::first_page::FirstPageUpcoming as Upcoming;

pub fn view(upcoming: &[Upcoming], context: &BoardContext, texts: &Texts) -> Html {
    let leaf = |Upcoming { id, title, from_team, event }: &Upcoming| {
        let event = event.clone().map(|event| Event { date: event.date, time: event.time })?;
        Some(html! {
            <li>
                <a class={classes!(from_team.then_some("from-team"))} href={context.calendar(id, texts)} download="" title={texts.add_to_calendar()}>
                    <span class="leaf-date">
                        { from_team.then(|| Icon::SHIELD.view()) }
                        <span>{ dates::event(&event, texts) }</span>
                        { Icon::DOWNLOAD.view() }
                    </span>
                    <span class="leaf-title" dir="auto">{ title }</span>
                </a>
            </li>
        })
    };
    html! {
        if !upcoming.is_empty() {
            <section class="upcoming" aria-label={texts.upcoming()}>
                <h2>{ texts.upcoming() }</h2>
                <ul>{ for upcoming.iter().filter_map(leaf) }</ul>
            </section>
        }
    }
}
