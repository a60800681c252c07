//! Notices by their dates.

use std::collections::BTreeMap;

use kibo_web::dates::{self, Date};
use kibo_web::note::Event;
use kibo_web::ready_made::ReadyMadeKind;
use kibo_web::texts::Texts;
use yew::prelude::*;

use crate::kita::Kita;
use crate::notice::{link_to, words};
use crate::operations::TeamNotice;

/// One of a notice's dates.
#[derive(Clone)]
pub struct Entry<'a> {
    notice: &'a TeamNotice,
    pub event: Event,
    /// How many it stands for. None for the notice's own date.
    appointments: Option<usize>,
    /// The later days of a weekly date that it stands for too.
    further_days: Vec<Date>,
}

/// Soonest first.
pub fn entries(notices: &[TeamNotice]) -> Vec<Entry<'_>> {
    let mut entries: Vec<_> = notices.iter().flat_map(|notice| own_dates(notice).chain(appointments(notice))).collect();
    entries.sort_by_cached_key(|entry| (entry.event.date.clone(), entry.event.time.clone()));
    entries
}

fn own_dates(notice: &TeamNotice) -> impl Iterator<Item = Entry<'_>> {
    notice.dates().into_iter().map(move |event| Entry { notice, event, appointments: None, further_days: Vec::new() })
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
        further_days: Vec::new(),
        event: Event { date: date.clone(), time: times.into_iter().flatten().min(), ..Event::default() },
    })
}

/// A weekly date keeps only its first entry, which names the other days. A row for each would bury the single dates.
pub fn condensed<'a>(entries: impl IntoIterator<Item = &'a Entry<'a>>) -> Vec<Entry<'a>> {
    let mut kept = Vec::<Entry>::new();
    for entry in entries {
        let is_same_series =
            |other: &&mut Entry| other.notice.id == entry.notice.id && other.is_weekly() && entry.is_weekly();
        match kept.iter_mut().find(is_same_series) {
            Some(first) => first.further_days.push(entry.event.date.clone()),
            None => kept.push(entry.clone()),
        }
    }
    kept
}

impl Entry<'_> {
    pub fn is_weekly(&self) -> bool {
        self.appointments.is_none() && self.notice.repeat_days.is_some()
    }

    fn row(&self, kita: &Kita, texts: &Texts) -> Html {
        let Self { notice, event, appointments, further_days } = self;
        let further_days = Vec::from_iter(further_days.iter().map(|day| dates::day(day, texts).replace(' ', "\u{A0}")));
        let facts = [
            Some(dates::event(event, texts)),
            (!further_days.is_empty()).then(|| texts.also_on_days(further_days.join(", "))),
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
