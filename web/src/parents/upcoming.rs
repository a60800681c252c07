//! What is coming up: a row of calendar leaves, each of which downloads its date.

use kibo_web::dates;
use kibo_web::note::Note;
use kibo_web::texts::Texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use crate::board::BoardContext;

pub fn view(upcoming: &[Note], context: &BoardContext, texts: &Texts) -> Html {
    let leaf = |note @ Note { id, title, event, .. }: &Note| {
        let (event, from_team) = (event.as_ref()?, note.is_notice());
        Some(html! {
            <li>
                <a class={classes!(from_team.then_some("from-team"))} href={context.calendar(id, texts)} download="" title={texts.add_to_calendar()}>
                    <span class="leaf-date">
                        { from_team.then(|| Icon::SHIELD.view()) }
                        <span>{ dates::event(event, texts) }</span>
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
