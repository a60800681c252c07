//! The notices that have a date or appointments on a day.

use kibo_web::dates;
use kibo_web::note::Event;
use kibo_web::texts::Texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use crate::kita::Kita;
use crate::notice::words;
use crate::operations::TeamNotice;
use crate::route::Section;
use crate::ui::{Link, Sheet, row};

/// Nothing, on a day without any.
pub fn sheet(kita: &Kita, notices: &[TeamNotice], day: &str, texts: &'static Texts) -> Html {
    let covers = |event: &&Event| (event.date.as_str()..=event.ends_on().as_str()).contains(&day);
    let entry = |notice: &TeamNotice| {
        let appointments: Vec<_> = notice.tabs.iter().filter_map(|tab| tab.event.as_ref()).filter(covers).collect();
        let all = notice.dates();
        let event = all.iter().find(covers);
        let start = event.or(appointments.first().copied())?.time.clone();
        let facts = [
            event.and_then(|event| {
                if event.last_day.is_some() { Some(dates::event(event, texts)) } else { dates::hours(event) }
            }),
            (!appointments.is_empty()).then(|| texts.appointment_count(appointments.len())),
            Some(words::audience(notice, kita, texts)),
        ];
        let link = html! { <Link to={Section::Notice(notice.id.clone()).of(&kita.id)}>{ &notice.title }</Link> };
        Some((
            start,
            row(&notice.id, link, &facts.into_iter().flatten().collect::<Vec<_>>().join(" · "), Html::default()),
        ))
    };
    let mut entries: Vec<_> = notices.iter().filter_map(entry).collect();
    entries.sort_by(|(one, _), (other, _)| one.cmp(other));
    html! {
        if !entries.is_empty() {
            <Sheet icon={Icon::CALENDAR} title={texts.dates_of_day()} class="event">
                <ul class="rows notice-rows">{ for entries.into_iter().map(|(_, row)| row) }</ul>
            </Sheet>
        }
    }
}
