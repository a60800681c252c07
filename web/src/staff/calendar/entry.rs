//! Notices by their dates.

use std::collections::BTreeMap;

use kibo_web::dates;
use kibo_web::note::Event;
use kibo_web::ready_made::ReadyMadeKind;
use kibo_web::texts::Texts;
use yew::prelude::*;

use crate::kita::Kita;
use crate::notice::{link_to, words};
use crate::operations::TeamNotice;

/// One of a notice's dates.
pub struct Entry<'a> {
    notice: &'a TeamNotice,
    pub event: Event,
    /// How many it stands for. None for the notice's own date.
    appointments: Option<usize>,
}

/// Soonest first.
pub fn entries(notices: &[TeamNotice]) -> Vec<Entry<'_>> {
    let mut entries: Vec<_> = notices.iter().flat_map(|notice| own_dates(notice).chain(appointments(notice))).collect();
    entries.sort_by_cached_key(|entry| (entry.event.date.clone(), entry.event.time.clone()));
    entries
}

fn own_dates(notice: &TeamNotice) -> impl Iterator<Item = Entry<'_>> {
    notice.dates().into_iter().map(move |event| Entry { notice, event, appointments: None })
}

/// One for each day that has any, at the time of its first.
fn appointments(notice: &TeamNotice) -> impl Iterator<Item = Entry<'_>> {
    let mut days = BTreeMap::<_, Vec<_>>::new();
    for event in notice.tabs.iter().filter_map(|tab| tab.event.as_ref()) {
        days.entry(&event.date).or_default().push(event.time.clone());
    }
    days.into_iter().map(move |(date, times)| Entry {
        notice,
        appointments: Some(times.len()),
        event: Event { date: date.clone(), time: times.into_iter().flatten().min(), ..Event::default() },
    })
}

impl Entry<'_> {
    pub fn covers(&self, day: &str) -> bool {
        (self.event.date.as_str()..=self.event.ends_on().as_str()).contains(&day)
    }

    fn row(&self, kita: &Kita, texts: &Texts) -> Html {
        let Self { notice, event, appointments } = self;
        let facts = [
            Some(dates::event(event, texts)),
            appointments.map(|count| texts.appointment_count(count)),
            words::addition(notice),
            words::boards(notice, kita, texts),
            words::appearance(notice, texts),
        ];
        let is_closure = notice.ready_made.as_ref().is_some_and(|choice| {
            matches!(choice.kind, ReadyMadeKind::Closed | ReadyMadeKind::ClosingEarly | ReadyMadeKind::ReducedCare)
        });
        let (day, month) = dates::leaf(&event.date, texts);
        html! {
            <li>
                <span class={classes!("leaf", is_closure.then_some("closed"))} aria-hidden="true"><small>{ month }</small>{ day }</span>
                <div class="row-text">
                    { link_to(notice, kita) }
                    <p class="muted">{ facts.into_iter().flatten().collect::<Vec<_>>().join(" · ") }</p>
                </div>
            </li>
        }
    }
}

pub fn rows<'a>(entries: impl IntoIterator<Item = &'a Entry<'a>>, kita: &Kita, texts: &Texts) -> Html {
    html! { <ul class="rows notice-rows dated">{ for entries.into_iter().map(|entry| entry.row(kita, texts)) }</ul> }
}
