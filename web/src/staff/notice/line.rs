//! A notice in a list: what tells it from the others, and how many have responded.

use kibo_web::dates;
use kibo_web::note::Event;
use kibo_web::texts::Texts;
use yew::prelude::*;

use super::words;
use crate::kita::Kita;
use crate::operations::TeamNotice;
use crate::route::Section;
use crate::ui::Link;

pub fn link_to(notice: &TeamNotice, kita: &Kita) -> Html {
    html! { <strong dir="auto"><Link to={Section::Notice(notice.id.clone()).of(&kita.id)}>{ &notice.title }</Link></strong> }
}

pub fn line(notice: &TeamNotice, kita: &Kita, texts: &Texts) -> Html {
    let facts = [
        date(notice).map(|event| dates::event(&event, texts)).or_else(|| words::shown_between(notice, texts)),
        dates::repetition(notice, texts),
        words::addition(notice),
        words::boards(notice, kita, texts),
        notice.from_council.then(|| texts.council_role().to_owned()),
        notice.author.clone(),
        notice.cards_only.then(|| texts.for_cards_only().to_owned()),
        words::appearance(notice, texts),
        notice.restorable_until.as_ref().map(|end| texts.restorable_until(dates::day_of(end, texts))),
    ];
    let places: i64 = notice.tabs.iter().map(|tab| tab.places).sum();
    let responses = [
        (places > 0).then(|| texts.places_signed_up(places, notice.places_taken())),
        notice.poll.as_ref().map(|poll| texts.voters(poll.voters)),
        notice.question.as_ref().map(|question| words::question(question.kind, texts).0.to_owned()),
        words::seen_count(notice, kita, texts),
    ];
    html! {
        <li key={&*notice.id}>
            <div class="row-text">
                { link_to(notice, kita) }
                <p class="muted">{ facts.into_iter().flatten().collect::<Vec<_>>().join(" · ") }</p>
                <p class="response-counts">{ for responses.into_iter().flatten().map(|count| html! { <span>{ count }</span> }) }</p>
            </div>
        </li>
    }
}

/// Its own, or the days from its first appointment to its last.
fn date(notice: &TeamNotice) -> Option<Event> {
    notice.event.clone().or_else(|| {
        let days = notice.tabs.iter().filter_map(|tab| Some(&tab.event.as_ref()?.date));
        let (first, last) = (days.clone().min()?, days.max());
        Some(Event { date: first.clone(), last_day: last.filter(|last| *last != first).cloned(), ..Event::default() })
    })
}
