//! Items of a list with the class `lines`. Each leads to its post.

use kibo_web::dates;
use kibo_web::note::{Event, Note, Placement, Summary};
use kibo_web::ui::Icon;
use yew::prelude::*;

use super::{board_names, mark};
use crate::route::{self, Page};
use crate::store::Store;
use crate::store::mine::{keys, read};
use crate::ui::{element, group, link, quote_in, when};

/// With its day, if it has one.
pub fn line(store: &Store, note: &Note) -> Html {
    match &note.event {
        Some(event) => date_line_for(None, store, &note.summary(), event),
        None => line_to(store, note, places(store, &note.summary()).unwrap_or_default()),
    }
}

/// With a second line that says why it stands there.
pub fn line_to(store: &Store, note: &Note, detail: String) -> Html {
    let icon = match (&note.ready_made, note.placement) {
        (_, Some(Placement::Urgent)) => Icon::WARNING,
        (Some(choice), _) => choice.kind.icon(),
        (None, Some(_)) if note.poll.is_some() => Icon::BARS,
        (None, Some(_)) if note.tabs.iter().any(|tab| tab.event.is_some()) => Icon::CLOCK,
        (None, Some(_)) if note.from_council => Icon::PEOPLE,
        (None, Some(_)) => Icon::SHIELD,
        (None, None) => note.category.icon(),
    };
    let picture = note.event.as_ref().map_or_else(|| icon.view(), |event| leaf(store, event));
    item(store, &note.summary(), picture, &detail, None, None)
}

/// With a calendar's leaf. `event` is the post's own, or the appointment of this child or mine.
pub fn date_line_for(child: Option<String>, store: &Store, note: &Summary, event: &Event) -> Html {
    let (texts, today) = (store.texts(), &store.data().today);
    let days = match (&event.date, &event.last_day) {
        (_, Some(_)) => Some(dates::event(event, texts)),
        (day, None) if day == today => Some(texts.today().to_owned()),
        (day, None) if *day == dates::days_after(today, 1) => Some(texts.tomorrow().to_owned()),
        (day, None) => Some(dates::weekday(day, texts)),
    };
    let hours = dates::hours(event).filter(|_| event.last_day.is_none());
    let facts = [days, hours, child.or_else(|| board_names(store, note)), places(store, note)];
    let facts: Vec<_> = facts.into_iter().flatten().collect();
    let unread = (read::is_unread(store, note) && is_only_a_date(store, note)).then(|| read::stamp(note));
    item(store, note, leaf(store, event), &facts.join(" · "), Some(event), unread)
}

fn leaf(store: &Store, event: &Event) -> Html {
    let (day, month) = dates::leaf(&event.date, store.texts());
    html! { <span class="leaf" aria-hidden="true">{ element("small", "", month.into()) }{ day }</span> }
}

/// How its list stands, if it has one.
fn places(store: &Store, note: &Summary) -> Option<String> {
    let (texts, data) = (store.texts(), store.data());
    Some(match note.free_places? {
        _ if data.responses.tab_ids.iter().any(|id| keys::post_id(id) == note.id) => texts.your_place().to_owned(),
        0 => texts.tab_full().to_owned(),
        free => texts.places_free(free),
    })
}

/// Then it has been read once its line was seen.
fn is_only_a_date(store: &Store, note: &Summary) -> bool {
    let is_for_calendar = note.placement == Some(Placement::Calendar);
    store.note(&note.id).map_or(is_for_calendar, |post| {
        !post.asks_for_responses()
            && post.question.is_none()
            && post.attachments.is_empty()
            && (post.text.is_empty() || is_for_calendar)
    })
}

fn item(
    store: &Store,
    note: &Summary,
    picture: Html,
    detail: &str,
    event: Option<&Event>,
    unread: Option<String>,
) -> Html {
    let translation = store.shown_translation(note);
    let translated = translation.map(|words| Summary {
        title: words.title,
        addition: words.addition,
        language: None,
        ..note.clone()
    });
    let note = translated.as_ref().unwrap_or(note);
    let addition = note.addition.as_ref().filter(|_| event.is_some());
    // A ready-made notice's title is no machine's work.
    let is_machine_made = translated.is_some() && (note.ready_made.is_none() || addition.is_some());
    let addition = addition.map(|words| quote_in(note.language.clone(), "span", words));
    let detail = &[detail, if addition.is_some() { " · " } else { "" }].concat();
    let class = match note.placement {
        Some(Placement::Urgent) => "line guarded team urgent",
        Some(_) => "line guarded team",
        None => "line guarded",
    };
    let words = [
        quote_in(note.title_language(), "strong", &note.title),
        when(!detail.is_empty(), || group("small", "", facts(detail).chain(addition))),
        when(is_machine_made, || {
            element("small", "machine-made", Icon::GLOBE.with(store.texts().machine_translated()))
        }),
    ];
    // A date that repeats is new once, not on each of its days.
    let later = event
        .filter(|this| note.repeat_days.is_some() && note.event.as_ref().is_some_and(|next| this.date > next.date));
    let mark = mark(store, note).filter(|_| later.is_none());
    let badge = mark.map(|mark| element("span", "badge", mark.into())).unwrap_or_default();
    let content = Html::from_iter([picture, group("span", "line-words", words), badge]);
    let mut path = store.path(&Page::Post(note.id.clone()));
    if let Some(event) = later {
        path = path + route::DAY + &event.date;
    }
    html! { <li data-unread={unread}>{ link(class, path, false, content) }</li> }
}

/// A line breaks between them, not within "08:30–13:00" and not before the dot.
fn facts(detail: &str) -> impl Iterator<Item = Html> {
    let fact = |fact: &str| {
        let words = fact.strip_suffix(" · ");
        let dot = when(words.is_some(), || element("span", "dot", " ·".into()));
        Html::from_iter([element("span", "fact", Html::from_iter([words.unwrap_or(fact).into(), dot])), " ".into()])
    };
    detail.split_inclusive(" · ").map(fact)
}
