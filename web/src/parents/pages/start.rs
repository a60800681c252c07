//! Everything for me in ten seconds. Each post stands in the first part that wants it, and in no other.

use std::rc::Rc;

use kibo_web::dates;
use kibo_web::note::{BoardKind, Event, Note, Placement};
use kibo_web::ui::{Icon, loading, placard};
use yew::prelude::*;

use super::{board, calendar, children};
use crate::card::{card, date_line, line, line_to};
use crate::form::{bell, cards};
use crate::route::Page;
use crate::store::mine::places::{self, SignUp};
use crate::store::mine::{groups, keys, read};
use crate::store::{Dialog, Store, push};
use crate::ui::{button, element, group, icon_button, link, paragraph, quote_in, section, when};

const NEXT_DATES: usize = 3;
/// What is new beyond them takes a line each.
const MOST_CARDS: usize = 8;
const READ_NOTES: usize = 3;

/// Hands out each post once.
#[derive(Default)]
struct Shown(Vec<String>);

impl Shown {
    fn is_first(&mut self, post_id: &String) -> bool {
        let is_first = !self.0.contains(post_id);
        self.0.push(post_id.clone());
        is_first
    }
}

pub fn view(store: &'static Store) -> Html {
    let (texts, data, boards, mut shown) = (store.texts(), store.data(), store.my_boards(), Shown::default());
    let notices = || data.notices.iter().filter(|notice| notice.shows_on_any(&boards));
    let notes = || data.notes.iter().filter(|note| note.shows_on_any(&boards));
    let is_new = |post: &Note| read::shows_as_new(store, &post.summary());

    let (mut urgent_cards, mut urgent_lines) = (Vec::new(), Vec::new());
    for notice in notices().filter(|notice| notice.placement == Some(Placement::Urgent) && shown.is_first(&notice.id)) {
        let awaits_tap =
            notice.seen_count.is_some() && !data.is_read_only(notice) && !data.responses.seen_ids.contains(&notice.id);
        match &notice.event {
            _ if is_new(notice) || awaits_tap => urgent_cards.push(card(store, notice)),
            Some(event) => urgent_lines.push(date_line(store, &notice.summary(), event)),
            None => urgent_lines.push(line(store, notice)),
        }
    }
    let concerns = concerns(store, &mut shown);
    let (mut next_dates, mut of_team) = (Vec::new(), 0);
    for calendar::Entry { post, event, is_appointment } in &calendar::dates(&data, &boards) {
        // All of today's and my appointments, however many they are.
        let is_due = event.date <= data.today || *is_appointment;
        // Parents' dates push out none of the team's.
        let before = if post.is_notice() { of_team } else { next_dates.len() };
        if (is_due || before < NEXT_DATES) && shown.is_first(&post.id) {
            of_team += usize::from(post.is_notice());
            next_dates.push(date_line(store, post, event));
        }
    }
    let (mut cards, mut more_new, mut already_read) = (Vec::new(), Vec::new(), Vec::new());
    let mut read_notes = 0;
    for post in notices().chain(notes()).filter(|post| shown.is_first(&post.id)) {
        match (is_new(post), post.placement) {
            (true, _) if cards.len() < MOST_CARDS => cards.push(card(store, post)),
            (true, _) => more_new.push(line(store, post)),
            (false, Some(Placement::Info | Placement::Calendar)) => {}
            (false, None) if read_notes == READ_NOTES => {}
            (false, placement) => {
                read_notes += usize::from(placement.is_none());
                already_read.push(line(store, post));
            }
        }
    }

    let is_empty = shown.0.is_empty();
    let has_info = notices().any(|notice| notice.placement == Some(Placement::Info));
    let asks = store.has_asked.get() || groups::chosen(store).is_none() || push::is_lost(store);
    store.has_asked.set(asks);
    let first = [
        children::view(store),
        bell::lost_banner(store),
        when(!urgent_cards.is_empty(), || group("ul", "notes urgent-notices", urgent_cards)),
        when(!urgent_lines.is_empty(), || group("ul", "lines", urgent_lines)),
        section(texts.next_dates(), "lines", next_dates),
        section(texts.for_you(), "lines", concerns),
        when(asks, || settings(store)),
    ];
    let news = [
        when(store.is_updating() && cards.is_empty(), || loading(texts)),
        // The snapshot knows nothing of parents' notes.
        when(is_empty && data.kept_since.is_none(), || {
            placard(Icon::PIN, texts.empty_title(), texts.empty(), Html::default())
        }),
        when(!is_empty && cards.is_empty() && data.kept_since.is_none(), || {
            element("p", "all-read", Icon::CHECK.with(texts.nothing_new()))
        }),
        section(texts.new_mark(), "notes", cards),
        when(!more_new.is_empty(), || group("ul", "lines", more_new)),
        section(texts.also_up(), "lines", already_read),
    ];
    let info = when(has_info, || {
        link("button wide info-link", store.path(&Page::Info), false, Icon::INFO.with(texts.standing_info()))
    });
    let last = [section(texts.boards(), "tiles", tiles(store)), info, when(!asks, || settings(store))];
    let parts = [
        group("div", "", first),
        group("div", "start-news", news),
        group("div", "", last),
        board::pin_button(store, None),
    ];
    group("div", "start", parts)
}

/// Lost places, my pending notes, responses to my notes, and changes to what I have signed up for.
fn concerns(store: &'static Store, shown: &mut Shown) -> Vec<Html> {
    let (texts, data) = (store.texts(), store.data());
    let mut items: Vec<_> = places::lost(&data.kita.id).into_iter().map(|lost| lost_place(store, lost)).collect();
    for post in &data.requested {
        if post.is_held_back() && shown.is_first(&post.id) {
            let words = if post.refused { texts.note_was_refused() } else { texts.note_is_waiting() };
            items.push(line_to(store, post, words.to_owned()));
        } else if let Some((words, _)) = store
            .activity(post)
            .filter(|(_, stamp)| !store.read.borrow().has_response(post, stamp) && shown.is_first(&post.id))
        {
            let content = [
                Icon::SPEECH.view(),
                group(
                    "span",
                    "line-words",
                    [quote_in(post.title_language(), "strong", &post.title), element("small", "", words.into())],
                ),
            ];
            items.push(element(
                "li",
                "",
                button("line", Html::from_iter(content), store.opener(Dialog::Responses(Rc::new(post.clone())))),
            ));
        } else if let Some(date) = places::new_date(&data, post) {
            items.push(moved_place(store, post, date));
        } else if data.holds_place_on(post)
            && read::is_unread(store, &post.summary())
            && store.read.borrow().knows(&post.id)
            && shown.is_first(&post.id)
        {
            items.push(line_to(store, post, texts.changed_since_sign_up().to_owned()));
        }
    }
    items
}

fn lost_place(store: &'static Store, SignUp { tab_id, title, label, event, on_notice, .. }: SignUp) -> Html {
    let texts = store.texts();
    let (data, label) = (store.data(), event.map_or(label, |event| dates::event(&event, texts)));
    // The server doesn't tell whether a note has gone, or waits for approval after an edit.
    let may_return = !on_notice
        && store.note(keys::post_id(&tab_id)).is_none()
        && data.kita.boards.iter().any(|board| board.approval.holds_back(board.photos));
    let words = if may_return { texts.place_in_doubt(label, title) } else { texts.place_lost(label, title) };
    news_line(store, Icon::INFO, &words, move || places::forget(&tab_id))
}

fn moved_place(store: &'static Store, post: &Note, date: Event) -> Html {
    let (texts, post) = (store.texts(), post.clone());
    let words = match date.date.is_empty() {
        true => texts.date_removed(&post.title),
        false => texts.date_moved(dates::event(&date, texts), &post.title),
    };
    news_line(store, Icon::CALENDAR, &words, move || places::take_note(&post, &date))
}

/// It stays until it is closed.
fn news_line(store: &'static Store, icon: Icon, words: &str, on_close: impl Fn() + 'static) -> Html {
    let dismiss = Callback::from(move |_| {
        on_close();
        store.redraw();
    });
    group(
        "li",
        "line",
        [
            icon.view(),
            paragraph("line-words", words),
            icon_button("icon-button guarded", Icon::CROSS, store.texts().close(), dismiss),
        ],
    )
}

/// My groups, and the bell.
pub fn settings(store: &'static Store) -> Html {
    let (texts, data, chosen) = (store.texts(), store.data(), groups::chosen(store));
    let names = data
        .kita
        .boards
        .iter()
        .filter(|board| chosen.iter().flatten().any(|id| *id == board.id))
        .map(|board| &*board.name);
    let words = if chosen.is_some() {
        texts.my_groups_are(names.collect::<Vec<_>>().join(", "))
    } else {
        texts.choose_groups().to_owned()
    };
    let has_choice = data.kita.boards.len() > 1 && data.boards(BoardKind::Group).next().is_some();
    let groups = when(has_choice, || button("chip", Icon::PEOPLE.with(&words), store.opener(Dialog::Groups)));
    group("div", "settings", [groups, cards::chip(store), bell::chip(store)])
}

fn tiles(store: &Store) -> Vec<Html> {
    let tile = |id: &String| element("li", "", board::board_link(store, id, "tile"));
    let (data, mine) = (store.data(), groups::chosen(store).unwrap_or_default());
    let (first, others): (Vec<_>, Vec<_>) =
        data.kita.boards.iter().map(|board| &board.id).partition(|id| mine.contains(id));
    first.into_iter().chain(others).map(tile).collect()
}
