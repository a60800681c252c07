//! Everything for me in three screens of a phone. Each post stands in the first part that wants it, and in no other.

use kibo_web::note::{Note, Placement};
use kibo_web::ui::{Icon, loading, placard};
use yew::prelude::*;

use super::room::{self, LINE, Room, card_height, lines, list_height};
use super::{board, calendar, children, for_you, settings};
use crate::card::{card, line};
use crate::store::Store;
use crate::store::mine::{cards, read};
use crate::ui::{element, group, labelled, when};

/// An urgent notice that doesn't fit into this height is a red line.
const URGENT_CARDS: usize = 720;
const WELCOME: usize = 230;
/// With a line about an absence or a message.
const CHILD: usize = 130;
const NEXT_DATES: usize = 3;
/// How many items of a part show without a tap.
const MOST_SHOWN: usize = 4;

/// Hands out each post once.
#[derive(Default)]
pub struct Shown(Vec<String>);

impl Shown {
    pub fn is_first(&mut self, post_id: &String) -> bool {
        let is_first = !self.0.contains(post_id);
        self.0.push(post_id.clone());
        is_first
    }
}

pub fn view(store: &'static Store) -> Html {
    let (texts, data, boards) = (store.texts(), store.data(), store.my_boards());
    let (mut shown, mut room, welcome) = (Shown::default(), Room(room::PAGE), settings::welcome(store));
    room.reserve(usize::from(welcome.is_some()) * WELCOME + cards::codes().len() * CHILD);

    let urgent = urgent(store, &boards, &mut shown, &mut room);
    let for_you = for_you::lines(store, &boards, &mut shown);
    let dates = next_dates(store, &boards, &mut shown);
    room.reserve(list_height(for_you.len(), MOST_SHOWN) + list_height(dates.len(), MOST_SHOWN));

    if room::two_columns().matches() {
        room = Room(room::PAGE);
    }
    let (mut new_notices, mut new_notes, mut others) = (Vec::new(), Vec::new(), Vec::new());
    for post in data.notices.iter().chain(&data.notes) {
        if post.shows_on_any(&boards) && shown.is_first(&post.id) {
            match (read::shows_as_new(store, &post.summary()), post.placement) {
                (true, Some(_)) => new_notices.push(post),
                (true, None) => new_notes.push(post),
                (false, Some(Placement::Info | Placement::Calendar)) => {}
                (false, _) => others.push(line(store, post)),
            }
        }
    }
    let new = take_turns(new_notices, new_notes);
    room.reserve(list_height(new.len(), MOST_SHOWN) + list_height(others.len(), 1));
    let news = news(store, &new, &mut room);

    // The snapshot knows nothing of parents' notes.
    let (is_current, is_empty) = (data.kept_since.is_none(), shown.0.is_empty());
    let first = [
        urgent,
        welcome.unwrap_or_default(),
        children::view(store),
        when(!for_you.is_empty(), || labelled(texts.for_you(), lines(store, for_you, MOST_SHOWN))),
        when(!dates.is_empty(), || labelled(texts.next_dates(), lines(store, dates, MOST_SHOWN))),
    ];
    let second = [
        when(store.is_updating() && new.is_empty(), || loading(texts)),
        when(is_current && is_empty, || placard(Icon::PIN, texts.empty_title(), texts.empty(), Html::default())),
        when(is_current && !is_empty && new.is_empty(), || {
            element("p", "all-read", Icon::CHECK.with(texts.nothing_new()))
        }),
        when(!new.is_empty(), || labelled(texts.new_mark(), news)),
        when(!others.is_empty(), || {
            labelled(texts.also_up(), lines(store, others, (1 + room.0 / LINE).min(MOST_SHOWN)))
        }),
        group("div", "to-boards", [board::boards(store), board::pin_button(store, None)]),
    ];
    group("div", "start", [group("div", "", first), group("div", "", second)])
}

/// Unfolded while it is new or waits for my tap.
fn urgent(store: &'static Store, boards: &[String], shown: &mut Shown, room: &mut Room) -> Html {
    let (data, mut for_cards) = (store.data(), Room(URGENT_CARDS));
    let (mut cards, mut folded) = (Vec::new(), Vec::new());
    for notice in data.notices.iter().filter(|notice| notice.placement == Some(Placement::Urgent)) {
        if notice.shows_on_any(boards) && shown.is_first(&notice.id) {
            let awaits_tap =
                (store.awaits_seen(notice) && !data.is_read_only(notice)) || store.unanswered(notice).is_some();
            if (awaits_tap || read::shows_as_new(store, &notice.summary()))
                && for_cards.take(card_height(store, notice))
            {
                cards.push(card(store, notice));
            } else {
                folded.push(line(store, notice));
            }
        }
    }
    room.reserve(URGENT_CARDS - for_cards.0 + folded.len() * LINE);
    // None of these is hidden behind a tap.
    let all = folded.len();
    Html::from_iter([when(!cards.is_empty(), || group("ul", "notes urgent-notices", cards)), lines(store, folded, all)])
}

fn next_dates(store: &Store, boards: &[String], shown: &mut Shown) -> Vec<Html> {
    let (data, mut next_dates, mut of_team) = (store.data(), Vec::new(), 0);
    for entry @ calendar::Entry { post, event, is_appointment, child } in &calendar::dates(store, boards) {
        // All of today's and my appointments, however many they are.
        let is_due = event.date <= data.today || *is_appointment;
        // Parents' dates push out none of the team's.
        let before = if post.is_notice() { of_team } else { next_dates.len() };
        // An appointment also shows while a sibling has another, or still needs one.
        if (is_due || before < NEXT_DATES) && (shown.is_first(&post.id) || child.is_some()) {
            // A weekly date is always among the next, and would keep a closure out.
            of_team += usize::from(post.is_notice() && post.repeat_days.is_none());
            next_dates.push(entry.line(store));
        }
    }
    next_dates
}

/// So that the team's notices leave room for parents' notes.
fn take_turns<'a>(mut notices: Vec<&'a Note>, notes: Vec<&'a Note>) -> Vec<&'a Note> {
    for (index, note) in notes.into_iter().enumerate() {
        notices.insert((2 * index + 1).min(notices.len()), note);
    }
    notices
}

/// Each of the first has the height of a line already, and unfolds if there is room for the rest of it.
fn news(store: &'static Store, posts: &[&Note], room: &mut Room) -> Html {
    let (mut cards, mut folded) = (Vec::new(), Vec::new());
    for (index, post) in posts.iter().enumerate() {
        if index < MOST_SHOWN && room.take(card_height(store, post) - LINE) {
            cards.push(card(store, post));
        } else {
            folded.push(line(store, post));
        }
    }
    let most = MOST_SHOWN - cards.len();
    Html::from_iter([when(!cards.is_empty(), || group("ul", "notes", cards)), lines(store, folded, most)])
}
