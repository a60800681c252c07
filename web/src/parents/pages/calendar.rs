//! My groups' year as a list by month, and the way to subscribe to it.

use kibo_web::dates;
use kibo_web::note::{Event, Note, Summary, Tab};
use kibo_web::ui::{Fold, Icon, placard};
use yew::prelude::*;

use crate::card::date_line_for;
use crate::form;
use crate::operations::OwnChild;
use crate::store::Store;
use crate::store::mine::groups;
use crate::ui::{button, element, group, paragraph, section, when};

const COPY_FORM: &str = "copy-calendar";

pub struct Entry {
    pub post: Summary,
    /// The post's own, or my appointment.
    pub event: Event,
    pub is_appointment: bool,
    /// Whose appointment it is, if it was booked by card.
    pub child: Option<String>,
}

impl Entry {
    pub fn line(&self, store: &Store) -> Html {
        date_line_for(self.child.clone(), store, &self.post, &self.event)
    }
}

/// The dates of these boards and my appointments, soonest first.
pub fn dates(store: &Store, boards: &[String]) -> Vec<Entry> {
    let data = store.data();
    let mut dates: Vec<Entry> = Vec::new();
    let mut insert = |entry: Entry| {
        let Event { date, time, .. } = &entry.event;
        if *entry.event.ends_on() >= data.today {
            dates.insert(dates.partition_point(|other| (&other.event.date, &other.event.time) <= (date, time)), entry);
        }
    };
    for post in data.calendar.iter().filter(|post| post.shows_on_any(boards)) {
        for event in post.dates() {
            insert(Entry { post: post.clone(), event, is_appointment: false, child: None });
        }
    }
    let mut add = |post: &Note, tab: &Tab, child| {
        if let Some(event) = tab.event.clone() {
            insert(Entry { post: post.summary(), event, is_appointment: true, child });
        }
    };
    for post in &data.requested {
        if let Some(tab) = data.held_appointment(post) {
            add(post, tab, None);
        }
    }
    for (post, tab, child) in store.appointments() {
        add(&post, &tab, Some(child));
    }
    dates
}

pub fn view(store: &'static Store) -> Html {
    let (texts, data) = (store.texts(), store.data());
    let dates = dates(store, &store.my_boards());
    // What has begun in an earlier month stands in this one.
    let month_of = |event: &Event| (&event.date).max(&data.today).chars().take("2027-01".len()).collect::<String>();
    let month = |dates: &[Entry]| {
        let lines = dates.iter().map(|entry| entry.line(store));
        section(&dates::month(&month_of(&dates[0].event), texts), "lines", lines.collect())
    };
    let parts = [
        when(!data.kita.calendar_url.is_empty(), || subscriptions(store)),
        when(dates.is_empty(), || placard(Icon::CALENDAR, texts.calendar(), texts.no_dates(), Html::default())),
        dates.chunk_by(|one, next| month_of(&one.event) == month_of(&next.event)).map(month).collect(),
        on_paper(store),
    ];
    group("div", "column", parts)
}

fn on_paper(store: &Store) -> Html {
    let texts = store.texts();
    let sheet = |path: &str, words: &str| {
        html! { <a class="button" href={for_me(store, &format!("{}/{path}", store.data().kita.view_url))} target="_blank">{ Icon::DOCUMENT.with(words) }</a> }
    };
    group("div", "on-paper file-pickers", [sheet("week", texts.week_on_paper()), sheet("year", texts.year_on_paper())])
}

/// For my groups, and in my language.
fn for_me(store: &Store, address: &str) -> String {
    let boards = groups::chosen(store).map(|ids| format!("&boards={}", ids.join(","))).unwrap_or_default();
    format!("{address}?lang={}{boards}", store.texts().language.tag())
}

/// A card's address outlasts the link. Without `boards` it also follows the child to its next group.
fn subscriptions(store: &'static Store) -> Html {
    let (texts, cards) = (store.texts(), store.cards());
    let first_in = |group: &String| cards.iter().map(|card| &card.child).find(|child| child.board_id == *group);
    let children: Option<Vec<_>> = groups::chosen(store).and_then(|ids| ids.iter().map(first_in).collect());
    let Some(children) = children else {
        let address =
            cards.first().map_or(store.data().kita.calendar_url.clone(), |card| card.child.calendar_url.clone());
        return subscription(store, texts.subscribe().into(), for_me(store, &address));
    };
    let of_child = |child: &&OwnChild| {
        let name = if children.len() > 1 { format!(" · {}", child.name) } else { String::new() };
        let address = format!("{}?lang={}", child.calendar_url, texts.language.tag());
        subscription(store, [texts.subscribe(), &name].concat(), address)
    };
    children.iter().map(of_child).collect()
}

fn subscription(store: &'static Store, summary: String, address: String) -> Html {
    let texts = store.texts();
    let for_apps = format!("webcal:{}", address.split_once(':').unwrap_or_default().1);
    // Android's calendar takes neither `webcal:` nor an address, so the account has to subscribe.
    let for_google = format!("https://calendar.google.com/calendar/r?cid={}", js_sys::encode_uri_component(&for_apps));
    let by_hand = Html::from_iter([paragraph("", texts.subscribe_by_address()), paragraph("copyable", &address)]);
    let on_copy = Callback::from(move |_| form::copy_address(store, COPY_FORM, &address));
    let fold = html! {
        <Fold icon={Icon::CALENDAR} {summary} is_filled=false is_faulty=false>
            { paragraph("", texts.subscribe_help()) }
            <a class="button primary wide" href={for_apps}>{ texts.subscribe_in_app() }</a>
            <a class="button wide" href={for_google} target="_blank" rel="noreferrer">{ texts.subscribe_at_google() }</a>
            { Html::from_iter([paragraph("", texts.subscribe_at_google_help()), by_hand, form::failure(COPY_FORM)]) }
            { button("button wide", Icon::CHAIN.with(texts.copy()), on_copy) }
        </Fold>
    };
    element("div", "panel", fold)
}
