//! The dates of one day. Today's are followed by the next few.

use kibo_web::texts::Texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use crate::calendar::{entries, rows};
use crate::kita::Kita;
use crate::operations::TeamNotice;
use crate::ui::Sheet;

/// Nothing, without any.
pub fn sheet(kita: &Kita, notices: &[TeamNotice], day: &str, today: &str, texts: &'static Texts) -> Html {
    let entries = entries(notices);
    let of_day: Vec<_> = entries.iter().filter(|entry| entry.event.covers(day)).collect();
    // With cards, the groups need the room.
    let next_shown = if kita.cards { 1 } else { 3 };
    // The team knows its weekly dates, which would take every place.
    let later = entries.iter().filter(|entry| day == today && *entry.event.date > *day && !entry.is_weekly());
    let next: Vec<_> = later.take(next_shown).collect();
    html! {
        if !of_day.is_empty() || !next.is_empty() {
            <Sheet icon={Icon::CALENDAR} title={texts.dates_of_day()} class="event">
                if of_day.is_empty() {
                    <p class="muted">{ texts.no_date_today() }</p>
                }
                { rows(of_day, kita, texts) }
                if !next.is_empty() {
                    <h3 class="group">{ texts.dates_ahead() }</h3>
                    { rows(next, kita, texts) }
                }
            </Sheet>
        }
    }
}
