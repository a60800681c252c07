//! The Calendar tab: every date from today on, by month.

mod entry;

use entry::condensed;
pub use entry::{Entry, entries, rows};
use kibo_web::dates;
use kibo_web::language::use_texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use crate::kita::DayProps;
use crate::notice::{Clashes, use_notices, writing};
use crate::route::Section;
use crate::ui::Link;

/// A month that begins after so many rows is folded.
const ROWS_UNFOLDED: usize = 10;

#[component]
pub fn CalendarPage(DayProps { kita, today }: &DayProps) -> Html {
    let texts = use_texts();
    let months = use_notices(kita).view(|data| {
        let mut entries = entries(&data.managed_kita.notices);
        entries.retain(|entry| entry.event.ends_on() >= today);
        // What has begun already belongs to this month.
        let month_of = |entry: &Entry| dates::month((&entry.event.date).max(today), texts);
        let named: Vec<_> = entries.iter().map(|entry| (month_of(entry), entry)).collect();
        let mut rows_above = 0;
        let months = named.chunk_by(|(one, _), (other, _)| one == other).map(|month| {
            let (name, is_open) = (&month[0].0, rows_above < ROWS_UNFOLDED);
            let shown = condensed(month.iter().map(|(_, entry)| *entry));
            rows_above += shown.len();
            html! {
                <details key={&**name} class="fold month" open={is_open}>
                    <summary><h3>{ name }</h3><span class="muted date-count">{ texts.appointment_count(shown.len()) }</span></summary>
                    { rows(&shown, kita, texts) }
                </details>
            }
        });
        html! {
            <section class="paper sheet calendar" aria-label={texts.calendar()}>
                <h2 class="unseen">{ texts.calendar() }</h2>
                if entries.is_empty() {
                    <p>{ texts.calendar_is_empty() }</p>
                }
                <>{ for months }</>
            </section>
        }
    });
    html! {
        <div class="pile">
            <div class="page-actions shortcuts">
                { writing(kita, texts) }
                if kita.may_open(&Section::Closures) && !kita.paused {
                    <Link to={Section::Closures.of(&kita.id)} class="button">{ Icon::CALENDAR.with(texts.paste_year_plan()) }</Link>
                }
            </div>
            <Clashes kita={kita.clone()} />
            { months }
        </div>
    }
}
