//! Items of a list with the class `lines`. Each leads to its post.

use kibo_web::dates;
use kibo_web::note::{Event, Note, Placement};
use kibo_web::ui::Icon;
use yew::prelude::*;

use super::{board_names, mark};
use crate::route::Page;
use crate::store::Store;
use crate::ui::{element, group, link, quote, when};

/// One line high.
pub fn line(store: &Store, note: &Note) -> Html {
    line_to(store, note, String::new())
}

/// With a second line that says why it stands there.
pub fn line_to(store: &Store, note: &Note, detail: String) -> Html {
    let icon = match (&note.ready_made, note.placement) {
        (_, Some(Placement::Urgent)) => Icon::WARNING,
        (Some(choice), _) => choice.kind.icon(),
        (None, Some(_)) => Icon::SHIELD,
        (None, None) => note.category.icon(),
    };
    item(store, note, icon.view(), &detail)
}

/// With a calendar's leaf. `event` is the post's own, or my appointment.
pub fn date_line(store: &Store, note: &Note, event: &Event) -> Html {
    let (texts, today) = (store.texts(), &store.data().today);
    let days = match (&event.date, &event.last_day) {
        (_, Some(_)) => Some(dates::event(event, texts)),
        (day, None) if day == today => Some(texts.today().to_owned()),
        (day, None) if *day == dates::days_after(today, 1) => Some(texts.tomorrow().to_owned()),
        (day, None) => Some(dates::weekday(day, texts)),
    };
    let hours = dates::hours(event).filter(|_| event.last_day.is_none());
    let facts: Vec<_> = [days, hours, board_names(store, note), note.addition.clone()].into_iter().flatten().collect();
    let (day, month) = dates::leaf(&event.date, texts);
    let leaf = html! { <span class="leaf" aria-hidden="true">{ element("small", "", month.into()) }{ day }</span> };
    item(store, note, leaf, &facts.join(" · "))
}

fn item(store: &Store, note: &Note, picture: Html, detail: &str) -> Html {
    let class = match note.placement {
        Some(Placement::Urgent) => "line team urgent",
        Some(_) => "line team",
        None => "line",
    };
    let words = [quote("strong", &note.title), when(!detail.is_empty(), || element("small", "", detail.into()))];
    let badge = mark(store, note).map(|mark| element("span", "badge", mark.into())).unwrap_or_default();
    let content = Html::from_iter([picture, group("span", "line-words", words), badge]);
    element("li", "", link(class, store.path(&Page::Post(note.id.clone())), false, content))
}
