//! A poll's results, which parents and the team see alike.

use yew::prelude::*;

use crate::dates;
use crate::note::{Poll, PollOption};
use crate::text::with_numbers_in_order;
use crate::texts::Texts;

pub fn poll_bar(option: &PollOption, poll: &Poll, lang: Option<String>) -> Html {
    html! {
        <span class="poll-bar">
            <span dir="auto" {lang}>{ with_numbers_in_order(&option.label) }</span>{ " " }<strong>{ option.votes }</strong>
            <progress aria-hidden="true" max={poll.voters.max(1).to_string()} value={option.votes.to_string()} />
        </span>
    }
}

pub fn poll_status(poll: &Poll, texts: &Texts) -> Html {
    let end = match &poll.closes_on {
        _ if poll.closed => Some(texts.poll_is_closed().to_owned()),
        day => day.as_ref().map(|day| texts.poll_until(dates::day(day, texts))),
    };
    let facts: Vec<_> = [Some(texts.voters(poll.voters)), end].into_iter().flatten().collect();
    html! { <p class="muted poll-status">{ facts.join(" · ") }</p> }
}
